"""Why a maze cannot have the size that it was given, and which size would do."""

from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.interface import MOST_CELLS
from puzzlebook.kinds.maze.choosing import choose_maze
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.engine.shaping import TooFewCellsError
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.spec_keys import MazeKeys

GROWTHS = (1.15, 1.3, 1.5, 2, 3, 5, 10, 20)  # of a size with too few cells
MOST_CELLS_TRIED = MOST_CELLS // 10
SEEDS_TRIED = 12  # before a size is advised for a lesson
LONG_LABEL = 5  # letters, from which shortening one is worth advising


def size_place(keys: MazeKeys) -> SourcePlace:
    """The place of the key that most likely set the maze's size."""
    return keys.place("size", "lesson", "shape", "per_page", "difficulty")


def too_fine(layout: MazeLayout, keys: MazeKeys) -> Problem:
    """The problem of a maze that is too fine for its slot."""
    params = layout.params
    fault = "corridors under 1 mm wide"
    remedy = "use larger paper or fewer to a page" if keys.per_page > 1 else "use larger paper"
    if params.lesson:
        fault = "cells too small for the lesson's labels"
        longest = max(params.lesson.samples, key=len)
        if len(longest) >= LONG_LABEL and not longest.isdigit():
            remedy = f"shorten {quoted(longest)}, or {remedy}"
    elif keys.walls.width:
        fault += ", or closed by the walls' width"
    smaller = (params.resized(share / 1000) for share in range(999, 0, -1))
    best = next((other for other in smaller if layout.roominess(other.extent) >= 1), None)
    if best and (not params.lesson or 2 * best.cells >= params.lesson.fewest_cells):
        remedy = f"the largest size that fits is {best.written_size}, or {remedy}"
    return Problem(size_place(keys), f"size {params.written_size} gives {fault}; {remedy}")


def too_few_cells(params: MazeParams, keys: MazeKeys, purpose: str) -> Problem:
    """The problem of a maze that is too small for its shape, its ends or its lesson."""
    larger = (params.resized(growth) for growth in GROWTHS)
    best = next((p for p in larger if p.cells <= MOST_CELLS_TRIED and _works(p)), None)
    remedy = f"size: {best.written_size} would do" if best else "make it simpler"
    message = f"size {params.written_size} has too few cells {purpose}; {remedy}"
    return Problem(keys.place("size", "lesson", "shape"), message)


def _works(params: MazeParams) -> bool:
    """Whether mazes can be made. Another size brings other seeds, so a lesson tries several."""
    if params.lesson and 2 * params.kept_cells < params.lesson.fewest_cells:
        return False
    seeds = range(SEEDS_TRIED if params.lesson else 1)
    try:
        return all(choose_maze(params, str(seed)) for seed in seeds)
    except TooFewCellsError:
        return False
