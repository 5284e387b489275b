"""The keys of an entry of `pages`."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from puzzlebook.art.themes import THEMES
from puzzlebook.core.geometry import Size
from puzzlebook.kinds.maze.engine.algorithms import ALGORITHMS
from puzzlebook.kinds.maze.engine.carvers import PICKS, Strategy
from puzzlebook.kinds.maze.engine.openings import CORNERS, PLACES
from puzzlebook.kinds.maze.engine.tilings import TILINGS
from puzzlebook.kinds.maze.lessons.keys import LESSONS, LessonKeys
from puzzlebook.kinds.shared import silhouettes
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.spec import value_types, values
from puzzlebook.spec.model import (
    ANY_SCALAR,
    Converted,
    ScalarReader,
    SpecModel,
    either,
    key,
    one_or_more,
    word_or_keys,
)
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ParseContext, ScalarNode, fold
from puzzlebook.spec.value_types import Icon, Ink, Line, LineWidth, PictureFile, Prose, Switch, Text
from puzzlebook.spec.values import Choice, Ramp
from puzzlebook.text.typeface import Typeface, tidy

MOST_PUZZLES = 5000
PER_PAGE = (1, 2, 4, 6, 9)
LONGEST_SHAPE = 12  # letters

ALGORITHM = Choice(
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
GRID = Choice(
    tuple(TILINGS),
    {"hexagon": "hex", "hexagonal": "hex", "triangular": "triangle", "circular": "circle"},
)
PLACE = Choice(
    PLACES, {"middle": "center", **{" ".join(name.split("-")[::-1]): name for name in CORNERS}}
)
MARKERS = Choice(
    ("arrows", "dots", "gaps", "none", "themes", *THEMES),
    {"arrow": "arrows", "dot": "dots", "theme": "themes", "false": "none", "soccer": "football"},
    also="{start: 🐭, finish: cheese.png}",
)
SHAPE = Choice(("none", *silhouettes.NAMES), also="an emoji, {text: HELLO} or {image: fish.png}")
WALL_STYLE = Choice(("lines", "pipes", "sketch"))
PICK = Choice(tuple(PICKS))

_WEIGHT = Annotated[
    float, ScalarReader.text(values.number(0, 10**6), {"type": "number", "minimum": 0})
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
    return mix if len(mix) != 1 else _strategy(mix[0][0])


def _shape_word(scalar: ScalarNode, context: ParseContext) -> str:
    word = tidy(scalar)
    if not 1 <= len(word) <= LONGEST_SHAPE:
        raise ValueError(f"give a word of 1 to {LONGEST_SHAPE} letters")
    if fault := Typeface().fault(word):
        raise ValueError(fault.split(";")[0] + "; use {image: ...} for it")
    if not all(map(silhouettes.letter_font, word)):
        raise ValueError("a word can hold only letters, digits and signs, on one line")
    return word


class ShapeKeys(SpecModel):
    exactly_one = True

    text: Annotated[str | None, ScalarReader(_shape_word, ANY_SCALAR)] = key(
        "A word, as joined letters."
    )
    image: PictureFile = key("A PNG or JPEG file: a dark figure on a light or transparent ground.")


def _named_shape(text: str) -> Shape | None:
    if value_types.single_emoji(text):
        return Shape("emoji", text)
    return None if SHAPE(text) == "none" else Shape("name", SHAPE(text))


def _shape(given: Shape | ShapeKeys | None) -> Shape | None:
    if isinstance(given, ShapeKeys):
        source = given.text or given.image
        given = Shape("text" if given.text else "image", source) if source else None
    if given:
        silhouettes.silhouette(given)  # a picture that shows nothing is refused here, at its line
    return given


def _levels(text: str) -> Ramp[int] | None:
    return None if fold(text) == "none" else values.ramp(values.level)(text)


def _size_pair(node: Node) -> Node:
    if isinstance(node, ListNode) and node and all(isinstance(item, ScalarNode) for item in node):
        return ScalarNode.at("x".join(map(str, node)), node.place, Path())
    return node


class MarkerKeys(SpecModel):
    start: Icon = key("An emoji or picture file for the start.")
    finish: Icon = key("An emoji or picture file for the finish.")


class Walls(SpecModel):
    width: LineWidth = key("A length, such as 2pt.", shown="suits the size")
    color: Ink = key('A name or "#rrggbb".', shown="black")
    style: Annotated[str, ScalarReader.choice(WALL_STYLE)] = key(
        "Plain lines, rounded pipes, or a sketch as if drawn by hand.", "lines", "lines"
    )


_SIZE_SCHEMA = {"type": ["string", "integer", "array"]}
_Size = Annotated[
    Ramp[Size] | None,
    ScalarReader.text(values.ramp(values.size), _SIZE_SCHEMA),
    BeforeValidator(_size_pair),
]
_Level = Annotated[
    Ramp[int] | None, ScalarReader.text(_levels, value_types.suggesting(*values.LEVELS, "none"))
]
_Strategy = Converted(word_or_keys(Annotated[str, ScalarReader.choice(PICK)], Weights), _strategy)
_Markers = word_or_keys(Annotated[str, ScalarReader.choice(MARKERS)], MarkerKeys)
_NamedShape = Annotated[
    Shape | None, ScalarReader.text(_named_shape, value_types.suggesting(*SHAPE.names))
]
_Shape = Annotated[Shape | None, Converted(word_or_keys(_NamedShape, ShapeKeys), _shape)]
_Place = Annotated[str, ScalarReader.choice(PLACE)]
_Percent = Annotated[
    float, ScalarReader.text(values.number(0, 100), {"type": ["number", "string"]})
]
_Walls = Converted(
    word_or_keys(Annotated[str, ScalarReader.choice(WALL_STYLE)], Walls),
    lambda given: Walls.model_construct(style=given) if isinstance(given, str) else given,
)


class PuzzleKeys(SpecModel):
    """What `defaults` may hold. A tuple is a list whose items take turns."""

    algorithm: Annotated[
        tuple[str, ...], one_or_more(Annotated[str, ScalarReader.choice(ALGORITHM)])
    ] = key("How the maze is carved.", ("wilson",), "wilson")
    strategy: Annotated[Strategy | None, _Strategy] = key(
        "For growing-tree: newest, oldest, random, middle, or a map of them to weights.",
        shown="{newest: 90, random: 10}",
    )
    size: _Size = key(
        "Columns x rows, as 12x16; 12 is 12x12, or 12 rings on a circle. A ramp: 8x10..20x26.",
        shown="from difficulty, else medium's",
    )
    difficulty: _Level = key(
        "beginner, easy, medium, hard, expert, or a number from 1 to 5. A ramp: easy..hard."
    )
    per_page: Annotated[int, value_types.among(*PER_PAGE)] = key(
        "1, 2, 4, 6 or 9 puzzles of this entry to a page.", 1, "1"
    )
    title: Annotated[tuple[str | None, ...], one_or_more(Line)] = key(
        "The heading.", (None,), "Maze 7"
    )
    caption: Annotated[tuple[str | None, ...], one_or_more(Prose)] = key(
        'A line under the heading; "" for none.', (None,), "the theme's line"
    )
    markers: Annotated[tuple[str | MarkerKeys, ...], one_or_more(_Markers)] = key(
        "arrows, dots, gaps, none, a theme, themes for all in turn, or a start and a finish.",
        ("arrows",),
        "arrows",
    )
    show_solution: Switch = key("Draws the solution on the puzzle itself.", False, "false")
    start: _Place = key("A side, a corner such as top-left, center, or any.", "top", "top")
    finish: _Place = key("A side, a corner such as top-left, center, or any.", "bottom", "bottom")
    grid: Annotated[tuple[str, ...], one_or_more(Annotated[str, ScalarReader.choice(GRID)])] = key(
        "The cells: square, hex, triangle, circle or octagon.", ("square",), "square"
    )
    shape: Annotated[tuple[Shape | None, ...], one_or_more(_Shape)] = key(
        "The outline: a name such as heart, an emoji, a text or an image.", (None,), "none"
    )
    weave: Switch = key("Passages cross over and under. Square grid only.", False, "false")
    loops: _Percent = key("The percent of dead ends that are opened into loops.", 0, "0")
    walls: Annotated[Walls, _Walls] = key(
        "The walls' width, color and style, or a style alone.", Walls.model_construct()
    )
    lesson: Annotated[tuple[LessonKeys | None, ...], LESSONS] = key(
        "Something to learn on the way: spell, count_by, collect or quiz.", (None,)
    )

    @classmethod
    def home_of(cls, word: str, guess: str | None) -> str | None:
        name = fold(word)
        if name in ("seed", "count"):
            return "it belongs in an entry of pages"
        if name in ("paper", "margin", "answers", "stars", "language", "font", "pupils", "layout"):
            return "it belongs to the whole book, at the start of a line"
        return None


class Change(PuzzleKeys):
    seed: Annotated[str | None, value_types.SEED] = key(
        "A whole number or any text, which fixes the maze.", shown="derived"
    )


class Entry(Change):
    count: Annotated[int | None, value_types.counting(1, MOST_PUZZLES)] = key(
        "How many puzzles. A ramp runs across them, and lists take turns.",
        shown="the longest list's length",
    )

    @property
    def puzzle_count(self) -> int:
        lists = (self.algorithm, self.title, self.caption, self.markers, self.grid, self.shape)
        return self.count or max(map(len, (*lists, self.lesson)))


class Chapter(SpecModel):
    required = ("chapter",)

    chapter: Line = key("The name of a chapter, which opens on a right-hand page.", "")
    text: Text = key("A few words under the name.", "")


class TextPage(SpecModel):
    required = ("text",)

    text: Text = key("Paragraphs, which flow on to more pages when long.", "")
    title: Line = key("A heading above the text.", "")


class ImagePage(SpecModel):
    required = ("image",)

    image: PictureFile = key("A PNG or JPEG file, as large as the margins allow.")


class Blank(SpecModel):
    blank: Annotated[int, value_types.counting(1, 100)] = key("So many empty pages.", 1)


Insert = Chapter | TextPage | ImagePage | Blank


def _kind_of_entry(node: Node) -> str:
    names = {fold(name) for name in node} if isinstance(node, MappingNode) else set()
    return next((k for k in ("chapter", "text", "image", "blank") if k in names), "puzzle")


PAGES = one_or_more(
    either(
        _kind_of_entry, puzzle=Entry, chapter=Chapter, text=TextPage, image=ImagePage, blank=Blank
    )
)
