"""A maze's route as a path, in the grid's own units."""

from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.engine.corridors import bend, crossings
from puzzlebook.kinds.maze.engine.grid import Door
from puzzlebook.kinds.maze.solved import SolvedMaze

IN_LINE = 1e-6  # grid units by which a door may lie off a line, for rounding


def route_of(solved: SolvedMaze) -> Path:
    """The line from start to finish. It breaks off where it passes under a bridge."""
    pen, centres = Pen(), solved.maze.grid.centres
    reached = None
    for cell, way_in, way_out in crossings(solved.maze, solved.route, solved.ends):
        if way_in.point != reached:
            pen.add("M", way_in.point)
        reached = way_out.point
        if _is_straight(way_in, way_out):
            pen.go_straight(reached)
        else:
            pen.add("C", *bend(centres[cell], way_in, way_out)[1:])
    return pen.path()


def route_squares(solved: SolvedMaze) -> Path:
    """The outlines of the route's cells, on the square grid."""
    pen, centres = Pen(), solved.maze.grid.centres
    for cell in solved.route:
        left, bottom, right, top = Box.at(centres[cell], 1, 1)
        pen.through((left, bottom), (right, bottom), (right, top), (left, top)).add("Z")
    return pen.path()


def _is_straight(a: Door, b: Door) -> bool:
    """Whether the second door lies straight ahead of the first."""
    (ax, ay), (dx, dy) = a
    (bx, by), _ = b
    return abs((bx - ax) * dy - (by - ay) * dx) < IN_LINE
