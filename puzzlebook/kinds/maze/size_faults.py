"""Why a maze cannot have its size, in the user's words."""

from puzzlebook.core.errors import SourcePlace
from puzzlebook.kinds.interface import SizeFault
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.spec_keys import MarkerKeys, MazeKeys


def size_place(keys: MazeKeys) -> SourcePlace:
    """The place of the key that most likely set the maze's size."""
    return keys.place("size", "lesson", "reveal", "shape", "per_page", "difficulty")


def too_fine(params: MazeParams, keys: MazeKeys) -> SizeFault:
    """The fault of a maze that is too fine for its slot."""
    if params.lesson:
        return SizeFault("gives cells too small for the lesson's labels", more_room(params, keys))
    if keys.walls.width:
        cause = "gives corridors under 1 mm wide, or closed by the walls' width"
        return SizeFault(cause, more_room(params, keys))
    return SizeFault("gives corridors under 1 mm wide", more_room(params, keys))


def too_few_cells(params: MazeParams, keys: MazeKeys, purpose: str) -> SizeFault:
    """The fault of a maze that is too small for its shape, its ends or its lesson."""
    return SizeFault(f"has too few cells {purpose}", more_room(params, keys))


def more_room(params: MazeParams, keys: MazeKeys) -> str:
    """How to make room for more cells."""
    remedy = "use larger paper or fewer to a page" if keys.per_page > 1 else "use larger paper"
    if any(isinstance(markers, MarkerKeys) and markers.size for markers in keys.markers):
        remedy = f"make the markers' size smaller, or {remedy}"
    if params.shape and params.lesson:
        remedy = f"leave out the shape, or {remedy}"
    return ", or ".join([*(params.lesson.savings() if params.lesson else ()), remedy])
