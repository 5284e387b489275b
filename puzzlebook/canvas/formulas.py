"""Text as a sum is written: 3/4 is stacked, and the 3 of 2^3 is raised."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, CENTRE, TextStyle
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks
from puzzlebook.core.geometry import Box, Point
from puzzlebook.text.scripts import in_direction_of, runs_right_to_left

# A date such as 1/2/2027 is no fraction, and nor is a part of 0.5/2.
FRACTION = r"(?<![\d/])(?<!\d[.,])(?P<over>\d+)/(?P<under>\d+)(?![\d/^]|[.,]\d)"
POWER = r"(?P<base>\d+|[^\s^])\^(?:\((?P<bracketed>[^()]+)\)|(?P<power>[-−]?\d+|\w))"
FORMULA = re.compile(f"{FRACTION}|{POWER}")

# Western digits and Latin letters, with signs between them, run from the left in any sentence.
OPERATOR = "[-+−×÷*/^=<>:·]"
TERM = r"(?:(?<!\w)[-−])?(?:[0-9A-Za-z%]|(?<=[0-9])[.,](?=[0-9])|\([ -'*-~−×÷·]+\))+"
TERMS = re.compile(f"{TERM}(?:(?: ?{OPERATOR} ?| ){TERM})*(?: ?= ?[?_]*)?")

# In ems.
FRACTION_SIZE, POWER_SIZE, POWER_RISE = 0.85, 0.7, 0.42
BAR_WIDTH, BAR_GAP, BAR_OVERHANG, FRACTION_MARGIN = 0.06, 0.16, 0.04, 0.05
LINE_HEIGHT, LINE_GAP = 1, 0.15


class _Piece(NamedTuple):
    """Its marks begin at the origin, which is level with the middle of the capitals."""

    marks: Marks
    width: float
    height: float


@dataclass(frozen=True)
class Formula:
    """Lines of text, any of which may have fractions and powers."""

    lines: tuple[str, ...]
    style: TextStyle
    smallest: float  # the size below which no digit is set

    @cached_property
    def width(self) -> float:
        return max((line.width for line in self._set), default=0)

    @cached_property
    def height(self) -> float:
        return sum(line.height + self._gap for line in self._set) - self._gap

    def draw(self, centre: Point, align: float = CENTRE) -> Marks:
        marks: list[Mark] = []
        left, top = centre[0] - self.width / 2, centre[1] + self.height / 2
        for text, line in zip(self.lines, self._set, strict=True):
            share = 1 - align if runs_right_to_left(text) else align
            at = left + share * (self.width - line.width), top - line.height / 2
            marks.append(Group(line.marks, at))
            top -= line.height + self._gap
        return tuple(marks)

    @property
    def _gap(self) -> float:
        return LINE_GAP * self.style.size

    @cached_property
    def _set(self) -> list[_Piece]:
        return list(map(self._line, self.lines))

    def _line(self, line: str) -> _Piece:
        if not runs_right_to_left(line):
            return _in_a_row(list(self._pieces(line)))
        pieces: list[_Piece] = []
        start = 0
        for found in (each for each in TERMS.finditer(line) if re.search(OPERATOR, each[0])):
            pieces += self._pieces(in_direction_of(line, line[start : found.start()]))
            pieces.append(self._line(found[0]))
            start = found.end()
        pieces += self._pieces(in_direction_of(line, line[start:]))
        return _in_a_row(pieces[::-1])

    def _pieces(self, line: str) -> Iterator[_Piece]:
        start = 0
        for found in FORMULA.finditer(line):
            yield self._plain(in_direction_of(line, line[start : found.start()]))
            if found["over"]:
                yield self._fraction(found["over"], found["under"])
            else:
                yield self._power(found["base"], found["bracketed"] or found["power"])
            start = found.end()
        yield self._plain(in_direction_of(line, line[start:]))

    def _plain(self, text: str) -> _Piece:
        size = self.style.size
        marks = self.style.line(text, (0, -CAP_HEIGHT * size / 2))
        return _Piece(marks, self.style.width(text), LINE_HEIGHT * size)

    def _fraction(self, over: str, under: str) -> _Piece:
        small = self._smaller(FRACTION_SIZE)
        em, length = small.size, max(small.width(over), small.width(under))
        middle, gap = length / 2 + (FRACTION_MARGIN + BAR_OVERHANG) * em, BAR_GAP * em
        bar = Box.at((middle, 0), length + 2 * BAR_OVERHANG * em, BAR_WIDTH * em)
        marks = (
            *small.line(over, (middle, gap), CENTRE),
            Fill(figures.rectangle(bar), small.color),
            *small.line(under, (middle, -gap - CAP_HEIGHT * em), CENTRE),
        )
        return _Piece(marks, 2 * middle, 2 * (gap + CAP_HEIGHT * em))

    def _power(self, base: str, power: str) -> _Piece:
        plain, small = self._plain(base), self._smaller(POWER_SIZE)
        rise = (POWER_RISE - CAP_HEIGHT / 2) * self.style.size
        marks = plain.marks + small.line(power, (plain.width, rise))
        return _Piece(marks, plain.width + small.width(power), 2 * (rise + CAP_HEIGHT * small.size))

    def _smaller(self, share: float) -> TextStyle:
        return replace(self.style, size=max(self.smallest, share * self.style.size))


def _in_a_row(pieces: Sequence[_Piece]) -> _Piece:
    marks: list[Mark] = []
    x = 0.0
    for piece in pieces:
        marks += [Group(piece.marks, (x, 0))] if x else piece.marks
        x += piece.width
    return _Piece(tuple(marks), x, max(piece.height for piece in pieces))
