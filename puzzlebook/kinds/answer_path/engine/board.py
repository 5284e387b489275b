"""A finished answer path of either sort."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlebook.core.geometry import Size


class Exit(NamedTuple):
    label: str
    to: int


class Stop(NamedTuple):
    """A box with its question, or a stone with its number or sign."""

    ask: str
    exits: tuple[Exit, ...]
    letter: str = ""  # of the code word


class Board(NamedTuple):
    size: Size
    stops: tuple[Stop, ...]  # in reading order
    way: tuple[int, ...]  # from the start to the finish
    answer: str  # what the solver writes down


def lines_of(size: Size) -> Iterator[list[int]]:
    """The stops of each row, column and diagonal."""
    cells = [divmod(index, size.columns) for index in range(size.cells)]
    for down, across in ((1, 0), (0, 1), (1, 1), (1, -1)):
        levels = [down * row + across * column for row, column in cells]
        for level in dict.fromkeys(levels):
            yield [index for index, own in enumerate(levels) if own == level]


def beside(index: int, size: Size, with_corners: bool = False) -> list[int]:
    """The stops next to one."""
    row, column = divmod(index, size.columns)
    return [
        r * size.columns + c
        for r in range(max(0, row - 1), min(size.rows, row + 2))
        for c in range(max(0, column - 1), min(size.columns, column + 2))
        if (r, c) != (row, column) and (with_corners or r == row or c == column)
    ]
