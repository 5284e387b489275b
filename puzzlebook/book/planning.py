"""Every puzzle of a book, settled in full before any is generated."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from typing import Any

from puzzlebook.book.entries import kind_of
from puzzlebook.book.insert_entries import Insert
from puzzlebook.book.items import Item, changed, entry_items
from puzzlebook.book.limits import too_many_cells
from puzzlebook.book.seeds import Seed, SeedAllocator
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import refuse
from puzzlebook.core.geometry import Box
from puzzlebook.core.wording import counted, listing
from puzzlebook.kinds.interface import BookStyle, CommonKeys, EntryItem, Kind, PuzzleSettings, Slot
from puzzlebook.kinds.registry import DEFAULT_KIND
from puzzlebook.spec.class_list import Pupil
from puzzlebook.spec.values import ONE_LEVEL


@dataclass(frozen=True)
class SeededSettings:
    """All that it takes to generate a puzzle."""

    settings: PuzzleSettings
    seed: Seed


@dataclass(frozen=True, eq=False)
class PuzzlePlan:
    """One puzzle's place in a book's order, with its words, settings and seed."""

    number: int
    pupil: str | None
    opens_entry: bool
    title: str
    caption: str
    seeded: SeededSettings
    replaced: SeededSettings | None  # the puzzle that `changes` took out, if it is another

    @property
    def settings(self) -> PuzzleSettings:
        return self.seeded.settings

    @property
    def keys(self) -> CommonKeys:
        return self.settings.keys

    @property
    def kind(self) -> Kind[Any]:
        return kind_of(self.keys)

    @property
    def name(self) -> str:
        """What messages call it: "maze 7"."""
        return f"{self.kind.name} {self.number}"

    @property
    def full_title(self) -> str:
        return " · ".join(filter(None, (self.pupil, self.title or str(self.number))))

    @property
    def stars(self) -> int:
        """Its level to the nearest star, with a half rounded down, or 0 if it has none."""
        level = self.settings.level
        return ceil(level / ONE_LEVEL - 1 / 2) if level else 0

    def slot(self, box: Box, style: BookStyle) -> Slot:
        """A slot for the puzzle itself, as opposed to its answer."""
        return Slot(box, style, is_solved=self.keys.show_solution)


BookPlan = list[PuzzlePlan | Insert]


def plan_book(book: BookSpec) -> BookPlan:
    """The book in order, once for each pupil. Raises SpecError if it has too many cells."""
    namesakes: Counter[Pupil | None] = Counter()
    parts: BookPlan = []
    for pupil in book.pupils or [None]:
        seeds = SeedAllocator(book.seed, pupil, namesakes[pupil])
        namesakes[pupil] += 1
        for item in entry_items(book, pupil.level if pupil else None):
            parts.append(_plan(item, book, pupil, seeds) if isinstance(item, EntryItem) else item)
    plans = plans_of(parts)
    refuse(too_many_cells(plan.settings for plan in plans))
    if book.changes:  # the puzzles that they replace are generated too
        refuse(too_many_cells((plan.replaced or plan.seeded).settings for plan in plans))
    return parts


def plans_of(parts: BookPlan) -> list[PuzzlePlan]:
    return [part for part in parts if isinstance(part, PuzzlePlan)]


def tally_of(plans: Iterable[PuzzlePlan]) -> str:
    """How many there are of each kind, as in "12 mazes"."""
    counts = Counter(plan.kind.name for plan in plans) or {DEFAULT_KIND.name: 0}
    return listing((counted(count, name) for name, count in counts.items()), "and")


def numbered_title(kind_name: str, number: int, words: dict[str, str]) -> str:
    """The heading of a puzzle that has none of its own: "Maze 7"."""
    return f"{words[kind_name]} {number}".strip()


def _plan(item: Item, book: BookSpec, pupil: Pupil | None, seeds: SeedAllocator) -> PuzzlePlan:
    seeded, replaced = _seeded(item, book, seeds), None
    if item.number in book.changes:
        item, original = changed(item, book), seeded
        seeded = _seeded_change(item, book, seeds, original.seed)
        if (seeded.settings.params, seeded.seed) != (original.settings.params, original.seed):
            replaced = original
    title, caption = item.turn_of(item.keys.title), item.turn_of(item.keys.caption)
    if title is None:
        title = numbered_title(item.keys.kind_name, item.number, book.vocabulary)
    return PuzzlePlan(
        number=item.number,
        pupil=pupil.name if pupil else None,
        opens_entry=item.index == 0,
        title=title,
        caption=seeded.settings.caption if caption is None else caption,
        seeded=seeded,
        replaced=replaced,
    )


def _seeded(item: Item, book: BookSpec, seeds: SeedAllocator) -> SeededSettings:
    settings = _settled(item, book)
    if item.keys.seed is None:
        return SeededSettings(settings, seeds.next_for(item.keys.kind_name, settings.seed_key()))
    return SeededSettings(settings, seeds.for_entry(item.keys.seed, item.index))


def _seeded_change(item: Item, book: BookSpec, seeds: SeedAllocator, old: Seed) -> SeededSettings:
    """A changed puzzle keeps its old seed, unless the change gives it another."""
    settings = _settled(item, book)
    if item.keys.seed is not None and book.changes[item.number].gives("seed"):
        return SeededSettings(settings, seeds.for_change(item.keys.seed, item.number))
    return SeededSettings(settings, old)


def _settled(item: Item, book: BookSpec) -> PuzzleSettings:
    return kind_of(item.keys).settle(item, book.paper, book.vocabulary)
