"""The three classes that a kind of puzzle implements."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple

from puzzlebook.canvas.marks import Marks
from puzzlebook.canvas.pictures import Icon
from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.geometry import Box, Size
from puzzlebook.core.paper import TrimSize
from puzzlebook.kinds.interface.dealer import Dealer
from puzzlebook.kinds.interface.flags import Flag
from puzzlebook.kinds.interface.items import EntryItem, Keys
from puzzlebook.kinds.interface.ornaments import Ornaments
from puzzlebook.kinds.interface.slots import DrawnPuzzle, HeroAndGoal, Slot
from puzzlebook.kinds.interface.spec_keys import CommonKeys

MOST_CELLS = 250_000  # in one puzzle


class SizeFault(NamedTuple):
    """Why a size will not do, in the parts of a message: "size 9x9 {cause}; {remedy}"."""

    cause: str  # such as "gives corridors under 1 mm wide"
    remedy: str  # other than another size


class GenerationError(Exception):
    """No puzzle was found, since its size is too small for what it must hold."""

    def __init__(self, fault: SizeFault) -> None:
        self.fault = fault


class Bookwide(NamedTuple):
    """What a book gives all its puzzles to be settled with."""

    paper: TrimSize
    text_size: float | None  # in points, if it is in large print
    words: Mapping[str, str]
    dealer: Dealer


class Puzzle(ABC):
    """One generated puzzle, with its solution."""

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """A short hash, the same only for puzzles that a solver would call the same."""

    @property
    @abstractmethod
    def score(self) -> int | None:
        """How hard it is, on its kind's own scale, or None if there is nothing to solve."""

    @property
    def written_answer(self) -> str:
        """The words or the number that a solver writes down, if there are any."""
        return ""

    @abstractmethod
    def as_entry(self) -> dict[str, object]:
        """The entry that gives this same puzzle in any book."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """The keys of the report that belong to its kind."""

    @abstractmethod
    def draw(self, slot: Slot) -> DrawnPuzzle:
        """The puzzle or its answer, as large as the slot allows."""

    @abstractmethod
    def verify(self, page: PrintedPage, slot: Slot, box: Box) -> Iterator[str]:
        """What the pixels show to be wrong with it. `box` is its drawing's box on the page."""

    def warnings(self) -> Iterator[Problem]:
        """What the user may not have meant, though it can be printed."""
        yield from ()


