"""A maze's keys that are each fine alone but cannot work together."""

from collections.abc import Iterator, Sequence

from puzzlebook.core.errors import Problem
from puzzlebook.core.wording import listing
from puzzlebook.kinds.interface import EntryItem
from puzzlebook.kinds.maze.engine.algorithms import FOR_ANY_GRID, GROWING_TREE, RECTANGLES_ONLY
from puzzlebook.kinds.maze.engine.openings import CENTER, CORNERS
from puzzlebook.kinds.maze.engine.tilings import ORGANIC, TILINGS
from puzzlebook.kinds.maze.implied_keys import algorithm_of, grid_of
from puzzlebook.kinds.maze.spec_keys import MOST_FORKS, MazeKeys

MazeItem = EntryItem[MazeKeys]

SIZE_RULES = {
    "circle": "a circle grid's size is its rings; give one number, such as 8, or a ramp: 5..9",
    "organic": f"the organic grid has at most {ORGANIC.MOST_CELLS:,} cells, and "
    f"{ORGANIC.LONGEST_SIDE} to a side; make it smaller, or set grid: square",
}


def maze_conflicts(items: Sequence[MazeItem], defaults: MazeKeys) -> Iterator[Problem]:
    for item in items:
        if item.keys.is_sound:  # or one mistake would be reported twice
            yield from _grid_conflicts(item)
            yield from _route_conflicts(item)
            yield from _reveal_conflicts(item)
    yield from _unused_strategies(items, defaults)


def _grid_conflicts(item: MazeItem) -> Iterator[Problem]:
    keys = item.keys
    algorithm, grid = algorithm_of(item), grid_of(item)
    if algorithm in RECTANGLES_ONLY and (grid != "square" or item.turn_of(keys.shape)):
        message = (
            f"{algorithm} needs the square grid with no shape; here use {listing(FOR_ANY_GRID)}"
        )
        yield Problem(keys.place("algorithm"), message)
    if keys.weave and grid != "square":
        yield Problem(keys.place("weave"), f"weave needs grid: square, not {grid}")
    sizes = (keys.size.first, keys.size.last) if keys.size else ()
    if not all(map(TILINGS[grid].allows, sizes)):
        yield Problem(keys.place("size"), SIZE_RULES[grid])


def _route_conflicts(item: MazeItem) -> Iterator[Problem]:
    keys = item.keys
    lesson = item.turn_of(keys.lesson)
    if keys.start == keys.finish and keys.start in (CENTER, *CORNERS):
        message = f"start and finish cannot both be at {keys.start}; move one, or use any"
        yield Problem(keys.place("finish"), message)
    if item.turn_of(keys.markers) == "none" and (keys.show_solution or lesson):
        name = "lesson" if lesson else "show_solution"
        message = f"{name} needs a route, and markers: none has none; use markers: gaps"
        yield Problem(keys.place(name), message)
    if lesson and keys.loops:
        yield Problem(keys.place("loops"), "a lesson needs one right route; set loops to 0")
    if lesson:
        yield from lesson.conflicts(item.language, item.level)
    if lesson and (lesson.question_count(MOST_FORKS) or lesson.typed_questions) > MOST_FORKS:
        remedy = f"make two quizzes, add pick: {MOST_FORKS}, or use puzzle: answer-path"
        remedy = (
            "ask for fewer, or use puzzle: answer-path"
            if lesson.sum_keys or lesson.pick
            else remedy
        )
        message = f"a maze holds at most {MOST_FORKS} questions; {remedy}"
        yield Problem(lesson.place("pick", "quiz", "math", "maths"), message)


def _reveal_conflicts(item: MazeItem) -> Iterator[Problem]:
    """The keys that would spoil a hidden picture, each with what to write instead."""
    keys = item.keys
    if not item.turn_of(keys.reveal):
        return
    clashes = (
        (grid_of(item) != "square", "grid: square"),
        (item.turn_of(keys.shape) is not None, "shape: none"),
        (item.turn_of(keys.lesson) is not None, "lesson: none"),
        (item.turn_of(keys.markers) == "none", "markers: gaps"),
        (keys.weave, "weave: false"),
        (keys.loops > 0, "loops: 0"),
        (keys.start == CENTER, "start: top"),
        (keys.finish == CENTER, "finish: bottom"),
    )
    if needed := [setting for is_wrong, setting in clashes if is_wrong]:
        message = f"reveal needs a plain square maze with one route; set {listing(needed, 'and')}"
        yield Problem(keys.place("reveal"), message)


def _unused_strategies(items: Sequence[MazeItem], defaults: MazeKeys) -> Iterator[Problem]:
    """Each `strategy` that no maze takes up. One in `defaults` need not suit every entry."""
    used = {defaults.place("strategy")} if GROWING_TREE in defaults.algorithm else set()
    algorithm_at = {}
    for item in items:
        if item.keys.strategy:
            place = item.keys.place("strategy")
            algorithm_at[place] = algorithm_of(item)
            if algorithm_at[place] == GROWING_TREE or not item.keys.is_sound:
                used.add(place)
    for place, algorithm in algorithm_at.items():
        if place not in used:
            message = f"strategy works only with algorithm: growing-tree, not {algorithm}"
            yield Problem(place, message)
