"""An organic grid, from a size and a shape."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product

from puzzlebook.core.geometry import Point, Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.curved_grid import CurvedGrid, Side, Surround
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.organic.clipping import clipped
from puzzlebook.kinds.maze.engine.organic.gates import gate_of
from puzzlebook.kinds.maze.engine.organic.plots import Plots, plots_of
from puzzlebook.kinds.maze.engine.organic.sites import scatter, thin_part_sites
from puzzlebook.kinds.maze.engine.organic.spots import squared_gap
from puzzlebook.kinds.maze.engine.organic.terrain import Terrain, figure_of, terrain_of, unit_for
from puzzlebook.kinds.maze.engine.organic.voronoi import borders
from puzzlebook.kinds.maze.engine.tilings import ORGANIC
from puzzlebook.kinds.shared.contours import STEPS, Spot, contours
from puzzlebook.kinds.shared.silhouettes import PrintedPicture, Shape

MOST_REPAIRS = 8  # bridges that are added where a narrow place has cut cells off, ...
WORTH_A_BRIDGE = 4  # ... if they are at least so many

LONGEST_STRIDE = 6  # pixels between two spots of the outline, ...
SPOTS_PER_UNIT = 5  # ... unless a grid unit would have fewer than so many
SEAM = 4  # pixels of a picture round the terrain that are hidden by its outline
STRIP_HEIGHT = 50  # hundredths of a grid unit, for looking up the outline


def organic_grid(size: Size, shape: Shape | None) -> CurvedGrid:
    """About as many cells as the size has. They depend on no seed, so mazes can share them."""
    count = ORGANIC.count(size)
    figure = figure_of(size, shape)
    terrain = terrain_of(figure, count)
    rng = Rng("organic", count)
    plots = _plots(terrain, rng)
    for _ in range(MOST_REPAIRS):
        if len(plots.cut_off) < WORTH_A_BRIDGE:
            break
        nearest = min(product(plots.sites, plots.cut_off), key=lambda pair: squared_gap(*pair))
        terrain = terrain.bridged(nearest)
        plots = _plots(terrain, rng)
    centres = _in_units(plots.sites, terrain)
    picture = _surround(figure.picture, terrain) if figure.picture else None
    return CurvedGrid.of_sides(ORGANIC, size, list(centres), list(_sides(plots, terrain)), picture)


def organic_extent(size: Size, shape: Shape | None) -> Point:
    """The width and height of that grid, without building it."""
    if not shape:
        whole = ORGANIC.bounds(size)
        return whole.width, whole.height
    figure = figure_of(size, shape)
    whole = figure.picture.box if figure.picture else figure.box
    box = whole.scaled(STEPS / unit_for(figure, ORGANIC.count(size)))
    return box.width, box.height


def _surround(picture: PrintedPicture, terrain: Terrain) -> Surround:
    """The picture, with the edges of those parts of it that lie outside the terrain."""
    outside = replace(picture.ink, bits=picture.ink.bits & ~terrain.ink.grown(SEAM).bits)
    edges = [spot for contour in contours(outside, _stride(terrain)) for spot in contour]
    return Surround(picture.box.scaled(STEPS / terrain.unit), _in_units(edges, terrain))


def _stride(terrain: Terrain) -> int:
    return min(LONGEST_STRIDE, max(1, terrain.unit // STEPS // SPOTS_PER_UNIT))


def _plots(terrain: Terrain, rng: Rng) -> Plots:
    stride = _stride(terrain)
    reach = STEPS * max(terrain.ink.width, terrain.ink.height)
    sites = scatter(terrain, rng)
    lines = borders([*sites, *thin_part_sites(sites, terrain)], reach)
    inner, shores = clipped(lines, contours(terrain.ink, stride), terrain.steps(STRIP_HEIGHT))
    return plots_of(sites, inner, shores, terrain)


def _sides(plots: Plots, terrain: Terrain) -> Iterator[Side]:
    for walls, can_open in ((plots.doors, True), (plots.fences, False)):
        for start, end, left, right in walls:
            yield Side(_in_units([start, end], terrain), left, right, can_open)
    for spots, cell in plots.shores:
        gate = gate_of(spots, plots.sites[cell], terrain) if cell != OUTSIDE else None
        pieces = [(spots, False)]
        if gate:
            first, last = gate
            before, within, after = spots[: first + 1], spots[first : last + 1], spots[last:]
            pieces = [(before, False), (within, True), (after, False)]
        for piece, can_open in pieces:
            if len(points := _in_units(piece, terrain)) > 1:
                yield Side(points, cell, OUTSIDE, can_open)


def _in_units(spots: list[Spot], terrain: Terrain) -> tuple[Point, ...]:
    """The spots in grid units, without any that repeats the one before."""
    return tuple((x / terrain.unit, y / terrain.unit) for (x, y), _ in groupby(spots))
