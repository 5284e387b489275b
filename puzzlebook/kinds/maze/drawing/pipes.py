"""Walls as the outlines of corridors, which leaves room to show one passing under another."""

from collections.abc import Iterator
from itertools import pairwise
from math import pi

from puzzlebook.canvas.chaining import chained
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

PIPE_WIDTH = 0.7  # in corridors
ROOM_WALL_STEPS = 6  # straight pieces to each wall of a room, since it may be an arc

# The side of a bend is the outside of a hairpin when it passes both of these.
HAIRPIN_SCALE = 1.3  # its span over that of the corridor's middle line
HAIRPIN_PULL = 0.1  # the length of its two handles added together, in corridors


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
        _draw_room(lines, floor, maze, maze.grid.room)
    return chained(lines.path()), floor.path()


def _patches(maze: Maze, ends: Ends | None, rounded: bool) -> Iterator[Pen]:
    """The sides of each cell's piece of pipe, in order around it, and then of each tunnel mouth."""
    grid = maze.grid
    draw_side = _curved_side if rounded else _square_side
    draw_cap = _round_cap if rounded else _square_cap
    for cell, doors in enumerate(open_doors(maze, ends)):
        if cell == grid.room:
            continue
        pen = Pen()
        if len(doors) == 1:
            draw_cap(pen, grid.centres[cell], doors[0])
        else:
            for door, following in pairwise([*doors, doors[0]]):
                draw_side(pen, grid.centres[cell], door, following)
        yield pen
    for a, b, bridge in maze.tunnels:
        yield _tunnel_mouth(door_between(grid, a, bridge))
        yield _tunnel_mouth(door_between(grid, b, bridge))


def _tunnel_mouth(door: Door) -> Pen:
    """The two short sides from a bridge's door to the pipe that passes overhead."""
    left, right = _jambs(door)
    depth = (1 - PIPE_WIDTH) / 2
    pen = Pen().through(right, step(right, door.heading, depth))
    return pen.through(step(left, door.heading, depth), left)


def _jambs(door: Door) -> tuple[Point, Point]:
    """The points where a pipe's sides pass through a door: left and right, going in."""
    across = left_of(door.heading)
    return step(door.point, across, PIPE_WIDTH / 2), step(door.point, across, -PIPE_WIDTH / 2)


def _curved_side(pen: Pen, centre: Point, a: Door, b: Door) -> None:
    """Draw the corridor's own bend, moved out to the jambs, with its handles scaled to match."""
    _, start = _jambs(a)
    end, _ = _jambs(b)
    curve = bend(centre, a, b)
    handle_a, handle_b = offset(a.point, curve[1]), offset(b.point, curve[2])
    scale = distance(start, end) / distance(a.point, b.point)
    pull = handle_a[0] + handle_b[0], handle_a[1] + handle_b[1]
    if scale > HAIRPIN_SCALE and (strength := distance(pull, (0, 0))) > HAIRPIN_PULL:
        # The outside of a hairpin needs longer handles, or the pipe would pinch there.
        rise = dot(offset(between(start, end), middle_of(curve)), pull) / strength + PIPE_WIDTH / 2
        scale = max(scale, 8 / 3 * rise / strength)  # a cubic's middle rises by 3/8 of the pull
    pen.add("MC", start, step(start, handle_a, scale), step(end, handle_b, scale), end)


def _square_side(pen: Pen, centre: Point, a: Door, b: Door) -> None:
    """Draw from one door's jamb to the next door's, round a right angle if need be."""
    _, start = _jambs(a)
    end, _ = _jambs(b)
    corner = step(start, a.heading, dot(offset(start, end), a.heading))
    pen.through(start, corner, end)


def _round_cap(pen: Pen, centre: Point, door: Door) -> None:
    """Draw a dead end that closes in a half circle."""
    left, right = _jambs(door)
    arc_start = step(right, door.heading, reach(centre, door))
    pen.through(right, arc_start)
    arc(pen, hub(centre, [door]), arc_start, pi)
    pen.add("L", left)


def _square_cap(pen: Pen, centre: Point, door: Door) -> None:
    """Draw a dead end that closes square."""
    left, right = _jambs(door)
    depth = reach(centre, door) + PIPE_WIDTH / 2
    pen.through(right, step(right, door.heading, depth), step(left, door.heading, depth), left)


def _draw_room(lines: Pen, floor: Pen, maze: Maze, room: int) -> None:
    """Draw a room's floor and its own walls, up to the jambs of each pipe that enters."""
    grid = maze.grid
    opened = set(open_walls(maze, None))
    for index, wall in enumerate(grid.walls):
        if room not in (wall.left, wall.right):
            continue
        points = [grid.along(wall, i / ROOM_WALL_STEPS) for i in range(ROOM_WALL_STEPS + 1)]
        anticlockwise = points if wall.left == room else points[::-1]
        floor.through(grid.centres[room], *anticlockwise)
        if index in opened:
            left, right = _jambs(grid.door(index, wall.left))
            lines.through(wall.start, left).through(right, wall.end)
        else:
            lines.through(*points)
