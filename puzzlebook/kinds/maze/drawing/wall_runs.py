"""Walls as plain lines, joined into the longest straight runs and arcs."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import atan2, hypot, tau
from operator import itemgetter

from puzzlebook.canvas.figures import arc
from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Point
from puzzlebook.kinds.maze.engine.grid import ORIGIN, Grid, Wall
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends

TICK, HAIR = 1 / 256, 1e-6  # walls whose step and offset agree to a tick are on one line
STANDING = re.compile(b"\0+")


@dataclass(frozen=True)
class _WallRuns:
    """A grid's walls laid end to end, line after line, with a gap wherever they do not meet."""

    in_order: Callable[[bytearray], tuple[int, ...]]  # rearranges a flag for each wall
    starts: list[Point]
    ends: list[Point]
    first_arc: int

    def runs(self, flags: bytes, begin: int, end: int) -> list[tuple[Point, Point]]:
        """The two ends of each unbroken stretch of standing walls."""
        spans = map(re.Match.span, STANDING.finditer(flags, begin, end))
        return [(self.starts[first], self.ends[past - 1]) for first, past in spans]


def wall_lines(maze: Maze, ends: Ends | None) -> Path:
    runs, opened = _wall_runs(maze.grid), bytearray(maze.opened + b"\1")
    for end in ends or ():
        if end.wall is not None:
            opened[end.wall] = 1
    flags, pen = bytes(runs.in_order(opened)), Pen()
    straight = runs.runs(flags, 0, runs.first_arc)
    pen.add("ML" * len(straight), *chain.from_iterable(straight))
    for start, finish in runs.runs(flags, runs.first_arc, len(flags)):
        arc(pen.through(start), ORIGIN, start, (_angle(finish) - _angle(start)) % tau or tau)
    return pen.path()


def floor_of(grid: Grid) -> Path:
    """All that lies inside the rim. A hole's rim runs the other way round, so it stays clear."""
    onward: dict[Point, list[Wall]] = defaultdict(list)
    for index in grid.rim:
        onward[grid.walls[index].start].append(grid.walls[index])
    pen = Pen()
    for first in onward:
        loop = [first]
        while onward[loop[-1]]:
            wall = onward[loop[-1]].pop()
            loop += (grid.along(wall, 0.5), wall.end)
        if loop[1:]:
            pen.through(*loop)
    return pen.path()


@lru_cache(maxsize=32)
def _wall_runs(grid: Grid) -> _WallRuns:
    lines: dict[tuple[float, ...], list[tuple[Point, Point, int]]] = defaultdict(list)
    rings: dict[float, list[tuple[Point, Point, int]]] = defaultdict(list)
    has_arcs = grid.tiling.arcs
    for index, wall in enumerate(grid.walls):
        a, b, _, _ = wall
        if has_arcs and grid.is_arc(wall):
            anticlockwise = a[0] * b[1] > a[1] * b[0]
            rings[round(hypot(*a), 3)].append((a, b, index) if anticlockwise else (b, a, index))
        else:
            a, b = (a, b) if a < b else (b, a)
            dx, dy = b[0] - a[0], b[1] - a[1]
            line = (dx + HAIR) // TICK, (dy + HAIR) // TICK, (a[0] * dy - a[1] * dx + HAIR) // TICK
            lines[line].append((a, b, index))
    gap = (ORIGIN, ORIGIN, len(grid.walls))
    laid = [gap]

    def lay(walls: list[tuple[Point, Point, int]]) -> None:
        for wall in walls:
            if wall[0] != laid[-1][1]:
                laid.append(gap)
            laid.append(wall)
        laid.append(gap)

    for walls in lines.values():
        lay(sorted(walls))
    first_arc = len(laid)
    for walls in rings.values():
        lay(sorted(walls, key=lambda wall: _angle(wall[0])))
    in_order = itemgetter(*(index for _, _, index in laid))
    return _WallRuns(in_order, [wall[0] for wall in laid], [wall[1] for wall in laid], first_arc)


def _angle(point: Point) -> float:
    return atan2(point[1], point[0])
