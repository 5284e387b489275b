"""Warnings about mazes that can be built all the same."""

from collections.abc import Iterator

from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import MM, Size
from puzzlebook.kinds.maze.drawing.layout import NARROWEST_IN_KEY, MazeLayout
from puzzlebook.kinds.maze.drawing.look import Markers
from puzzlebook.kinds.maze.engine.hiding.blocks import ample_blocks, picture_blocks
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import CENTER
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.size_faults import more_room, size_place
from puzzlebook.kinds.maze.spec_keys import MazeKeys
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.spec.values import LEVELS, whole_level

RECOGNISABLE = 1 / 3  # the share of a shape's fewest cells below which it is only a blob
TRIVIAL = 18  # cells; a maze with fewer is solved at a glance
RECOGNISABLE_HIDDEN = 0.6  # the same for a hidden picture, of its ample blocks


def maze_warnings(params: MazeParams, maze: Maze, keys: MazeKeys) -> Iterator[Problem]:
    if params.shape and len(maze.grid) < RECOGNISABLE * params.shaper.fewest_cells(params.shape):
        # Beside a lesson the labels limit the size, so a larger one may well be refused.
        may_grow = keys.size and not params.lesson
        remedy = "leave size out, or raise it" if may_grow else more_room(params, keys)
        message = f"the shape is hard to recognise at this size; {remedy}"
        yield Problem(keys.place("size", "shape"), message)
    elif params.shape and params.lesson and len(maze.grid) < TRIVIAL and not keys.size:
        message = f"the labels leave room for only {len(maze.grid)} cells in this shape"
        yield Problem(keys.place("shape"), f"{message}; {more_room(params, keys)}")
    if params.reveal and _is_coarse(params.reveal, params.size):
        remedy = "leave size out, or raise it" if keys.size else more_room(params, keys)
        message = f"the hidden picture is hard to recognise at this size; {remedy}"
        yield Problem(keys.place("size", "reveal"), message)
    if params.is_word and params.has_room:
        message = "the center lies in one letter, so the route misses others; use a side instead"
        yield Problem(keys.place("finish" if params.finish == CENTER else "start"), message)
    if params.lesson:
        for message in params.lesson.warnings(params.grid):
            yield Problem(keys.place("lesson"), message)
    has_letters = any(lesson and (lesson.spell or lesson.follow) for lesson in keys.lesson)
    if keys.gives("language") and not has_letters:
        message = "here language only screens a lesson's letters; to translate the book, put it"
        yield Problem(keys.place("language"), f"{message} at the start of a line")
    if params.weave and not maze.tunnels:
        yield Problem(keys.place("weave"), "this maze is too narrow for a crossing; raise its size")


def _is_coarse(picture: Shape, size: Size) -> bool:
    return len(picture_blocks(picture, size)) < RECOGNISABLE_HIDDEN * ample_blocks(picture)


def narrow_corridors(layout: MazeLayout, keys: MazeKeys) -> Iterator[Problem]:
    """A warning if the maze can hardly be solved, at a size that the user never chose."""
    corridor = layout.corridor
    if corridor < NARROWEST_IN_KEY and not keys.size:
        message = f"corridors of about {corridor / MM:.1f} mm are narrow for a pencil"
        yield Problem(size_place(keys), f"{message}; use larger paper, or give a smaller size")


def markers_in_lesson(lesson: Lesson, markers: Markers, keys: MazeKeys) -> Iterator[Problem]:
    """A warning if a child could count the hero or the goal among the lesson's pictures."""
    if lesson.pictures & {markers.start, markers.finish}:
        message = "a marker is also a picture of the lesson, so it may be counted; choose others"
        yield Problem(keys.place("markers"), message)


def other_level(params: MazeParams, real: int | None, keys: MazeKeys) -> Iterator[Problem]:
    """A warning if the size that the maze needs has made it another level than was asked for."""
    if not (params.level and real) or whole_level(real) == whole_level(params.level):
        return
    asked_name, real_name = (LEVELS[whole_level(level) - 1] for level in (params.level, real))
    if real > params.level:
        cause = "its shape or lesson needs" if params.lesson else "its shape needs"
        cause = "its hidden picture needs" if params.reveal else cause
        remedy = "choose a simpler one"
    else:
        cause, remedy = "there is room for only", more_room(params, keys)
    message = f"this maze is really {real_name}, not {asked_name}"
    cells = f"about {round(params.kept_cells, -1):.0f} cells"
    yield Problem(keys.place("difficulty"), f"{message}: {cause} {cells}; {remedy}")