@dataclass(frozen=True, eq=False)
class PuzzleSettings(ABC):
    """All that is known of a puzzle before it is generated: enough to lay out its pages."""

    keys: CommonKeys
    params: Hashable  # everything but the seed that decides the puzzle, and nothing of its look
    caption: str  # the line under the heading, unless the entry has its own

    size_key: ClassVar[str] = "size"  # the key that fitting finds another value for

    @property
    def title(self) -> str | None:
        """Its heading, if what it holds gives it one and its entry does not."""
        return None

    @property
    def family(self) -> Hashable:
        """Equal for settings that reach much the same puzzles, and so run out together."""
        return self.params

    @property
    @abstractmethod
    def cells(self) -> int:
        """Its size, which counts towards a book's limits."""

    @property
    @abstractmethod
    def level(self) -> int | None:
        """The difficulty to print, in hundredths, or None for no stars."""

    @property
    def characters(self) -> HeroAndGoal:
        return HeroAndGoal()

    @property
    def pictures(self) -> set[Icon]:
        """Those that are part of the puzzle, and so must not also stand in its scene."""
        return set()

    @property
    def outline_picture(self) -> Icon | None:
        """What it is shaped like, which would make an odd hero or goal."""
        return None

    @property
    def is_in_picture(self) -> bool:
        """Whether a picture is printed round it, which dwarfs all else on the page."""
        return False

    @property
    def starts_at_top(self) -> bool:
        """Whether its start is sure to be on its upper side."""
        return False

    @property
    def has_goal_within(self) -> bool:
        """Whether its finish is in its middle, where there is room only for a small goal."""
        return False

    @property
    def has_ends(self) -> bool:
        """Whether it has a start and a finish, for which a bystander could be taken."""
        return False

    @property
    def takes_characters(self) -> bool:
        """Whether a scene's hero and goal may stand at its start and its finish."""
        return False

    @property
    def has_answer(self) -> bool:
        return True

    @property
    def widest_answer(self) -> str:
        """A text as wide as its written answer can be, or "" if it has none."""
        return ""

    @abstractmethod
    def seed_key(self) -> object:
        """The data that a derived seed is hashed from. Once released, it may never change."""

    @abstractmethod
    def generate(self, seed: str) -> Puzzle:
        """The same puzzle for the same params and seed, for ever. May raise GenerationError."""

    def try_generating(self, seed: str) -> None:
        """Raise GenerationError if `generate` would. A kind may have a quicker way to tell."""
        self.generate(seed)

    def example_in(self, slot: Slot, seed: str) -> Marks:
        """A puzzle that is none of the book's, or nothing if there is none that fits the slot."""
        with suppress(GenerationError):
            if self.roominess(slot) >= 1:
                return self.generate(f"example {seed}").draw(slot).marks
        return ()

    @abstractmethod
    def roominess(self, slot: Slot) -> float:
        """How many times larger it is in the slot than it need be. Under 1, it does not fit."""

    @abstractmethod
    def misfit(self, slot: Slot) -> SizeFault:
        """Why it cannot go in a slot whose roominess is under 1."""

    def is_comfortable(self, slot: Slot) -> bool:
        """Whether it has room to spare in the slot, so that a scene may take the rest."""
        return self.roominess(slot) > 1

    def slot_warnings(self, slot: Slot) -> Iterator[Problem]:
        """What will be awkward about solving it in a slot that it fits."""
        yield from ()

    @property
    @abstractmethod
    def written_size(self) -> str:
        """Its size, as its `size_key` takes it."""

    @property
    def is_size_given(self) -> bool:
        """Whether the user chose the size. If so it is never changed, only advised on."""
        return getattr(self.keys, self.size_key, None) is not None

    @property
    def size_place(self) -> SourcePlace:
        """The place of the key that most likely set its size."""
        return self.keys.place(self.size_key, "per_page", "difficulty")

    def other_sizes(self, slot: Slot) -> Sequence[Size]:
        """The sizes at which it would fit the slot, the nearest to its own first."""
        return ()

    def resized(self, size: Size) -> "PuzzleSettings | None":
        """The settings that its entry would give with this size, or None if it cannot have it."""
        return None


class Kind(ABC, Generic[Keys]):
    """A kind of puzzle. The spec's validation, schema and flags follow from it."""

    keys: type[Keys]
    instructions: str  # the name of the built-in word that says how to play
    other_words: tuple[str, ...] = ()  # the built-in ones that it prints, besides its name
    optional_words: tuple[str, ...] = ()  # those that a language of the user's own may leave out
    flags: tuple[Flag, ...] = ()

    @property
    def name(self) -> str:
        return self.keys.kind_name

    @property
    def words(self) -> tuple[str, ...]:
        """The names of the built-in words that only a book with this kind needs."""
        return self.name, self.instructions, *self.other_words

    @property
    def ornaments(self) -> Ornaments:
        return Ornaments(self.example)

    def choices(self) -> dict[str, dict[str, str]]:
        """For `puzzlebook list`: the names that its keys take, each with a note or ""."""
        return {}

    def conflicts(self, items: Sequence[EntryItem[Keys]], defaults: Keys) -> Iterator[Problem]:
        """Keys of the book's puzzles of this kind that are fine alone but cannot go together."""
        yield from ()

    @abstractmethod
    def settle(self, item: EntryItem[Keys], book: Bookwide) -> PuzzleSettings:
        """The item's settings, with a value chosen for each key that is left out."""

    @abstractmethod
    def example(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        """A small solved puzzle for the instructions, or nothing if the slot is too small."""
