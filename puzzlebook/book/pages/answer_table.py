"""The written answers as a table: a row for each pupil or, with no class, for each puzzle."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.planning import PuzzlePlan, numbered_title
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock, TextStyle
from puzzlebook.canvas.marks import Marks, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SpecError
from puzzlebook.core.geometry import Box

TYPE_SIZES = (14, 13, 12, 11, 10, 9)  # the largest that takes the fewest pages is used
WIDEST_NAMES = 0.3  # of the table's width
RULE_COLOR = Color.grey(0.5)
SIDE_PADDING, ROW_PADDING, HEADING_GAP, WIDEST_TITLE_WORD = 0.45, 0.22, 0.7, 6  # ems
MOST_TITLE_LINES = 3
SLACK = 0.01  # points, so that a text is sure to fit the column that was measured for it


class _Row(NamedTuple):
    label: str
    plans: dict[int, PuzzlePlan]  # by their columns' numbers


class _Column(NamedTuple):
    number: int  # its puzzles', or 0 where each row's label has that
    title: str  # if they all have the same
    width: float


class _Line(NamedTuple):
    """A row or a heading, as far as it lies in some columns."""

    texts: list[TextBlock]  # for each cell, the name's first; an answer's only measures it
    plans: list[PuzzlePlan | None]
    widths: list[float]
    gap: float = 0  # above it

    @property
    def height(self) -> float:
        return max(text.height + 2 * ROW_PADDING * text.style.size for text in self.texts)


def table_pages(plans: list[PuzzlePlan], area: Box, layout: PageLayout) -> list[Page]:
    if not plans:
        return []
    rows = list(_rows(plans, layout))
    tables = [_Table(rows, area, layout.type(FontSize(size)), layout) for size in TYPE_SIZES]
    legible = [table for table in tables if table.fits]
    if not legible:
        message = "an answer does not fit one page of the table; use layout: pictures"
        raise SpecError.at(layout.book.place("answers"), message)
    table = min(legible, key=lambda each: (len(each.paged), len(each.bands) > 1))
    return list(map(table.page, table.paged))


def _rows(plans: list[PuzzlePlan], layout: PageLayout) -> Iterator[_Row]:
    labels = [owner.label for owner in {plan.owner for plan in plans} if owner]
    for position, (owner, own) in enumerate(groupby(plans, key=lambda plan: plan.owner), 1):
        if owner:
            is_clear = owner.label and labels.count(owner.label) == 1
            label = owner.label if is_clear else f"{owner.label} ({position})".strip()
            yield _Row(label, {plan.number: plan for plan in own})
        else:
            for plan in own:
                title = numbered_title(plan.kind.name, plan.number, layout.style.words)
                yield _Row(title, {0: plan})


@dataclass(frozen=True)
class _Table:
    """It is laid out for the widest answers that there can be, since none is known yet."""

    rows: list[_Row]
    area: Box
    style: TextStyle
    layout: PageLayout

    @property
    def fits(self) -> bool:
        return all(_height(lines) <= self.area.height for lines in self.paged)

    @cached_property
    def bands(self) -> list[list[_Column]]:
        """The columns, so many at a time as fit across the page, widened to fill it."""
        bands: list[list[_Column]] = [[]]
        for column in self._columns():
            if bands[-1] and _width([*bands[-1], column]) > self._room:
                bands.append([])
            bands[-1].append(column)
        return list(map(self._widened, bands))

    @cached_property
    def paged(self) -> list[list[_Line]]:
        """Each page's lines. A band that must be cut has its heading again."""
        pages: list[list[_Line]] = [[]]
        for band in self.bands:
            heading = [self._heading(band)] if band[0].number else []
            lines = [self._line(row, band) for row in self.rows]
            if pages[-1] and _height([*pages[-1], *heading, *lines]) > self.area.height:
                pages.append([])
            pages[-1] += [*heading, lines[0]]
            for line in lines[1:]:
                if _height([*pages[-1], line]) > self.area.height:
                    pages.append(list(heading))
                pages[-1].append(line)
        return pages

    def page(self, lines: list[_Line]) -> Page:
        marks: Marks = ()
        cells: dict[PuzzlePlan, Box] = {}
        for text, plan, box in self._cells(lines):
            marks += (Stroke(figures.rectangle(box), self.layout.style.thinnest_line, RULE_COLOR),)
            inside = box.inset(self._padding, ROW_PADDING * self.style.size)
            if plan:
                cells[plan] = inside
            else:
                marks += text.draw(inside)
        return Page(marks, partial(self._answers, cells), listed=cells)

    def _cells(self, lines: list[_Line]) -> Iterator[tuple[TextBlock, PuzzlePlan | None, Box]]:
        top = self.area.top
        for line in lines:
            top -= line.gap
            sides = pairwise(accumulate(line.widths, initial=self.area.left))
            boxes = (Box(left, top - line.height, right, top) for left, right in sides)
            yield from zip(line.texts, line.plans, boxes, strict=True)
            top -= line.height

    def _answers(self, cells: dict[PuzzlePlan, Box], index: BookIndex) -> Marks:
        marks: Marks = ()
        for plan, box in cells.items():
            answer = index.puzzles[plan].written_answer
            marks += self.layout.fit(answer, self.style, box, stretch=2).draw(box)
        return marks

    def _columns(self) -> Iterator[_Column]:
        for number in sorted({number for row in self.rows for number in row.plans}):
            plans = [row.plans[number] for row in self.rows if number in row.plans]
            title, *others = {plan.title for plan in plans}
            title = title if number and not others and plans[0].keys.gives("title") else ""
            answers = map(self.style.width, {plan.settings.widest_answer for plan in plans})
            word = max(map(self._bold.width, [str(number), *title.split()]))
            needed = max(*answers, min(word, WIDEST_TITLE_WORD * self.style.size))
            yield _Column(number, title, min(self._room, needed + 2 * self._padding + SLACK))

    def _widened(self, band: list[_Column]) -> list[_Column]:
        spare = (self._room - _width(band)) / len(band)
        return [column._replace(width=column.width + spare) for column in band]

    def _heading(self, band: list[_Column]) -> _Line:
        texts = [TextBlock(self._bold, ()), *map(self._title, band)]
        return _Line(texts, [None] * len(texts), self._widths(band), HEADING_GAP * self.style.size)

    def _title(self, column: _Column) -> TextBlock:
        """The number, over the title unless that is long."""
        lines = self._wrapped(column.title, self._bold, column.width).lines
        shown = lines if len(lines) <= MOST_TITLE_LINES else ()
        return TextBlock(self._bold, (str(column.number), *shown))

    def _line(self, row: _Row, band: list[_Column]) -> _Line:
        plans = [row.plans.get(column.number) for column in band]
        answers = (
            self._wrapped(plan.settings.widest_answer if plan else "", self.style, column.width)
            for plan, column in zip(plans, band, strict=True)
        )
        name = self._wrapped(row.label, self._bold, self._names_width)
        return _Line([name, *answers], [None, *plans], self._widths(band))

    def _widths(self, band: list[_Column]) -> list[float]:
        return [self._names_width, *(column.width for column in band)]

    def _wrapped(self, text: str, style: TextStyle, cell_width: float) -> TextBlock:
        return TextBlock(style, tuple(style.wrap(text, cell_width - 2 * self._padding)))

    @cached_property
    def _names_width(self) -> float:
        widest = max(self._bold.width(row.label) for row in self.rows)
        return min(widest + SLACK, WIDEST_NAMES * self.area.width) + 2 * self._padding

    @property
    def _room(self) -> float:
        """The width that is left for answers."""
        return self.area.width - self._names_width

    @property
    def _bold(self) -> TextStyle:
        return replace(self.style, bold=True)

    @property
    def _padding(self) -> float:
        return SIDE_PADDING * self.style.size


def _width(columns: list[_Column]) -> float:
    return sum(column.width for column in columns)


def _height(lines: list[_Line]) -> float:
    return sum(line.gap + line.height for line in lines)
