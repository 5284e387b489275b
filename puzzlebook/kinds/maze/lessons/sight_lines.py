"""The lines of cells that the eye reads along, whatever walls stand in them."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator

from puzzlebook.core.geometry import Point, distance, polar
from puzzlebook.kinds.maze.engine.grid import ORIGIN, Grid

SightLine = tuple[int, ...]  # cells, from the left or from the top

ROW, COLUMN = 0, -1 / 4  # directions, in turns
IN_LINE = 0.25  # corridors by which a cell's centre may miss a line and still be read in it
RADIUS_DECIMALS = 3


def sight_lines(grid: Grid) -> list[SightLine]:
    """The rows and columns, the tiling's own strips, and a round grid's rings and diameters."""
    lines = [*_bands(grid, ROW, IN_LINE), *_bands(grid, COLUMN, IN_LINE)]
    for direction in grid.tiling.strips:
        lines += _bands(grid, direction, IN_LINE + grid.tiling.zigzag)
    if grid.tiling.arcs:
        rings = _rings(grid)
        lines += (ring + ring for ring in rings)  # twice round, as a word may begin anywhere
        lines += _diameters(grid, rings)
    return list(dict.fromkeys(lines))


def _bands(grid: Grid, direction: float, reach: float) -> Iterator[SightLine]:
    """The cells within reach of each line that runs in this direction through a cell's centre."""
    dx, dy = polar(1, direction)
    along, across = _distances_along(grid, (dx, dy)), _distances_along(grid, (-dy, dx))
    cells = sorted(range(len(grid)), key=across.__getitem__)
    offsets = sorted(across)
    bounds = {(bisect(offsets, at - reach), bisect(offsets, at + reach)) for at in offsets}
    for first, end in sorted(bounds):
        yield tuple(sorted(cells[first:end], key=along.__getitem__))


def _rings(grid: Grid) -> list[SightLine]:
    """From the middle outwards. Each ring's cells are numbered in order round it."""
    rings: dict[float, list[int]] = defaultdict(list)
    for cell, centre in enumerate(grid.centres):
        rings[round(distance(centre, ORIGIN), RADIUS_DECIMALS)].append(cell)
    return [tuple(rings[radius]) for radius in sorted(rings)]


def _diameters(grid: Grid, rings: list[SightLine]) -> Iterator[SightLine]:
    """To each cell of the outermost ring from the far side, by the nearest cells of each ring."""
    for outermost in rings[-1]:
        along = _distances_along(grid, grid.centres[outermost]).__getitem__
        far_side = (min(ring, key=along) for ring in reversed(rings))
        near_side = (max(ring, key=along) for ring in rings)
        yield tuple(dict.fromkeys((*far_side, *near_side)))


def _distances_along(grid: Grid, heading: Point) -> list[float]:
    """For each cell, how far its centre lies in the direction of the heading."""
    return [x * heading[0] + y * heading[1] for x, y in grid.centres]
