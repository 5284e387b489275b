"""Generating a book's puzzles from their plans, no two alike."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress

from puzzlebook.book.planning import PuzzlePlan, SeededSettings
from puzzlebook.book.seeds import Seed
from puzzlebook.core.progress import Progress, unwatched
from puzzlebook.kinds.interface import GenerationError, Puzzle, SizeFault

REDRAWS = 400  # of a seed whose puzzle is already in the book

Job = tuple[PuzzlePlan, SeededSettings]
Puzzles = Mapping[PuzzlePlan, Puzzle]
Made = tuple[Puzzles, dict[PuzzlePlan, SizeFault]]


def make_puzzles(plans: list[PuzzlePlan], progress: Progress = unwatched) -> Made:
    """The plans' puzzles, in order, and the fault of the first to fail in each size group."""
    generator = _UniquePuzzles()
    puzzles: dict[PuzzlePlan, Puzzle] = {}
    failures: dict[PuzzlePlan, SizeFault] = {}
    failed_groups: set[Hashable] = set()
    for plan, seeded in progress(_jobs(plans), "Making puzzles"):
        if seeded.size_group in failed_groups:
            continue
        try:
            puzzles[plan] = generator.generate(plan, seeded)
        except GenerationError as error:
            if seeded is not plan.replaced:
                failures[plan] = error.fault
                failed_groups.add(seeded.size_group)
    return {plan: puzzles[plan] for plan in plans if plan in puzzles}, failures


def _jobs(plans: list[PuzzlePlan]) -> list[Job]:
    """The order in which puzzles are generated, and so in which they claim to be the first.

    Given seeds lead, since they cannot be drawn again. The book is made as it would be without
    `changes`, which come last, so that they disturb no other puzzle.
    """
    jobs = [(plan, plan.replaced or plan.seeded) for plan in plans]
    given = [(plan, seeded) for plan, seeded in jobs if seeded.seed.is_given]
    derived = [(plan, seeded) for plan, seeded in jobs if not seeded.seed.is_given]
    return given + derived + [(plan, plan.seeded) for plan in plans if plan.replaced]


class _UniquePuzzles:
    """Draws a seed again for as long as its puzzle is already in the book."""

    def __init__(self) -> None:
        self._owners: dict[str, PuzzlePlan] = {}  # by fingerprint
        self._exhausted: set[Hashable] = set()  # families with no new puzzle left

    def generate(self, plan: PuzzlePlan, seeded: SeededSettings) -> Puzzle:
        first = seeded.settings.generate(seeded.seed.text)
        if self._claim(first, plan) or self._is_meant_to_repeat(first, plan, seeded):
            return first
        family = plan.kind.name, seeded.settings.family
        if family not in self._exhausted:
            for other in _redrawn(seeded):
                if self._claim(other, plan):
                    return other
            self._exhausted.add(family)
        return first

    def _is_meant_to_repeat(self, puzzle: Puzzle, plan: PuzzlePlan, seeded: SeededSettings) -> bool:
        """Whether the user's own seed gave it. Two `changes` with one seed each want a new one."""
        owner = self._owners[puzzle.fingerprint]
        is_change = plan.replaced is not None and seeded is plan.seeded
        shares_seed = owner.replaced is not None and owner.seeded.seed == seeded.seed
        return seeded.seed.is_given and not (is_change and shares_seed)

    def _claim(self, puzzle: Puzzle, plan: PuzzlePlan) -> bool:
        """Whether no other plan has this puzzle. A changed plan may keep the one that it had."""
        return self._owners.setdefault(puzzle.fingerprint, plan) is plan


def _redrawn(seeded: SeededSettings) -> Iterator[Puzzle]:
    """The puzzles of other seeds, until one fails: each failure takes a long search."""
    with suppress(GenerationError):
        for attempt in range(REDRAWS):
            yield seeded.settings.generate(Seed.derived(seeded.seed.text, "again", attempt).text)
