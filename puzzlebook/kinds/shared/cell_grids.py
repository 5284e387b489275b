"""A grid of square cells on a page."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzlebook.core.geometry import Box, Size

Cell = tuple[int, int]  # its row and its column, from the top left

SIDES = ((0, 0.5), (1, 0.5), (0.5, 0), (0.5, 1))  # their middles, down and across from the top left


class CellGrid(NamedTuple):
    box: Box
    size: Size

    @property
    def side(self) -> float:
        """Of one cell."""
        return self.box.width / self.size.columns

    def box_of(self, cell: Cell) -> Box:
        (row, column), side = cell, self.side
        left, top = self.box.left + column * side, self.box.top - row * side
        return Box(left, top - side, left + side, top)

    def line_spots(self, cells: Iterable[Cell], reach: float) -> list[Box]:
        """A box, `reach` cells wide, on the middle of each side of these cells."""
        middles = {(row + down, column + across) for row, column in cells for down, across in SIDES}
        left, top, side = self.box.left, self.box.top, self.side
        points = ((left + x * side, top - y * side) for y, x in sorted(middles))
        return [Box.at(point, reach * side, reach * side) for point in points]


def cell_name(cell: Cell) -> str:
    row, column = cell
    return f"row {row + 1}, column {column + 1}"
