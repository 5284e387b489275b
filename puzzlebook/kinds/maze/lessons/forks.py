"""Forks for a quiz. Carved mazes have few with four ways, so branches are grafted on."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.core.geometry import spread
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.engine.grid import Link
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.reworks import graft
from puzzlebook.kinds.maze.lessons.branches import writable

DEPTH = 4  # cells beyond a wrong answer
FORK_SPACING = 3  # a cell is left empty, or one fork's answer would look like the next one's


class Fork(NamedTuple):
    position: int  # on the route
    wrong_cells: list[int]  # the first of each wrong branch


def find_forks(candidate: Candidate, wrong_counts: list[int], rng: Rng) -> list[Fork] | None:
    """A fork with each number of wrong branches, in order along the route, or None.

    Each is the first that suits, from where its share of the route begins.
    """
    finder = _ForkFinder(candidate, rng)
    last = len(candidate.route) - 1
    starts = spread(list(range(1, last + 1)), len(wrong_counts) + 1)
    forks: list[Fork] = []
    for count, earliest in zip(wrong_counts, starts, strict=False):
        wanted = min(count, candidate.maze.grid.tiling.branches)
        if forks:
            earliest = max(earliest, forks[-1].position + FORK_SPACING)
        tries = (finder.claim(position, wanted) for position in range(earliest, last))
        fork = next(filter(None, tries), None)
        if fork is None:
            return None
        forks.append(fork)
    return forks


def with_forks(candidate: Candidate, forks: list[Fork], rng: Rng) -> Maze | None:
    """The maze reworked to have these forks and the same route, or None if it cannot be."""
    route = candidate.route
    branches = [(route[fork.position], cell) for fork in forks for cell in fork.wrong_cells]
    deeper = _deepened(candidate, [cell for _, cell in branches], rng)
    return graft(candidate.maze, [*pairwise(route), *branches, *deeper])


class _ForkFinder:
    """Hands out the cells beside a route, each to one fork."""

    def __init__(self, candidate: Candidate, rng: Rng) -> None:
        self.route, self.rng = candidate.route, rng
        self.neighbours = candidate.maze.grid.neighbours
        self.exits = candidate.maze.exits()
        self.writable = _writable_cells(candidate.maze)
        self.used = set(self.route)

    def claim(self, position: int, wanted: int) -> Fork | None:
        """The fork at this place on the route, if it can have just so many wrong branches."""
        before, cell, after = self.route[position - 1 : position + 2]
        carved = [other for other in self.exits[cell] if other not in (before, after)]
        spare = [n for n in self.neighbours[cell] if n not in self.used and n not in carved]
        spare = sorted(self.rng.shuffled(spare), key=self._is_boxed_in)
        cells = [*carved, *spare][: max(wanted, len(carved))]
        is_free = self.writable.issuperset([cell, after, *cells]) and self.used.isdisjoint(cells)
        if not is_free or len(cells) != wanted:
            return None
        self.used.update(cells)
        return Fork(position, cells)

    def _is_boxed_in(self, cell: int) -> bool:
        return self.used.issuperset(self.neighbours[cell])


def _deepened(candidate: Candidate, tips: list[int], rng: Rng) -> Iterator[Link]:
    """Corridors onward from the wrong answers, since a dead end would give the right one away."""
    maze = candidate.maze
    crossings = (maze.grid.neighbours[tunnel.bridge] for tunnel in maze.tunnels)
    free = _writable_cells(maze).difference(candidate.route, tips, *crossings)
    for _ in range(DEPTH):
        for index, tip in enumerate(tips):
            if ways := [cell for cell in maze.grid.neighbours[tip] if cell in free]:
                tips[index] = rng.pick(ways)
                free.remove(tips[index])
                yield tip, tips[index]


def _writable_cells(maze: Maze) -> set[int]:
    return set(writable(maze, list(range(len(maze.grid)))))
