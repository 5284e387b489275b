"""An organic maze's walls as flowing strokes, where its cells' own borders would look like cracks.

At each corner the two walls that are most nearly in line become one stroke, and any third ends on
it. The strokes are smoothed, and their loose ends drawn back to widen the doors beside them.
"""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from math import dist
from typing import NamedTuple

from puzzlebook.core.geometry import Point, heading_to, on_cubic, step
from puzzlebook.kinds.maze.drawing.smoothing import (
    ROUND,
    TAUT,
    OutlineGaps,
    beyond,
    smooth,
    straightest,
    within,
)
from puzzlebook.kinds.maze.engine.curved_grid import CurvedGrid, Side
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.maze import Maze

PULLS = TAUT * 4 + ROUND

# In grid units.
LEEWAY = 0.45  # that a corner may move, ...
OUTLINE_GAP = 0.4  # ... while it stays so far from the outline, ...
SITE_GAP = 0.6  # ... from the middle of each cell, ...
DOOR_GAP = 0.95  # ... and from the far side of a door
TIP_CUT = 0.15  # from a wall's loose end
THORN = 0.7  # the length under which a loose end is a thorn
CURVE_STEP = 0.2  # between the points of a curve
LONGEST_HANDLE = 0.45


def flowing(maze: Maze, keeps_thorns: bool) -> Maze:
    """The same maze, on a grid whose walls have their drawn courses.

    A thorn is a loose end too short to be taken for a wall. It bars no way, so it may be left out.
    """
    grid = maze.grid
    assert isinstance(grid, CurvedGrid)
    strokes = _Strokes(grid, maze.opened, thorn=0 if keeps_thorns else THORN)
    sides = [
        side if side.right == OUTSIDE else side._replace(points=strokes.course(side, bool(is_open)))
        for side, is_open in zip(grid.sides, maze.opened, strict=True)
    ]
    return replace(maze, grid=CurvedGrid.redrawn(grid, grid.centres, sides))


class _Corners(NamedTuple):
    """The places where a grid's inner walls end, by number."""

    homes: list[Point]
    numbers: dict[Point, int]
    walls: list[list[tuple[int, int]]]  # for each, its walls' indexes and the corners they lead to
    leeways: list[float]
    site_gaps: list[dict[Point, float]]  # the least to the middle of each cell beside it
    on_rim: frozenset[Point]


class _Strokes:
    """A grid's inner walls, smoothed."""

    def __init__(self, grid: CurvedGrid, opened: bytes, thorn: float) -> None:
        self._corners = corners = _corners_of(grid)
        self._points = corners.homes.copy()
        self._door_gaps = [
            {far: min(DOOR_GAP, dist(home, corners.homes[far])) for i, far in walls if opened[i]}
            for home, walls in zip(corners.homes, corners.walls, strict=True)
        ]
        joined = [[far for index, far in walls if not opened[index]] for walls in corners.walls]
        bases = {  # of each loose end
            tip: near[0]
            for tip, near in enumerate(joined)
            if len(near) == 1 and corners.homes[tip] not in corners.on_rim
        }
        thorns = {
            tip
            for tip, base in bases.items()
            if base not in bases and dist(self._points[tip], self._points[base]) < thorn
        }
        self._through = [
            straightest(self._points, number, [far for far in near if far not in thorns])
            for number, near in enumerate(joined)
        ]
        smooth(self._points, self._through, PULLS, self._allowed)
        for tip, base in bases.items():
            length = dist(self._points[tip], self._points[base])
            kept = 0 if tip in thorns else max(0, length - TIP_CUT)
            self._points[tip] = within(self._points[tip], self._points[base], kept)

    def course(self, side: Side, is_open: bool) -> tuple[Point, ...]:
        a, b = self._corners.numbers[side.points[0]], self._corners.numbers[side.points[-1]]
        start, end = self._points[a], self._points[b]
        if is_open:
            return start, end
        curve = start, self._control(a, b), self._control(b, a), end
        steps = 1 + round(dist(start, end) / CURVE_STEP)
        return (start, *(on_cubic(curve, i / steps) for i in range(1, steps)), end)

    def _allowed(self, number: int, wish: Point) -> Point:
        corners = self._corners
        for other, least in self._door_gaps[number].items():
            wish = beyond(wish, self._points[other], least)
        for site, least in corners.site_gaps[number].items():
            wish = beyond(wish, site, least)
        return within(wish, corners.homes[number], corners.leeways[number])

    def _control(self, corner: int, onward: int) -> Point:
        """The control point that leads a wall away from a corner, in line with its stroke."""
        points, through = self._points, self._through[corner]
        behind = next(c for c in through if c != onward) if onward in through else corner
        handle = min(LONGEST_HANDLE, dist(points[corner], points[onward]) / 3)
        return step(points[corner], heading_to(points[behind], points[onward]), handle)


@lru_cache(maxsize=64)  # a book's mazes mostly share their grids
def _corners_of(grid: CurvedGrid) -> _Corners:
    walls_at: dict[Point, list[tuple[int, Point]]] = defaultdict(list)
    site_gaps: dict[Point, dict[Point, float]] = defaultdict(dict)
    for index, (start, end, left, right) in enumerate(grid.walls):
        if right == OUTSIDE:
            continue
        for here, there in ((start, end), (end, start)):
            walls_at[here].append((index, there))
            for site in (grid.centres[left], grid.centres[right]):
                site_gaps[here][site] = min(SITE_GAP, dist(site, here))
    numbers = {home: number for number, home in enumerate(walls_at)}
    gaps = OutlineGaps(grid.outline)
    return _Corners(
        homes=list(numbers),
        numbers=numbers,
        walls=[[(index, numbers[far]) for index, far in walls] for walls in walls_at.values()],
        leeways=[min(LEEWAY, max(0, gaps.of(home) - OUTLINE_GAP)) for home in numbers],
        site_gaps=list(site_gaps.values()),
        on_rim=frozenset(grid.outline),
    )
