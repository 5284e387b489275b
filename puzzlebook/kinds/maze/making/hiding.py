"""Hiding a picture in a maze's route."""

from collections.abc import Iterable

from puzzlebook.kinds.maze.engine.effort import Candidate, scored_candidates
from puzzlebook.kinds.maze.engine.errors import TooFewCellsError
from puzzlebook.kinds.maze.engine.hiding.blocks import ample_blocks, picture_blocks
from puzzlebook.kinds.maze.engine.hiding.carving import carve_hiding
from puzzlebook.kinds.maze.making.method import Method

ROUTES_TRIED = 8
MOST_SHORTFALL = 4  # times fewer blocks than a picture needs to be recognised


class Hiding(Method):
    @property
    def batch_size(self) -> int:
        return ROUTES_TRIED

    def next_batch(self) -> Iterable[Candidate]:
        """The best of the routes, if any. Raises TooFewCellsError if the grid is too coarse."""
        shape = self.params.reveal
        assert shape
        picture = picture_blocks(shape, self.grid.size)
        if MOST_SHORTFALL * len(picture) < ample_blocks(shape):
            raise TooFewCellsError("to hide this picture")
        choices = [self.placing.pick(self.ends) for _ in range(ROUTES_TRIED)]
        if carved := carve_hiding(self.grid, picture, choices, self.carving):
            maze, ends = carved
            return scored_candidates(maze, [ends])
        return ()
