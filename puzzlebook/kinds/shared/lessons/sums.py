"""Fresh sums whose answers do not give the right one away.

Slips cluster round the right answer, so a child could learn to take the middle one. Here the
answers are chosen first, such that each is right for some sum of which the others are slips.
Only then is one of those sums picked, at random.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.shared.lessons.operations import (
    Adding,
    Dividing,
    Fractions,
    Multiplying,
    Operation,
    Subtracting,
    Sum,
    TableOperation,
    UnlikeFractions,
    Value,
)
from puzzlebook.kinds.shared.lessons.questions import Question, QuestionSource
from puzzlebook.spec.values import whole_level

OPERATIONS: dict[str, type[Operation]] = {
    "add": Adding,
    "subtract": Subtracting,
    "multiply": Multiplying,
    "divide": Dividing,
    "fractions": Fractions,
}
UNLIKE_FROM = 4  # the level from which denominators may differ
WRONG_ANSWERS = 2
MOST_TRIES, TRIES_FOR_AN_ANSWER = 3000, 6
TRIES_FOR_A_NEW_ONE = 30  # after which a sum may come again


@dataclass(frozen=True)
class Sums(QuestionSource):
    operations: tuple[Operation, ...]
    wrong_answers: int = WRONG_ANSWERS

    @classmethod
    def of(
        cls, names: Sequence[str], numbers: tuple[int, ...], up_to: int | None, level: int
    ) -> "Sums":
        """What is not given suits the level. Beside tables, `numbers` are for those alone."""
        index, sorts = whole_level(level) - 1, [OPERATIONS[name] for name in names]
        has_tables = any(issubclass(sort, TableOperation) for sort in sorts)
        operations = []
        for sort in sorts:
            own = numbers if issubclass(sort, TableOperation) or not has_tables else ()
            chosen = UnlikeFractions if sort is Fractions and index + 1 >= UNLIKE_FROM else sort
            limit = up_to or sort.usual_limits[index]
            operations.append(chosen(own or tuple(sort.usual_numbers[index]), limit))
        return cls(tuple(operations))

    def drawn(self, count: int, seed: str) -> tuple[Question, ...]:
        """The operations take turns, and no sum comes twice while there are others."""
        rng = Rng("sums", seed)
        turns = rng.shuffled(self.operations)
        questions: list[Question] = []
        for index in range(count):
            asked = [_terms(question) for question in questions]
            offered = islice(fair_questions(turns[index % len(turns)], rng), TRIES_FOR_A_NEW_ONE)
            questions.append(_least_asked(offered, asked))
        kept = (each._replace(wrong=each.wrong[: self.wrong_answers]) for each in questions)
        return tuple(rng.shuffled(kept))

    def offering(self, most_wrong: int) -> "Sums":
        return replace(self, wrong_answers=min(self.wrong_answers, most_wrong))

    def seed_key(self, count: int) -> object:
        return {"math": count}

    def longest_asks(self, count: int) -> list[str]:
        asks = [operation.widest[0] for operation in self.operations]
        return [max(asks, key=lambda ask: ("/" in ask, len(ask)))] * count

    def longest_answers(self, count: int) -> list[str]:
        return [max(self.labels, key=len)] * count

    @property
    def labels(self) -> list[str]:
        return [operation.widest[1] for operation in self.operations]

    @property
    def most_wrong(self) -> int:
        return self.wrong_answers

    @property
    def has_enough_answers(self) -> bool:
        """Whether each operation's numbers leave room for wrong answers."""
        rng = Rng("trial")
        return all(next(fair_questions(each, rng, MOST_TRIES), None) for each in self.operations)


def fair_questions(operation: Operation, rng: Rng, tries: int | None = None) -> Iterator[Question]:
    """Without end, unless the tries are limited."""
    for _ in islice(itertools.count(), tries):
        model = operation.sum_for(operation.any_answer(rng), rng)
        if not model:
            continue
        answers = [model.answer, *rng.shuffled(model.slips)[:WRONG_ANSWERS]]
        if not _are_distinct(answers):
            continue
        sums = [_sum_among(answer, answers, operation, rng) for answer in answers]
        if all(sums):
            chosen, *others = rng.shuffled(filter(None, sums))
            yield Question(chosen.ask, str(chosen.answer), tuple(str(o.answer) for o in others))


def _sum_among(answer: Value, answers: list[Value], operation: Operation, rng: Rng) -> Sum | None:
    """A sum with this answer, in which a child could get any of the others."""
    for _ in range(TRIES_FOR_AN_ANSWER):
        found = operation.sum_for(answer, rng)
        if found and _within_two_slips(found).issuperset(answers):
            return found
    return None


def _within_two_slips(of: Sum) -> set[Value]:
    reached, (top, bottom) = (of.answer, *of.slips), of.answer
    return {
        Value(a.top + b.top - top, a.bottom + b.bottom - bottom) for a in reached for b in reached
    }


def _are_distinct(answers: list[Value]) -> bool:
    return len({Fraction(*answer) for answer in answers}) == len(answers)


def _least_asked(offered: Iterator[Question], asked: list[list[str]]) -> Question:
    repeats = []
    for question in offered:
        if _terms(question) not in asked:
            return question
        repeats.append(question)
    return min(repeats, key=lambda question: asked.count(_terms(question)))


def _terms(question: Question) -> list[str]:
    """The same whichever way round a sum is written."""
    return sorted(question.ask.split())
