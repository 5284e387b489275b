"""A grid's cells as the bits of an integer, so that one shift tries a word in every place."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from puzzlebook.core.geometry import Size

Cells = int  # a set of them

# Each as the rows down and the columns across of one step, in the order in which levels add them.
DIRECTIONS = {
    "right": (0, 1), "down": (1, 0), "down-right": (1, 1), "up-right": (-1, 1),
    "left": (0, -1), "up": (-1, 0), "down-left": (1, -1), "up-left": (-1, -1),
}  # fmt: skip


@dataclass(frozen=True)
class Board:
    size: Size
    kept: frozenset[tuple[int, int]] | None = None  # the rows and columns of a shape's cells

    @property
    def width(self) -> int:
        """With an empty column, which stops a word at the end of its row."""
        return self.size.columns + 1

    @cached_property
    def indexes(self) -> list[int]:
        """Of its cells, in reading order."""
        every = range(self.size.rows * self.width)
        inside = (index for index in every if index % self.width < self.size.columns)
        return [i for i in inside if self.kept is None or self.cell(i) in self.kept]

    @cached_property
    def cells(self) -> Cells:
        return set_of(self.indexes)

    @cached_property
    def steps(self) -> dict[str, int]:
        """What each direction adds to a cell's index."""
        return {name: down * self.width + across for name, (down, across) in DIRECTIONS.items()}

    @cached_property
    def lines(self) -> list[list[int]]:
        """The indexes along each row, column and diagonal. A line runs on across a gap."""
        lines: dict[tuple[str, int], list[int]] = {}
        for index in self.indexes:
            row, column = self.cell(index)
            for line in ("-", row), ("|", column), ("/", row + column), ("\\", row - column):
                lines.setdefault(line, []).append(index)
        return list(lines.values())

    def cell(self, index: int) -> tuple[int, int]:
        return divmod(index, self.width)

    def around(self, cells: Cells) -> Cells:
        """The cells with their eight neighbours."""
        wider = cells | cells << 1 | cells >> 1
        return wider | wider << self.width | wider >> self.width

    def holds(self, length: int, direction: str) -> bool:
        return bool(starts([self.cells] * length, self.steps[direction]))

    def occurrences(self, word: Iterable[str], places: Mapping[str, Cells]) -> set[frozenset[int]]:
        """The cells of each reading of the word, any way round. `places` has each letter's."""
        needs = [places.get(letter, 0) for letter in word]
        return {
            frozenset(run(start, step, len(needs)))
            for step in self.steps.values()
            for start in members(starts(needs, step))
        }


def starts(needs: list[Cells], step: int) -> Cells:
    """The cells from which each step lands in its own one of these sets."""
    found = needs[0]
    for distance in range(1, len(needs)):
        if not found:
            break
        found &= moved(needs[distance], -distance * step)
    return found


def moved(cells: Cells, by: int) -> Cells:
    return cells << by if by >= 0 else cells >> -by


def run(start: int, step: int, length: int) -> range:
    return range(start, start + length * step, step)


def set_of(indexes: Iterable[int]) -> Cells:
    return sum(1 << index for index in indexes)


def members(cells: Cells) -> Iterator[int]:
    while cells:
        index = cells.bit_length() - 1
        cells ^= 1 << index
        yield index
