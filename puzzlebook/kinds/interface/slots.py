"""The place that a book gives a puzzle to be drawn in, and the drawing that it gets back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.art.giants import Giant
from puzzlebook.art.icons import IconPainter
from puzzlebook.art.scene import PLAIN, Figure, Palette
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Marks
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import Box, Point
from puzzlebook.kinds.interface.spec_keys import SolutionKeys
from puzzlebook.text.rude_words import ALWAYS_SCREENED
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
    icons: IconPainter
    language: str = ALWAYS_SCREENED  # a built-in one, for examples

    @property
    def solution_color(self) -> Color:
        return self.solution.color or (DASH_GREY if self.solution.is_dashed else SOLUTION_GREY)

    def type(self, size: float, bold: bool = False, color: Color = BLACK) -> TextStyle:
        """The book's typeface at this size, or at its smallest if that is larger."""
        return TextStyle(self.typeface, max(size, self.smallest_type), bold, color)


class HeroAndGoal(NamedTuple):
    """The pictures at a puzzle's start and finish, which also decorate the book."""

    hero: Icon | None = None
    goal: Icon | None = None


class Staging(NamedTuple):
    """What a scene or a background asks of a puzzle that is drawn on it."""

    palette: Palette
    ground: Color | None  # about the colour round it, unless that is plain paper
    hero: Figure | None = None  # to stand at its start, ...
    goal: Figure | None = None  # ... and at its finish
    size: float | None = None  # theirs in points, if they are to be larger than usual
    is_open: bool = False  # whether they swim or float there
    material: str = PLAIN  # what it is built of, if it can be


@dataclass(frozen=True)
class Slot:
    """A box on a page, for one puzzle or one answer."""

    box: Box
    style: BookStyle
    is_answer: bool = False  # in the key, where nobody needs room for a pencil
    is_solved: bool = False
    staging: Staging | None = None


@dataclass(frozen=True)
class DrawnPuzzle:
    """A puzzle's marks, and where its parts lie in the slot's own coordinates."""

    marks: Marks
    box: Box  # around the puzzle proper; the report's `box`
    bounds: Box  # around all the marks
    # Points all along the puzzle's edge, found when asked for. With none, its box is its edge.
    outline: Callable[[], list[Point]] | None = None
    markers: tuple[Box, ...] = ()  # the places of its start, its finish and their arrows
    characters: tuple[tuple[Figure, Box], ...] = ()  # those of the staging that stand beside it
    giant: Giant | None = None  # the picture that it lies in, if it does
    has_gaps: bool = False  # whether its box has open ground in it, where props belong
    has_floor: bool = False  # whether it is legible on any ground; if not, it is given a card

    @property
    def goal(self) -> tuple[Figure, Box] | None:
        """The second of its characters, if it has two."""
        return self.characters[1] if len(self.characters) > 1 else None
