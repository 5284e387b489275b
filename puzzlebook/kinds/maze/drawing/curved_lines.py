"""The standing walls of a grid whose walls curve, joined into long lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot

from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Point
from puzzlebook.kinds.maze.engine.corridors import open_walls
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends

Course = tuple[Point, ...]

CURVE_ZOOM = 10  # a path holds hundredths, which would show as steps in a curve of short lines
IN_LINE = 0.0005  # grid units by which a point may miss a straight line, and still be left out


def curved_lines(maze: Maze, ends: Ends | None, on_rim: bool) -> Path:
    """The walls of the rim, or else those within it, at CURVE_ZOOM times their size."""
    grid, pen = maze.grid, Pen()
    opened = set(open_walls(maze, ends))
    wanted = (i for i, wall in enumerate(grid.walls) if (wall.right == OUTSIDE) == on_rim)
    for line in joined([grid.course(index) for index in wanted if index not in opened]):
        pen.through(*[(x * CURVE_ZOOM, y * CURVE_ZOOM) for x, y in _bends_of(line)])
    return pen.path()


def joined(courses: Sequence[Course]) -> Iterator[list[Point]]:
    """The courses laid end to end wherever they meet."""
    ending_at: dict[Point, list[int]] = defaultdict(list)
    for index, course in enumerate(courses):
        ending_at[course[0]].append(index)
        ending_at[course[-1]].append(index)
    used: set[int] = set()
    for first in ending_at:
        while not used.issuperset(ending_at[first]):
            line = [first]
            while unused := [index for index in ending_at[line[-1]] if index not in used]:
                course = courses[unused[0]]
                used.add(unused[0])
                line += course[1:] if course[0] == line[-1] else course[-2::-1]
            yield line


def _bends_of(line: list[Point]) -> list[Point]:
    """The line without the points that lie on a straight stretch."""
    kept = line[:1]
    for (x, y), (next_x, next_y) in pairwise(line[1:]):
        last_x, last_y = kept[-1]
        dx, dy = next_x - last_x, next_y - last_y
        if abs((y - last_y) * dx - (x - last_x) * dy) > IN_LINE * hypot(dx, dy):
            kept.append((x, y))
    return [*kept, line[-1]]
