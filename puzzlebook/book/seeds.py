"""Which seed each puzzle gets. This is part of format version 1."""

from collections import Counter
from dataclasses import dataclass, replace

from puzzlebook.core.rng import derive_seed
from puzzlebook.kinds.maze.params import Recipe
from puzzlebook.spec.class_list import Pupil


@dataclass(frozen=True)
class Seeded:
    recipe: Recipe
    is_given: bool  # a given seed is never drawn again


class Seeds:
    """The seeds of a book, or of one pupil's sheets."""

    def __init__(self, book_seed: str, pupil: Pupil | None, namesakes: int) -> None:
        """`namesakes` is how many earlier pupils have the same name and level."""
        self._book_seed = book_seed
        self._owner = (pupil.name, pupil.level, namesakes) if pupil else None
        self._twins: Counter[int] = Counter()

    def for_entry(self, recipe: Recipe, given: str | None, index: int) -> Seeded:
        """Counting twins, and not all puzzles, keeps each maze while others come and go."""
        if given is not None:
            return self._from_given(recipe, given, index)
        kind = derive_seed(self._owner, self._book_seed, recipe.likeness())
        self._twins[kind] += 1
        return _derived(recipe, kind, self._twins[kind])

    def for_change(self, recipe: Recipe, given: str | None, number: int, old: Seeded) -> Seeded:
        if given is None:
            return replace(old, recipe=replace(recipe, seed=old.recipe.seed))
        return self._from_given(recipe, given, number if self._owner else 0)

    def _from_given(self, recipe: Recipe, given: str, index: int) -> Seeded:
        if self._owner or index:
            return _derived(recipe, self._owner, given, index)
        return Seeded(replace(recipe, seed=given), is_given=True)


def _derived(recipe: Recipe, *parts: object) -> Seeded:
    return Seeded(replace(recipe, seed=str(derive_seed(*parts))), is_given=False)
