"""Walls as plain lines, joined into the longest straight runs and arcs."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, hypot, tau
from operator import itemgetter

from puzzlebook.drawing.figures import arc
from puzzlebook.drawing.marks import Path, Pen
from puzzlebook.geometry import Point
from puzzlebook.mazes.grid import ORIGIN, Grid
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.openings import Ends

STANDING = re.compile(b"\0+")


@dataclass(frozen=True)
class _Fences:
    """A grid's walls laid end to end, line after line, with a gap wherever they do not meet."""

    in_order: Callable[[bytearray], tuple[int, ...]]  # rearranges a flag for each wall
    starts: list[Point]
    ends: list[Point]
    first_arc: int


def wall_lines(maze: Maze, ends: Ends | None) -> Path:
    fences, opened = _fences(maze.grid), bytearray(maze.opened + b"\1")
    for end in ends or ():
        if end.wall is not None:
            opened[end.wall] = 1
    pen = Pen()
    for run in STANDING.finditer(bytes(fences.in_order(opened))):
        first, last = run.span()
        start, finish = fences.starts[first], fences.ends[last - 1]
        if first < fences.first_arc:
            pen.add("ML", start, finish)
        else:
            arc(pen.through(start), ORIGIN, start, (_angle(finish) - _angle(start)) % tau or tau)
    return pen.path()


@lru_cache(maxsize=32)
def _fences(grid: Grid) -> _Fences:
    lines: dict[tuple[float, ...], list[tuple[Point, Point, int]]] = defaultdict(list)
    rings: dict[float, list[tuple[Point, Point, int]]] = defaultdict(list)
    for index, wall in enumerate(grid.walls):
        a, b = wall.start, wall.end
        if grid.is_arc(wall):
            anticlockwise = a[0] * b[1] > a[1] * b[0]
            rings[round(hypot(*a), 3)].append((a, b, index) if anticlockwise else (b, a, index))
        else:
            a, b = (a, b) if a < b else (b, a)
            dx, dy = b[0] - a[0], b[1] - a[1]
            line = round(dx * 999), round(dy * 999), round((a[0] * dy - a[1] * dx) * 99)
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
    return _Fences(in_order, [wall[0] for wall in laid], [wall[1] for wall in laid], first_arc)


def _angle(point: Point) -> float:
    return atan2(point[1], point[0])
