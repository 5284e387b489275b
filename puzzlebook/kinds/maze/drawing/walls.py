"""A puzzle's walls and route as paths, in the grid's own units."""

from puzzlebook.book.generating import Puzzle
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.kinds.maze.drawing.pipes import PIPE_WIDTH, pipe_lines
from puzzlebook.kinds.maze.drawing.sketch import sketched
from puzzlebook.kinds.maze.drawing.wall_runs import floor_of, wall_lines
from puzzlebook.kinds.maze.engine.corridors import bend, crossings
from puzzlebook.kinds.maze.engine.grid import Door


def is_piped(plan: PuzzlePlan) -> bool:
    return plan.params.weave or plan.keys.walls.style == "pipes"


def corridor_width(plan: PuzzlePlan) -> float:
    """The width of a corridor as drawn, in the grid's units."""
    return PIPE_WIDTH if is_piped(plan) else 1


def walls_of(puzzle: Puzzle) -> tuple[Path, Path | None]:
    """The walls and, where it is easily taken for a gap (in pipes and words), the floor."""
    plan, style = puzzle.plan, puzzle.plan.keys.walls.style
    ends = puzzle.ends if plan.has_route else None
    floor: Path | None
    if is_piped(plan):
        lines, floor = pipe_lines(puzzle.maze, ends, rounded=style == "pipes")
    else:
        lines = wall_lines(puzzle.maze, ends)
        floor = floor_of(puzzle.maze.grid) if plan.params.is_word else None
    return (sketched(lines), None) if style == "sketch" else (lines, floor)


def route_of(puzzle: Puzzle) -> Path:
    """The line breaks off at each tunnel's mouth, and straight stretches are drawn in one."""
    pen, centres = Pen(), puzzle.maze.grid.centres
    reached = None
    for cell, way_in, way_out in crossings(puzzle.maze, puzzle.route, puzzle.ends):
        if way_in.point != reached:
            pen.add("M", way_in.point)
        reached = way_out.point
        if _is_straight(way_in, way_out):
            pen.go_straight(reached)
        else:
            pen.add("C", *bend(centres[cell], way_in, way_out)[1:])
    return pen.path()


def _is_straight(a: Door, b: Door) -> bool:
    (ax, ay), (dx, dy) = a
    (bx, by), _ = b
    return abs((bx - ax) * dy - (by - ay) * dx) < 1e-6
