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
TUCK = 0.16  # a route stops short of an opening, so that its round end clears the arrow


def bend(centre: Point, a: Door, b: Door) -> Curve:
    """Square to both doors, which head into the cell, and as near its centre as is graceful.

    In a ring of the circle grid, that is the ring's own arc.
    """
    ((ax, ay), (adx, ady)), ((bx, by), (bdx, bdy)), (x, y) = a, b, centre
    pull_x, pull_y = adx + bdx, ady + bdy
    handle = hypot(bx - ax, by - ay) / 3
    if (strength := pull_x * pull_x + pull_y * pull_y) > 1e-6:
        sag = (x - (ax + bx) / 2) * pull_x + (y - (ay + by) / 2) * pull_y
        handle = max(handle, 8 / 3 * sag / strength)
    first = min(handle, TIGHTNESS * ((x - ax) * adx + (y - ay) * ady))
    last = min(handle, TIGHTNESS * ((x - bx) * bdx + (y - by) * bdy))
    return (
        (ax, ay),
        (ax + adx * first, ay + ady * first),
        (bx + bdx * last, by + bdy * last),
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
        doors[left].append(grid.door(index, left))
        if right != OUTSIDE:
            doors[right].append(doors[left][-1].reversed())
    for a, b, bridge in maze.tunnels:
        for cell in (a, b):
            doors[cell].append(door_between(grid, bridge, cell))
    for (x, y), ways in zip(grid.centres, doors, strict=True):
        ways.sort(key=lambda door: atan2(door.point[1] - y, door.point[0] - x))
    return doors


def open_walls(maze: Maze, ends: Ends | None) -> list[int]:
    gaps = [end.wall for end in ends or () if end.wall is not None]
    return [index for index, is_open in enumerate(maze.opened) if is_open] + gaps


def hub(centre: Point, doors: Sequence[Door]) -> Point:
    """The point of a cell that its corridor runs through."""
    if len(doors) == 1:
        return step(doors[0].point, doors[0].heading, reach(centre, doors[0]))
    return mean([middle_of(bend(centre, a, b)) for a, b in pairwise([*doors, doors[0]])])


@lru_cache(maxsize=16_384)  # a book's mazes mostly share their grids
def door_between(grid: Grid, cell: int, onward: int) -> Door:
    return grid.door(grid.wall_between(cell, onward), onward)


def crossings(maze: Maze, route: Sequence[int], ends: Ends) -> Iterator[tuple[int, Door, Door]]:
    """Each cell of the route but a room, with its doors in and out, both heading into the cell."""
    grid = maze.grid
    bridges = {pair: bridge for a, b, bridge in maze.tunnels for pair in ((a, b), (b, a))}
    first, last = (_tucked(grid, end) for end in ends)
    way_in = first
    for cell, onward in pairwise(route):
        bridge = bridges.get((cell, onward))
        if way_in:
            yield cell, way_in, door_between(grid, onward if bridge is None else bridge, cell)
        way_in = door_between(grid, cell if bridge is None else bridge, onward)
    if way_in and last:
        yield route[-1], way_in, last


def _tucked(grid: Grid, end: Opening) -> Door | None:
    if end.wall is None:
        return None
    door = grid.door(end.wall, end.cell)
    return Door(step(*door, TUCK), door.heading)
