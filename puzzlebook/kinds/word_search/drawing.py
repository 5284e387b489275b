"""A word search's letters, list, message and loops in a slot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import pi
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, TextBlock, TextStyle
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Path, Pen, Stroke, Symbol, Text
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Point, heading_to, left_of, step
from puzzlebook.kinds.interface import DrawnPuzzle, Slot
from puzzlebook.kinds.shared.cards import CardColors, room_in
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.list_panels import ListItem, Section, spaced_out
from puzzlebook.kinds.shared.listed_grids import ListedGrid
from puzzlebook.kinds.shared.parts import Part
from puzzlebook.kinds.shared.word_lists.words import letters_of
from puzzlebook.kinds.word_search.params import SearchParams
from puzzlebook.kinds.word_search.shaping import OVERHANG, outlines
from puzzlebook.text.typeface import Typeface

Rows = tuple[tuple[str, ...], ...]  # in capitals, with "" outside a shape

# As shares of a cell.
TYPE_SIZE, LIST_TYPE = 0.68, 0.55
FRAME_GAP, FRAME_RADIUS, FRAME_LINE = 0.22, 0.45, 0.045
LOOP_RADIUS, LOOP_LINE = 0.41, 0.045
RIM = max(OVERHANG, FRAME_GAP) + 2 * FRAME_LINE

SMALLEST_CELL = 12  # points, to draw a loop in
OWN_CELL = 30  # the side of a cell in the drawing that a puzzle and its answer share
SHARED_GRIDS = 500  # such drawings that are remembered
SMALL_LETTER_RISE = 0.1  # ems, which centres small letters as capitals are
DARKEST_LOOP = 0.45  # in its weakest channel, so that the letters show through
LOOP_TINT = 0.24  # the share of a loop's color that fills it

BLANK, BLANK_SIZE = "__", 17  # for each letter of a message, and its type in points
MESSAGE_GAP = 0.5  # ems


class SearchLook(NamedTuple):
    is_lower_case: bool = False
    heading: str = ""  # over the list

    def cased(self, letter: str) -> str:
        return letter.lower() if self.is_lower_case else letter


@dataclass(frozen=True)
class SearchLayout:
    params: SearchParams
    look: SearchLook
    slot: Slot

    @cached_property
    def listed(self) -> ListedGrid:
        items = tuple(ListItem(word.text, has_tick=True) for word in self.params.words)
        sections = [] if self.slot.is_answer else [Section(self.look.heading, items)]
        for_type = self.slot.style.smallest_type / TYPE_SIZE
        smallest = max(for_type, 0 if self.slot.is_answer else SMALLEST_CELL)
        block = self._message_block
        footer = block.height + MESSAGE_GAP * block.style.size if block.lines else 0
        return ListedGrid(self.params.size, sections, self.slot, smallest, LIST_TYPE, RIM, footer)

    @cached_property
    def message(self) -> Part:
        """Its blanks, or its text in an answer."""
        block, footer = self._message_block, self.listed.footer
        box = Box.at(
            (footer.centre[0], footer.bottom + block.height / 2), block.width, block.height
        )
        return Part(self.params.message, box, block.draw_centred(box))

    def draw(self, letters: Symbol, runs: Sequence[Sequence[Cell]]) -> DrawnPuzzle:
        grid = self.listed.grid
        placed = Group((letters,), (grid.box.left, grid.box.top), grid.side / OWN_CELL)
        loops = self._loops(runs) if self.slot.is_solved else ()
        marks = *self._frame(), *loops, placed, *self.message.marks
        return self.listed.drawn(marks, *([self.message.box] if self.params.message else []))

    def loop_ends(self, cells: Sequence[Cell]) -> list[Point]:
        """Where a word's loop passes before its first letter and after its last."""
        first, last = (self.listed.grid.box_of(cells[index]).centre for index in (0, -1))
        reach = LOOP_RADIUS * self.listed.grid.side
        return [step(a, heading_to(b, a), reach) for a, b in ((first, last), (last, first))]

    @cached_property
    def _message_block(self) -> TextBlock:
        style = self.slot.style.type(0 if self.slot.is_answer else BLANK_SIZE)
        text, width = self.params.message, room_in(self.slot).width
        if self.slot.is_solved:
            return TextBlock(style, tuple(style.wrap(text, width)))
        lengths = filter(None, (len(letters_of(word)) for word in text.split()))
        return spaced_out([" ".join([BLANK] * length) for length in lengths], style, width)

    def _frame(self) -> Iterator[Mark]:
        grid, colors, shape = self.listed.grid, CardColors.of(self.slot), self.params.shape
        if shape:
            edges = (figures.polygon(*edge) for edge in outlines(grid.size, shape, grid.box))
            path = sum(edges, Pen().path())
        else:
            path = figures.rectangle(
                grid.box.inset(-FRAME_GAP * grid.side), FRAME_RADIUS * grid.side
            )
        if colors.tint:
            yield Fill(path, colors.tint, is_even_odd=True)
        line = FRAME_LINE * grid.side * (2 if shape else 1)
        yield Stroke(path, max(self.slot.style.thinnest_line, line), colors.line)

    def _loops(self, runs: Sequence[Sequence[Cell]]) -> Iterator[Mark]:
        style, color = self.slot.style, _paled(self.slot.style.solution_color)
        path = sum(map(self._loop, runs), Pen().path())
        if not style.saves_ink:
            yield Fill(path, WHITE.mixed(color, LOOP_TINT))
        yield Stroke(path, max(style.thinnest_line, LOOP_LINE * self.listed.grid.side), color)

    def _loop(self, cells: Sequence[Cell]) -> Path:
        grid, pen = self.listed.grid, Pen()
        first, last = grid.box_of(cells[0]).centre, grid.box_of(cells[-1]).centre
        for end, other in (first, last), (last, first):
            start = step(end, left_of(heading_to(end, other)), LOOP_RADIUS * grid.side)
            figures.arc(pen.add("L" if pen.verbs else "M", start), end, start, pi)
        return pen.add("Z").path()


def letter_marks(letter: str, centre: Point, side: float, typeface: Typeface) -> Marks:
    """One letter in a cell. Each is measured only once, since a book has so many."""
    (x, y), size = centre, TYPE_SIZE * side
    marks: list[Mark] = []
    for mark in _letter_at_origin(letter, typeface, size):
        if isinstance(mark, Text):
            marks.append(Text(mark.text, (mark.at[0] + x, mark.at[1] + y), mark.face, size))
        else:
            marks.append(Group((mark,), centre))
    return tuple(marks)


@lru_cache(maxsize=SHARED_GRIDS)
def letters_symbol(rows: Rows, look: SearchLook, typeface: Typeface) -> Symbol:
    """All the letters, to the right of the origin and below it."""
    cells = (
        (look.cased(letter), ((column + 0.5) * OWN_CELL, -(row + 0.5) * OWN_CELL))
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
    )
    return Symbol(
        tuple(m for text, at in cells for m in letter_marks(text, at, OWN_CELL, typeface))
    )


@cache
def _letter_at_origin(letter: str, typeface: Typeface, size: float) -> Marks:
    style = TextStyle(typeface, size)
    x = -style.width(letter) / 2
    y = size * (SMALL_LETTER_RISE * letter.islower() - CAP_HEIGHT / 2)
    marks: Marks = ()
    for face, text in typeface.runs(letter, bold=False):
        marks += style.run(face, text, (x, y))
        x += face.width(text) * size
    return marks


def _paled(color: Color) -> Color:
    weakest = min(color)
    return color.mixed(WHITE, max(0, (DARKEST_LOOP - weakest) / (1 - weakest)))
