"""A list of words or clues, set in columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import ceil, fsum
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, RIGHT, TextBlock, TextStyle
from puzzlebook.canvas.marks import Mark, Marks, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import BookStyle
from puzzlebook.kinds.shared.parts import Part

# In ems of the list's type.
GUTTER, SECTION_GAP, ITEM_GAP, LABEL_GAP = 1.1, 0.8, 0.16, 0.45
HEADING_HEIGHT, RULE_DEPTH, RULE_WIDTH = 1.85, 1.45, 0.07
TICK_RADIUS, TICK_LINE = 0.3, 0.06
PICTURE_SIZE, PICTURE_GAP = 3.2, 0.6
SUBHEADING_HEIGHT = 1.5
LONGEST_LINE = 16  # a longer text is wrapped, and does not widen its column

WIDE_SPACE = " " * 5
EVEN_SLACK = 1e-6  # items, so that rounding does not lengthen the columns


class ListItem(NamedTuple):
    text: str = ""
    label: str = ""  # in bold, before it
    picture: Icon | None = None  # in place of a text
    has_tick: bool = False  # a ring before it, to be ticked
    subheading: str = ""  # in bold over it, for it and the items that follow


class Section(NamedTuple):
    heading: str
    items: tuple[ListItem, ...]


@dataclass(frozen=True)
class SectionLayout:
    """A section in as many columns as its width holds."""

    section: Section
    style: BookStyle
    size: float  # of its type
    width: float

    @cached_property
    def height(self) -> float:
        tallest = max(fsum(map(self._height_of, column)) for column in self._columns)
        return self._heading_height + tallest

    @cached_property
    def natural_width(self) -> float:
        """That of a column in which no short item is wrapped."""
        widths = (
            PICTURE_SIZE * self.size
            if item.picture
            else max(self._plain.width(item.text), self._bold.width(item.subheading))
            for item in self.section.items
        )
        return self._indent + min(LONGEST_LINE * self.size, max(widths))

    @cached_property
    def keeps_words_whole(self) -> bool:
        words = (word for item in self.section.items for word in item.text.split(" "))
        return max(map(self._plain.width, words)) <= self._column_width - self._indent

    def parts(self, left: float, top: float, rule: Color) -> Iterator[Part]:
        if self.section.heading:
            box = Box(left, top - self._heading_height, left + self.width, top)
            yield Part(self.section.heading, box, self._heading(box, rule))
        for column, x in zip(self._columns, self._column_lefts, strict=True):
            y = top - self._heading_height
            for item in column:
                box = Box(left + x, y - self._height_of(item), left + x + self._used_width, y)
                yield Part(item.text or item.label, box, tuple(self._item(item, box, rule)))
                y = box.bottom

    @cached_property
    def _plain(self) -> TextStyle:
        return self.style.type(self.size)

    @cached_property
    def _bold(self) -> TextStyle:
        return self.style.type(self.size, bold=True)

    @property
    def _heading_height(self) -> float:
        return HEADING_HEIGHT * self.size if self.section.heading else 0

    @cached_property
    def _indent(self) -> float:
        labels = (
            2 * TICK_RADIUS * self.size if item.has_tick else self._bold.width(item.label)
            for item in self.section.items
        )
        return max(labels) + LABEL_GAP * self.size

    @cached_property
    def _column_count(self) -> int:
        """As few as make it as short as it can be."""
        gutter, count = GUTTER * self.size, len(self.section.items)
        most = max(1, int((self.width + gutter) / (self.natural_width + gutter)))
        return ceil(count / ceil(count / most))

    @cached_property
    def _column_width(self) -> float:
        gutters = GUTTER * self.size * (self._column_count - 1)
        return (self.width - gutters) / self._column_count

    @cached_property
    def _used_width(self) -> float:
        widest = max(block.width for block in self._blocks.values())
        return max(min(self.natural_width, self._column_width), self._indent + widest)

    @property
    def _column_lefts(self) -> list[float]:
        """Several columns are each centred in their share of the width."""
        spare = (self._column_width - self._used_width) / 2 if self._column_count > 1 else 0
        pitch = self._column_width + GUTTER * self.size
        return [spare + index * pitch for index in range(len(self._columns))]

    @cached_property
    def _blocks(self) -> dict[ListItem, TextBlock]:
        width = max(self.size, self._column_width - self._indent)
        return {
            item: TextBlock(self._plain, tuple(self._plain.wrap(item.text, width)))
            for item in self.section.items
        }

    def _height_of(self, item: ListItem) -> float:
        if item.picture:
            return (PICTURE_SIZE + PICTURE_GAP) * self.size
        over = SUBHEADING_HEIGHT if item.subheading else 0
        return self._blocks[item].height + (over + ITEM_GAP) * self.size

    @cached_property
    def _columns(self) -> list[Sequence[ListItem]]:
        """The items in order, in columns of about even height."""
        items, count = self.section.items, self._column_count
        heights = list(map(self._height_of, items))
        share = min(heights) * ceil(fsum(heights) / count / min(heights) - EVEN_SLACK)
        columns: list[list[ListItem]] = [[] for _ in range(count)]
        for item, height, end in zip(items, heights, accumulate(heights), strict=True):
            columns[min(count - 1, int((end - height / 2) / share))].append(item)
        return [column for column in columns if column]

    def _heading(self, box: Box, rule: Color) -> Marks:
        y = box.top - RULE_DEPTH * self.size
        line = figures.line((box.left, y), (box.right, y))
        width = max(self.style.thinnest_line, RULE_WIDTH * self.size)
        title = self._bold.line(self.section.heading, (box.left, box.top - self.size))
        return *title, Stroke(line, width, rule)

    def _item(self, item: ListItem, box: Box, color: Color) -> Iterator[Mark]:
        size, body = self.size, box._replace(left=box.left + self._indent)
        if item.subheading:
            body = body.below(body.top - SUBHEADING_HEIGHT * size)
            yield from self._bold.line(item.subheading, (body.left, body.top + 2 * ITEM_GAP * size))
        baseline = body.top - size
        yield from self._bold.line(item.label, (body.left - LABEL_GAP * size, baseline), RIGHT)
        if item.has_tick:
            centre = box.left + TICK_RADIUS * size, baseline + CAP_HEIGHT * size / 2
            width = max(self.style.thinnest_line, TICK_LINE * size)
            yield Stroke(figures.circle(centre, TICK_RADIUS * size - width / 2), width, color)
        if item.picture:
            side = PICTURE_SIZE * size
            place = Box.at((body.left + side / 2, box.centre[1]), side, side)
            yield self.style.icons.draw(item.picture, place, WHITE)
        else:
            yield from self._blocks[item].draw(body)


@dataclass(frozen=True)
class ListPanel:
    """Sections side by side, or one under another."""

    sections: tuple[SectionLayout, ...]
    is_stacked: bool

    @classmethod
    def of(
        cls,
        sections: Sequence[Section],
        style: BookStyle,
        size: float,
        width: float,
        is_stacked: bool,
    ) -> "ListPanel":
        across = 1 if is_stacked else len(sections)
        each = (width - GUTTER * size * (across - 1)) / across
        return cls(tuple(SectionLayout(s, style, size, each) for s in sections), is_stacked)

    @property
    def width(self) -> float:
        first = self.sections[0]
        across = 1 if self.is_stacked else len(self.sections)
        return across * first.width + (across - 1) * GUTTER * first.size

    @property
    def height(self) -> float:
        heights = [section.height for section in self.sections]
        gaps = SECTION_GAP * self.sections[0].size * (len(heights) - 1)
        return fsum(heights) + gaps if self.is_stacked else max(heights)

    def parts(self, left: float, top: float, rule: Color) -> Iterator[Part]:
        for section in self.sections:
            yield from section.parts(left, top, rule)
            if self.is_stacked:
                top -= section.height + SECTION_GAP * section.size
            else:
                left += section.width + GUTTER * section.size


def spaced_out(texts: Sequence[str], style: TextStyle, width: float) -> TextBlock:
    """The texts one after another, well apart, on as many lines as they need."""
    lines: list[str] = []
    for text in texts:
        if lines and style.width(lines[-1] + WIDE_SPACE + text) <= width:
            lines[-1] += WIDE_SPACE + text
        else:
            lines += style.wrap(text, width)
    return TextBlock(style, tuple(lines))
