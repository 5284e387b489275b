"""How much work a route is to find. The method is explained in docs/difficulty.md."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import groupby, pairwise
from math import isqrt
from typing import NamedTuple

from puzzlebook.core.geometry import Point, distance, offset
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.trees import Branches, Exits

GLANCE = 2  # a wrong branch of so few cells is seen through without entering it

# The odds that a wrong branch is tried, by whether it starts nearer the goal than the right one.
# They are in tenths, so that scores are exact.
NEARER, TIED, FARTHER = 8, 5, 2
CERTAIN = 10


class Candidate(NamedTuple):
    """A maze with one choice of ends."""

    maze: Maze
    ends: Ends
    route: list[int]
    score: int
    choices: int  # wrong branches along the route that take more than a glance

    def turns(self) -> int:
        """How many times the route changes direction."""
        points = [self.maze.grid.centres[cell] for cell in self.route]
        steps = (offset(a, b) for a, b in pairwise(points))
        directions = ((round(dx, 3), round(dy, 3)) for dx, dy in steps)
        straight_stretches = len(list(groupby(directions)))
        return straight_stretches - 1


def scored_candidates(maze: Maze, candidates: Sequence[Ends]) -> Iterator[Candidate]:
    """The maze solved and scored for each pair of ends. Without loops, one search serves all."""
    exits, branches = maze.exits(), None
    has_loops = sum(map(len, exits)) // 2 >= len(exits)
    for start, pairs in groupby(candidates, key=lambda ends: ends[0].cell):
        if branches is None or has_loops:
            branches = Branches.of(exits, start)
        else:
            branches.move_root(start)
        for ends in pairs:
            route = branches.route_to(ends[1].cell)
            score, choices = _score(maze.grid.centres, exits, branches, route)
            yield Candidate(maze, ends, route, score, choices)


def cells_explored(exits: Exits, centres: list[Point], start: int, finish: int) -> int:
    """How many cells a solver enters who, at each fork, takes up the way nearest the finish."""
    seen, waiting = {start}, [(0.0, start)]
    while (cell := heappop(waiting)[1]) != finish:
        ahead = [other for other in exits[cell] if other not in seen]
        seen.update(ahead)
        for other in ahead:
            is_only_way = len(ahead) == 1
            heappush(
                waiting, (0 if is_only_way else distance(centres[other], centres[finish]), other)
            )
    return len(seen) - len(waiting)


def _score(
    centres: list[Point], exits: Exits, branches: Branches, route: list[int]
) -> tuple[int, int]:
    """A route's score, and how many wrong branches it offers.

    An effort is the number of cells that a solver can expect to visit. People solve from both
    ends, so the score takes the geometric mean of the two efforts.
    """
    parent, sizes = branches
    start, finish = centres[route[0]], centres[route[-1]]
    forward = backward = CERTAIN * len(route)
    choices = 0
    for before, cell, after in zip([None, *route], route, [*route[1:], None], strict=False):
        if after is not None and sizes[cell] - sizes[after] <= GLANCE + 1:
            continue  # all its wrong branches together take only a glance
        for branch in exits[cell]:
            if branch != after and parent[branch] == cell and sizes[branch] > GLANCE:
                if after is not None:
                    forward += sizes[branch] * _odds(centres[branch], centres[after], finish)
                    choices += 1
                if before is not None:
                    backward += sizes[branch] * _odds(centres[branch], centres[before], start)
    return isqrt(forward * backward) // CERTAIN + len(route), choices


def _odds(wrong: Point, right: Point, goal: Point) -> int:
    """The odds, in tenths, that a solver tries the wrong cell before the right one."""
    lead = distance(right, goal) - distance(wrong, goal)
    if abs(lead) < 1e-6:
        return TIED
    return NEARER if lead > 0 else FARTHER
