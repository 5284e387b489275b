"""The lesson whose route follows the right answer at each fork."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.canvas.look_alikes import look_alike
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.rng import Rng
from puzzlebook.core.wording import counted, quoted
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

NUMERAL_RADIUS = 0.8  # ems, in the maze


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


class Question(NamedTuple):
    ask: str
    answer: str
    wrong: tuple[str, ...]


@dataclass(frozen=True)
class QuizLesson(Lesson):
    name = "quiz"

    questions: tuple[Question, ...]

    @property
    def spec(self) -> dict[str, object]:
        written = [
            {"ask": ask, "answer": answer, "wrong": list(wrong)}
            for ask, answer, wrong in self.questions
        ]
        return {self.name: written}

    @property
    def seed_key(self) -> object:
        # Rewording a question or a wrong answer changes no maze.
        return {"quiz": [[answer, len(wrong)] for _, answer, wrong in self.questions]}

    @property
    def ample_cells(self) -> int:
        return ANY_FORKS.cells(len(self.questions))

    @property
    def fewest_cells(self) -> int:
        is_two_way = all(len(question.wrong) == 1 for question in self.questions)
        return (TWO_WAY_FORKS if is_two_way else ANY_FORKS).cells(len(self.questions))

    @property
    def samples(self) -> list[str]:
        answers = (text for _, answer, wrong in self.questions for text in (answer, *wrong))
        return ["00", *answers]  # the first stands for a question's number

    @property
    def answer(self) -> str:
        numbered = enumerate(self.questions, 1)
        return "   ".join(f"{number})\xa0{question.answer}" for number, question in numbered)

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
        if any(len(question.wrong) > most for question in self.questions):
            shown = counted(most, "wrong answer")
            yield f"a fork on the {grid} grid shows only {shown}; the rest are left out"
        alike = [
            f"{quoted(question.answer)} and {quoted(wrong)}"
            for question in self.questions
            for wrong in question.wrong
            if look_alike(question.answer, wrong)
        ]
        if alike:
            yield (
                f"emoji print in black ink, where these look alike: {', '.join(alike)}; "
                "use words, or pictures of different shapes"
            )

    def draw_label(self, label: Label, space: LabelSpace) -> Marks:
        if not label.is_question:
            return super().draw_label(label, space)
        radius = min(space.text_radius, NUMERAL_RADIUS * space.lettering.size)
        number = numeral(label.text, space.at, radius, space.lettering)
        return space.disc(space.text_radius) + number

    def task_strip(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        return question_list([question.ask for question in self.questions], slot)

    def answer_strip(self, answer: str, slot: Slot, place: SourcePlace) -> LessonStrip:
        # It is long, and known before carving, so it can claim a larger slot.
        return written_answer(self.answer, slot, place)
