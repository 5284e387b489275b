"""Generating a book's puzzles from their plans, no two alike."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from puzzlebook.book.planning import PuzzlePlan, SeededSettings
from puzzlebook.book.seeds import Seed
from puzzlebook.core.errors import Problem, one_per_place, refuse
from puzzlebook.kinds.interface import GenerationError, Puzzle

REDRAWS = 400  # of a seed whose puzzle is already in the book

Job = tuple[PuzzlePlan, SeededSettings]
Progress = Callable[[Sequence[Job]], Iterable[Job]]
Puzzles = dict[PuzzlePlan, Puzzle]


def make_puzzles(plans: list[PuzzlePlan], progress: Progress = iter) -> Puzzles:
    """Each plan's puzzle, in the plans' order. Raises SpecError if some cannot be made."""
    generator = _UniquePuzzles()
    puzzles: Puzzles = {}
    problems: dict[Hashable, Problem] = {}  # by params, so that each failure is met only once
    for plan, seeded in progress(_jobs(plans)):
        settings = seeded.settings
        wanted = plan.kind.name, settings.params
        if wanted in problems:
            continue
        try:
            puzzles[plan] = generator.generate(plan, seeded)
        except GenerationError as error:
            if seeded is not plan.replaced:
                problems[wanted] = settings.explain(error)
    refuse(one_per_place(problems.values()))
    return {plan: puzzles[plan] for plan in plans}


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
    """Draws a derived seed again for as long as its puzzle is already in the book."""

    def __init__(self) -> None:
        self._owners: dict[str, PuzzlePlan] = {}  # by fingerprint
        self._exhausted: set[Hashable] = set()  # families with no new puzzle left

    def generate(self, plan: PuzzlePlan, seeded: SeededSettings) -> Puzzle:
        settings, seed = seeded.settings, seeded.seed
        family = plan.kind.name, settings.family
        first = settings.generate(seed.text)
        if self._claim(first, plan) or seed.is_given or family in self._exhausted:
            return first
        for attempt in range(REDRAWS):
            other = settings.generate(Seed.derived(seed.text, "again", attempt).text)
            if self._claim(other, plan):
                return other
        self._exhausted.add(family)
        return first

    def _claim(self, puzzle: Puzzle, plan: PuzzlePlan) -> bool:
        """Whether no other plan has this puzzle. A changed plan may keep the one that it had."""
        return self._owners.setdefault(puzzle.fingerprint, plan) is plan
