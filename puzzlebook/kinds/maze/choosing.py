"""Making mazes until one suits the level and the lesson."""

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.algorithms import WINDING
from puzzlebook.kinds.maze.engine.errors import TooFewCellsError
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.openings import Ends, candidate_ends, settle
from puzzlebook.kinds.maze.engine.shaping import make_grid
from puzzlebook.kinds.maze.making.method import Method
from puzzlebook.kinds.maze.making.sampling import Sampling
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.solved import SolvedMaze

# A lesson may not fit, so it gets about so many mazes; fewer once they are large.
LESSON_CARVES = 300
CELLS_PER_CARVE = 200


def choose_maze(params: MazeParams, seed: str) -> SolvedMaze:
    """The maze of these params and this seed.

    Raises TooFewCellsError if the shape, the room, the picture or the lesson does not fit.
    """
    grid, ends, placing = grid_and_ends(params, seed)
    carving, teaching = Rng("carve", seed, params.level), Rng("teach", seed, params.level)
    method = _method_for(params)(params, grid, ends, carving, placing)
    batches = LESSON_CARVES // max(method.batch_size, len(grid) // CELLS_PER_CARVE)
    for _ in range(max(1, batches)):
        for candidate in method.next_batch():
            if not params.lesson:
                return SolvedMaze.of(candidate)
            if labelled := params.lesson.label_maze(candidate, teaching):
                return labelled
    raise TooFewCellsError("for this lesson" if params.lesson else "to hide this picture")


def grid_and_ends(params: MazeParams, seed: str) -> tuple[Grid, list[Ends], Rng]:
    """The grid, the pairs of ends to choose from, and the random stream that placed them.

    That stream is apart from the carving's, so that moving an opening changes no sampled maze.
    """
    grid = make_grid(
        params.grid, params.size, params.shape, params.has_room, params.fewest_shape_cells
    )
    placing = Rng("place", seed, params.level)
    ends = candidate_ends(grid, *settle(*params.places, placing), placing)
    if not ends:
        raise TooFewCellsError("for a start and a finish")
    return grid, ends, placing


def _method_for(params: MazeParams) -> type[Method]:
    """The larger methods are imported only when they are used, to start up sooner."""
    if params.reveal:
        from puzzlebook.kinds.maze.making.hiding import Hiding

        return Hiding
    if params.algorithm == WINDING:
        from puzzlebook.kinds.maze.making.designing import Designing

        return Designing
    return Sampling
