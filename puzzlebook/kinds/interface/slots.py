"""The place that a book gives a puzzle to be drawn in, and the drawing that it gets back."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import Box, Point
from puzzlebook.kinds.interface.spec_keys import SolutionKeys
from puzzlebook.text.typeface import Typeface

SOLUTION_GREY = Color.grey(0.5)  # darker than a photocopier drops, lighter than the puzzle
DASH_GREY = Color.grey(0.3)


@dataclass(frozen=True)
class BookStyle:
    """What all the drawings of one book have in common."""

    typeface: Typeface
    words: dict[str, str]
    smallest_type: float
    thinnest_line: float
    solution: SolutionKeys
    saves_ink: bool  # no tinted areas, for the photocopier's sake

    @property
    def solution_color(self) -> Color:
        return self.solution.color or (DASH_GREY if self.solution.is_dashed else SOLUTION_GREY)

    def type(self, size: float, bold: bool = False, color: Color = BLACK) -> TextStyle:
        """The book's typeface at this size, or at its smallest if that is larger."""
        return TextStyle(self.typeface, max(size, self.smallest_type), bold, color)


@dataclass(frozen=True)
class Slot:
    """A box on a page, for one puzzle or one answer."""

    box: Box
    style: BookStyle
    is_answer: bool = False  # in the key, where nobody needs room for a pencil
    is_solved: bool = False


@dataclass(frozen=True)
class DrawnPuzzle:
    """A puzzle's marks, and where its parts lie in the slot's own coordinates."""

    marks: Marks
    box: Box  # around the puzzle proper; the report's `box`
    bounds: Box  # around all the marks
    outline: Callable[[], list[Point]]  # points all along the puzzle's edge, found when asked for
    markers: tuple[Box, ...] = ()  # the places of its start, its finish and their arrows
