"""A finished maze with its solution."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends


class Label(NamedTuple):
    """What a lesson writes in a cell."""

    cell: int
    text: str
    is_question: bool = False  # the number at a quiz's fork


@dataclass(frozen=True)
class SolvedMaze:
    maze: Maze
    ends: Ends
    route: tuple[int, ...]
    score: int
    labels: tuple[Label, ...]
    answer: str  # a lesson's, for the key

    @classmethod
    def of(
        cls, candidate: Candidate, labels: tuple[Label, ...] = (), answer: str = ""
    ) -> "SolvedMaze":
        route = tuple(candidate.route)
        return cls(candidate.maze, candidate.ends, route, candidate.score, labels, answer)
