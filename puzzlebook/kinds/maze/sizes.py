"""The size of a maze whose entry gives none. These figures are part of format version 1."""

from bisect import bisect
from collections.abc import Sequence
from math import sqrt

from puzzlebook.core.geometry import Size, power
from puzzlebook.kinds.maze.engine.hiding.blocks import size_to_hide
from puzzlebook.kinds.maze.engine.shaping import SHAPERS
from puzzlebook.kinds.maze.engine.tilings import TILINGS
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.spec.values import ONE_LEVEL

LEVEL_CELLS = (6 * 7, 10 * 12, 15 * 18, 22 * 26, 32 * 38)
FEWEST_CELLS = 20

# Levels are in hundredths.
BEGINNER, MEDIUM, EXPERT = 100, 300, 500
LESSON_LEVEL = 160  # the size of a lesson that gives no level
MOST_EASED, MOST_HARDENED = 60, 100  # how far the choice of route moves a maze from its size

# What the size of a lesson's maze assumes of its drawing. The drawing may change; these may not.
LABEL_SIZE = 10  # points
LETTER_WIDTH = 0.6  # ems
LABEL_CLEARANCE = 0.1  # grid units between a label and a wall
WALL_ROOM = 0.2  # grid units that the outer walls add
SHAPE_WITH_LESSON = 0.4  # the share of a shape's fewest cells that it keeps beside a lesson
SHRINK_STEP = 0.96

# By puzzles to a page: the share of a whole page's cells that each gets, ...
SHARE = {1: 1.0, 2: 0.7, 4: 0.55, 6: 0.42, 9: 0.33}
# ... its height over its width, ...
ASPECT = {
    "portrait": {1: 1.19, 2: 0.45, 4: 1.0, 6: 0.6, 9: 0.9},
    "square": {1: 0.8, 2: 0.33, 4: 0.7, 6: 0.45, 9: 0.65},
    "landscape": {1: 0.55, 2: 1.15, 4: 0.45, 6: 0.7, 9: 0.4},
}
# ... and the points that a lesson's maze has on a themed worksheet of about letter or A4 size.
LESSON_ROOM = {
    "portrait": {1: (440, 355), 2: (460, 155), 4: (215, 147), 6: (215, 90), 9: (130, 85)},
    "square": {1: (480, 250), 2: (490, 100), 4: (230, 100), 6: (230, 80), 9: (140, 70)},
    "landscape": {1: (620, 250), 2: (300, 255), 4: (300, 98), 6: (190, 88), 9: (190, 70)},
}


def default_size(
    level: int | None,
    grid: str,
    shape: Shape | None,
    lesson: Lesson | None,
    per_page: int,
    orientation: str,
) -> Size:
    """The size that suits the level, the shape, the lesson and the puzzle's share of the page."""
    cells = _level_cells(level or (LESSON_LEVEL if lesson else MEDIUM), per_page)
    if shape:
        cells = SHAPERS[grid].cells_for(cells, shape)
    if lesson:
        return _size_for_lesson(cells, grid, shape, lesson, *LESSON_ROOM[orientation][per_page])
    return SHAPERS[grid].size_for(cells, ASPECT[orientation][per_page], shape)


def hiding_size(level: int | None, picture: Shape, per_page: int, orientation: str) -> Size:
    """The size that suits the level, or a larger one if the hidden picture needs it."""
    cells = _level_cells(level or MEDIUM, per_page)
    return size_to_hide(picture, cells, ASPECT[orientation][per_page])


def _level_cells(level: int, per_page: int) -> float:
    low, high, share = bracket(LEVEL_CELLS, level)
    return max(FEWEST_CELLS, low * power(high / low, share) * SHARE[per_page])


def fair_level(level: int, cells: float, per_page: int) -> int:
    """The level to print when a shape or a lesson has overruled the level's own size."""
    by_size = _level_of_size(cells / SHARE[per_page])
    raised = max(level, by_size - MOST_EASED)
    lowered = min(raised, by_size + MOST_HARDENED)
    return max(BEGINNER, min(EXPERT, lowered))


def bracket(by_level: Sequence[float], level: int) -> tuple[float, float, float]:
    """The values of the named levels on either side, and how far along the level lies."""
    below = min(level // ONE_LEVEL, len(by_level) - 1)
    return by_level[below - 1], by_level[below], (level - ONE_LEVEL * below) / ONE_LEVEL


def _level_of_size(cells: float) -> int:
    """The level whose whole-page maze has so many cells. It may lie outside the named ones."""
    below = min(len(LEVEL_CELLS) - 1, max(1, bisect(LEVEL_CELLS, cells)))
    low, high = LEVEL_CELLS[below - 1], LEVEL_CELLS[below]
    return round(ONE_LEVEL * (below + (cells - low) / (high - low)))


def _size_for_lesson(
    cells: float, grid: str, shape: Shape | None, lesson: Lesson, width: float, height: float
) -> Size:
    """The size nearest to so many cells at which the lesson's labels fit a box, in points."""
    unit, shaper = _unit_for_labels(lesson, grid), SHAPERS[grid]
    for_shape = SHAPE_WITH_LESSON * shaper.fewest_cells(shape) if shape else 0
    fewest = max(lesson.fewest_cells, for_shape)
    cells = max(cells, lesson.ample_cells)
    while True:
        size = shaper.size_for(max(cells, fewest), height / width, shape)
        across, down = (unit * (side + WALL_ROOM) for side in shaper.extent(size, shape))
        if cells <= fewest or (across <= width and down <= height):
            return size
        cells *= SHRINK_STEP


def _unit_for_labels(lesson: Lesson, grid: str) -> float:
    """The points to a grid unit that labels need, by a guess: no font may change a maze."""
    ems = max(1.0, LETTER_WIDTH * max(map(len, lesson.samples)))
    half_diagonal = LABEL_SIZE / 2 * sqrt(ems * ems + 1)
    return half_diagonal / (TILINGS[grid].inradius - LABEL_CLEARANCE)
