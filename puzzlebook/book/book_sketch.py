"""A book that is laid out at once, and has puzzles only on the pages that are asked for.

A page is nearly always as it will be in the whole book. It differs where that would draw a puzzle
again, because it repeats another or because one of its size cannot be made.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from puzzlebook.book.building import separate_cover
from puzzlebook.book.fitting import fit_book, with_scenes
from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.composing import page_alone
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.pagination import Pagination
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.canvas.marks import Drawing
from puzzlebook.kinds.interface import Puzzle


@dataclass(frozen=True)
class BookSketch:
    """Drawing a page of it may raise SpecError or GenerationError."""

    pagination: Pagination
    puzzles: Puzzles

    @classmethod
    def of(cls, book: BookSpec) -> "BookSketch":
        """Raises SpecError if it cannot be laid out."""
        layout = PageLayout(book, book.paper)
        fitted = fit_book(layout, key_apart=False, make=lambda plans: (_PuzzlesOnDemand(plans), {}))
        return cls(with_scenes(fitted, key_apart=False), fitted.puzzles)

    def page(self, number: int) -> Drawing:
        return page_alone(number, self.pagination, self.puzzles)

    def cover(self) -> Drawing | None:
        return separate_cover(self.pagination.layout, len(self.pagination.pages), self.puzzles)


class _PuzzlesOnDemand(Mapping[PuzzlePlan, Puzzle]):
    def __init__(self, plans: list[PuzzlePlan]) -> None:
        self._plans, self._made = plans, cache(_generated)

    def __getitem__(self, plan: PuzzlePlan) -> Puzzle:
        return self._made(plan)

    def __iter__(self) -> Iterator[PuzzlePlan]:
        return iter(self._plans)

    def __len__(self) -> int:
        return len(self._plans)


def _generated(plan: PuzzlePlan) -> Puzzle:
    return plan.settings.generate(plan.seeded.seed.text)
