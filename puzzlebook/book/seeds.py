"""Which seed each puzzle gets. This is part of format version 1."""

from collections import Counter
from dataclasses import dataclass, replace

from puzzlebook.core.rng import derive_seed
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.spec.class_list import Pupil


@dataclass(frozen=True)
class Seeded:
    params: MazeParams
    is_given: bool  # a given seed is never drawn again


class SeedAllocator:
    """The seeds of a book, or of one pupil's sheets."""

    def __init__(self, book_seed: str, pupil: Pupil | None, namesakes: int) -> None:
        """`namesakes` is how many earlier pupils have the same name and level."""
        self._book_seed = book_seed
        self._owner = (pupil.name, pupil.level, namesakes) if pupil else None
        self._twins: Counter[int] = Counter()

    def for_entry(self, params: MazeParams, given: str | None, index: int) -> Seeded:
        """Counting twins, and not all puzzles, keeps each maze while others come and go."""
        if given is not None:
            return self._from_given(params, given, index)
        kind = derive_seed(self._owner, self._book_seed, params.seed_key())
        self._twins[kind] += 1
        return _derived(params, kind, self._twins[kind])

    def for_change(self, params: MazeParams, given: str | None, number: int, old: Seeded) -> Seeded:
        if given is None:
            return replace(old, params=replace(params, seed=old.params.seed))
        return self._from_given(params, given, number if self._owner else 0)

    def _from_given(self, params: MazeParams, given: str, index: int) -> Seeded:
        if self._owner or index:
            return _derived(params, self._owner, given, index)
        return Seeded(replace(params, seed=given), is_given=True)


def _derived(params: MazeParams, *parts: object) -> Seeded:
    return Seeded(replace(params, seed=str(derive_seed(*parts))), is_given=False)
