"""From a recipe to its one maze."""

from collections.abc import Iterable
from itertools import chain

from puzzlebook.core.geometry import power
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine import algorithms, reworks
from puzzlebook.kinds.maze.engine.effort import Candidate, scored_candidates
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import TRIED, Ends, candidate_ends, settle
from puzzlebook.kinds.maze.engine.shaping import TooFewCellsError, make_grid
from puzzlebook.kinds.maze.lessons.lesson import LabelledMaze
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.sizes import bracket

AIM = (0.15, 0.35, 0.55, 0.8, 1.0)  # for each level, from the lowest score on offer to the highest
CELLS_CARVED = 2400  # shared among the mazes to choose from
LESSON_CARVES = 300


def choose(params: MazeParams) -> LabelledMaze:
    """Raises TooFewCellsError if the shape, the room or the lesson does not fit."""
    grid = make_grid(params.grid, params.size, params.shape, params.has_room)
    # Separate streams, so that moving an opening never changes what is carved.
    carving, placing, teaching = (
        Rng(use, params.seed, params.level) for use in ("carve", "place", "teach")
    )
    ends = candidate_ends(grid, *settle(*params.places, placing), placing)
    if not ends:
        raise TooFewCellsError("for a start and a finish")
    batch = min(16, max(3, CELLS_CARVED // len(grid))) if params.level else 1
    for _ in range(max(1, LESSON_CARVES // max(batch, len(grid) // 200))):
        mazes = [_carve(params, grid, carving) for _ in range(batch)]
        for candidate in _ranked(mazes, ends, params.level, placing):
            labelled = (
                params.lesson.label_maze(candidate, teaching)
                if params.lesson
                else LabelledMaze(candidate)
            )
            if labelled:
                return labelled
    raise TooFewCellsError("for this lesson")


def _carve(params: MazeParams, grid: Grid, rng: Rng) -> Maze:
    maze = Maze.of(grid, algorithms.carve(params.algorithm, grid, rng, params.strategy))
    if params.has_room:
        maze = reworks.enclose(maze, rng)
    if params.weave:
        maze = reworks.weave(maze, rng)
    if params.loops:
        maze = reworks.braid(maze, params.loops, rng)
    return maze


def _ranked(
    mazes: list[Maze], ends: list[Ends], level: int | None, rng: Rng
) -> Iterable[Candidate]:
    """The best fit for the level first; with no level, the first maze with any of its ends."""
    if level is None:
        return scored_candidates(mazes[0], rng.shuffled(ends)[:TRIED])
    scored = [candidate for maze in mazes for candidate in scored_candidates(maze, ends)]
    lowest, highest = min(t.score for t in scored), max(t.score for t in scored)
    low, high, share = bracket(AIM, level)
    target = lowest * power(highest / lowest, low + (high - low) * share)
    scored.sort(key=lambda candidate: abs(candidate.score - target))
    return chain(filter(_is_lively, scored), scored)


def _is_lively(candidate: Candidate) -> bool:
    """Even the easiest maze should have turns to make and choices that matter."""
    return candidate.choices >= 2 and candidate.turns() >= 4
