"""The keys of a maze's entry."""

from collections.abc import Iterator
from typing import Annotated

from puzzlebook.art.themes import THEMES
from puzzlebook.core.errors import SourcePlace
from puzzlebook.kinds.maze.drawing.wall_styles import WALL_STYLES
from puzzlebook.kinds.maze.engine.algorithms import ALGORITHMS
from puzzlebook.kinds.maze.engine.carvers import PICKS, Strategy
from puzzlebook.kinds.maze.engine.openings import CORNERS, PLACES
from puzzlebook.kinds.maze.engine.tilings import TILINGS
from puzzlebook.kinds.shared.lessons.spec_keys import KeysWithLesson, Lessons
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.spec_keys import AnyShape, SizeRamp
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import ConvertedField, ScalarReader, Turns, in_turns, key, word_or_keys
from puzzlebook.spec.model import SpecModel
from puzzlebook.spec.value_types import Icon, Ink, LineWidth, Switch
from puzzlebook.spec.values import AllowedWords

MOST_FORKS = 12  # of a quiz
HEAVIEST = 10**6  # of a strategy's weights

ALGORITHM = AllowedWords(
    ALGORITHMS,
    {
        "recursive backtracker": "backtracker",
        "recursive backtracking": "backtracker",
        "depth first": "backtracker",
        "dfs": "backtracker",
        "recursive division": "division",
        "hunt & kill": "hunt-and-kill",
        **{f"{name}s": name for name in ("wilson", "kruskal", "prim", "eller")},
    },
)
GRID = AllowedWords(
    tuple(TILINGS),
    {"hexagon": "hex", "hexagonal": "hex", "triangular": "triangle", "circular": "circle"},
)
PLACE = AllowedWords(
    PLACES, {"middle": "center", **{" ".join(name.split("-")[::-1]): name for name in CORNERS}}
)
MARKERS = AllowedWords(
    ("arrows", "dots", "gaps", "none", "themes", *THEMES),
    {"arrow": "arrows", "dot": "dots", "theme": "themes", "false": "none", "soccer": "football"},
    also="{start: 🐭, finish: cheese.png}",
)
WALL_STYLE = AllowedWords(tuple(WALL_STYLES), {"trails": "trail"})
PICK = AllowedWords(tuple(PICKS))

_WEIGHT = Annotated[
    float, ScalarReader.text(values.number(0, HEAVIEST), {"type": "number", "minimum": 0})
]


class Weights(SpecModel):
    newest: _WEIGHT = key("How often the cell listed last goes on: long corridors.", 0)
    oldest: _WEIGHT = key("How often the cell listed first goes on: straight combs.", 0)
    random: _WEIGHT = key("How often any listed cell goes on: many short branches.", 0)
    middle: _WEIGHT = key("How often the cell in the middle of the list goes on.", 0)


def _strategy(given: str | Weights) -> Strategy:
    if isinstance(given, str):
        return ((given, 1.0),)
    mix = tuple((name, getattr(given, name)) for name in PICKS if getattr(given, name))
    if not mix and given.is_sound:
        raise ValueError("strategy needs a weight above 0, as in {newest: 90, random: 10}")
    if len(mix) == 1:  # alone, a weight means nothing, so it must not enter a seed
        [(name, _)] = mix
        return _strategy(name)
    return mix


class MarkerKeys(SpecModel):
    start: Icon = key("An emoji or picture file for the start.")
    finish: Icon = key("An emoji or picture file for the finish.")
    size: Annotated[float | None, value_types.measuring("0.1in", "20in")] = key(
        "A length: the longer side of each picture.", shown="suits the page"
    )


class Walls(SpecModel):
    width: LineWidth = key("A length, such as 2pt.", shown="suits the size")
    color: Ink = key('A name or "#rrggbb".', shown="black")
    style: Annotated[str, ScalarReader.choice(WALL_STYLE)] = key(
        "Plain lines, rounded pipes, a sketch as if drawn by hand, or a trail on open ground.",
        "lines",
        "lines",
    )


_Strategy = ConvertedField(
    word_or_keys(Annotated[str, ScalarReader.choice(PICK)], Weights), _strategy
)
_MARKER_NAME = ScalarReader.choice(
    MARKERS,
    gaps="No markers, only openings",
    none="Closed, with no answer",
    themes="A new pair each",
)
_Markers = word_or_keys(Annotated[str, _MARKER_NAME], MarkerKeys)
_Place = Annotated[str, ScalarReader.choice(PLACE)]
_Percent = Annotated[
    float, ScalarReader.text(values.number(0, 100), {"type": ["number", "string"]})
]
_Walls = ConvertedField(
    word_or_keys(Annotated[str, ScalarReader.choice(WALL_STYLE)], Walls),
    lambda given: Walls.model_construct(style=given) if isinstance(given, str) else given,
)
_Algorithm = Annotated[str, ScalarReader.choice(ALGORITHM)]
_Grid = Annotated[str, ScalarReader.choice(GRID)]


class MazeKeys(KeysWithLesson):
    kind_name = noun = "maze"
    taken_whole = ("strategy", "shape", "markers", "lesson", "reveal")
    entry_only = ("reveal",)
    everyday = (*KeysWithLesson.everyday, "shape", "lesson")

    algorithm: Annotated[Turns[str], in_turns(_Algorithm)] = key(
        "How the maze is carved.",
        Turns(["wilson"]),
        "wilson; in version 2, winding with a difficulty",
    )
    strategy: Annotated[Strategy | None, _Strategy] = key(
        "For growing-tree: newest, oldest, random, middle, or a map of them to weights.",
        shown="{newest: 90, random: 10}",
    )
    size: SizeRamp = key(
        "Columns x rows, as 12x16; 12 is 12x12, or 12 rings on a circle. A ramp: 8x10..20x26.",
        shown="from difficulty, else medium's",
    )
    markers: Annotated[Turns[str | MarkerKeys], in_turns(_Markers)] = key(
        "arrows, dots, gaps, none, a theme, themes for all in turn, or a start and a finish.",
        Turns(["arrows"]),
        "arrows",
        label="Start and finish markers",
    )
    start: _Place = key("A side, a corner such as top-left, center, or any.", "top", "top")
    finish: _Place = key("A side, a corner such as top-left, center, or any.", "bottom", "bottom")
    grid: Annotated[Turns[str], in_turns(_Grid)] = key(
        "The cells: square, hex, triangle, circle, octagon or organic.",
        Turns(["square"]),
        "square; in version 2, organic with a shape",
    )
    shape: Annotated[Turns[Shape | None], in_turns(AnyShape)] = key(
        "The outline: a name such as heart, an emoji, a text or an image.", Turns([None]), "none"
    )
    picture: Switch = key(
        "On the organic grid, false keeps a shape's bare outline, without its art.", True, "true"
    )
    reveal: Annotated[Turns[Shape | None], in_turns(AnyShape)] = key(
        "A shape or a word that appears when the route is colored in.",
        Turns([None]),
        "none",
        label="Hidden picture",
    )
    weave: Switch = key("Passages cross over and under. Square grid only.", False, "false")
    loops: _Percent = key("The percent of dead ends that are opened into loops.", 0, "0")
    walls: Annotated[Walls, _Walls] = key(
        "The walls' width, color and style, or a style alone.", Walls.model_construct()
    )
    lesson: Lessons = key(
        "Something to learn on the way: spell, count_by, collect, quiz, math or follow.",
        Turns([None]),
    )

    def line_widths(self) -> Iterator[tuple[float, SourcePlace]]:
        if self.walls.width:
            yield self.walls.width, self.walls.place("width")
