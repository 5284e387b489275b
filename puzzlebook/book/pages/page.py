"""A page before it is drawn: what it holds, and what it needs of its place in the book."""

from collections.abc import Callable
from dataclasses import dataclass, field

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Marks
from puzzlebook.kinds.interface import Slot


@dataclass(frozen=True)
class BookIndex:
    """What a page may need to know of the finished book."""

    puzzles: Puzzles
    page_of: dict[PuzzlePlan, int]
    contents: list[tuple[str, int]]  # each a title and its page number


@dataclass(frozen=True)
class Page:
    """One side of a sheet, with slots where its puzzles will be drawn."""

    marks: Marks = ()
    later: Callable[[BookIndex], Marks] | None = None  # what can be drawn only once all is placed
    slots: dict[PuzzlePlan, Slot] = field(default_factory=dict)  # for puzzles or answers
    heading: str = ""  # for the contents and the bookmarks
    on_right: bool = False  # whether it must be a right-hand page
    numbered: bool = True

    @property
    def is_blank(self) -> bool:
        return not (self.marks or self.later or self.slots)

    @property
    def puzzles(self) -> list[PuzzlePlan]:
        """The puzzles on the page, not counting answers."""
        return [plan for plan, slot in self.slots.items() if not slot.is_answer]


BLANK = Page(numbered=False)
