"""A page before it is drawn: what it holds, and what it needs of its place in the book."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlebook.book.planning import Order
from puzzlebook.canvas.marks import Marks
from puzzlebook.kinds.maze.drawing.renderer import Scene, Stage


@dataclass(frozen=True)
class Index:
    """What a page may need to know of the finished book."""

    scenes: dict[Order, Scene]
    page_of: dict[Order, int]
    contents: list[tuple[str, int]]


@dataclass(frozen=True)
class Leaf:
    marks: Marks = ()
    later: Callable[[Index], Marks] | None = None  # what can be drawn only once all is placed
    stages: tuple[Stage, ...] = ()  # the boxes for puzzles or answers
    heading: str = ""  # for the contents and the bookmarks
    on_right: bool = False
    numbered: bool = True

    @property
    def is_blank(self) -> bool:
        return not (self.marks or self.later or self.stages)

    @property
    def puzzle_stages(self) -> list[Stage]:
        return [stage for stage in self.stages if not stage.is_answer]

    @property
    def puzzles(self) -> list[Order]:
        return [stage.order for stage in self.puzzle_stages]


BLANK = Leaf(numbered=False)
