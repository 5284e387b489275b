"""Which seed each puzzle gets. This is part of format version 1."""

from collections import Counter
from typing import NamedTuple

from puzzlebook.core.rng import derive_seed
from puzzlebook.spec.pupils import Pupil


class Seed(NamedTuple):
    text: str
    is_given: bool = False  # by the user, and so never drawn again

    @classmethod
    def derived(cls, *parts: object) -> "Seed":
        return cls(str(derive_seed(*parts)))


class SeedAllocator:
    """Hands out the seeds of a book, or of one pupil's sheets."""

    def __init__(self, book_seed: str, pupil: Pupil | None, namesakes: int) -> None:
        """`namesakes` is how many earlier pupils have the same name and level."""
        self._book_seed = book_seed
        self._owner = (pupil.name, pupil.level, namesakes) if pupil else None
        self._counts: Counter[tuple[str, int]] = Counter()

    def next_for(self, kind_name: str, seed_key: object) -> Seed:
        """The seed of the next puzzle whose entry gives none.

        It depends on how many puzzles of its kind and key came before, and not on its place in
        the book. So adding or removing a different puzzle never changes this one.
        """
        series = derive_seed(self._owner, self._book_seed, seed_key)
        self._counts[kind_name, series] += 1
        return Seed.derived(series, self._counts[kind_name, series])

    def for_entry(self, given: str, index: int) -> Seed:
        """The entry's own seed for its first puzzle, and others from it for the rest or a pupil."""
        if self._owner or index:
            return Seed.derived(self._owner, given, index)
        return Seed(given, is_given=True)

    def for_change(self, given: str, number: int) -> Seed:
        """The seed that `changes` gives the puzzle of this number."""
        return self.for_entry(given, number if self._owner else 0)
