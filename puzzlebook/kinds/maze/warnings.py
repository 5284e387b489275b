"""Warnings about mazes that can be built all the same."""

from collections.abc import Iterator

from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import MM
from puzzlebook.kinds.maze.drawing.layout import NARROWEST_IN_KEY, MazeLayout
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import CENTER
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.size_advice import size_place
from puzzlebook.kinds.maze.spec_keys import MazeKeys

RECOGNISABLE = 1 / 3  # the share of a shape's fewest cells below which it is only a blob


def maze_warnings(params: MazeParams, maze: Maze, keys: MazeKeys) -> Iterator[Problem]:
    if params.shape and len(maze.grid) < RECOGNISABLE * params.shape.fewest_cells:
        message = "the shape is hard to recognise at this size; leave size out, or raise it"
        yield Problem(keys.place("size"), message)
    if params.is_word and params.has_room:
        message = "the center lies in one letter, so the route misses others; use a side instead"
        yield Problem(keys.place("finish" if params.finish == CENTER else "start"), message)
    if params.lesson:
        for message in params.lesson.warnings(params.grid):
            yield Problem(keys.place("lesson"), message)
    if params.weave and not maze.tunnels:
        yield Problem(keys.place("weave"), "this maze is too narrow for a crossing; raise its size")


def narrow_corridors(layout: MazeLayout, keys: MazeKeys) -> Iterator[Problem]:
    """A warning if the maze can hardly be solved, at a size that the user never chose."""
    corridor = layout.unit_for(layout.params.extent) * layout.look.wall_style.corridor_width
    if corridor < NARROWEST_IN_KEY and not keys.size:
        message = f"corridors of about {corridor / MM:.1f} mm are narrow for a pencil"
        yield Problem(size_place(keys), f"{message}; use larger paper, or give a smaller size")
