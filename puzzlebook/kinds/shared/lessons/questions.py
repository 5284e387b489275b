"""Questions, and where a puzzle gets them from."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.rng import Rng
from puzzlebook.text.typeface import is_emoji

MOST_QUESTIONS = 20  # that are asked on one puzzle's way through


class Question(NamedTuple):
    ask: str
    answer: str
    wrong: tuple[str, ...]


class QuestionSource(ABC):
    """It is known before any seed is, so pages are laid out for the widest that it can give."""

    @abstractmethod
    def drawn(self, count: int, seed: str) -> tuple[Question, ...]:
        """So many questions, or all that there are."""

    @abstractmethod
    def seed_key(self, count: int) -> object:
        """The part of it that a derived seed is hashed from, which may never change."""

    @abstractmethod
    def longest_asks(self, count: int) -> list[str]:
        """So many texts, which take as much room as any questions that are drawn."""

    @abstractmethod
    def longest_answers(self, count: int) -> list[str]:
        """The same for their right answers."""

    @property
    @abstractmethod
    def labels(self) -> list[str]:
        """Texts as wide as any answer, right or wrong."""

    @property
    @abstractmethod
    def most_wrong(self) -> int:
        """Of one question's answers."""

    @property
    def pictures(self) -> set[Icon]:
        return {label for label in self.labels if is_emoji(label)}

    def offering(self, most_wrong: int) -> "QuestionSource":
        """With no more wrong answers than that, if they are its own to choose."""
        return self

    def rivals(self) -> Iterator[tuple[str, str]]:
        """Each right answer that a user has given, with each of its wrong ones."""
        yield from ()


@dataclass(frozen=True)
class Quiz(QuestionSource):
    """The user's own questions. If there are no more than are wanted, they keep their order."""

    questions: tuple[Question, ...]

    def drawn(self, count: int, seed: str) -> tuple[Question, ...]:
        if len(self.questions) <= count:
            return self.questions
        return tuple(Rng("quiz", seed).shuffled(self.questions)[:count])

    def seed_key(self, count: int) -> object:
        if count < len(self.questions):
            return {"pick": count}
        # Rewording a question or a wrong answer changes no puzzle.
        return {"quiz": [[answer, len(wrong)] for _, answer, wrong in self.questions]}

    def longest_asks(self, count: int) -> list[str]:
        return _longest([question.ask for question in self.questions], count)

    def longest_answers(self, count: int) -> list[str]:
        return _longest([question.answer for question in self.questions], count)

    @property
    def labels(self) -> list[str]:
        texts = (text for _, answer, wrong in self.questions for text in (answer, *wrong))
        return list(dict.fromkeys(texts))

    @property
    def most_wrong(self) -> int:
        return max(len(question.wrong) for question in self.questions)

    def rivals(self) -> Iterator[tuple[str, str]]:
        return ((answer, text) for _, answer, wrong in self.questions for text in wrong)


def written_quiz(questions: Iterable[Question]) -> list[dict[str, object]]:
    """As an entry gives them."""
    return [
        {"ask": ask, "answer": answer, "wrong": list(wrong)} for ask, answer, wrong in questions
    ]


def _longest(texts: list[str], count: int) -> list[str]:
    return texts if len(texts) <= count else sorted(texts, key=len)[-count:]
