"""What the user is told of a size that would not do, and of the size that does."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import NamedTuple

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.planning import PuzzlePlan, tally_of
from puzzlebook.core.errors import Problem, one_per_place
from puzzlebook.kinds.interface import PuzzleSettings, SizeFault


class SizeTrouble(NamedTuple):
    """A puzzle as the spec has it, and why it cannot be so."""

    plan: PuzzlePlan
    fault: SizeFault

    @property
    def wanted(self) -> PuzzleSettings:
        return self.plan.seeded.unfitted

    @property
    def cause(self) -> str:
        return f"{self.wanted.size_key} {self.wanted.written_size} {self.fault.cause}"


Troubles = Mapping[Hashable, SizeTrouble]  # by size group


def size_refusals(
    plans: list[PuzzlePlan], troubles: Troubles, hopeless: Collection[Hashable] = ()
) -> list[Problem]:
    """A problem for each hopeless group, and for each given size that the plans have replaced."""
    found = {(plan.seeded.size_group, plan.number): plan.settings for plan in plans}
    problems = []
    for group, trouble in troubles.items():
        if group in hopeless:
            advice = f", and no other size would do; {trouble.fault.remedy}"
        elif trouble.wanted.is_size_given:
            advice = f"; {_advised(trouble, found[group, trouble.plan.number])}"
        else:
            continue
        problems.append(Problem(trouble.wanted.size_place, trouble.cause + advice))
    return one_per_place(problems)


def _advised(trouble: SizeTrouble, found: PuzzleSettings) -> str:
    if found.cells < trouble.wanted.cells:
        return f"the nearest size that fits is {found.written_size}, or {trouble.fault.remedy}"
    return f"{found.size_key}: {found.written_size} would do"


def fitting_warnings(puzzles: Puzzles, troubles: Troubles) -> Iterator[Problem]:
    """A warning for each entry with a resized puzzle, which says how to keep that puzzle."""
    entries: dict[int, list[PuzzlePlan]] = defaultdict(list)
    for plan in puzzles:
        entries[plan.entry].append(plan)
    for plans in entries.values():
        if resized := [plan for plan in plans if plan.seeded.size_group in troubles]:
            first = resized[0]
            trouble = troubles[first.seeded.size_group]
            outcome = f"so {_subject(resized)} {first.settings.written_size}"
            pin = _pin(resized, plans, puzzles)
            yield Problem(first.settings.size_place, f"{trouble.cause}, {outcome}; {pin}")


def _subject(resized: list[PuzzlePlan]) -> str:
    """The resized puzzles of an entry, in words that lead up to the first one's size."""
    first = resized[0]
    if len(resized) == 1:
        return f"{first.name} is"
    return f"{tally_of(resized)} are resized, {first.name} to"


def _pin(resized: list[PuzzlePlan], entry: list[PuzzlePlan], puzzles: Puzzles) -> str:
    """What to write in the spec so that no margin or font can change the first resized puzzle."""
    plan, *others = resized
    name, size = plan.settings.size_key, plan.settings.written_size
    versions = (seeded for other in entry for seeded in (other.seeded, other.replaced) if seeded)
    if all(seeded.settings.written_size == size for seeded in versions):
        return f"{name}: {size} pins it"
    if plan.pupil is not None:  # a change would fall on every pupil alike
        return "another margin or font may change them"
    seed = puzzles[plan].as_entry()["seed"]
    pin = f"changes: {{{plan.number}: {{{name}: {size}, seed: {seed}}}}} pins it"
    return f"{pin} alone, so add that and build again for the next" if others else pin
