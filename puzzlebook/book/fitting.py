"""Laying out and generating a book, with another size for each puzzle whose own will not do.

The book is planned again with the new size, so the puzzles are those that the spec would give
with that `size` written in. A size that the program chose is replaced, with a warning. A size
that the user gave is refused, and the error names the size that was found.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from puzzlebook.book.generating import Made, Puzzles, make_puzzles
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.pagination import Pagination, paginate
from puzzlebook.book.planning import BookPlan, PuzzlePlan, plan_copies, plans_of
from puzzlebook.book.size_advice import SizeTrouble, fitting_warnings, size_refusals
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import Problem, SpecError, refuse
from puzzlebook.core.geometry import Size
from puzzlebook.kinds.interface import GenerationError, SizeFault, Slot

# A size at which a puzzle cannot be generated is slow to find out, so not every one is tried.
GROWTH = 1.15  # the least ratio of a size's cells to those of the last size tried
LAST_RESORTS = 4  # how many of the largest sizes are tried at the end

Slots = dict[PuzzlePlan, Slot]


@dataclass(frozen=True)
class FittedBook:
    copies: list[BookPlan]
    pagination: Pagination
    puzzles: Puzzles
    warnings: list[Problem]


def fit_book(
    layout: PageLayout, key_apart: bool, make: Callable[[list[PuzzlePlan]], Made] = make_puzzles
) -> FittedBook:
    """The book's pages and puzzles. Raises SpecError if a given size, or every size, fails."""
    search = _SizeSearch(layout.book)
    while True:
        copies = plan_copies(layout.book, search.sizes)
        pagination = paginate(copies, layout, key_apart)
        plans, slots = plans_of(*copies), pagination.slots
        faults = _misfits(slots)
        if not faults:
            refuse(size_refusals(plans, search.troubles))
            puzzles, faults = make(plans)
            if not faults:
                warnings = list(fitting_warnings(puzzles, search.troubles))
                return FittedBook(copies, pagination, puzzles, warnings)
        search.resize(faults, slots)
        if search.hopeless:
            plans = plans_of(*plan_copies(layout.book, search.sizes))
            raise SpecError(*size_refusals(plans, search.troubles, search.hopeless))


def with_scenes(fitted: FittedBook, key_apart: bool) -> Pagination:
    """The pages as they are printed. Scenes come after fitting, so that none changes a puzzle."""
    if not any(plan.cast.scene for plan in fitted.puzzles):
        return fitted.pagination
    return paginate(fitted.copies, replace(fitted.pagination.layout, shows_scenes=True), key_apart)


def _misfits(slots: Slots) -> dict[PuzzlePlan, SizeFault]:
    """The faults of the puzzles that are too fine for their slots, the worst first."""
    roominess = {plan: plan.settings.roominess(slot) for plan, slot in slots.items()}
    cramped = sorted((plan for plan in slots if roominess[plan] < 1), key=roominess.__getitem__)
    return {plan: plan.settings.misfit(slots[plan]) for plan in cramped}


@dataclass
class _SizeSearch:
    """Finds a size for each size group that is in trouble, and never offers one twice."""

    book: BookSpec
    sizes: dict[Hashable, Size] = field(default_factory=dict)
    troubles: dict[Hashable, SizeTrouble] = field(default_factory=dict)  # the first of each group
    hopeless: set[Hashable] = field(default_factory=set)  # the groups that no size suits
    _tried: set[tuple[Hashable, Size]] = field(default_factory=set)

    def resize(self, faults: dict[PuzzlePlan, SizeFault], slots: Slots) -> None:
        """Give each faulty puzzle's group the nearest size that suits all its puzzles."""
        members: dict[Hashable, Slots] = defaultdict(dict)
        for plan, slot in slots.items():
            members[plan.seeded.size_group][plan] = slot
        for plan, fault in faults.items():
            group = plan.seeded.size_group
            if group not in members:
                continue  # it has had its turn
            self.troubles.setdefault(group, SizeTrouble(plan, fault))
            sizes = _sizes_to_try(plan, members.pop(group))
            if size := next((size for size in sizes if self._generates(group, size)), None):
                self.sizes[group] = size
            else:
                self.hopeless.add(group)

    def _generates(self, group: Hashable, size: Size) -> bool:
        """Whether all the group's puzzles can be made, with the seeds that this size gives them."""
        if (group, size) in self._tried:
            return False
        self._tried.add((group, size))
        plans = plans_of(*plan_copies(self.book, self.sizes | {group: size}))
        try:
            for plan in plans:
                if plan.seeded.size_group == group:
                    plan.settings.try_generating(plan.seeded.seed.text)
        except GenerationError:
            return False
        return True


def _sizes_to_try(faulty: PuzzlePlan, members: Slots) -> Iterator[Size]:
    """Sizes that fit every member's slot: the nearest, and then ever larger ones."""
    own, slot = faulty.seeded.unfitted, members[faulty]
    cells = {size: other.cells for size in own.other_sizes(slot) if (other := own.resized(size))}
    # A puzzle that fits its slot is faulty because it has too few cells.
    fewest = own.cells + 1 if own.roominess(slot) >= 1 else 0.0
    for size in cells:
        if cells[size] >= fewest and _fits_all(size, members):
            yield size
            fewest = GROWTH * cells[size]
    largest_first = sorted(cells, key=cells.__getitem__, reverse=True)
    yield from islice((size for size in largest_first if _fits_all(size, members)), LAST_RESORTS)


def _fits_all(size: Size, members: Slots) -> bool:
    for plan, slot in members.items():
        settings = plan.seeded.unfitted.resized(size)
        if settings is None or settings.roominess(slot) < 1:
            return False
    return True
