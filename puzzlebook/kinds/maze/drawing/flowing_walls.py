"""An organic maze's walls as flowing strokes, where its cells' own borders would look like cracks.

The corridors are smoothed first. Then at each corner the two walls that are most nearly in line
become one stroke, and any third ends on it. The strokes are drawn taut round the corridors.
"""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from math import dist
from typing import NamedTuple

from puzzlebook.core.geometry import Point, between, dot, heading_to, offset, on_cubic, step
from puzzlebook.kinds.maze.drawing.cell_middles import clear_of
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
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door
from puzzlebook.kinds.maze.engine.maze import Maze

CORRIDOR_PULLS = ROUND * 3
WALL_PULLS = TAUT * 5

# In grid units.
OUTLINE_GAP = 0.4  # that a corner keeps from the outline
SITE_GAP = 0.68  # from the middle of each cell
DOOR_GAP = 1.05  # from the far side of a door
TIP_CUT = 0.1  # from a wall's loose end
JAMB = 0.45  # from the way through a door to its side
CURVE_STEP = 0.2  # between the points of a curve
LONGEST_HANDLE = 0.55
HANDLE_SHARE = 0.37  # of a wall's length


class _Freedom(NamedTuple):
    """How far the drawing may depart from the grid, in grid units."""

    site: float  # that the middle of a cell may move
    corner: float
    thorn: float  # a loose end that is shorter does not look like a wall, and is left out


FREELY = _Freedom(site=0.3, corner=0.6, thorn=0.8)
# A label needs all of its cell, and the thorns too, or a pencil could slip past it.
WITH_LABELS = _Freedom(site=0, corner=0.14, thorn=0)


def flowing(maze: Maze, has_labels: bool) -> Maze:
    """The same maze, on a grid whose walls have their drawn courses."""
    grid = maze.grid
    assert isinstance(grid, CurvedGrid)
    freedom = WITH_LABELS if has_labels else FREELY
    web = _web_of(grid, freedom)
    sites = _smoothed_sites(maze, web)
    strokes = _Strokes(web, sites, maze.opened, freedom.thorn)
    sides = [
        side if side.right == OUTSIDE else strokes.side(side, bool(is_open))
        for side, is_open in zip(grid.sides, maze.opened, strict=True)
    ]
    standing = (side for side in sides if side.right != OUTSIDE and side.way is None)
    return replace(maze, grid=CurvedGrid.redrawn(grid, clear_of(standing, sites), sides))


class _Web(NamedTuple):
    """A grid's inner walls, with the corners where they end by number."""

    homes: list[Point]
    numbers: dict[Point, int]
    walls: list[list[tuple[int, int]]]  # for each corner, its walls and the corners they lead to
    cells: list[list[int]]  # beside each corner
    leeways: list[float]
    on_rim: frozenset[Point]
    site_leeways: list[float]  # by cell


def _smoothed_sites(maze: Maze, web: _Web) -> list[Point]:
    homes = maze.grid.centres
    sites = homes.copy()
    through = [straightest(homes, cell, near) for cell, near in enumerate(maze.exits())]
    smooth(
        sites, through, CORRIDOR_PULLS, lambda c, wish: within(wish, homes[c], web.site_leeways[c])
    )
    return sites


