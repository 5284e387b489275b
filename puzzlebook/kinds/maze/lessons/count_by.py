"""The lesson whose route counts in steps."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.branches import cells_to_hold, label_in_order, writable
from puzzlebook.kinds.maze.lessons.lesson import FEWEST_CELLS, Lesson
from puzzlebook.kinds.maze.solved import SolvedMaze
from puzzlebook.kinds.shared.lessons.counting import Counting

FEWEST_STEPS, MOST_STEPS = 5, 25  # of a count that has no last number


@dataclass(frozen=True)
class CountByLesson(Lesson):
    name = "count_by"

    counting: Counting

    @property
    def spec(self) -> dict[str, object]:
        return self.counting.spec

    @property
    def seed_key(self) -> object:
        return self.spec

    @property
    def fewest_cells(self) -> int:
        return max(FEWEST_CELLS, cells_to_hold(self.counting.length or 0))

    @property
    def samples(self) -> list[str]:
        return [self.counting.widest(self.counting.length or MOST_STEPS)]

    @property
    def widest_answer(self) -> str:
        length = self.counting.length
        return self.counting.summary(length or MOST_STEPS) + ("" if length else "00")

    def caption(self, words: Mapping[str, str]) -> str:
        return self.counting.caption(words)

    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        counting, room = self.counting, len(writable(candidate.maze, candidate.route))
        count = counting.length or min(MOST_STEPS, room)
        numbers = counting.texts(counting.length or max(FEWEST_STEPS, count))
        labels = label_in_order(candidate, numbers, lambda n: counting.decoy(n, count, rng), rng)
        return SolvedMaze.of(candidate, labels, counting.summary(len(numbers))) if labels else None
