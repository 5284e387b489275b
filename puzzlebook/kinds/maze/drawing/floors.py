"""What lies under a maze that stands on art, or in a picture. All is in grid units."""

from collections.abc import Iterator

from puzzlebook.art.scene import PLAIN
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Mark, Stroke
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import distance, step
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.drawing.materials import SOLID
from puzzlebook.kinds.maze.drawing.pictures import DEEPEST_TINT, is_tinted, picture_marks
from puzzlebook.kinds.maze.drawing.wall_runs import floor_of
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends

# How far the floor reaches out of an opening, or dark ground there could be taken for a wall.
DOORSTEP, LONGEST_DOORSTEP = 0.18, 2.6  # grid units, and points


def floor_marks(maze: Maze, ends: Ends | None, layout: MazeLayout, unit: float) -> Iterator[Mark]:
    style, color, grid = layout.look.wall_style, layout.colors.floor, maze.grid
    wall = layout.wall_width(unit) / unit
    if layout.params.has_picture:
        gates = [end.wall for end in ends or () if end.wall is not None]
        yield from picture_marks(grid, gates, layout, unit)
    elif color and style.is_paths:
        yield from _doorsteps(maze, ends, layout, unit, layout.colors.tint or color)
    elif color:
        outline = floor_of(grid)
        yield Fill(outline, color)
        hidden = wall if layout.material(unit) == PLAIN else SOLID * wall
        yield Stroke(outline, hidden + 2 * style.wobble, color)
        yield from _doorsteps(maze, ends, layout, unit, color)


def darkest_floor(layout: MazeLayout) -> Color:
    """The darkest colour that a pencil may have to go over."""
    if layout.params.has_picture and is_tinted(layout):
        return Color.grey(DEEPEST_TINT)
    return layout.colors.floor or WHITE


def _doorsteps(
    maze: Maze, ends: Ends | None, layout: MazeLayout, unit: float, color: Color
) -> Iterator[Mark]:
    style, reach = layout.look.wall_style, min(DOORSTEP, LONGEST_DOORSTEP / unit)
    for index in (end.wall for end in ends or () if end.wall is not None):
        door, gate = maze.grid.door(index, OUTSIDE), maze.grid.walls[index]
        opening = style.corridor_width if style.is_paths else distance(gate.start, gate.end)
        across = figures.line(step(*door, -reach), step(*door, reach))
        yield Stroke(across, opening - layout.wall_width(unit) / unit, color, is_blunt=True)
