"""One puzzle's share of its entry: its turn of each list, and its point on each ramp."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Generic, TypeVar

from puzzlebook.kinds.interface.spec_keys import CommonKeys
from puzzlebook.kinds.interface.versions import FormatDefaults
from puzzlebook.spec.fields import BookTurns, Turns

T = TypeVar("T")
Keys = TypeVar("Keys", bound=CommonKeys)


@dataclass(frozen=True)
class EntryItem(Generic[Keys]):
    keys: Keys
    index: int  # within the entry, from 0
    total: int  # of the entry's puzzles
    number: int  # as printed
    first_number: int  # of its entry's first puzzle
    position: int  # within its mix or, if it is in none, its entry; from 0
    language: str  # the book's
    version: FormatDefaults
    pupil_level: int | None = None

    @property
    def level(self) -> int | None:
        """In hundredths, from 100 for beginner. A pupil's own level overrules the entry's."""
        if self.pupil_level:
            return self.pupil_level
        ramp = self.keys.difficulty
        return self.along(ramp.first, ramp.last) if ramp else None

    def turn_of(self, options: Turns[T]) -> T:
        turn = self.number - 1 if isinstance(options, BookTurns) else self.index
        return options[turn % len(options)]

    def along(self, first: int, last: int) -> int:
        """This item's point on a ramp. A half rounds up."""
        steps = max(1, self.total - 1)
        risen = Fraction((last - first) * self.index, steps)
        return first + floor(risen + Fraction(1, 2))
