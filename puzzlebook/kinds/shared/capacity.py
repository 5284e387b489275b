"""How large a puzzle may be on a book's paper, reckoned before any page is laid out."""

from math import sqrt

from puzzlebook.core.geometry import INCH
from puzzlebook.kinds.interface import Bookwide

PUZZLE_SHARE = 0.33  # of the paper, that the puzzles on a page take without their lists
FEWEST_CELLS = 6  # along a side


def likely_side(book: Bookwide, per_page: int) -> float:
    """Of a square puzzle, in points."""
    return INCH * sqrt(PUZZLE_SHARE * book.paper.width * book.paper.height / per_page)


def most_cells_across(book: Bookwide, per_page: int, points: float, ems: float) -> int:
    """Along a square grid whose cells need so many points, or so many ems of large print."""
    cell = max(points, ems * (book.text_size or 0))
    return max(FEWEST_CELLS, int(likely_side(book, per_page) / cell))
