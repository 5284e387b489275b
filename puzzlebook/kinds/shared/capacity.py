"""How large a puzzle may be on a book's paper, reckoned before any page is laid out."""

from collections.abc import Sequence
from math import sqrt

from puzzlebook.core.geometry import INCH
from puzzlebook.kinds.interface import Bookwide
from puzzlebook.kinds.shared.levels import at_level

PUZZLE_SHARE = 0.33  # of the paper, that the puzzles on a page take without their lists
FEWEST_CELLS = 6  # along a side
EASY_CELL = 19  # points, in which a letter is easy to read and to write
ROOM_TAKEN = (0.6, 0.7, 0.8, 0.9, 1)  # by each level, so that they differ where room is scarce


def likely_side(book: Bookwide, per_page: int, share: float = PUZZLE_SHARE) -> float:
    """Of a square puzzle, in points."""
    return INCH * sqrt(share * book.paper.width * book.paper.height / per_page)


def most_cells_across(book: Bookwide, per_page: int, points: float, ems: float) -> int:
    """Along a square grid whose cells need so many points, or so many ems of large print."""
    cell = max(points, ems * (book.text_size or 0))
    return max(FEWEST_CELLS, int(likely_side(book, per_page) / cell))


def count_at_level(counts: Sequence[int], level: int, room_for: int) -> int:
    """The level's own count of words or dots, or else its share of those that there is room for."""
    return round(min(at_level(counts, level), room_for * at_level(ROOM_TAKEN, level)))
