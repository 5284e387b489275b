"""Setting text: measuring, wrapping and shrinking it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import hypot
from typing import TYPE_CHECKING

from puzzlebook.canvas.figures import EM, glyph
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Text, TextLine
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.geometry import Box, Point, step
from puzzlebook.core.wording import quoted
from puzzlebook.text.fonts import FontFace
from puzzlebook.text.scripts import (
    in_direction_of,
    needs_shaping,
    runs_right_to_left,
    with_their_marks,
)
from puzzlebook.text.typeface import Typeface

if TYPE_CHECKING:
    from puzzlebook.text.shaping import Glyph

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # alignments: the share of a line that lies left of its anchor

CAP_HEIGHT = 0.72  # ems
LEADING = 1.3  # ems from one baseline to the next
DISPLAY_LEADING = 1.2  # the same for large type, which looks better set closer
DISPLAY_SIZE = 40  # points from which type counts as large

BROKEN_WORD_FILL = 0.97  # the share of a line that a piece of a broken word may take
BALANCING_PERCENTS = range(97, 45, -3)  # the narrower widths that are tried to even out lines
SHRINK_STEP = 0.94  # from one size of type to the next that is tried
ROUNDING_SLACK = 1e-6  # points by which text may be too high and still fit


@dataclass(frozen=True)
class TextStyle:
    """A typeface at one size, weight and colour. It measures and draws text, in points."""

    typeface: Typeface
    size: float
    bold: bool = False
    color: Color = BLACK

    @property
    def leading(self) -> float:
        """The distance from one baseline to the next."""
        return self.size * (LEADING if self.size < DISPLAY_SIZE else DISPLAY_LEADING)

    def width(self, text: str) -> float:
        return self.typeface.width(text, self.bold) * self.size

    def line(self, text: str, at: Point, align: float = LEFT) -> Marks:
        """The marks of one line of text, aligned to a point on its baseline."""
        x, y = at
        x -= align * self.width(text)
        ink = self.typeface.ink(text, self.bold).scaled(self.size).moved(x, y)
        if needs_shaping(text):
            return (
                TextLine(self.placed(self.typeface.glyphs(text, self.bold), (x, y)), ink, text),
            )
        marks: list[Mark] = []
        for face, run in self.typeface.runs(text, self.bold):
            marks += self.run(face, run, (x, y))
            x += face.width(run) * self.size
        return (TextLine(tuple(marks), ink),) if marks else ()

    def run(self, face: FontFace, text: str, at: Point) -> Marks:
        """The marks of text that is all in one face, from the start of its baseline."""
        mark = Text(text, at, face, self.size, self.color)
        # reportlab writes a broken character map for anything past U+FFFF, as most emoji are.
        return tuple(outlined(mark)) if max(text) > "\uffff" else (mark,)

    def placed(self, glyphs: Iterable["Glyph"], at: Point) -> Marks:
        """The marks of a line's glyphs. One that is no character's is drawn as a path."""
        marks: list[Mark] = []
        for each in glyphs:
            start = step(at, (each.x, each.y), self.size)
            if each.character:
                marks += self.run(each.face, each.character, start)
            elif (path := glyph(each.face, each.number)).verbs:
                marks.append(Group((Fill(path, self.color),), start, self.size / EM))
        return tuple(marks)

    def centred(self, text: str, at: Point) -> Marks:
        """The marks of one line of text, with the middle of its capitals at a point."""
        x, y = at
        return self.line(text, (x, y - self.size * CAP_HEIGHT / 2), CENTRE)

    def centred_reach(self, text: str) -> float:
        """How far the corners of its ink lie from the point that a line is centred on."""
        middle = self.typeface.width(text, self.bold) / 2, CAP_HEIGHT / 2
        left, bottom, right, top = self.typeface.ink(text, self.bold).moved(-middle[0], -middle[1])
        return self.size * hypot(max(-left, right), max(-bottom, top))

    def wrap(self, text: str, width: float) -> list[str]:
        """The text broken into lines that fit the width. Its own line breaks are kept."""
        paragraphs = text.split("\n") if text else []
        return [
            in_direction_of(paragraph, line)
            for paragraph in paragraphs
            for line in self._lines(paragraph, width)
        ]

    def _lines(self, paragraph: str, width: float) -> Iterator[str]:
        words = (piece for word in paragraph.split(" ") for piece in self._broken(word, width))
        space = self.width(" ")
        line = ""
        used = 0.0
        for word in words:
            needed = self.width(word)
            if line and used + space + needed > width:
                yield line
                line = ""
            if line:
                line = f"{line} {word}"
                used = used + space + needed
            else:
                line = word
                used = needed
        yield line

    def _broken(self, word: str, width: float) -> Iterator[str]:
        """The word whole or, if it is longer than a line, in pieces that each fit one."""
        if self.width(word) <= width:
            yield word
            return
        piece = ""
        used = 0.0
        for character in with_their_marks(word):
            needed = self.width(character)
            if piece and used + needed > BROKEN_WORD_FILL * width:
                yield piece
                piece = ""
                used = 0.0
            piece += character
            used += needed
        yield piece


@dataclass(frozen=True)
class TextBlock:
    """Lines of text, ready to be put down."""

    style: TextStyle
    lines: tuple[str, ...]

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.leading

    @property
    def width(self) -> float:
        return max(map(self.style.width, self.lines), default=0)

    def baseline(self, top: float, index: int = 0) -> float:
        """The y of a line's baseline, when the block hangs from `top`."""
        return top - self.style.size - index * self.style.leading

    def draw(self, box: Box, align: float = LEFT) -> Marks:
        """The marks of the lines, from the top of the box down.

        In a block that stands at the left, lines that run from the right share their right edge.
        """
        marks: list[Mark] = []
        for index, text in enumerate(self.lines):
            x, y = box.left + align * box.width, self.baseline(box.top, index)
            if align == LEFT and runs_right_to_left(text):
                marks += self.style.line(text, (x + self.width, y), RIGHT)
            else:
                marks += self.style.line(text, (x, y), align)
        return tuple(marks)

    def draw_as_read(self, box: Box) -> Marks:
        """As `draw`, at the side of the box that its text begins from."""
        is_reversed = all(map(runs_right_to_left, filter(None, self.lines)))
        return self.draw(box, RIGHT if is_reversed else LEFT)

    def draw_centred(self, box: Box) -> Marks:
        return self.draw(Box.at(box.centre, box.width, self.height), CENTRE)

    def balanced(self, text: str) -> "TextBlock":
        """The block's text wrapped again, into as many lines but of more even length.

        That leaves no word alone on the last line.
        """
        longest_word = _longest_word(text, self.style)
        has_broken_word = longest_word > self.width
        if len(self.lines) <= 1 or has_broken_word:
            return self
        narrowest = self
        for percent in BALANCING_PERCENTS:
            block = _wrapped(text, self.style, max(longest_word, self.width * percent / 100))
            if len(block.lines) == len(self.lines):
                narrowest = block
        return narrowest