class _Strokes:
    """A grid's inner walls, smoothed."""

    def __init__(self, web: _Web, sites: list[Point], opened: bytes, thorn: float) -> None:
        self._web, self._sites, self._points = web, sites, web.homes.copy()
        self._across = [[far for index, far in walls if opened[index]] for walls in web.walls]
        joined = [[far for index, far in walls if not opened[index]] for walls in web.walls]
        bases = self._loose_ends(joined)
        thorns = {
            tip for tip, base in bases.items() if dist(web.homes[tip], web.homes[base]) < thorn
        }
        self._through = [
            straightest(self._points, number, [far for far in near if far not in thorns])
            for number, near in enumerate(joined)
        ]
        for tip in thorns:
            self._points[tip] = web.homes[bases[tip]]
        smooth(self._points, self._through, WALL_PULLS, self._allowed)
        for tip, base in bases.items():
            self._points[tip] = self._points[base] if tip in thorns else self._tip(tip, base)

    def side(self, side: Side, is_open: bool) -> Side:
        a, b = self._web.numbers[side.points[0]], self._web.numbers[side.points[-1]]
        start, end = self._points[a], self._points[b]
        if is_open:
            way = _way_through(start, end, self._sites[side.right], self._sites[side.left])
            return side._replace(points=(start, end), way=way)
        curve = start, self._control(a, b), self._control(b, a), end
        steps = 1 + round(dist(start, end) / CURVE_STEP)
        between_ends = (on_cubic(curve, i / steps) for i in range(1, steps))
        return side._replace(points=(start, *between_ends, end))

    def _loose_ends(self, joined: list[list[int]]) -> dict[int, int]:
        """Each corner at which a wall ends freely, with the corner that the wall grows from."""
        web = self._web
        ends = {
            c for c, near in enumerate(joined) if len(near) == 1 and web.homes[c] not in web.on_rim
        }
        return {tip: joined[tip][0] for tip in sorted(ends) if joined[tip][0] not in ends}

    def _tip(self, tip: int, base: int) -> Point:
        """A loose end, turned towards the line of its stroke and drawn back a little."""
        point, root = self._points[tip], self._points[base]
        length = max(0, dist(point, root) - TIP_CUT)
        if tip in self._through[base]:
            behind = next(corner for corner in self._through[base] if corner != tip)
            point = between(point, step(root, heading_to(self._points[behind], root), length))
        return self._allowed(tip, within(point, root, length))

    def _allowed(self, number: int, wish: Point) -> Point:
        web = self._web
        for other in self._across[number]:
            wish = beyond(wish, self._points[other], DOOR_GAP)
        for cell in web.cells[number]:
            wish = beyond(wish, self._sites[cell], SITE_GAP)
        return within(wish, web.homes[number], web.leeways[number])

    def _control(self, corner: int, onward: int) -> Point:
        """The control point that leads a wall away from a corner, in line with its stroke."""
        points, through = self._points, self._through[corner]
        behind = next(c for c in through if c != onward) if onward in through else corner
        handle = min(LONGEST_HANDLE, HANDLE_SHARE * dist(points[corner], points[onward]))
        return step(points[corner], heading_to(points[behind], points[onward]), handle)


def _way_through(start: Point, end: Point, origin: Point, target: Point) -> Door:
    """Where the corridor between two cells' middles passes through a door, clear of its sides."""
    along, width = heading_to(start, end), dist(start, end)
    jamb = min(JAMB, width / 2)
    reach = dot(offset(start, between(origin, target)), along)
    return Door(step(start, along, min(max(jamb, reach), width - jamb)), heading_to(origin, target))


@lru_cache(maxsize=64)  # a book's mazes mostly share their grids
def _web_of(grid: CurvedGrid, freedom: _Freedom) -> _Web:
    walls_at: dict[Point, list[tuple[int, Point]]] = defaultdict(list)
    cells_at: dict[Point, dict[int, None]] = defaultdict(dict)
    for index, (start, end, left, right) in enumerate(grid.walls):
        if right != OUTSIDE:
            for here, there in ((start, end), (end, start)):
                walls_at[here].append((index, there))
                cells_at[here] |= dict.fromkeys((left, right))
    numbers = {home: number for number, home in enumerate(walls_at)}
    gaps = OutlineGaps(grid.outline)

    def leeway(home: Point, most: float, least_gap: float) -> float:
        return min(most, max(0, gaps.of(home) - least_gap))

    return _Web(
        homes=list(numbers),
        numbers=numbers,
        walls=[[(index, numbers[far]) for index, far in walls] for walls in walls_at.values()],
        cells=[list(cells) for cells in cells_at.values()],
        leeways=[leeway(home, freedom.corner, OUTLINE_GAP) for home in numbers],
        on_rim=frozenset(grid.outline),
        site_leeways=[leeway(site, freedom.site, SITE_GAP) for site in grid.centres],
    )
