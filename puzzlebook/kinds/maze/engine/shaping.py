"""Cutting a tiling down to a shape, and merging its middle into a room."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import pi

from puzzlebook.core.geometry import Point, Size, between, distance, mean, offset
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.tilings import TILINGS, Tile, Tiling
from puzzlebook.kinds.maze.engine.trees import DisjointSets, search
from puzzlebook.kinds.shared.silhouettes import Shape, Silhouette, silhouette

FEWEST_CELLS = 8


class TooFewCellsError(Exception):
    """The grid is too coarse for what was asked of it."""


@lru_cache(maxsize=32)
def make_grid(kind: str, size: Size, shape: Shape | None = None, room: bool = False) -> Grid:
    tiling = TILINGS[kind]
    tiles: Iterable[Tile] = tiling.tiles(size)
    if shape:
        tiles = _cut(tiling, size, shape)
    if not room:
        return Grid.of(tiling, size, tiles)
    tiles = list(tiles)
    return Grid.of(tiling, size, tiles, _room(Grid.of(tiling, size, tiles)))


def extent(kind: str, size: Size, shape: Shape | None) -> Point:
    """The most that a grid can measure across and down, without building it."""
    tiling = TILINGS[kind]
    whole = tiling.bounds(size)
    if not shape:
        return whole.width, whole.height
    figure = silhouette(shape)
    box = figure.box.scaled(_scale(tiling, size, figure)).inset(-1)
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
    disc, box = pi * figure.radius * figure.radius, figure.box.width * figure.box.height
    return figure.ink.area / (disc if TILINGS[kind].arcs else box)


def _scale(tiling: Tiling, size: Size, figure: Silhouette) -> float:
    """Grid units to a pixel, when the figure is as large as the grid allows."""
    whole = tiling.bounds(size)
    if tiling.arcs:
        return whole.width / 2 / figure.radius
    return min(whole.width / figure.box.width, whole.height / figure.box.height)


def _cut(tiling: Tiling, size: Size, shape: Shape) -> list[Tile]:
    figure, tiles = silhouette(shape), list(tiling.tiles(size))
    scale = _scale(tiling, size, figure)
    (gx, gy), (fx, fy) = tiling.bounds(size).centre, figure.box.centre

    def mostly_inked(tile: Tile) -> bool:
        probes = [tile.centre, *(between(tile.centre, corner) for corner in tile.corners)]
        hits = sum(figure.covers(fx + (x - gx) / scale, fy + (y - gy) / scale) for x, y in probes)
        return 2 * hits > len(probes)

    inked = [cell for cell, tile in enumerate(tiles) if mostly_inked(tile)]
    if len(inked) < max(FEWEST_CELLS, shape.fewest_cells // 12):
        raise TooFewCellsError("to make this shape")
    return [tiles[cell] for cell in _bridged(Grid.of(tiling, size, tiles), inked)]


def _bridged(whole: Grid, kept: Sequence[int]) -> list[int]:
    """The kept cells, and the shortest chains of others that join their parts into one."""
    nearest = search(whole.neighbours, *kept)
    depth, source = nearest.depths(), list(range(len(whole)))
    for cell in nearest.order:
        source[cell] = source[nearest.parent[cell]]
    regions, cells = DisjointSets(len(whole)), set(kept)
    for a, b in sorted(whole.pairs(), key=lambda pair: depth[pair[0]] + depth[pair[1]]):
        if regions.join(source[a], source[b]):
            cells.update(nearest.route_to(a), nearest.route_to(b))
    return sorted(cells)


def _room(grid: Grid) -> dict[int, Point]:
    """The cells in the middle of the maze's thickest part, each with the room's centre."""
    edge = sorted({grid.walls[index].left for index in grid.rim})
    depth = search(grid.neighbours, *edge).depths()
    if max(depth) < 2:
        raise TooFewCellsError("for a room in the center")
    thick = [cell for cell in range(len(grid)) if depth[cell] >= max(2, 0.75 * max(depth))]
    middle = grid.box.centre
    core = min(thick, key=lambda cell: round(distance(grid.centres[cell], middle), 6))
    centre = middle if distance(grid.centres[core], middle) < 1.3 else grid.centres[core]
    least, share = (1, 0.1) if grid.tiling.boxy else (1.4, 0.12)

    def remoteness(cell: int) -> float:
        dx, dy = offset(centre, grid.centres[cell])
        return max(abs(dx), abs(dy)) if grid.tiling.boxy else distance((dx, dy), (0, 0))

    radius = max(least, share * min(grid.box.width, grid.box.height), remoteness(core)) + 1e-6
    ways = [
        [n for n in near if depth[n] > 1 and remoteness(n) <= radius] for near in grid.neighbours
    ]
    cells = search(ways, core).order
    return dict.fromkeys(cells, mean([grid.centres[cell] for cell in cells]))
