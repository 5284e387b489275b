"""Titles as display lettering: kerned, broken where they read well, outlined and shadowed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.canvas.figures import EM, glyph, polygon
from puzzlebook.canvas.lettering import CAP_HEIGHT, TextStyle, fit
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Path, Stroke, TextLine
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box, Point, between, step
from puzzlebook.text.scripts import in_direction_of, needs_shaping
from puzzlebook.text.shaping import Glyph
from puzzlebook.text.title_breaks import title_breaks

# In ems.
OUTLINE, SHADOW_DROP = 0.075, 0.06  # beyond a letter's edge, and below that
CLOSED_GAP = 0.16  # between two letters, which their outlines cover
LINE_GAP = 0.06  # between the ink of two lines
LEAST_DESCENT = 0.12  # that a line is taken to have, so that lines look evenly spaced

ROW_STEP = 0.04  # between the heights at which such gaps are measured, up to a capital's
WEB_ROWS = [EM * row * ROW_STEP for row in range(1, round(CAP_HEIGHT / ROW_STEP) + 1)]
LINES_PER_CURVE = 3

THINNEST_OUTLINE = 0.8  # points
LINE_COST = 0.86  # a further line must make the letters so much larger to be worth it
RAGGED_COST = 0.3  # a power of the shortest line's share of the longest
LARGEST_STEP = 1.45  # between the sizes of two lines, where they may differ


class _Line(NamedTuple):
    text: str
    size: float


@dataclass(frozen=True)
class DisplayStyle:
    type: TextStyle  # at its largest
    outline: Color | None = None
    fills_lines: bool = False  # whether a short line is set larger than a long one

    def set(self, title: str, area: Box, smallest: float, place: SourcePlace) -> tuple[Marks, Box]:
        """The title, centred at the top of the area, and the box that it takes."""
        marks: list[Mark] = []
        top, width = area.top, 0.0
        for text, size in self._best_lines(title, area, smallest, place):
            ink = self._ink(text).scaled(size)
            marks += self._line(text, size, (area.centre[0] - ink.centre[0], top - ink.top))
            top, width = top - ink.height - LINE_GAP * size, max(width, ink.width)
        return tuple(marks), area.inset((area.width - width) / 2, 0).above(top)

    def _best_lines(
        self, title: str, area: Box, smallest: float, place: SourcePlace
    ) -> list[_Line]:
        if not title:
            return []
        options = [
            (self._sized([in_direction_of(title, text) for text in texts], area), sense)
            for texts, sense in title_breaks(title)
        ]
        legible = [each for each in options if min(line.size for line in each[0]) >= smallest]
        if legible:
            lines, _ = max(legible, key=lambda each: self._merit(*each))
            return lines
        block = fit(title, self.type, smallest, area, place).balanced(title)
        return [_Line(text, block.style.size) for text in block.lines]

    def _sized(self, texts: list[str], area: Box) -> list[_Line]:
        inks = [self._ink(text) for text in texts]
        sizes = [min(self.type.size, area.width / (ink.width or 1)) for ink in inks]
        largest = min(sizes) * (LARGEST_STEP if self.fills_lines else 1)
        sizes = [min(size, largest) for size in sizes]
        height = sum(size * (ink.height + LINE_GAP) for size, ink in zip(sizes, inks, strict=True))
        shrink = min(1, area.height / height)
        return [_Line(text, size * shrink) for text, size in zip(texts, sizes, strict=True)]

    def _ink(self, text: str) -> Box:
        """In ems, with the outline and the shadow."""
        ink = self.type.typeface.ink(text, self.type.bold)
        width = self.type.typeface.width(text, self.type.bold)
        kerned = sum(letter.advance for letter in self._letters(text)) - width
        box = Box(
            ink.left, min(ink.bottom, -LEAST_DESCENT), ink.right + kerned, max(ink.top, CAP_HEIGHT)
        )
        return (
            box.inset(-OUTLINE).above(box.bottom - OUTLINE - SHADOW_DROP) if self.outline else box
        )

    def _letters(self, text: str) -> tuple[Glyph, ...]:
        return self.type.typeface.glyphs(text, self.type.bold)

    def _line(self, text: str, size: float, at: Point) -> Marks:
        """The letters as text, over their outlines as paths."""
        letters, is_shaped = self._letters(text), needs_shaping(text)
        under: list[Mark] = []
        for letter in letters:
            under += self._outline(letter, step(at, (letter.x, letter.y), size), size)
        if self.outline and not is_shaped:
            webs = (_web(*pair) for pair in pairwise(letters))
            under.append(
                Group(tuple(Fill(web, self.outline) for web in webs if web), at, size / EM)
            )
        marks = *under, *replace(self.type, size=size).placed(letters, at)
        ink = self._ink(text).scaled(size).moved(*at)
        return (TextLine(marks, ink, text if is_shaped else ""),)

    def _outline(self, letter: Glyph, at: Point, size: float) -> Iterator[Mark]:
        path, scale, (x, y) = glyph(letter.face, letter.character or letter.number), size / EM, at
        if self.outline and path.verbs:
            line = Stroke(path, max(2 * OUTLINE * EM, THINNEST_OUTLINE / scale), self.outline)
            # Each contour is filled by itself, or the ground would show as pinholes in an o.
            solid = (Fill(polygon(*contour), self.outline) for contour in path.polylines(1))
            yield Group(tuple(solid), at, scale)
            for drop in (SHADOW_DROP, 0):
                yield Group((line,), (x, y - drop * size), scale)

    def _merit(self, lines: list[_Line], sense: float) -> float:
        """The size of the average letter, less for more lines, ragged ones and bad breaks."""
        letters = sum(len(line.text) for line in lines)
        size = sum(len(line.text) * line.size for line in lines) / letters
        widths = [self._ink(line.text).width * line.size for line in lines]
        evenness = float((min(widths) / (max(widths) or 1)) ** RAGGED_COST)
        return size * sense * evenness * LINE_COST ** len(lines)


def _web(left: Glyph, right: Glyph) -> Path | None:
    """The gap that two letters' outlines close both above and below, which would be a pinhole."""
    rows = [
        (max(ends), min(starts), y)
        for y in WEB_ROWS
        if (ends := _crossings(left, y)) and (starts := _crossings(right, y))
    ]
    closed = [y for end, start, y in rows if start - end <= CLOSED_GAP * EM]
    rows = [row for row in rows if closed and closed[0] <= row[2] <= closed[-1]]
    sides = [(end, y) for end, _, y in rows], [(start, y) for _, start, y in reversed(rows)]
    return polygon(*sides[0], *sides[1]) if len(rows) > 1 else None


def _crossings(letter: Glyph, y: float) -> list[float]:
    """Where its edge crosses a height, measured from the start of its line, in a glyph's units."""
    contours = glyph(letter.face, letter.character or letter.number).polylines(LINES_PER_CURVE)
    edges = (edge for contour in contours for edge in pairwise(contour))
    return [
        letter.x * EM + between(a, b, (y - a[1]) / (b[1] - a[1]))[0]
        for a, b in edges
        if (a[1] < y) != (b[1] < y)
    ]
