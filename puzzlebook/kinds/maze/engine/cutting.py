"""Cutting a regular tiling down to a shape, a whole cell at a time."""

from collections.abc import Sequence

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.geometry import Size, between
from puzzlebook.kinds.maze.engine.errors import TooFewCellsError
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.tilings import RegularTiling, Tile, Tiling
from puzzlebook.kinds.maze.engine.trees import search
from puzzlebook.kinds.shared.silhouettes import Shape, Silhouette, silhouette


def figure_scale(tiling: Tiling, size: Size, figure: Silhouette) -> float:
    """Grid units to a pixel, when the figure is as large as the grid allows."""
    whole = tiling.bounds(size)
    if tiling.arcs:
        return whole.width / 2 / figure.radius
    return min(whole.width / figure.box.width, whole.height / figure.box.height)


def cut(tiling: RegularTiling, size: Size, shape: Shape, fewest: int) -> list[Tile]:
    """The tiles that the shape mostly covers, and those that join its parts."""
    figure = silhouette(shape)
    tiles = list(tiling.tiles(size))
    scale = figure_scale(tiling, size, figure)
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
    if len(inked) < fewest:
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
