"""A page before it is drawn: what it holds, and what it needs of its place in the book."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Marks
from puzzlebook.kinds.maze.drawing.renderer import MazeRenderer, Slot


@dataclass(frozen=True)
class BookIndex:
    """What a page may need to know of the finished book."""

    renderers: dict[PuzzlePlan, MazeRenderer]
    page_of: dict[PuzzlePlan, int]
    contents: list[tuple[str, int]]


@dataclass(frozen=True)
class Page:
    marks: Marks = ()
    later: Callable[[BookIndex], Marks] | None = None  # what can be drawn only once all is placed
    slots: tuple[Slot, ...] = ()  # the boxes for puzzles or answers
    heading: str = ""  # for the contents and the bookmarks
    on_right: bool = False
    numbered: bool = True

    @property
    def is_blank(self) -> bool:
        return not (self.marks or self.later or self.slots)

    @property
    def puzzle_slots(self) -> list[Slot]:
        return [slot for slot in self.slots if not slot.is_answer]

    @property
    def puzzles(self) -> list[PuzzlePlan]:
        return [slot.plan for slot in self.puzzle_slots]


BLANK = Page(numbered=False)
