"""A sudoku's grid and symbols in a slot."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Mark, Marks, Pen, Stroke
from puzzlebook.canvas.pictures import Icon, file_or_text
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.interface import DrawnPuzzle, Slot
from puzzlebook.kinds.shared.cards import CardColors, drawn_in, room_in
from puzzlebook.kinds.shared.cell_grids import CellGrid
from puzzlebook.kinds.shared.parts import Part, marks_of
from puzzlebook.kinds.sudoku.engine.board import Digits, board_of
from puzzlebook.kinds.sudoku.spec_keys import is_picture

# As shares of a cell.
TYPE_SIZE, WIDEST_TEXT, PICTURE_SIZE = 0.64, 0.72, 0.72
LEGEND_GAP, LEGEND_CELL = 0.2, 0.7

# As shares of the grid.
THIN_LINE, THICK_LINE = 0.002, 0.007

SMALLEST_CELL = 16  # points, to write in
THICK_IN_THIN = 3  # the least
GIVEN_TINT = Color.grey(0.88)  # behind the pictures that were given, in an answer


@dataclass(frozen=True)
class SudokuLayout:
    signs: tuple[Icon, ...]  # for each digit
    has_digits: bool
    slot: Slot

    @cached_property
    def grid(self) -> CellGrid:
        side, room = len(self.signs), room_in(self.slot)
        height = side + (LEGEND_GAP + LEGEND_CELL if self._has_legend else 0)
        edge = max(1, THICK_LINE * room.nominal_size)  # for the frame's width
        whole = room.inset(edge).fitted(side, height)
        return CellGrid(whole.above(whole.top - whole.width), Size(side, side))

    @property
    def roominess(self) -> float:
        smallest_cell = LEGEND_CELL if self._has_legend else 1
        for_type = self.slot.style.smallest_type / self._type_share / smallest_cell
        return self.grid.side / max(for_type, 0 if self.slot.is_answer else SMALLEST_CELL)

    @cached_property
    def legend(self) -> list[Part]:
        """Each symbol with its place under the grid, unless they are digits."""
        if not self._has_legend:
            return []
        side, box = self.grid.side, self.grid.box
        top = box.bottom - LEGEND_GAP * side
        row = Box(box.left, top - LEGEND_CELL * side, box.right, top)
        row = row.fitted(len(self.signs), 1)
        places = zip(self.signs, row.split(len(self.signs), 1, 0), strict=True)
        return [Part(file_or_text(sign), box, self.sign(sign, box, True)) for sign, box in places]

    def draw(self, givens: Digits, solved: Digits) -> DrawnPuzzle:
        shown = solved if self.slot.is_solved else givens
        marks = [*self._tints(givens), *self._lines()]
        for cell, digit in enumerate(shown):
            if digit:
                marks += self.sign(self.signs[digit - 1], self.cell_box(cell), bool(givens[cell]))
        marks += marks_of(self.legend)
        boxes = (part.box for part in self.legend)
        frame = self.grid.box.inset(-self._thick_line / 2)
        return drawn_in(self.slot, tuple(marks), self.grid.box, frame, *boxes)

    def cell_box(self, cell: int) -> Box:
        return self.grid.box_of(divmod(cell, len(self.signs)))

    def sign(self, sign: Icon, box: Box, is_given: bool) -> Marks:
        style = self.slot.style
        if is_picture(sign):
            side = PICTURE_SIZE * box.width
            return (style.icons.draw(sign, Box.at(box.centre, side, side), WHITE),)
        color = BLACK if is_given or self.slot.is_answer else self._colors.pencil
        lettering = style.type(self._type_share * box.width, is_given, color)
        return lettering.centred(str(sign), box.centre)

    @property
    def _has_legend(self) -> bool:
        return not (self.has_digits or self.slot.is_answer)

    @cached_property
    def _type_share(self) -> float:
        texts = (str(sign) for sign in self.signs if not is_picture(sign))
        widest = max((self.slot.style.typeface.width(text, True) for text in texts), default=1)
        return min(TYPE_SIZE, WIDEST_TEXT / widest)

    @cached_property
    def _colors(self) -> CardColors:
        return CardColors.of(self.slot)

    @property
    def _thin_line(self) -> float:
        return max(self.slot.style.thinnest_line, THIN_LINE * self.grid.box.width)

    @property
    def _thick_line(self) -> float:
        return max(THICK_IN_THIN * self._thin_line, THICK_LINE * self.grid.box.width)

    def _tints(self, givens: Digits) -> Iterator[Mark]:
        """Every other box in a scene's color, or an answer's given pictures, which have no bold."""
        board = board_of(len(self.signs))
        if self.slot.is_solved and any(map(is_picture, self.signs)):
            for cell in (cell for cell, digit in enumerate(givens) if digit):
                yield Fill(figures.rectangle(self.cell_box(cell)), GIVEN_TINT)
        elif self._colors.tint:
            across, down = board.box_height, board.box_width
            boxes = self.grid.box.split(across, down, 0)
            for row, column in product(range(down), range(across)):
                if (row + column) % 2 == 0:
                    yield Fill(figures.rectangle(boxes[row * across + column]), self._colors.tint)

    def _lines(self) -> Iterator[Mark]:
        board, box, side = board_of(len(self.signs)), self.grid.box, self.grid.side
        thin, thick = Pen(), Pen()
        for index in range(1, board.side):
            x, y = box.left + index * side, box.top - index * side
            (thin if index % board.box_width else thick).through((x, box.bottom), (x, box.top))
            (thin if index % board.box_height else thick).through((box.left, y), (box.right, y))
        yield Stroke(thin.path(), self._thin_line, self._colors.line)
        yield Stroke(thick.path() + figures.rectangle(box), self._thick_line, self._colors.line)
