"""Walls as the outlines of corridors, which leaves room to show one passing under another."""

from math import pi

from puzzlebook.drawing.figures import arc
from puzzlebook.drawing.marks import Path, Pen
from puzzlebook.geometry import Point, distance, dot, left_of, offset, step
from puzzlebook.mazes.corridors import bend, door_between, hub, open_doors, open_walls, reach
from puzzlebook.mazes.grid import Door
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.openings import Ends

BORE = 0.7  # a pipe's width, in corridors


def pipe_lines(maze: Maze, ends: Ends | None, rounded: bool) -> Path:
    """Square corners are for the square grid only."""
    grid, pen = maze.grid, Pen()
    side, cap = (_curved_side, _round_cap) if rounded else (_square_side, _square_cap)
    for cell, doors in enumerate(open_doors(maze, ends)):
        if cell == grid.room:
            _room(pen, maze, cell)
        elif len(doors) == 1:
            cap(pen, grid.centres[cell], doors[0])
        else:
            for door, following in zip(doors, [*doors[1:], doors[0]], strict=True):
                side(pen, grid.centres[cell], door, following)
    for a, b, bridge in maze.tunnels:
        for mouth in (door_between(grid, a, bridge), door_between(grid, b, bridge)):
            for jamb in _jambs(mouth):
                pen.through(jamb, step(jamb, mouth.heading, (1 - BORE) / 2))
    return pen.path()


def _jambs(door: Door) -> tuple[Point, Point]:
    """Left and right, going in."""
    across = left_of(door.heading)
    return step(door.point, across, BORE / 2), step(door.point, across, -BORE / 2)


def _curved_side(pen: Pen, centre: Point, a: Door, b: Door) -> None:
    """The corridor's own bend, moved out to the jambs and scaled to match."""
    start, end = _jambs(a)[1], _jambs(b)[0]
    _, first, second, _ = bend(centre, a, b)
    scale = distance(start, end) / distance(a.point, b.point)
    handles = step(start, offset(a.point, first), scale), step(end, offset(b.point, second), scale)
    pen.add("MC", start, *handles, end)


def _square_side(pen: Pen, centre: Point, a: Door, b: Door) -> None:
    start, end = _jambs(a)[1], _jambs(b)[0]
    pen.through(start, step(start, a.heading, dot(offset(start, end), a.heading)), end)


def _round_cap(pen: Pen, centre: Point, door: Door) -> None:
    left, right = _jambs(door)
    turn = step(right, door.heading, reach(centre, door))
    arc(pen.through(right, turn), hub(centre, [door]), turn, pi).add("L", left)


def _square_cap(pen: Pen, centre: Point, door: Door) -> None:
    left, right = _jambs(door)
    depth = reach(centre, door) + BORE / 2
    pen.through(right, step(right, door.heading, depth), step(left, door.heading, depth), left)


def _room(pen: Pen, maze: Maze, room: int) -> None:
    """A room keeps its own walls, up to the jambs of each pipe that enters."""
    grid, opened = maze.grid, set(open_walls(maze, None))
    for index, wall in enumerate(grid.walls):
        if room in (wall.left, wall.right) and index in opened:
            left, right = _jambs(grid.door(index, wall.left))
            pen.through(wall.start, left).through(right, wall.end)
        elif room in (wall.left, wall.right):
            pen.through(*(grid.along(wall, i / 6) for i in range(7)))
