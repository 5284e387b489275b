"""Cutting a tiling down to a shape, and merging its middle into a room."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import pi
from typing import NamedTuple

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.geometry import Point, Size, between, distance, mean, offset
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.tilings import TILINGS, Tile, Tiling
from puzzlebook.kinds.maze.engine.trees import search
from puzzlebook.kinds.shared.silhouettes import Shape, Silhouette, silhouette

FEWEST_CELLS = 8  # of any shape


class TooFewCellsError(Exception):
    """The grid is too coarse for what was asked of it."""


@lru_cache(maxsize=32)
def make_grid(
    kind: str, size: Size, shape: Shape | None = None, room: bool = False, fewest: int = 0
) -> Grid:
    """The grid of the tiling named `kind`, cut to any shape, with a room in its middle if asked.

    Raises TooFewCellsError if the shape covers fewer than `fewest` cells, or the room has no place.
    """
    tiling = TILINGS[kind]
    tiles: Iterable[Tile] = _cut(tiling, size, shape, fewest) if shape else tiling.tiles(size)
    if not room:
        return Grid.of(tiling, size, tiles)
    tiles = list(tiles)
    without_room = Grid.of(tiling, size, tiles)
    return Grid.of(tiling, size, tiles, _room_cells(without_room))


def extent(kind: str, size: Size, shape: Shape | None) -> Point:
    """The most that a grid can measure across and down, without building it."""
    tiling = TILINGS[kind]
    whole = tiling.bounds(size)
    if not shape:
        return whole.width, whole.height
    figure = silhouette(shape)
    box = figure.box.scaled(_scale(tiling, size, figure)).inset(-1)  # cells overhang the figure
    return min(whole.width, box.width), min(whole.height, box.height)


def size_for(kind: str, cells: float, aspect: float, shape: Shape | None) -> Size:
    """The size that leaves about so many cells. A shape brings its own proportions."""
    if shape:
        box = silhouette(shape).box
        aspect = box.height / box.width
    return TILINGS[kind].size_for(cells / coverage(kind, shape), aspect)


def coverage(kind: str, shape: Shape | None) -> float:
    """The share of a grid that the shape covers, if the grid has its proportions."""
    if not shape:
        return 1
    figure = silhouette(shape)
    if TILINGS[kind].arcs:
        return figure.ink.area / (pi * figure.radius * figure.radius)
    return figure.ink.area / (figure.box.width * figure.box.height)


def _scale(tiling: Tiling, size: Size, figure: Silhouette) -> float:
    """Grid units to a pixel, when the figure is as large as the grid allows."""
    whole = tiling.bounds(size)
    if tiling.arcs:
        return whole.width / 2 / figure.radius
    return min(whole.width / figure.box.width, whole.height / figure.box.height)


def _cut(tiling: Tiling, size: Size, shape: Shape, fewest: int) -> list[Tile]:
    """The tiles that the shape mostly covers, and those that join its parts."""
    figure = silhouette(shape)
    tiles = list(tiling.tiles(size))
    scale = _scale(tiling, size, figure)
    grid_x, grid_y = tiling.bounds(size).centre
    figure_x, figure_y = figure.box.centre

    def mostly_inked(tile: Tile) -> bool:
        probes = [tile.centre, *(between(tile.centre, corner) for corner in tile.corners)]
        hits = [
            figure.covers(figure_x + (x - grid_x) / scale, figure_y + (y - grid_y) / scale)
            for x, y in probes
        ]
        return hits.count(True) > len(probes) / 2

    inked = [cell for cell, tile in enumerate(tiles) if mostly_inked(tile)]
    if len(inked) < max(FEWEST_CELLS, fewest):
        raise TooFewCellsError("to make this shape")
    return [tiles[cell] for cell in _bridged(Grid.of(tiling, size, tiles), inked)]


def _bridged(whole: Grid, kept: Sequence[int]) -> list[int]:
    """The kept cells, and the shortest chains of others that join their parts into one."""
    nearest = search(whole.neighbours, *kept)
    depth = nearest.depths()
    root = nearest.roots()
    regions = DisjointSets(len(whole))
    cells = set(kept)
    for a, b in sorted(whole.pairs(), key=lambda pair: depth[pair[0]] + depth[pair[1]]):
        if regions.join(root[a], root[b]):
            cells.update(nearest.route_to(a), nearest.route_to(b))
    return sorted(cells)


class _RoomRadius(NamedTuple):
    least: float  # in corridors
    share: float  # of the maze's shorter side


SQUARE_ROOM = _RoomRadius(least=1, share=0.1)
ROUND_ROOM = _RoomRadius(least=1.4, share=0.12)
ROOM_DEPTH = 2  # a room's cells lie at least so deep, where those on the rim are at depth 1
THICK_SHARE = 0.75  # of the greatest depth; cells as deep are in the maze's thickest part
CENTRING_DISTANCE = 1.3  # corridors; a room so near the middle of the maze is centred on it


def _room_cells(grid: Grid) -> dict[int, Point]:
    """The cells in the middle of the maze's thickest part, each with the room's centre."""
    on_rim = sorted({grid.walls[index].left for index in grid.rim})
    depth = search(grid.neighbours, *on_rim).depths()
    core = _core_cell(grid, depth)
    centre = grid.centres[core]
    if distance(centre, grid.box.centre) < CENTRING_DISTANCE:
        centre = grid.box.centre

    def from_centre(cell: int) -> float:
        dx, dy = offset(centre, grid.centres[cell])
        return max(abs(dx), abs(dy)) if grid.tiling.boxy else distance((dx, dy), (0, 0))

    least, share = SQUARE_ROOM if grid.tiling.boxy else ROUND_ROOM
    shorter_side = min(grid.box.width, grid.box.height)
    radius = max(least, share * shorter_side, from_centre(core)) + 1e-6
    exits = [
        [cell for cell in near if depth[cell] >= ROOM_DEPTH and from_centre(cell) <= radius]
        for near in grid.neighbours
    ]
    cells = search(exits, core).order
    return dict.fromkeys(cells, mean([grid.centres[cell] for cell in cells]))


def _core_cell(grid: Grid, depth: list[int]) -> int:
    """The cell that a room grows from: of those in the thickest part, the nearest the middle."""
    deepest = max(depth)
    if deepest < ROOM_DEPTH:
        raise TooFewCellsError("for a room in the center")
    deep_enough = max(ROOM_DEPTH, THICK_SHARE * deepest)
    thick = [cell for cell in range(len(grid)) if depth[cell] >= deep_enough]
    middle = grid.box.centre
    return min(thick, key=lambda cell: round(distance(grid.centres[cell], middle), 6))
