"""The curves that lead through a cell from door to door, on any grid."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, hypot

from puzzlebook.core.geometry import Point, dot, mean, offset, step
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door, Grid
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends, Opening

Curve = tuple[Point, Point, Point, Point]  # a cubic Bézier

TIGHTNESS = 0.9  # how much of the way to the centre a bend's handles may reach
TUCK = 0.16  # corridors that a route stops short of an opening, so its round end clears the arrow


def bend(centre: Point, a: Door, b: Door) -> Curve:
    """The curve through a cell between two doors, both heading into it.

    It meets each door squarely, and passes as near the centre as is graceful. In a ring of the
    circle grid, that is the ring's own arc.
    """
    x, y = centre
    (ax, ay), (adx, ady) = a
    (bx, by), (bdx, bdy) = b
    pull_x, pull_y = adx + bdx, ady + bdy
    pull_squared = pull_x * pull_x + pull_y * pull_y
    handle = hypot(bx - ax, by - ay) / 3
    if pull_squared > 1e-6:  # the doors do not face each other
        # A cubic's middle leaves its chord by 3/8 of its handles' sum: aim that at the centre.
        sag = (x - (ax + bx) / 2) * pull_x + (y - (ay + by) / 2) * pull_y
        handle = max(handle, 8 / 3 * sag / pull_squared)
    most_a = TIGHTNESS * ((x - ax) * adx + (y - ay) * ady)
    most_b = TIGHTNESS * ((x - bx) * bdx + (y - by) * bdy)
    handle_a = most_a if most_a < handle else handle  # min() is slower
    handle_b = most_b if most_b < handle else handle
    return (
        (ax, ay),
        (ax + adx * handle_a, ay + ady * handle_a),
        (bx + bdx * handle_b, by + bdy * handle_b),
        (bx, by),
    )


def reach(centre: Point, door: Door) -> float:
    """How far in from the door the cell's centre lies."""
    return dot(offset(door.point, centre), door.heading)


def middle_of(curve: Curve) -> Point:
    a, b, c, d = curve
    return (a[0] + 3 * (b[0] + c[0]) + d[0]) / 8, (a[1] + 3 * (b[1] + c[1]) + d[1]) / 8


def open_doors(maze: Maze, ends: Ends | None) -> list[list[Door]]:
    """For each cell, the doors that lead into it, anticlockwise. A tunnel's mouths count."""
    grid = maze.grid
    doors: list[list[Door]] = [[] for _ in grid.centres]
    for index in open_walls(maze, ends):
        _, _, left, right = grid.walls[index]
        door = grid.door(index, left)
        doors[left].append(door)
        if right != OUTSIDE:
            doors[right].append(door.reversed())
    for a, b, bridge in maze.tunnels:
        for cell in (a, b):
            doors[cell].append(door_between(grid, bridge, cell))
    for (x, y), cell_doors in zip(grid.centres, doors, strict=True):
        cell_doors.sort(key=lambda door: atan2(door.point[1] - y, door.point[0] - x))
    return doors


def open_walls(maze: Maze, ends: Ends | None) -> list[int]:
    """The indexes of the walls that a passage, the entrance or the exit goes through."""
    gaps = [end.wall for end in ends or () if end.wall is not None]
    return [index for index, is_open in enumerate(maze.opened) if is_open] + gaps


def hub(centre: Point, doors: Sequence[Door]) -> Point:
    """The point of a cell that its corridor runs through."""
    if len(doors) == 1:
        return step(doors[0].point, doors[0].heading, reach(centre, doors[0]))
    return mean([middle_of(bend(centre, a, b)) for a, b in pairwise([*doors, doors[0]])])


@lru_cache(maxsize=16_384)  # a book's mazes mostly share their grids
def door_between(grid: Grid, cell: int, onward: int) -> Door:
    """The door from a cell into its neighbour."""
    return grid.door(grid.wall_between(cell, onward), onward)


def crossings(maze: Maze, route: Sequence[int], ends: Ends) -> Iterator[tuple[int, Door, Door]]:
    """Each cell of the route but a room, with its doors in and out, both heading into the cell."""
    grid = maze.grid
    bridges = {pair: bridge for a, b, bridge in maze.tunnels for pair in ((a, b), (b, a))}
    way_in, way_out = (_tucked_door(grid, end) for end in ends)
    for cell, onward in pairwise(route):
        bridge = bridges.get((cell, onward))  # a tunnel's doors are in the walls of its bridge
        if way_in:
            yield cell, way_in, door_between(grid, onward if bridge is None else bridge, cell)
        way_in = door_between(grid, cell if bridge is None else bridge, onward)
    if way_in and way_out:
        yield route[-1], way_in, way_out


def _tucked_door(grid: Grid, end: Opening) -> Door | None:
    """An opening's door, moved a little way into its cell. An end in the room has none."""
    if end.wall is None:
        return None
    door = grid.door(end.wall, end.cell)
    return Door(step(*door, TUCK), door.heading)
