"""The stretch of a cell's shore where the maze may be entered or left."""

from math import isqrt

from puzzlebook.kinds.maze.engine.organic.plots import is_open_way
from puzzlebook.kinds.maze.engine.organic.spots import gap, length, part_way, squared_gap, turn
from puzzlebook.kinds.maze.engine.organic.terrain import Terrain
from puzzlebook.kinds.shared.contours import Spot

# In hundredths of a grid unit.
GATE_WIDTH = 118  # at the least
LEAST_DEPTH, MOST_DEPTH = 45, 130  # of the site behind it
MOST_ASIDE = 40  # of the site, from straight behind the gate's middle

LEAST_STRAIGHTNESS = 95  # percent: its width, over its length along the outline


def gate_of(shore: list[Spot], site: Spot, terrain: Terrain) -> tuple[int, int] | None:
    """The indexes of the gate's first and last spots, if the shore has a place for one."""
    first = last = min(range(len(shore)), key=lambda index: squared_gap(shore[index], site))
    while gap(shore[first], shore[last]) < terrain.steps(GATE_WIDTH):
        if (first, last) == (0, len(shore) - 1):
            return None
        first, last = max(0, first - 1), min(len(shore) - 1, last + 1)
    return (first, last) if _leads_to(site, shore[first : last + 1], terrain) else None


def _leads_to(site: Spot, gate: list[Spot], terrain: Terrain) -> bool:
    """Whether the stretch is nearly straight, with the site in plain view behind it."""
    start, end = gate[0], gate[-1]
    width, middle = gap(start, end), part_way(start, end)
    depth = turn(start, end, site) // width
    aside = isqrt(max(0, squared_gap(middle, site) - depth * depth))
    return (
        100 * width >= LEAST_STRAIGHTNESS * length(gate)
        and terrain.steps(LEAST_DEPTH) <= depth <= terrain.steps(MOST_DEPTH)
        and aside <= terrain.steps(MOST_ASIDE)
        and is_open_way(site, part_way(middle, site, terrain.steps(LEAST_DEPTH), depth), terrain)
    )
