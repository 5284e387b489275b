"""The three things that an answer path can ask: questions, a count, or a sign to follow."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.answer_path.drawing.boxes import BoxLayout
from puzzlebook.kinds.answer_path.drawing.layout import PathLayout
from puzzlebook.kinds.answer_path.drawing.stones import StoneLayout
from puzzlebook.kinds.answer_path.engine.board import Board
from puzzlebook.kinds.answer_path.engine.questioning import question_board
from puzzlebook.kinds.answer_path.engine.stones import stone_board
from puzzlebook.kinds.answer_path.spec_keys import FEWEST_STEPS
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.shared.lessons.counting import FEWEST_NUMBERS, Counting
from puzzlebook.kinds.shared.lessons.following import Following
from puzzlebook.kinds.shared.lessons.labels import COUNT_SAMPLE
from puzzlebook.kinds.shared.lessons.questions import MOST_QUESTIONS, QuestionSource, written_quiz

# These give a way the length that one taken by chance would have.
BOXES_FOR_A_STEP, FREE_STEPS, STONES_FOR_A_STEP = 2.9, 2, 2.7
FULLEST_BOXES, FULLEST_STONES = 0.6, 0.5  # the share of a grid that the way may take
MOST_BOXES_ACROSS = 8
WIDE_LETTER = "M"
LEFT, UP, RIGHT, DOWN = "←↑→↓"


class Made(NamedTuple):
    board: Board
    lesson: dict[str, object]  # as an entry gives it, with what was drawn


class Task(ABC):
    level_cells: ClassVar[tuple[int, ...]]  # the grid's, for each level
    likely_pitch: ClassVar[float]  # points from one stop to the next, in ordinary type

    @property
    @abstractmethod
    def cells_needed(self) -> int | None:
        """For a way whose length is given."""

    @abstractmethod
    def steps(self, size: Size) -> int:
        """The length of the way in a grid of this size."""

    @abstractmethod
    def suits(self, size: Size) -> bool:
        """Whether a way of that length can cross the grid. It is quick to tell."""

    @abstractmethod
    def seed_key(self, size: Size) -> object: ...

    @abstractmethod
    def caption(self, words: Mapping[str, str]) -> str: ...

    @abstractmethod
    def widest_answer(self, size: Size) -> str: ...

    @abstractmethod
    def make(self, size: Size, language: str, seed: str) -> Made | None: ...

    @abstractmethod
    def layout(self, size: Size, slot: Slot, board: Board | None = None) -> PathLayout:
        """For this board or, with none, for the widest that can be made."""

    @property
    def pictures(self) -> set[Icon]:
        return set()

    @property
    def rivals(self) -> list[tuple[str, str]]:
        """Right and wrong labels that must be told apart."""
        return []

    def warnings(self) -> Iterator[str]:
        yield from ()


@dataclass(frozen=True)
class Questions(Task):
    source: QuestionSource
    count: int | None  # on the right way

    level_cells = (12, 16, 20, 25, 30)
    likely_pitch = 80

    @property
    def cells_needed(self) -> int | None:
        return self.count and int(BOXES_FOR_A_STEP * max(1, self.count - FREE_STEPS))

    def steps(self, size: Size) -> int:
        usual = FREE_STEPS + round(size.cells / BOXES_FOR_A_STEP)
        return max(FEWEST_STEPS, self.count or min(usual, MOST_QUESTIONS))

    def suits(self, size: Size) -> bool:
        """The way must have room to wind, and leave boxes over for the wrong answers."""
        steps = self.steps(size)
        return max(size) < steps <= FULLEST_BOXES * size.cells and max(size) <= MOST_BOXES_ACROSS

    def seed_key(self, size: Size) -> object:
        return self.source.seed_key(self.steps(size))

    def caption(self, words: Mapping[str, str]) -> str:
        return words["follow_answers"]

    def widest_answer(self, size: Size) -> str:
        return WIDE_LETTER * self.steps(size)

    def make(self, size: Size, language: str, seed: str) -> Made | None:
        questions, steps = self.source.drawn(size.cells - 1, seed), self.steps(size)
        board = question_board(questions, size, steps, language, seed)
        pick = {"pick": steps} if steps <= len(questions) else {}
        return board and Made(board, {"quiz": written_quiz(questions), **pick})

    def layout(self, size: Size, slot: Slot, board: Board | None = None) -> PathLayout:
        asks, labels = self.source.longest_asks(size.cells), self.source.labels
        if board:
            asks = [stop.ask for stop in board.stops]
            labels = [label for stop in board.stops for label, _ in stop.exits]
        return BoxLayout(
            size, slot, tuple(dict.fromkeys(asks)), tuple(dict.fromkeys(labels))
        ).or_brief()

    @property
    def pictures(self) -> set[Icon]:
        return self.source.pictures

    @property
    def rivals(self) -> list[tuple[str, str]]:
        return list(self.source.rivals())

    def warnings(self) -> Iterator[str]:
        if self.count and self.count < FEWEST_STEPS:
            yield f"the way asks {FEWEST_STEPS} questions, so one of these comes twice; add more"


class _Stones(Task):
    level_cells = (25, 36, 48, 63, 80)
    likely_pitch = 36

    @property
    def cells_needed(self) -> int | None:
        return None

    def steps(self, size: Size) -> int:
        return max(FEWEST_NUMBERS, size.rows, round(size.cells / STONES_FOR_A_STEP))

    def suits(self, size: Size) -> bool:
        return size.rows <= self.steps(size) <= FULLEST_STONES * size.cells


@dataclass(frozen=True)
class CountedStones(_Stones):
    counting: Counting

    @property
    def cells_needed(self) -> int | None:
        return self.counting.length and round(STONES_FOR_A_STEP * self.counting.length)

    def steps(self, size: Size) -> int:
        return self.counting.length or super().steps(size)

    def seed_key(self, size: Size) -> object:
        return self.counting.spec

    def caption(self, words: Mapping[str, str]) -> str:
        return self.counting.caption(words)

    def widest_answer(self, size: Size) -> str:
        count = self.steps(size)
        return _directions(self.counting.texts(count), RIGHT * (count - 1))

    def make(self, size: Size, language: str, seed: str) -> Made | None:
        counting, count, rng = self.counting, self.steps(size), Rng("stones", seed)
        texts = counting.texts(count)
        board = stone_board(
            texts, lambda passed: counting.decoy(passed, count, rng), size, None, rng
        )
        if not board:
            return None
        return Made(board._replace(answer=_directions(texts, _arrows(board))), counting.spec)

    def layout(self, size: Size, slot: Slot, board: Board | None = None) -> PathLayout:
        return StoneLayout(size, slot, (self.counting.widest(self.steps(size)),))


@dataclass(frozen=True)
class FollowedStones(_Stones):
    following: Following

    def seed_key(self, size: Size) -> object:
        return "follow"

    def caption(self, words: Mapping[str, str]) -> str:
        return self.following.caption(words)

    def widest_answer(self, size: Size) -> str:
        return COUNT_SAMPLE

    def make(self, size: Size, language: str, seed: str) -> Made | None:
        """The way's length varies, or a whole class would count the same."""
        (right, *others), rng = self.following.icons, Rng("stones", seed)
        count = max(size.rows, self.steps(size) - rng.below(size.columns))
        rude = None if self.pictures else self.following.rude_words(language)
        board = stone_board([right] * count, lambda _: rng.pick(others), size, rude, rng)
        return board and Made(board._replace(answer=str(count)), self.following.spec)

    def layout(self, size: Size, slot: Slot, board: Board | None = None) -> PathLayout:
        following = self.following
        return StoneLayout(size, slot, tuple(following.samples), following.icons, is_tallied=True)

    @property
    def pictures(self) -> set[Icon]:
        return self.following.pictures

    @property
    def rivals(self) -> list[tuple[str, str]]:
        return self.following.rivals


def _arrows(board: Board) -> str:
    arrows = {-1: LEFT, 1: RIGHT, -board.size.columns: UP, board.size.columns: DOWN}
    return "".join(arrows[after - before] for before, after in pairwise(board.way))


def _directions(texts: list[str], arrows: str) -> str:
    """The way from the first number to the last, since a count leaves nothing else to mark."""
    return " ".join([texts[0], *arrows, texts[-1]])
