"""Walls as the outlines of corridors, which leaves room to show one passing under another."""

from collections.abc import Iterator
from itertools import pairwise
from math import pi

from puzzlebook.canvas.figures import arc
from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Point, between, distance, dot, left_of, offset, step
from puzzlebook.kinds.maze.engine.corridors import (
    bend,
    door_between,
    hub,
    middle_of,
    open_doors,
    open_walls,
    reach,
)
from puzzlebook.kinds.maze.engine.grid import Door
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends

PIPE_WIDTH = 0.7  # a pipe's width, in corridors


def pipe_lines(maze: Maze, ends: Ends | None, rounded: bool) -> tuple[Path, Path]:
    """The outlines, and the floor between them. Square corners are for the square grid only."""
    lines, floor = Pen(), Pen()
    for patch in _patches(maze, ends, rounded):
        verbs = "".join(patch.verbs)
        lines.verbs += verbs
        floor.verbs += "M" + verbs[1:].replace("M", "L")  # across the doors too
        lines.numbers += patch.numbers
    floor.numbers = lines.numbers.copy()
    if maze.grid.room is not None:
        _room(lines, floor, maze, maze.grid.room)
    return lines.path(), floor.path()


def _patches(maze: Maze, ends: Ends | None, rounded: bool) -> Iterator[Pen]:
    """The sides of each cell's piece of pipe, in order around it."""
    grid = maze.grid
    side, cap = (_curved_side, _round_cap) if rounded else (_square_side, _square_cap)
    for cell, doors in enumerate(open_doors(maze, ends)):
        if cell == grid.room:
            continue
        pen = Pen()
        if len(doors) == 1:
            cap(pen, grid.centres[cell], doors[0])
        else:
            for door, following in pairwise([*doors, doors[0]]):
                side(pen, grid.centres[cell], door, following)
        yield pen
    for a, b, bridge in maze.tunnels:
        for mouth in (door_between(grid, a, bridge), door_between(grid, b, bridge)):
            left, right = _jambs(mouth)
            at_rail = [step(jamb, mouth.heading, (1 - PIPE_WIDTH) / 2) for jamb in (right, left)]
            yield Pen().through(right, at_rail[0]).through(at_rail[1], left)


def _jambs(door: Door) -> tuple[Point, Point]:
    """Left and right, going in."""
    across = left_of(door.heading)
    return step(door.point, across, PIPE_WIDTH / 2), step(door.point, across, -PIPE_WIDTH / 2)


def _curved_side(pen: Pen, centre: Point, a: Door, b: Door) -> None:
    """The corridor's own bend, moved out to the jambs, with its handles scaled to match."""
    start, end = _jambs(a)[1], _jambs(b)[0]
    curve = bend(centre, a, b)
    first, second = offset(a.point, curve[1]), offset(b.point, curve[2])
    scale = distance(start, end) / distance(a.point, b.point)
    pull = first[0] + second[0], first[1] + second[1]
    if scale > 1.3 and (strength := distance(pull, (0, 0))) > 0.1:
        # The outside of a hairpin needs longer handles, or the pipe would pinch there.
        rise = dot(offset(between(start, end), middle_of(curve)), pull) / strength + PIPE_WIDTH / 2
        scale = max(scale, 8 / 3 * rise / strength)
    pen.add("MC", start, step(start, first, scale), step(end, second, scale), end)


def _square_side(pen: Pen, centre: Point, a: Door, b: Door) -> None:
    start, end = _jambs(a)[1], _jambs(b)[0]
    pen.through(start, step(start, a.heading, dot(offset(start, end), a.heading)), end)


def _round_cap(pen: Pen, centre: Point, door: Door) -> None:
    left, right = _jambs(door)
    turn = step(right, door.heading, reach(centre, door))
    arc(pen.through(right, turn), hub(centre, [door]), turn, pi).add("L", left)


def _square_cap(pen: Pen, centre: Point, door: Door) -> None:
    left, right = _jambs(door)
    depth = reach(centre, door) + PIPE_WIDTH / 2
    pen.through(right, step(right, door.heading, depth), step(left, door.heading, depth), left)


def _room(pen: Pen, floor: Pen, maze: Maze, room: int) -> None:
    """A room keeps its own walls, up to the jambs of each pipe that enters."""
    grid, opened = maze.grid, set(open_walls(maze, None))
    for index, wall in enumerate(grid.walls):
        if room not in (wall.left, wall.right):
            continue
        points = [grid.along(wall, i / 6) for i in range(7)]
        floor.through(grid.centres[room], *points[:: 1 if wall.left == room else -1])
        if index in opened:
            left, right = _jambs(grid.door(index, wall.left))
            pen.through(wall.start, left).through(right, wall.end)
        else:
            pen.through(*points)
