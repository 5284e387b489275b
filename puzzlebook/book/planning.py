"""Every puzzle of a book, settled in full before any is generated."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from puzzlebook.book.casting import Cast, Casting
from puzzlebook.book.entries import kind_of
from puzzlebook.book.insert_entries import Insert
from puzzlebook.book.items import Item, changed, entry_items
from puzzlebook.book.limits import too_many_cells
from puzzlebook.book.seeds import Seed, SeedAllocator
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import refuse
from puzzlebook.core.geometry import Box, Size
from puzzlebook.core.wording import counted, listing
from puzzlebook.kinds.interface import (
    BookStyle,
    Bookwide,
    CommonKeys,
    Dealer,
    EntryItem,
    HeroAndGoal,
    Kind,
    PuzzleSettings,
    Slot,
    Staging,
)
from puzzlebook.kinds.registry import DEFAULT_KIND
from puzzlebook.spec.pupils import Pupil
from puzzlebook.spec.values import whole_level


@dataclass(frozen=True)
class SeededSettings:
    """All that it takes to generate a puzzle."""

    settings: PuzzleSettings
    seed: Seed
    unfitted: PuzzleSettings  # as the spec has them, before any other size was tried
    size_group: Hashable  # the same for puzzles that are resized together


@dataclass(frozen=True, eq=False)
class Owner:
    """The pupil whom a copy of the book is for."""

    pupil: Pupil
    label: str  # the name as it is printed: not at all if the fonts cannot set it


@dataclass(frozen=True, eq=False)
class PuzzlePlan:
    """One puzzle's place in a book's order, with its words, settings and seed."""

    number: int
    owner: Owner | None  # in a class set
    entry: int  # the number of its entry's first puzzle
    opens_section: bool  # whether it is the first of its mix or, if it is in none, of its entry
    title: str  # its own, or else "Maze 7"
    heading: str  # the title as it stands over the puzzle
    caption: str
    cast: Cast
    seeded: SeededSettings
    replaced: SeededSettings | None  # the puzzle that `changes` took out, if it is another

    @property
    def pupil(self) -> str | None:
        """Its pupil's name, as the class list has it."""
        return self.owner.pupil.name if self.owner else None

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
        return f"{self.keys.noun} {self.number}"

    @property
    def full_title(self) -> str:
        return " · ".join(filter(None, (self.pupil, self.heading or str(self.number))))

    @property
    def stars(self) -> int:
        """Its level to the nearest star, or 0 if it has none."""
        level = self.settings.level
        return whole_level(level) if level else 0

    @property
    def characters(self) -> HeroAndGoal:
        """Its own hero and goal, or else its scene's."""
        hero, goal = self.cast.hero, self.cast.goal
        if hero and goal:
            return HeroAndGoal(hero.icon, goal.icon)
        return self.settings.characters

    def slot(self, box: Box, style: BookStyle, staging: Staging | None = None) -> Slot:
        """A slot for the puzzle itself, as opposed to its answer."""
        return Slot(box, style, is_solved=self.keys.show_solution, staging=staging)


BookPlan = list[PuzzlePlan | Insert]
Sizes = Mapping[Hashable, Size]  # by size group, in place of the spec's


def plan_copies(book: BookSpec, sizes: Sizes) -> list[BookPlan]:
    """The book in order, once for each pupil. Raises SpecError if it has too many cells."""
    namesakes: Counter[Pupil | None] = Counter()
    copies: list[BookPlan] = []
    for owner in _owners(book) or [None]:
        pupil = owner.pupil if owner else None
        seeds = SeedAllocator(book.seed, pupil, namesakes[pupil])
        namesakes[pupil] += 1
        planner = _Planner(book, sizes, owner, seeds, Casting(), {})
        items = entry_items(book, pupil.level, pupil.group) if pupil else entry_items(book)
        copies.append([planner.plan(i) if isinstance(i, EntryItem) else i for i in items])
    plans = plans_of(*copies)
    refuse(too_many_cells(plan.settings for plan in plans))
    if book.changes:  # the puzzles that they replace are generated too
        refuse(too_many_cells((plan.replaced or plan.seeded).settings for plan in plans))
    return copies


def plans_of(*copies: BookPlan) -> list[PuzzlePlan]:
    return [part for parts in copies for part in parts if isinstance(part, PuzzlePlan)]


