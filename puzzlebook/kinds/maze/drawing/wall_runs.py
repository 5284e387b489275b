"""Walls as plain lines, joined into the longest straight runs and arcs.

A grid's walls are put in order once, line after line. A maze's runs are then the stretches of
zeros among its "opened" flags in that order, which a regular expression finds at the speed of C.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import atan2, hypot, tau
from operator import itemgetter

from puzzlebook.canvas.figures import arc
from puzzlebook.canvas.marks import Path, Pen, packed_points
from puzzlebook.core.geometry import Point
from puzzlebook.kinds.maze.engine.grid import ORIGIN, Grid
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends

TICK = 1 / 256  # walls whose direction and offset agree to a tick are on one line
EPSILON = 1e-6  # keeps a rounding error from moving a value into the tick below
STANDING = re.compile(b"\0+")  # the flags of a run of walls that are not open
GAP_FLAG = b"\1"  # a gap counts as one more wall, which is always open

_Segment = tuple[Point, Point, int]  # a wall's ends and index; a bare tuple, for speed


@dataclass(frozen=True)
class _WallRuns:
    """A grid's walls laid end to end, line after line, with a gap wherever they do not meet."""

    in_order: Callable[[bytearray], tuple[int, ...]]  # rearranges a flag for each wall
    starts: list[Point]
    ends: list[Point]
    first_arc: int  # the straight walls come before this position

    def straight_runs(self, flags: bytes) -> Path:
        """A line for each unbroken stretch of standing walls."""
        starts, ends = self._packed
        spans = map(re.Match.span, STANDING.finditer(flags, 0, self.first_arc))
        lines = [starts[first] + ends[past - 1] for first, past in spans]
        return Path("ML" * len(lines), b"".join(lines))

    def arcs(self, flags: bytes) -> list[tuple[Point, Point]]:
        """The two ends of each unbroken stretch of a ring."""
        spans = map(re.Match.span, STANDING.finditer(flags, self.first_arc))
        return [(self.starts[first], self.ends[past - 1]) for first, past in spans]

    @cached_property
    def _packed(self) -> tuple[list[bytes], list[bytes]]:
        """The starts and the ends as a path holds them, so that each is rounded only once."""
        return packed_points(self.starts), packed_points(self.ends)


def wall_lines(maze: Maze, ends: Ends | None) -> Path:
    """The maze's standing walls, with the entrance and the exit left open."""
    walls = _wall_runs(maze.grid)
    opened = bytearray(maze.opened + GAP_FLAG)
    for end in ends or ():
        if end.wall is not None:
            opened[end.wall] = 1
    flags = bytes(walls.in_order(opened))
    pen = Pen()
    for start, finish in walls.arcs(flags):
        sweep = (_angle(finish) - _angle(start)) % tau
        arc(pen.through(start), ORIGIN, start, sweep or tau)  # a whole ring ends where it starts
    return walls.straight_runs(flags) + pen.path()


@lru_cache(maxsize=8)
def floor_of(grid: Grid, zoom: float = 1) -> Path:
    """All that lies inside the rim. A hole's rim runs the other way round, so it stays clear."""
    walls_from: dict[Point, list[int]] = defaultdict(list)
    for index in grid.rim:
        walls_from[grid.walls[index].start].append(index)
    pen = Pen()
    for first in walls_from:
        loop = [first]
        while walls_from[loop[-1]]:
            loop += grid.course(walls_from[loop[-1]].pop())[1:]
        if len(loop) > 1:
            pen.through(*((x * zoom, y * zoom) for x, y in loop))
    return pen.path()


@lru_cache(maxsize=32)
def _wall_runs(grid: Grid) -> _WallRuns:
    lines, rings = _lines_and_rings(grid)
    gap = (ORIGIN, ORIGIN, len(grid.walls))  # its index is that of GAP_FLAG
    laid = [gap]

    def lay(segments: list[_Segment]) -> None:
        for segment in segments:
            if segment[0] != laid[-1][1]:  # it does not start where the last one ended
                laid.append(gap)
            laid.append(segment)
        laid.append(gap)

    for line in lines:
        lay(sorted(line))
    first_arc = len(laid)
    for ring in rings:
        lay(sorted(ring, key=lambda segment: _angle(segment[0])))
    return _WallRuns(
        in_order=itemgetter(*(index for _, _, index in laid)),
        starts=[start for start, _, _ in laid],
        ends=[end for _, end, _ in laid],
        first_arc=first_arc,
    )


def _lines_and_rings(grid: Grid) -> tuple[list[list[_Segment]], list[list[_Segment]]]:
    """The walls grouped by the line or ring that they lie on, each group pointing one way."""
    lines: dict[tuple[float, ...], list[_Segment]] = defaultdict(list)
    rings: dict[float, list[_Segment]] = defaultdict(list)
    has_arcs = grid.tiling.arcs
    for index, wall in enumerate(grid.walls):
        a, b, _, _ = wall
        if has_arcs and grid.is_arc(wall):
            radius = round(hypot(*a), 3)
            anticlockwise = a[0] * b[1] > a[1] * b[0]
            rings[radius].append((a, b, index) if anticlockwise else (b, a, index))
        else:
            if b < a:
                a, b = b, a
            dx, dy = b[0] - a[0], b[1] - a[1]
            offset = a[0] * dy - a[1] * dx  # the same for every point of the line
            line = (dx + EPSILON) // TICK, (dy + EPSILON) // TICK, (offset + EPSILON) // TICK
            lines[line].append((a, b, index))
    return list(lines.values()), list(rings.values())


def _angle(point: Point) -> float:
    return atan2(point[1], point[0])
