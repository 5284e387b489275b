"""How much work a route is to find. The method is explained in docs/difficulty.md."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import isqrt
from typing import NamedTuple

from puzzlebook.core.geometry import Point, distance, offset
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.trees import Exits, SearchTree, search

GLANCE = 2  # a wrong branch of so few cells is seen through without entering it
NEARER, TIED, FARTHER = 8, 5, 2  # the chance in tenths that a wrong branch is tried


class Candidate(NamedTuple):
    """A maze with one choice of ends."""

    maze: Maze
    ends: Ends
    route: list[int]
    score: int
    choices: int  # wrong branches along the route that take more than a glance

    def turns(self) -> int:
        points = [self.maze.grid.centres[cell] for cell in self.route]
        steps = (offset(a, b) for a, b in pairwise(points))
        return len(list(groupby(steps, key=lambda s: (round(s[0], 3), round(s[1], 3))))) - 1


def scored_candidates(maze: Maze, candidates: Sequence[Ends]) -> Iterator[Candidate]:
    """One search from each start serves all its finishes."""
    exits = maze.exits()
    for start, pairs in groupby(candidates, key=lambda ends: ends[0].cell):
        tree = search(exits, start)
        sizes = tree.branch_sizes()
        for ends in pairs:
            route = tree.route_to(ends[1].cell)
            yield Candidate(
                maze, ends, route, *_score(maze.grid.centres, exits, tree, sizes, route)
            )


def _score(
    centres: list[Point], exits: Exits, tree: SearchTree, sizes: list[int], route: list[int]
) -> tuple[int, int]:
    """People solve from both ends, so the score takes the geometric mean of the two efforts."""
    start, finish = centres[route[0]], centres[route[-1]]
    forward = backward = 10 * len(route)
    choices = 0
    for before, cell, after in zip([None, *route], route, [*route[1:], None], strict=False):
        if after is not None and sizes[cell] - sizes[after] <= GLANCE + 1:
            continue
        for branch in exits[cell]:
            if branch != after and tree.parent[branch] == cell and sizes[branch] > GLANCE:
                if after is not None:
                    forward += sizes[branch] * _lure(centres[branch], centres[after], finish)
                    choices += 1
                if before is not None:
                    backward += sizes[branch] * _lure(centres[branch], centres[before], start)
    return isqrt(forward * backward) // 10 + len(route), choices


def _lure(wrong: Point, right: Point, goal: Point) -> int:
    lead = distance(right, goal) - distance(wrong, goal)
    return TIED if abs(lead) < 1e-6 else NEARER if lead > 0 else FARTHER