def printed_name(plans: Iterable[PuzzlePlan]) -> str:
    """That of the pupil who has all these puzzles, if there is one."""
    owner, *others = {plan.owner for plan in plans} or {None}
    return owner.label if owner and not others else ""


def _owners(book: BookSpec) -> list[Owner | None]:
    named = zip(book.pupils, book.pupil_names, strict=True)
    return [Owner(pupil, "" if book.typeface.fault(name) else name) for pupil, name in named]


def tally_of(plans: Iterable[PuzzlePlan]) -> str:
    """How many there are of each kind, as in "12 mazes" or "3 puzzles (2 mazes and 1 sudoku)"."""
    counts = Counter(plan.keys.noun for plan in plans) or Counter({DEFAULT_KIND: 0})
    each = listing((counted(count, noun) for noun, count in counts.items()), "and")
    return f"{counted(counts.total(), 'puzzle')} ({each})" if len(counts) > 1 else each


def numbered_title(kind_name: str, number: int, words: dict[str, str]) -> str:
    """The heading of a puzzle that has none of its own: "Maze 7"."""
    return f"{words[kind_name]} {number}".strip()


@dataclass(frozen=True)
class _Planner:
    """Plans the puzzles of a book, or of one pupil, which it must be given in order."""

    book: BookSpec
    sizes: Sizes
    owner: Owner | None
    seeds: SeedAllocator
    casting: Casting
    dealers: dict[str | None, Dealer]  # the book's, and one for each seed that an entry gives

    def plan(self, item: Item) -> PuzzlePlan:
        dealer = self.dealers.setdefault(item.keys.seed, Dealer(item.keys.seed or self.book.seed))
        spare = dealer.aside() if item.number in self.book.changes else None
        seeded, replaced = self._seeded(item, dealer), None
        if spare:
            item, original = changed(item, self.book), seeded
            seeded = self._seeded(item, spare, self._seed_of_change(item, original.seed))
            if (seeded.settings.params, seeded.seed) != (original.settings.params, original.seed):
                replaced = original
        title, heading = self._title_and_heading(item, seeded.settings)
        caption = item.turn_of(item.keys.caption)
        return PuzzlePlan(
            number=item.number,
            owner=self.owner,
            entry=item.first_number,
            opens_section=item.position == 0,
            title=title,
            heading=heading,
            caption=seeded.settings.caption if caption is None else _filled_in(caption, item),
            cast=self.casting.cast(item, seeded.settings),
            seeded=seeded,
            replaced=replaced,
        )

    def _title_and_heading(self, item: Item, settings: PuzzleSettings) -> tuple[str, str]:
        own = item.turn_of(item.keys.title)
        own = settings.title if own is None else own
        if own is None:
            title = numbered_title(item.keys.kind_name, item.number, self.book.vocabulary)
            return title, title
        title = _filled_in(own, item)
        lacks_number = title and title == own and item.version.titles_keep_numbers
        return title, f"{item.number}. {title}" if lacks_number else title

    def _seeded(self, item: Item, dealer: Dealer, seed: Seed | None = None) -> SeededSettings:
        """The item's settings at its group's size, with the seed that this size gives them."""
        bookwide = Bookwide(self.book.paper, self.book.text_size, self.book.vocabulary, dealer)
        unfitted = kind_of(item.keys).settle(item, bookwide)
        group = _size_group(item, unfitted)
        resized = unfitted.resized(self.sizes[group]) if group in self.sizes else None
        settings = resized or unfitted
        return SeededSettings(settings, seed or self._seed(item, settings), unfitted, group)

    def _seed(self, item: Item, settings: PuzzleSettings) -> Seed:
        if item.keys.seed is None:
            return self.seeds.next_for(item.keys.kind_name, settings.seed_key())
        return self.seeds.for_entry(item.keys.seed, item.index)

    def _seed_of_change(self, item: Item, old: Seed) -> Seed:
        """The seed that the item's change gives or, if it gives none, the old one."""
        if item.keys.seed is not None and self.book.changes[item.number].gives("seed"):
            return self.seeds.for_change(item.keys.seed, item.number)
        return old


def _filled_in(text: str, item: Item) -> str:
    return text.replace("{n}", str(item.number)) if item.version.fills_in_numbers else text


def _size_group(item: Item, settings: PuzzleSettings) -> Hashable:
    """The line that gives the size or, with none, the entry's puzzles that are alike."""
    if settings.is_size_given:
        return settings.size_place
    return item.first_number, settings.params
