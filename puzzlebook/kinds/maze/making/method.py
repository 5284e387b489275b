"""What every method of making mazes is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.params import MazeParams


@dataclass(frozen=True)
class Method(ABC):
    params: MazeParams
    grid: Grid
    ends: list[Ends]  # the pairs to choose from
    carving: Rng
    placing: Rng

    @property
    @abstractmethod
    def batch_size(self) -> int:
        """How many mazes or routes one call of `next_batch` tries."""

    @abstractmethod
    def next_batch(self) -> Iterable[Candidate]:
        """New mazes with their ends, the best fit for the level first."""
