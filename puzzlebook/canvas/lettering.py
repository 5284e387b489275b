"""Setting text: measuring, wrapping and shrinking it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from puzzlebook.canvas.figures import EM, glyph
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Text
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.geometry import Box, Point
from puzzlebook.core.wording import quoted
from puzzlebook.text.typeface import Typeface

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
CAP_HEIGHT, LEADING, DISPLAY_LEADING = 0.72, 1.3, 1.2  # in ems


@dataclass(frozen=True)
class TextStyle:
    typeface: Typeface
    size: float
    bold: bool = False
    color: Color = BLACK

    @property
    def leading(self) -> float:
        return self.size * (LEADING if self.size < 40 else DISPLAY_LEADING)

    def width(self, text: str) -> float:
        return self.typeface.width(text, self.bold) * self.size

    def line(self, text: str, at: Point, align: float = LEFT) -> Marks:
        """`at` is on the baseline."""
        x, y = at[0] - align * self.width(text), at[1]
        marks: list[Mark] = []
        for face, run in self.typeface.runs(text, self.bold):
            mark = Text(run, (x, y), face, self.size, self.color)
            # reportlab writes a broken character map for anything past U+FFFF, as most emoji are.
            marks += outlined(mark) if max(run) > "\uffff" else [mark]
            x += face.width(run) * self.size
        return tuple(marks)

    def centred(self, text: str, at: Point) -> Marks:
        return self.line(text, (at[0], at[1] - self.size * CAP_HEIGHT / 2), CENTRE)

    def wrap(self, text: str, width: float) -> list[str]:
        paragraphs = text.split("\n") if text else []
        return [line for paragraph in paragraphs for line in self._lines(paragraph, width)]

    def _lines(self, paragraph: str, width: float) -> Iterator[str]:
        line, used, space = "", 0.0, self.width(" ")
        for word in (piece for whole in paragraph.split(" ") for piece in self._cut(whole, width)):
            needed = self.width(word)
            if line and used + space + needed > width:
                yield line
                line = ""
            line, used = (f"{line} {word}", used + space + needed) if line else (word, needed)
        yield line

    def _cut(self, word: str, width: float) -> Iterator[str]:
        """A word that is longer than a line is broken wherever it must be."""
        begin, used = 0, 0.0
        if self.width(word) > width:
            for index, character in enumerate(word):
                used += self.width(character)
                if used > 0.97 * width and index > begin:
                    yield word[begin:index]
                    begin, used = index, self.width(character)
        yield word[begin:]


@dataclass(frozen=True)
class TextBlock:
    """Lines of text, ready to be put down."""

    type: TextStyle
    lines: tuple[str, ...]

    @property
    def height(self) -> float:
        return len(self.lines) * self.type.leading

    @property
    def width(self) -> float:
        return max(map(self.type.width, self.lines), default=0)

    def baseline(self, top: float, index: int = 0) -> float:
        return top - self.type.size - index * self.type.leading

    def draw(self, box: Box, align: float = LEFT) -> Marks:
        """From the top of the box down."""
        x = box.left + align * box.width
        lines = enumerate(self.lines)
        return tuple(
            m
            for i, text in lines
            for m in self.type.line(text, (x, self.baseline(box.top, i)), align)
        )

    def draw_centred(self, box: Box) -> Marks:
        return self.draw(Box.at(box.centre, box.width, self.height), CENTRE)

    def balanced(self, text: str) -> "TextBlock":
        """In as many lines of more even length, so that no word is left alone on the last."""
        longest, best = max(map(self.type.width, text.split()), default=0), self
        for percent in range(97, 45, -3) if len(self.lines) > 1 else ():
            lines = self.type.wrap(text, max(longest, self.width * percent / 100))
            if len(lines) == len(self.lines) and longest <= self.width:
                best = TextBlock(self.type, tuple(lines))
        return best


def fit(
    text: str,
    largest: TextStyle,
    smallest: float,
    area: Box,
    place: SourcePlace,
    stretch: float = 1,
) -> TextBlock:
    """The text in the largest type that fits the room, with whole words if possible.

    At the smallest size, and only then, it may be `stretch` times as high as the room.
    """

    def at(size: float) -> TextBlock:
        lettering = replace(largest, size=size)
        return TextBlock(lettering, tuple(lettering.wrap(text, area.width)))

    if not text:
        return at(largest.size)
    last_resort = at(smallest)
    if last_resort.height > stretch * area.height + 1e-6:
        message = f"{quoted(text)} does not fit its place, even at {smallest:g}pt"
        raise SpecError.at(place, f"{message}; shorten it, or use larger paper or smaller type")
    size, longest = largest.size, max(map(last_resort.type.width, text.split()), default=0)
    while size > smallest:
        if (
            longest * size / smallest <= area.width
            and (block := at(size)).height <= area.height + 1e-6
        ):
            return block
        size *= 0.94
    return last_resort


def outlined(text: Text) -> Iterator[Mark]:
    """The same letters as paths, which need no font."""
    x, y = text.at
    for character in text.text:
        if (path := glyph(text.face, character)).verbs:
            yield Group((Fill(path, text.color),), (x, y), text.size / EM)
        x += text.face.width(character) * text.size
