"""Algorithms that need rows and columns. Cells are numbered in reading order."""

from collections.abc import Iterator

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.grid import Link

ELLER_EXTRA_DESCENT = 0.35  # the probability that a region which has gone down does so again


def division(size: Size, rng: Rng) -> Iterator[Link]:
    """Cuts each chamber across its longer side by a wall with one door, down to single cells."""
    chambers = [(0, size.columns, size.rows)]  # top-left cell, width, height
    while chambers:
        corner, width, height = chambers.pop()
        if width == height == 1:
            continue
        if width > height or (width == height and rng.below(2)):
            cut = 1 + rng.below(width - 1)
            door = corner + cut + rng.below(height) * size.columns
            yield door - 1, door
            chambers += [(corner, cut, height), (corner + cut, width - cut, height)]
        else:
            cut = 1 + rng.below(height - 1)
            lower = corner + cut * size.columns
            door = lower + rng.below(width)
            yield door - size.columns, door
            chambers += [(corner, width, cut), (lower, width, height - cut)]


def eller(size: Size, rng: Rng) -> Iterator[Link]:
    """Joins some neighbours in a row, then sends every region down to the next at least once."""
    regions = DisjointSets(size.cells)
    for number, row in enumerate(_rows(size), 1):
        is_last_row = number == size.rows
        for cell in row[1:]:
            if (is_last_row or rng.below(2)) and regions.join(cell - 1, cell):
                yield cell - 1, cell
        if is_last_row:
            return
        gone_down = set()
        for cell in rng.shuffled(row):
            if regions.find(cell) not in gone_down or rng.random() < ELLER_EXTRA_DESCENT:
                regions.join(cell + size.columns, cell)
                gone_down.add(regions.find(cell))
                yield cell, cell + size.columns


def sidewinder(size: Size, rng: Rng) -> Iterator[Link]:
    """Each run of cells opens upwards once, so the top row is one corridor."""
    for row in _rows(size):
        run_start = row[0]
        is_top_row = run_start == 0
        for cell in row:
            if cell != row[-1] and (is_top_row or rng.below(2)):
                yield cell, cell + 1
            elif not is_top_row:
                door = run_start + rng.below(cell + 1 - run_start)
                yield door - size.columns, door
                run_start = cell + 1


def binary_tree(size: Size, rng: Rng) -> Iterator[Link]:
    """Each cell opens up or left, so every way leads diagonally to the top-left corner."""
    for cell in range(1, size.cells):
        in_top_row = cell < size.columns
        in_left_column = cell % size.columns == 0
        if not in_top_row and (in_left_column or rng.below(2)):
            yield cell - size.columns, cell
        else:
            yield cell - 1, cell


def _rows(size: Size) -> list[range]:
    return [range(row * size.columns, (row + 1) * size.columns) for row in range(size.rows)]
