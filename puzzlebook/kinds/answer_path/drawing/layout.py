"""What boxes and stepping stones have in common on the page."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.answer_path.engine.board import Board
from puzzlebook.kinds.answer_path.spec_keys import SHORTEST_SIDE
from puzzlebook.kinds.interface import DrawnPuzzle, Slot
from puzzlebook.kinds.shared.cards import CardColors, drawn_in, room_in
from puzzlebook.kinds.shared.cell_grids import cell_name
from puzzlebook.kinds.shared.parts import Part, marks_of

SMALLEST_TYPE, LARGEST_NOTE = 10, 17  # points
SLOT_IN_NOTES = 32  # a slot's size, over that of the type of the words round the grid
WAY_PALENESS = 0.55  # the share of white in the right way's stops, so that their text shows


@dataclass(frozen=True)
class PathLayout(ABC):
    size: Size
    slot: Slot

    @property
    @abstractmethod
    def roominess(self) -> float: ...

    @property
    @abstractmethod
    def box(self) -> Box:
        """Round the grid."""

    @abstractmethod
    def parts(self, board: Board) -> list[Part]:
        """All that is drawn, from the back to the front."""

    def draw(self, board: Board) -> DrawnPuzzle:
        parts = self.parts(board)
        return drawn_in(self.slot, marks_of(parts), self.box, *(part.box for part in parts))

    @cached_property
    def room(self) -> Box:
        return room_in(self.slot).inset(1)

    @cached_property
    def colors(self) -> CardColors:
        return CardColors.of(self.slot)

    @property
    def smallest(self) -> float:
        """The size below which a question or a label is not set.

        An answer, and a grid that has no box left to give up, may use the book's smallest type.
        """
        allows_small_type = self.slot.is_answer or max(self.size) == SHORTEST_SIDE
        return self.slot.style.type(0 if allows_small_type else SMALLEST_TYPE).size

    @cached_property
    def note_type(self) -> TextStyle:
        size = min(LARGEST_NOTE, self.slot.box.nominal_size / SLOT_IN_NOTES)
        return self.slot.style.type(size if self.slot.is_answer else max(SMALLEST_TYPE, size))

    def fill_of(self, index: int, board: Board) -> Color:
        if self.slot.is_solved and index in board.way:
            return self.slot.style.solution_color.mixed(WHITE, WAY_PALENESS)
        return WHITE

    def name_of(self, index: int) -> str:
        return cell_name(divmod(index, self.size.columns))
