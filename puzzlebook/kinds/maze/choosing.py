"""Carving several mazes, and choosing the one that best suits the level and the lesson."""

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
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.sizes import bracket
from puzzlebook.kinds.maze.solved import SolvedMaze

AIM = (0.15, 0.35, 0.55, 0.8, 1.0)  # for each level, from the lowest score on offer to the highest

# A level chooses among a batch of mazes, which share so many cells.
CELLS_CARVED = 2400
SMALLEST_BATCH, LARGEST_BATCH = 3, 16
# A lesson may not fit, so it gets about so many mazes; fewer once they are large.
LESSON_CARVES = 300
CELLS_PER_CARVE = 200

FEWEST_CHOICES, FEWEST_TURNS = 2, 4  # on a lively route


def choose_maze(params: MazeParams, seed: str) -> SolvedMaze:
    """The maze of these params and this seed.

    Raises TooFewCellsError if the shape, the room or the lesson does not fit.
    """
    grid, ends, placing = grid_and_ends(params, seed)
    carving, teaching = Rng("carve", seed, params.level), Rng("teach", seed, params.level)
    batch = _batch_size(len(grid)) if params.level else 1
    batches = LESSON_CARVES // max(batch, len(grid) // CELLS_PER_CARVE)
    for _ in range(max(1, batches)):
        mazes = [_carve(params, grid, carving) for _ in range(batch)]
        for candidate in _ranked(mazes, ends, params.level, placing):
            if not params.lesson:
                return SolvedMaze.of(candidate)
            if labelled := params.lesson.label_maze(candidate, teaching):
                return labelled
    raise TooFewCellsError("for this lesson")


def grid_and_ends(params: MazeParams, seed: str) -> tuple[Grid, list[Ends], Rng]:
    """The grid, the pairs of ends to choose from, and the random stream that placed them.

    That stream is apart from the carving's, so that moving an opening never changes the passages.
    """
    grid = make_grid(
        params.grid, params.size, params.shape, params.has_room, params.fewest_shape_cells
    )
    placing = Rng("place", seed, params.level)
    ends = candidate_ends(grid, *settle(*params.places, placing), placing)
    if not ends:
        raise TooFewCellsError("for a start and a finish")
    return grid, ends, placing


def _batch_size(cells: int) -> int:
    return min(LARGEST_BATCH, max(SMALLEST_BATCH, CELLS_CARVED // cells))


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
    scores = [candidate.score for candidate in scored]
    lowest, highest = min(scores), max(scores)
    low, high, share = bracket(AIM, level)
    target = lowest * power(highest / lowest, low + (high - low) * share)
    scored.sort(key=lambda candidate: abs(candidate.score - target))
    return chain(filter(_is_lively, scored), scored)


def _is_lively(candidate: Candidate) -> bool:
    """Whether the route has turns to make and choices that matter, as even the easiest should."""
    return candidate.choices >= FEWEST_CHOICES and candidate.turns() >= FEWEST_TURNS
