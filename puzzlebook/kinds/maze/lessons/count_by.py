"""The lesson whose route counts in steps."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.branches import label_in_order, writable
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.maze.solved import SolvedMaze

FEWEST_STEPS, MOST_STEPS = 5, 25
DECOY_STEPS = 5  # a decoy lies within so many steps, from the one before the solver's last
PAST_THE_END = 3  # when counting in ones, how far past the last number a decoy may lie


@dataclass(frozen=True)
class CountByLesson(Lesson):
    name = "count_by"

    step: int

    @property
    def spec(self) -> dict[str, object]:
        return {self.name: self.step}

    @property
    def seed_key(self) -> object:
        return {"count_by": self.step}

    @property
    def samples(self) -> list[str]:
        largest = self.step * (MOST_STEPS + DECOY_STEPS)
        return ["0" * len(str(largest))]

    def caption(self, words: Mapping[str, str]) -> str:
        return words[self.name].replace("{step}", str(self.step))

    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        count = min(MOST_STEPS, len(writable(candidate.maze, candidate.route)))
        numbers = [str(self.step * (index + 1)) for index in range(max(FEWEST_STEPS, count))]

        def decoy(passed: int) -> str:
            if self.step == 1:  # every number is in the count, so it must be out of its turn
                choices = range(1, count + PAST_THE_END + 1)
                return str(rng.pick([number for number in choices if abs(number - passed) > 1]))
            steps = max(0, passed - 1) + rng.below(DECOY_STEPS)
            remainder = 1 + rng.below(self.step - 1)
            return str(steps * self.step + remainder)

        labels = label_in_order(candidate, numbers, decoy, rng)
        answer = f"{numbers[0]}, {numbers[1]}, {numbers[2]} … {numbers[-1]}"
        return SolvedMaze.of(candidate, labels, answer) if labels else None
