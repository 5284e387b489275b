"""The keys whose defaults depend on a maze's other keys, and on the format's version."""

from puzzlebook.kinds.interface import EntryItem
from puzzlebook.kinds.maze.engine.algorithms import RECTANGLES_ONLY
from puzzlebook.kinds.maze.spec_keys import MazeKeys


def algorithm_of(item: EntryItem[MazeKeys]) -> str:
    if item.level and not item.keys.gives("algorithm"):
        return item.version.graded_algorithm
    return item.turn_of(item.keys.algorithm)


def grid_of(item: EntryItem[MazeKeys]) -> str:
    keys = item.keys
    needs_squares = keys.weave or item.turn_of(keys.reveal) or algorithm_of(item) in RECTANGLES_ONLY
    if item.turn_of(keys.shape) and not (keys.gives("grid") or needs_squares):
        return item.version.shaped_grid
    return item.turn_of(keys.grid)
