"""A page before it is drawn: what it holds, and what it needs of its place in the book."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle, Slot


@dataclass(frozen=True)
class BookIndex:
    """What a page may need to know of the finished book."""

    puzzles: Puzzles
    page_of: dict[PuzzlePlan, int]
    contents: list[tuple[str, int]]  # each a title and its page number


class ArtFrame(NamedTuple):
    """Where a page's art goes."""

    box: Box  # all that it covers
    safe: Box  # where a thing is sure to be seen whole
    radius: float = 0  # of its corners


# What goes behind a page's marks, given its frame, those marks and the puzzles among them.
PageArt = Callable[[ArtFrame, Marks, list[DrawnPuzzle]], Marks]


@dataclass(frozen=True)
class Page:
    """One side of a sheet, with slots where its puzzles will be drawn."""

    marks: Marks = ()
    later: Callable[[BookIndex], Marks] | None = None  # what can be drawn only once all is placed
    slots: dict[PuzzlePlan, Slot] = field(default_factory=dict)  # for puzzles or answers
    listed: dict[PuzzlePlan, Box] = field(default_factory=dict)  # answers that are only written
    heading: str = ""  # for the contents and the bookmarks
    on_right: bool = False  # whether it must be a right-hand page
    numbered: bool = True
    art: PageArt | None = None
    art_box: Box | None = None  # where the art goes if it does not bleed, other than the whole body
    is_cover: bool = False  # whether its marks fill the whole page, with no margin or footer
    takes_credit: bool = False  # whether it is the place for the notice of the bundled art

    @property
    def is_blank(self) -> bool:
        return not (self.marks or self.later or self.slots or self.art)

    @property
    def puzzles(self) -> list[PuzzlePlan]:
        """The puzzles on the page, not counting answers."""
        return [plan for plan, slot in self.slots.items() if not slot.is_answer]


BLANK = Page(numbered=False)
