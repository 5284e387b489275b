"""The other sizes that a maze could have, when its own will not do."""

from dataclasses import replace
from itertools import product

from puzzlebook.core.geometry import Size
from puzzlebook.kinds.interface import MOST_CELLS
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.params import MazeParams

SHORTEST_SIDE = 2  # cells
ANY_PROPORTIONS = 40  # up to so many cells a side, every size is on offer
MOST_GROWTH = 4  # times; beyond that side, only the maze's own proportions are


def fitting_sizes(layout: MazeLayout, prefers_smaller: bool) -> list[Size]:
    """The sizes at which the maze would fit its slot, the nearest to its own first.

    With `prefers_smaller`, those that are neither wider nor taller come before all others.
    Those that fit only tightly come last.
    """
    own = layout.params

    def rank(params: MazeParams) -> tuple[bool, bool, float, Size]:
        size, is_tight = params.size, layout.roominess(params.extent) < 1
        outgrows = size.columns > own.size.columns or size.rows > own.size.rows
        return is_tight, prefers_smaller and outgrows, _unlikeness(own, size), size

    sizes = filter(own.tiling.allows, _scaled_sizes(own.size) | _small_sizes(own))
    offered = (replace(own, size=size) for size in sizes)
    fitting = (p for p in offered if p.cells <= MOST_CELLS and layout.fits_tightly(p.extent))
    return [params.size for params in sorted(fitting, key=rank)]


def _scaled_sizes(size: Size) -> set[Size]:
    """The size scaled down and up, a cell of its longer side at a time."""
    longer = max(size)
    return {
        Size(*(max(SHORTEST_SIDE, round(side * length / longer)) for side in size))
        for length in range(SHORTEST_SIDE, MOST_GROWTH * longer + 1)
    }


def _small_sizes(params: MazeParams) -> set[Size]:
    sides = range(SHORTEST_SIDE, ANY_PROPORTIONS + 1)
    sizes = {Size(side, side) for side in sides}  # all that a round grid can have
    if not params.tiling.arcs:
        oblongs = (Size(columns, rows) for columns, rows in product(sides, sides))
        sizes.update(size for size in oblongs if params.shaper.is_snug(size, params.shape))
    return sizes


def _unlikeness(own: MazeParams, size: Size) -> float:
    """From 1 for the same size. The number of cells counts for more than the proportions."""
    cells = _times_apart(own.cells, own.tiling.count(size))
    proportions = _times_apart(own.size.columns * size.rows, own.size.rows * size.columns)
    return cells * cells * proportions


def _times_apart(a: int, b: int) -> float:
    return max(a, b) / min(a, b)
