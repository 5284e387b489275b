"""The cells in the middle of a grid that become one room."""

from typing import NamedTuple

from puzzlebook.core.geometry import Point, distance, mean, offset
from puzzlebook.kinds.maze.engine.errors import TooFewCellsError
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Grid
from puzzlebook.kinds.maze.engine.trees import search


class _RoomRadius(NamedTuple):
    least: float  # in corridors
    share: float  # of the maze's shorter side


SQUARE_ROOM = _RoomRadius(least=1, share=0.1)
ROUND_ROOM = _RoomRadius(least=1.4, share=0.12)
ROOM_DEPTH = 2  # a room's cells lie at least so deep, where those on the rim are at depth 1
THICK_SHARE = 0.75  # of the greatest depth; cells as deep are in the maze's thickest part
CENTRING_DISTANCE = 1.3  # corridors; a room so near the middle of the maze is centred on it


def room_cells(grid: Grid) -> dict[int, Point]:
    """The cells in the middle of the maze's thickest part, each with the room's centre."""
    on_rim = sorted({grid.walls[index].left for index in grid.rim} - {OUTSIDE})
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
