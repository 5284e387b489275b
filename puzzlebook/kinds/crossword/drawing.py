"""A crossword's squares, numbers, letters and lists in a slot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, TextBlock
from puzzlebook.canvas.marks import Fill, Mark, Marks, Pen, Stroke
from puzzlebook.core.colors import BLACK
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.crossword.engine.grid import CrosswordGrid
from puzzlebook.kinds.crossword.lists import alphabetical, likely_sections, sections_of
from puzzlebook.kinds.crossword.params import CrosswordParams
from puzzlebook.kinds.interface import DrawnPuzzle, Slot
from puzzlebook.kinds.shared.cards import CardColors, room_in
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.list_panels import Section, spaced_out
from puzzlebook.kinds.shared.listed_grids import ListedGrid
from puzzlebook.kinds.shared.parts import Part, marks_of

# As shares of a cell.
TYPE_SIZE, NUMBER_SIZE, LIST_TYPE = 0.66, 0.27, 0.42
NUMBER_MARGIN, LINE_WIDTH, RIM = 0.075, 0.032, 0.05
LETTER_MARGIN = 0.1

SMALLEST_CELL = 16  # points, to write in
NUMBERED_CELL, NUMBER_AND_LETTER = 1.9, 2.3  # ems of the smallest type that a cell needs for them
BANK_TYPE, BANK_PADDING, BANK_GAP = 15, 0.45, 0.7  # in points, and then in ems


class CrosswordLook(NamedTuple):
    has_word_bank: bool = False
    heading: str = ""  # over a fill-in's words


def likely_roominess(params: CrosswordParams, look: CrosswordLook, slot: Slot) -> float:
    """Before its grid is made, which may be smaller."""
    sections = likely_sections(params, look.heading, slot.style.words)
    return _listed(params, look, params.size, sections, slot).roominess


@dataclass(frozen=True)
class CrosswordLayout:
    params: CrosswordParams
    look: CrosswordLook
    grid: CrosswordGrid
    givens: frozenset[Cell]
    slot: Slot

    @cached_property
    def listed(self) -> ListedGrid:
        sections = sections_of(self.params, self.grid, self.look.heading, self.slot.style.words)
        return _listed(self.params, self.look, self.grid.size, sections, self.slot)

    @cached_property
    def squares(self) -> list[tuple[Cell, Part]]:
        """What each holds, inside its lines."""
        cells, inset = self.listed.grid, self._line_width
        return [
            (cell, Part(letter, cells.box_of(cell).inset(inset), self._contents(cell, letter)))
            for cell, letter in sorted(self.grid.letters.items())
        ]

    @cached_property
    def bank(self) -> list[Part]:
        block, footer = _bank(self.params, self.look, self.slot), self.listed.footer
        if not block.lines:
            return []
        padding = BANK_PADDING * block.style.size
        box = Box.at(footer.centre, block.width + 4 * padding, block.height + 2 * padding)
        box = box.moved(0, footer.bottom - box.bottom)
        edge = figures.rectangle(box.inset(self._line_width), 2 * padding)
        frame = Stroke(edge, self._line_width, CardColors.of(self.slot).line)
        return [Part("the word bank", box, (frame, *block.draw_centred(box)))]

    def draw(self) -> DrawnPuzzle:
        contents = marks_of(part for _, part in self.squares)
        marks = *self._lines(), *contents, *marks_of(self.bank)
        return self.listed.drawn(marks, *(part.box for part in self.bank))

    @property
    def _line_width(self) -> float:
        return max(self.slot.style.thinnest_line, LINE_WIDTH * self.listed.grid.side)

    @cached_property
    def _numbers(self) -> dict[Cell, int]:
        """A fill-in needs none, and a small answer has no room for them."""
        has_room = self.listed.grid.side >= NUMBER_AND_LETTER * self.slot.style.smallest_type
        is_numbered = self.params.has_clues and (has_room or not self.slot.is_answer)
        return self.grid.numbers if is_numbered else {}

    def _lines(self) -> Iterator[Mark]:
        pen, colors = Pen(), CardColors.of(self.slot)
        for cell in self.grid.letters:
            pen.through(*self.listed.grid.box_of(cell).corners).add("Z")
        if colors.tint:
            yield Fill(pen.path(), colors.tint)
        yield Stroke(pen.path(), self._line_width, colors.line)

    def _contents(self, cell: Cell, letter: str) -> Marks:
        style, box = self.slot.style, self.listed.grid.box_of(cell)
        marks: Marks = ()
        side, free = box.width, box.inset(LETTER_MARGIN * box.width)
        if cell in self._numbers:
            small = style.type(NUMBER_SIZE * side)
            baseline = box.top - NUMBER_MARGIN * side - CAP_HEIGHT * small.size
            marks = small.line(
                str(self._numbers[cell]), (box.left + NUMBER_MARGIN * side, baseline)
            )
            free = free.below(baseline - NUMBER_MARGIN * side)
        if cell in self.givens or self.slot.is_solved:
            is_given = cell in self.givens
            size = min(TYPE_SIZE * side, free.height / CAP_HEIGHT)
            color = BLACK if is_given or self.slot.is_answer else CardColors.of(self.slot).pencil
            marks += style.type(size, is_given, color).centred(letter, free.centre)
        return marks


def _listed(
    params: CrosswordParams,
    look: CrosswordLook,
    size: Size,
    sections: Sequence[Section],
    slot: Slot,
) -> ListedGrid:
    smallest_type = slot.style.smallest_type
    if slot.is_answer:
        return ListedGrid(size, [], slot, smallest_type / TYPE_SIZE, LIST_TYPE, RIM)
    ems = NUMBERED_CELL if params.has_clues else 1 / TYPE_SIZE
    bank = _bank(params, look, slot)
    footer = bank.height + (2 * BANK_PADDING + BANK_GAP) * bank.style.size if bank.lines else 0
    smallest_cell = max(SMALLEST_CELL, ems * smallest_type)
    return ListedGrid(size, sections, slot, smallest_cell, LIST_TYPE, RIM, footer)


def _bank(params: CrosswordParams, look: CrosswordLook, slot: Slot) -> TextBlock:
    """The answers in one run of text, if they are to be printed."""
    style = slot.style.type(BANK_TYPE)
    words = alphabetical(params.words) if look.has_word_bank and not slot.is_answer else []
    width = room_in(slot).width - 4 * BANK_PADDING * style.size
    return spaced_out([word.text for word in words], style, width)
