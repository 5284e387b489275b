"""The lesson whose route follows the right answer at each fork."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from puzzlebook.canvas.marks import Marks
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.rng import Rng
from puzzlebook.core.wording import counted
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.engine.effort import Candidate, scored_candidates
from puzzlebook.kinds.maze.engine.tilings import TILINGS
from puzzlebook.kinds.maze.lessons.forks import find_forks, with_forks
from puzzlebook.kinds.maze.lessons.lesson import LabelSpace, Lesson
from puzzlebook.kinds.maze.lessons.question_list import numeral, question_list
from puzzlebook.kinds.maze.lessons.strips import (
    LessonStrip,
    written_answer,
)
from puzzlebook.kinds.maze.solved import Label, SolvedMaze
from puzzlebook.kinds.shared.lessons.questions import Question, QuestionSource, written_quiz

FEW_QUESTIONS = 3
NUMERAL_RADIUS = 0.8  # ems, in the maze
WIDEST_NAME = "00"  # of a fork
FORK_LETTERS = "ABCDEFGHJKLM"  # an I could be taken for a 1
NUMBER = re.compile(r"\W*[\d¼-¾]")


class CellBudget(NamedTuple):
    """The cells that a quiz needs. They grow with the square, as a route lags behind its maze."""

    base: int
    per_question: int
    square_divisor: int

    def cells(self, questions: int) -> int:
        return self.base + self.per_question * questions + questions**2 // self.square_divisor


ANY_FORKS = CellBudget(base=12, per_question=8, square_divisor=2)
# These pack closer, which leaves cells large enough for True and False.
TWO_WAY_FORKS = CellBudget(base=16, per_question=6, square_divisor=16)


@dataclass(frozen=True)
class QuizLesson(Lesson):
    name = "quiz"

    source: QuestionSource
    count: int
    questions: tuple[Question, ...] = ()  # once they are drawn

    @property
    def spec(self) -> dict[str, object]:
        return {self.name: written_quiz(self.questions)}

    @property
    def seed_key(self) -> object:
        return self.source.seed_key(self.count)

    @property
    def ample_cells(self) -> int:
        return ANY_FORKS.cells(self.count)

    @property
    def fewest_cells(self) -> int:
        return (TWO_WAY_FORKS if self.source.most_wrong == 1 else ANY_FORKS).cells(self.count)

    @property
    def samples(self) -> list[str]:
        return [WIDEST_NAME, *self.source.labels]

    @property
    def widest_answer(self) -> str:
        return self._listed(self.source.longest_answers(self.count))

    @property
    def rivals(self) -> list[tuple[str, str]]:
        return list(self.source.rivals())

    @property
    def pictures(self) -> set[Icon]:
        return self.source.pictures

    @property
    def answer(self) -> str:
        return self._listed([question.answer for question in self.questions])

    def drawn(self, seed: str) -> Lesson:
        return replace(self, questions=self.source.drawn(self.count, seed))

    def caption(self, words: Mapping[str, str]) -> str:
        return words.get("quiz_letters", words["quiz"]) if self._has_letters else words["quiz"]

    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        forks = find_forks(candidate, [len(question.wrong) for question in self.questions], rng)
        if forks is None:
            return None
        maze = with_forks(candidate, forks, rng)
        if maze is None:
            return None
        labels = []
        for number, (question, fork) in enumerate(zip(self.questions, forks, strict=True), 1):
            labels.append(Label(candidate.route[fork.position], str(number), is_question=True))
            labels.append(Label(candidate.route[fork.position + 1], question.answer))
            labels += map(Label, rng.shuffled(fork.wrong_cells), question.wrong)
        [rescored] = scored_candidates(maze, [candidate.ends])
        return SolvedMaze.of(rescored, tuple(labels), self.answer)

    def warnings(self, grid: str) -> Iterator[str]:
        most = TILINGS[grid].branches
        if self.source.most_wrong > most:
            shown = counted(most, "wrong answer")
            yield f"a fork on the {grid} grid shows only {shown}; the rest are left out"

    def savings(self) -> Iterator[str]:
        yield from super().savings()
        if self.count > FEW_QUESTIONS:
            yield "ask fewer questions"

    def draw_label(self, label: Label, space: LabelSpace) -> Marks:
        space = space.grown_for(WIDEST_NAME if label.is_question else label.text)
        if not label.is_question:
            return super().draw_label(label, space)
        radius = min(space.text_radius, NUMERAL_RADIUS * space.lettering.size)
        name = numeral(self._names[int(label.text) - 1], space.at, radius, space.lettering)
        return space.disc(space.text_radius) + name

    def task_strip(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        longest = self.source.longest_asks(self.count)
        asks = [question.ask for question in self.questions] or longest
        return question_list(dict(zip(self._names, asks, strict=True)), longest, slot)

    def answer_strip(self, answer: str, slot: Slot, place: SourcePlace) -> LessonStrip:
        # It is long, and its width is known before carving, so it can claim a larger slot.
        return written_answer(answer or self.widest_answer, slot, place)

    @cached_property
    def _has_letters(self) -> bool:
        """Whether forks are lettered, since a number could be taken for an answer."""
        return any(NUMBER.match(label) for label in self.source.labels)

    @property
    def _names(self) -> list[str]:
        numbers = map(str, range(1, self.count + 1))
        return list(FORK_LETTERS[: self.count] if self._has_letters else numbers)

    def _listed(self, answers: list[str]) -> str:
        named = zip(self._names, answers, strict=True)
        return "   ".join(f"{name})\xa0{answer}" for name, answer in named)
