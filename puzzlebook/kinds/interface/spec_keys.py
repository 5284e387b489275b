"""The keys that mean the same for every kind of puzzle."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, ClassVar

from puzzlebook.art.scene import Scene
from puzzlebook.art.spec_keys import Area, Background, SceneChoice
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.errors import SourcePlace
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import BookTurns, ScalarReader, Turns, in_turns, key
from puzzlebook.spec.languages import LANGUAGE_NAMES, built_in_language
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.nodes import fold
from puzzlebook.spec.value_types import Ink, Line, LineWidth, Prose, Switch
from puzzlebook.spec.values import AllowedWords, Ramp
from puzzlebook.text.rude_words import ALWAYS_SCREENED

MOST_PUZZLES = 5000  # in a book
PER_PAGE = (1, 2, 4, 6, 9)
SOLUTION_STYLE = AllowedWords(("line", "dashed"), {"solid": "line"})


def _levels(text: str) -> Ramp[int] | None:
    return None if fold(text) == "none" else values.ramp(values.level)(text)


_RAMPS = (f"{low}..{high}" for low, high in combinations(values.LEVELS, 2))
_Level = Annotated[
    Ramp[int] | None,
    ScalarReader.text(_levels, value_types.suggesting(*values.LEVELS, *_RAMPS, "none")),
]


class CommonKeys(SpecModel):
    """The keys of any puzzle's entry. Each kind adds its own in a subclass."""

    kind_name: ClassVar[str]  # as `puzzle:` and file names have it
    noun: ClassVar[str]  # as messages have it
    taken_whole: ClassVar[tuple[str, ...]] = ()  # tables that `extends` replaces, and never merges
    entry_only: ClassVar[tuple[str, ...]] = ()  # keys that would change a saved entry, as defaults
    everyday: ClassVar[tuple[str, ...]] = ("count", "per_page", "difficulty", "scene")

    difficulty: _Level = key(
        "beginner, easy, medium, hard, expert, or a number from 1 to 5. A ramp: easy..hard."
    )
    per_page: Annotated[int, value_types.among(*PER_PAGE)] = key(
        "1, 2, 4, 6 or 9 puzzles of this entry to a page.", 1, "1", label="Puzzles to a page"
    )
    title: Annotated[Turns[str | None], in_turns(Line)] = key(
        "The heading. In version 2 it keeps the number, or has it in place of {n}.",
        Turns([None]),
        "Maze 7",
    )
    caption: Annotated[Turns[str | None], in_turns(Prose)] = key(
        'A line under the heading; "" for none.', Turns([None]), "the theme's line"
    )
    scene: Annotated[Turns[tuple[Scene, ...]], in_turns(SceneChoice)] = key(
        "A scene's name or file, scenes for all in turn, or none.", Turns([()]), "none"
    )
    background: Annotated[Turns[Picture | None], in_turns(Background)] = key(
        "Your own art behind the puzzle, cropped to fill the page.", Turns([None]), "none"
    )
    area: Area = key(
        "The puzzle's place on that art, from its top left: [10%, 25%, 90%, 85%].",
        shown="the whole page",
        label="Place on the background",
    )
    language: Annotated[
        str, ScalarReader.text(built_in_language, value_types.suggesting(*LANGUAGE_NAMES))
    ] = key("Whose rude words to keep out, besides English ones.", ALWAYS_SCREENED, "the book's")
    show_solution: Switch = key("Draws the solution on the puzzle itself.", False, "false")
    seed: Annotated[str | None, value_types.SEED] = key(
        "A whole number or any text, which fixes the puzzle.", shown="derived"
    )
    count: Annotated[int | None, value_types.counting(1, MOST_PUZZLES)] = key(
        "How many puzzles. A ramp runs across them, and lists take turns.",
        shown="the longest list's length",
        label="How many",
    )

    @property
    def puzzle_count(self) -> int:
        lists = (value for _, value in self if isinstance(value, Turns))
        return self.count or max((len(v) for v in lists if not isinstance(v, BookTurns)), default=1)

    def line_widths(self) -> Iterator[tuple[float, SourcePlace]]:
        """Each width of line that the user has set, for the book to hold against its printer."""
        yield from ()


class SolutionKeys(SpecModel):
    """How a solution is drawn over its puzzle."""

    style: Annotated[str, ScalarReader.choice(SOLUTION_STYLE)] = key(
        "The route as a line, or dashed.", "line", "line"
    )
    width: LineWidth = key("The route's width, up to half a corridor.", shown="suits the size")
    color: Ink = key("The route's color.", shown="grey")

    @property
    def is_dashed(self) -> bool:
        return self.style == "dashed"
