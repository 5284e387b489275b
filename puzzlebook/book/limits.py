"""The most cells that a maze and a book may have."""

from collections.abc import Iterable, Iterator

from puzzlebook.book.entries import Entry
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.maze.params import MazeParams

MOST_CELLS, MOST_CELLS_IN_BOOK = 250_000, 10_000_000


def excesses(mazes: Iterable[tuple[MazeParams, Entry]]) -> Iterator[Problem]:
    total = 0
    for params, keys in mazes:
        if params.cells > MOST_CELLS:
            message = f"this maze is over the limit of {MOST_CELLS:,} cells; make it smaller"
            yield Problem(keys.place("size"), message)
        elif (total := total + params.cells) > MOST_CELLS_IN_BOOK:
            message = "this takes the book past the limit of 10 million cells; split it"
            yield Problem(keys.place("count", "size"), message)
            return
