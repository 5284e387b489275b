"""The kinds of sum, each with the slips that children make in it.

The figures here decide puzzles, so once released they never change.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd
from typing import ClassVar, NamedTuple

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.shared.lessons.counting import MINUS

COLUMNS = (1, 10, 100)  # a miscount, or a carry that is lost or made twice, is one of these out


class Value(NamedTuple):
    """As it is written, so 2/4 is not 1/2."""

    top: int
    bottom: int = 1

    def __str__(self) -> str:
        return str(self.top) if self.bottom == 1 else f"{self.top}/{self.bottom}"


class Sum(NamedTuple):
    ask: str
    answer: Value
    slips: tuple[Value, ...]  # what a child gets who makes one mistake


@dataclass(frozen=True)
class Operation(ABC):
    numbers: tuple[int, ...]  # the tables, the numbers to add or take away, or the denominators
    up_to: int

    usual_limits: ClassVar[tuple[int, ...]]  # for each level
    usual_numbers: ClassVar[tuple[Sequence[int], ...]] = ((),) * 5

    @abstractmethod
    def any_answer(self, rng: Rng) -> Value: ...

    @abstractmethod
    def sum_for(self, answer: Value, rng: Rng) -> Sum | None:
        """One that has this answer, or None if this try found none."""

    @property
    @abstractmethod
    def widest(self) -> tuple[str, str]:
        """Texts as wide as any question and any answer."""


class ColumnOperation(Operation):
    usual_limits = (10, 20, 100, 500, 1000)


class TableOperation(Operation):
    usual_limits = (5, 10, 10, 12, 20)
    usual_numbers = ((2, 5, 10), (2, 3, 4, 5, 10), range(2, 11), range(3, 13), range(6, 13))


class Adding(ColumnOperation):
    def any_answer(self, rng: Rng) -> Value:
        return Value(2 + rng.below(self.up_to - 1))

    def sum_for(self, answer: Value, rng: Rng) -> Sum | None:
        total = answer.top
        second = rng.pick(self.numbers) if self.numbers else _a_part_of(total, rng)
        if not 0 < second < total <= self.up_to:
            return None
        first = total - second
        return _whole(
            f"{first} + {second}", total, [*_columns_out(total, total), abs(first - second)]
        )

    @property
    def widest(self) -> tuple[str, str]:
        return f"{_as_wide(self.up_to - 1)} + {_as_wide(self.up_to - 1)}", _as_wide(self.up_to)


class Subtracting(ColumnOperation):
    def any_answer(self, rng: Rng) -> Value:
        return Value(1 + rng.below(self.up_to - 1))

    def sum_for(self, answer: Value, rng: Rng) -> Sum | None:
        left = answer.top
        taken = rng.pick(self.numbers) if self.numbers else _a_part_of(self.up_to - left + 1, rng)
        if not 0 < left < left + taken <= self.up_to:
            return None
        ask = f"{left + taken} {MINUS} {taken}"
        return _whole(ask, left, [*_columns_out(left, left + taken), left + 2 * taken])

    @property
    def widest(self) -> tuple[str, str]:
        return f"{_as_wide(self.up_to)} {MINUS} {_as_wide(self.up_to - 1)}", _as_wide(self.up_to)


class Multiplying(TableOperation):
    def any_answer(self, rng: Rng) -> Value:
        return Value(rng.pick(self.numbers) * (1 + rng.below(self.up_to)))

    def sum_for(self, answer: Value, rng: Rng) -> Sum | None:
        product = answer.top
        tables = [n for n in self.numbers if product % n == 0 and 0 < product <= n * self.up_to]
        if not tables:
            return None
        table = rng.pick(tables)
        a, b = rng.shuffled((table, product // table))
        neighbours = [product + sign * factor for factor in (a, b) for sign in (-1, 1)]
        return _whole(f"{a} × {b}", product, [*neighbours, a + b, int(str(product)[::-1])])

    @property
    def widest(self) -> tuple[str, str]:
        table = max(self.numbers)
        return f"{_as_wide(table)} × {_as_wide(self.up_to)}", _as_wide(table * self.up_to)


class Dividing(TableOperation):
    def any_answer(self, rng: Rng) -> Value:
        return Value(1 + rng.below(self.up_to))

    def sum_for(self, answer: Value, rng: Rng) -> Sum | None:
        table, times = rng.pick(self.numbers), answer.top
        if not 0 < times <= self.up_to:
            return None
        return _whole(f"{table * times} ÷ {table}", times, [times - 1, times + 1, table])

    @property
    def widest(self) -> tuple[str, str]:
        table = max(self.numbers)
        return f"{_as_wide(table * self.up_to)} ÷ {_as_wide(table)}", _as_wide(self.up_to)


class Fractions(Operation):
    """Adding and taking away, under one whole. The denominators are alike."""

    usual_limits = (6, 8, 10, 12, 20)
    smallest_denominator: ClassVar[int] = 3

    @property
    def denominators(self) -> Sequence[int]:
        return self.numbers or range(self.smallest_denominator, self.up_to + 1)

    def any_answer(self, rng: Rng) -> Value:
        bottom = rng.pick(self.denominators)
        return Value(1 + rng.below(bottom - 1), bottom)

    def sum_for(self, answer: Value, rng: Rng) -> Sum | None:
        top, bottom = answer
        first = 1 + rng.below(bottom - 1)
        if first == top or not 0 < top < bottom or bottom not in self.denominators:
            return None
        terms = [self.term(part, bottom) for part in (first, abs(top - first))]
        ask = f" {'+' if first < top else MINUS} ".join(map(str, terms))
        bottoms = [2 * bottom, *([bottom // 2] if bottom % 2 == 0 else [])]  # added, or cancelled
        tops = [top - 1, top + 1, abs(2 * first - top)]  # the last is of the other operation
        slips = *(Value(top, each) for each in bottoms), *(Value(each, bottom) for each in tops)
        return Sum(ask, answer, slips)

    def term(self, top: int, bottom: int) -> Value:
        return Value(top, bottom)

    @property
    def widest(self) -> tuple[str, str]:
        largest = max(self.denominators)
        fraction = f"{_as_wide(largest - 1)}/{_as_wide(largest)}"
        return f"{fraction} + {fraction}", fraction


class UnlikeFractions(Fractions):
    """The question's are in their lowest terms, so a common denominator must be found."""

    def term(self, top: int, bottom: int) -> Value:
        shared = gcd(top, bottom)
        return Value(top // shared, bottom // shared)


def _whole(ask: str, answer: int, slips: list[int]) -> Sum:
    return Sum(ask, Value(answer), tuple(map(Value, slips)))


def _a_part_of(total: int, rng: Rng) -> int:
    return 1 + rng.below(max(1, total - 1))


def _columns_out(answer: int, largest: int) -> list[int]:
    """Only in the columns that the sum's largest number has."""
    columns = (column for column in COLUMNS if column <= largest)
    return [answer + sign * column for column in columns for sign in (-1, 1)]


def _as_wide(number: int) -> str:
    return "0" * len(str(number))
