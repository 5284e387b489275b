"""What lies under a maze that stands on art, or in a picture. All is in grid units."""

from collections.abc import Iterator

from puzzlebook.art.scene import PLAIN
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Mark, Stroke
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import step
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.drawing.materials import SOLID
from puzzlebook.kinds.maze.drawing.pictures import DEEPEST_TINT, is_tinted, picture_marks
from puzzlebook.kinds.maze.drawing.wall_runs import floor_of
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends

DOORSTEP = 0.06  # how far the floor reaches out of an opening, at the least


def floor_marks(maze: Maze, ends: Ends | None, layout: MazeLayout, unit: float) -> Iterator[Mark]:
    style, color, grid = layout.look.wall_style, layout.colors.floor, maze.grid
    wall = layout.wall_width(unit) / unit
    if layout.params.has_picture:
        gates = [end.wall for end in ends or () if end.wall is not None]
        yield from picture_marks(grid, gates, layout, unit)
    elif color and style.is_paths:
        yield from _doorsteps(maze, ends, style.corridor_width - wall, layout.colors.tint or color)
    elif color:
        outline = floor_of(grid)
        yield Fill(outline, color)
        hidden = wall if layout.material(unit) == PLAIN else SOLID * wall
        yield Stroke(outline, hidden + 2 * style.wobble, color)


def darkest_floor(layout: MazeLayout) -> Color:
    """The darkest colour that a pencil may have to go over."""
    if layout.params.has_picture and is_tinted(layout):
        return Color.grey(DEEPEST_TINT)
    return layout.colors.floor or WHITE


def _doorsteps(maze: Maze, ends: Ends | None, width: float, color: Color) -> Iterator[Mark]:
    for end in ends or ():
        if end.wall is not None:
            door = maze.grid.door(end.wall, OUTSIDE)
            across = figures.line(step(*door, -DOORSTEP), step(*door, DOORSTEP))
            yield Stroke(across, width, color, is_blunt=True)
