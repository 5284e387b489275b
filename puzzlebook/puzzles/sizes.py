"""The size of a maze whose entry gives none. These figures are part of format version 1."""

from collections.abc import Sequence

from puzzlebook.geometry import power
from puzzlebook.mazes.outlines import size_for
from puzzlebook.mazes.silhouettes import Shape
from puzzlebook.mazes.tilings import TILINGS, Size
from puzzlebook.printers import Trim
from puzzlebook.puzzles.lessons import Lesson

LEVEL_CELLS = (6 * 7, 10 * 12, 15 * 18, 22 * 26, 32 * 38)
MEDIUM, LESSON_LEVEL = 300, 160
FEWEST_CELLS = 20

# By puzzles to a page: the share of a whole page's cells that each gets, ...
SHARE = {1: 1.0, 2: 0.7, 4: 0.55, 6: 0.42, 9: 0.33}
# ... how many one-letter labels of 10 pt it has room for on letter or A4 paper, ...
LABEL_ROOM = {1: 520, 2: 150, 4: 90, 6: 48, 9: 30}
# ... and its height over its width.
ASPECT = {
    "portrait": {1: 1.19, 2: 0.45, 4: 1.0, 6: 0.6, 9: 0.9},
    "square": {1: 0.8, 2: 0.33, 4: 0.7, 6: 0.45, 9: 0.65},
    "landscape": {1: 0.55, 2: 1.15, 4: 0.45, 6: 0.7, 9: 0.4},
}


def orientation(paper: Trim) -> str:
    ratio = paper.height / paper.width
    return "portrait" if ratio > 1.1 else "landscape" if ratio < 0.91 else "square"


def default_size(
    level: int | None,
    grid: str,
    shape: Shape | None,
    lesson: Lesson | None,
    per_page: int,
    paper: str,
) -> Size:
    low, high, share = bracket(LEVEL_CELLS, level or (LESSON_LEVEL if lesson else MEDIUM))
    cells = max(FEWEST_CELLS, low * power(high / low, share) * SHARE[per_page])
    if shape:
        cells = max(cells, shape.fewest_cells)
    if lesson:  # its labels come first: a shape covers about half the page, and may be coarser
        room = _label_room(lesson, grid, per_page)
        room = max(room / 2, 0.4 * shape.fewest_cells) if shape else room
        cells = max(lesson.fewest_cells, min(cells, room))
    return size_for(grid, cells, ASPECT[paper][per_page], shape)


def bracket(by_level: Sequence[float], level: int) -> tuple[float, float, float]:
    """The values of the named levels on either side, and how far along the level lies."""
    below = min(level // 100, 4)
    return by_level[below - 1], by_level[below], (level - 100 * below) / 100


def _label_room(lesson: Lesson, grid: str, per_page: int) -> float:
    tiling, sample = TILINGS[grid], Size(12, 12)
    box, across = tiling.bounds(sample), 2 * tiling.elbow_room
    sprawl = box.width * box.height / tiling.count(sample) / (across * across)
    longest = max(map(len, lesson.samples))
    return LABEL_ROOM[per_page] / sprawl / (0.75 + 0.25 * longest * longest)