def fit(
    text: str,
    largest: TextStyle,
    smallest: float,
    area: Box,
    place: SourcePlace,
    stretch: float = 1,
) -> TextBlock:
    """The text in the largest type that fits the area, with whole words if possible.

    At the smallest size, and only then, it may be `stretch` times as high as the area. If even
    that is too little, the error points at `place`.
    """
    if not text:
        return TextBlock(largest, ())
    last_resort = _wrapped(text, replace(largest, size=smallest), area.width)
    if last_resort.height > stretch * area.height + ROUNDING_SLACK:
        message = f"{quoted(text)} does not fit its place, even at {smallest:g}pt"
        raise SpecError.at(place, f"{message}; shorten it, or use larger paper or smaller type")
    longest_word = _longest_word(text, last_resort.style)
    size = largest.size
    while size > smallest:
        words_stay_whole = longest_word * size / smallest <= area.width
        if words_stay_whole:
            block = _wrapped(text, replace(largest, size=size), area.width)
            if block.height <= area.height + ROUNDING_SLACK:
                return block
        size *= SHRINK_STEP
    return last_resort


def _wrapped(text: str, style: TextStyle, width: float) -> TextBlock:
    return TextBlock(style, tuple(style.wrap(text, width)))


def _longest_word(text: str, style: TextStyle) -> float:
    """The width of the text's widest word."""
    return max(map(style.width, text.split()), default=0)


def outlined(text: Text) -> Iterator[Mark]:
    """The same letters as paths, which need no font."""
    x, y = text.at
    for character in text.text:
        path = glyph(text.face, character)
        if path.verbs:  # a space has none
            yield Group((Fill(path, text.color),), (x, y), text.size / EM)
        x += text.face.width(character) * text.size
