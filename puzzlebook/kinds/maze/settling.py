"""From an item of an entry to a maze's settings."""

from collections.abc import Mapping

from puzzlebook.art.themes import THEMES
from puzzlebook.core.paper import TrimSize, orientation
from puzzlebook.kinds.interface import EntryItem
from puzzlebook.kinds.maze.drawing.look import Markers, MazeLook
from puzzlebook.kinds.maze.drawing.wall_styles import WALL_STYLES
from puzzlebook.kinds.maze.engine.algorithms import GROWING_TREE
from puzzlebook.kinds.maze.engine.tilings import TILINGS
from puzzlebook.kinds.maze.implied_keys import algorithm_of, grid_of
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.settings import MazeSettings
from puzzlebook.kinds.maze.sizes import default_size, hiding_size
from puzzlebook.kinds.maze.spec_keys import MarkerKeys, MazeKeys
from puzzlebook.kinds.shared.spec_keys import size_along


def settle_maze(
    item: EntryItem[MazeKeys], paper: TrimSize, words: Mapping[str, str]
) -> MazeSettings:
    keys, params = item.keys, _params(item, paper)
    markers, theme_caption = _markers(item, words)
    look = MazeLook(
        markers=markers,
        wall_style=WALL_STYLES[keys.walls.style].suited_to(params),
        wall_width=keys.walls.width,
        wall_color=keys.walls.color,
        place=keys.place(),
    )
    caption = words.get("reveal", "") if params.reveal else theme_caption
    caption = params.lesson.caption(words) if params.lesson else caption
    return MazeSettings(keys, params, caption, look)


def _params(item: EntryItem[MazeKeys], paper: TrimSize) -> MazeParams:
    keys = item.keys
    algorithm, grid = algorithm_of(item), grid_of(item)
    shape, lesson = item.turn_of(keys.shape), _lesson(item, grid)
    if shape and keys.picture and not TILINGS[grid].is_regular:
        shape = shape.with_picture()
    reveal = item.turn_of(keys.reveal)
    if keys.size:
        size = size_along(item, keys.size)
    elif reveal:
        size = hiding_size(item.level, reveal, keys.per_page, orientation(paper))
    else:
        size = default_size(item.level, grid, shape, lesson, keys.per_page, orientation(paper))
    return MazeParams(
        size=size,
        algorithm=algorithm,
        strategy=keys.strategy if algorithm == GROWING_TREE else None,
        grid=grid,
        shape=shape,
        weave=keys.weave,
        loops=keys.loops,
        start=keys.start,
        finish=keys.finish,
        level=item.level,
        lesson=lesson,
        reveal=reveal,
    )


def _lesson(item: EntryItem[MazeKeys], grid: str) -> Lesson | None:
    keys = item.turn_of(item.keys.lesson)
    if not keys:
        return None
    from puzzlebook.kinds.maze.lessons.choosing import lesson_of  # slow to import

    return lesson_of(keys, item, TILINGS[grid])


def _markers(item: EntryItem[MazeKeys], words: Mapping[str, str]) -> tuple[Markers, str]:
    """The markers, and the caption that goes with them."""
    given = item.turn_of(item.keys.markers)
    if given == "themes":
        given = list(THEMES)[(item.number - 1) % len(THEMES)]
    if isinstance(given, MarkerKeys):
        return Markers("arrows", given.start, given.finish, given.size, takes_pictures=True), ""
    if given in THEMES:
        hero, goal = tuple(THEMES[given])
        return Markers("arrows", hero, goal, takes_pictures=True), words.get(given, "")
    if given == "gaps" and item.turn_of(item.keys.lesson):  # a lesson is read from its start
        return Markers("entrance"), ""
    return Markers(given, takes_pictures=not item.keys.gives("markers")), ""
