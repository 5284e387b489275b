"""The most puzzles, pages and cells that a book may have."""

from collections import Counter
from collections.abc import Iterable, Iterator

from puzzlebook.book.groups import for_group
from puzzlebook.book.insert_entries import Blank, Insert, TextPage
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.interface import MOST_CELLS, MOST_PUZZLES, CommonKeys, PuzzleSettings
from puzzlebook.spec.nodes import fold

MOST_PAGES = 20_000  # without puzzles
MOST_CELLS_IN_BOOK = 10_000_000
CHARACTERS_PER_PAGE = 2000  # to reckon with, before any text is set


def too_long(book: BookSpec) -> Problem | None:
    """The problem of the entry that takes the book past its puzzles or its pages, if one does."""
    puzzles = pages = 0
    copies = max(1, len(book.pupils))
    members = Counter(fold(pupil.group) for pupil in book.pupils) or {"": 1}
    for entry in book.entries:
        if isinstance(entry, CommonKeys):
            puzzles += sum(
                for_group(entry, book, name).puzzle_count * n for name, n in members.items()
            )
        else:
            pages += _pages_of(entry) * copies
        if puzzles > MOST_PUZZLES or pages > MOST_PAGES:
            limit = f"{MOST_PAGES:,} pages" if pages > MOST_PAGES else f"{MOST_PUZZLES:,} puzzles"
            message = f"this takes the book past the limit of {limit}; split it"
            return Problem(entry.place("count"), message)
    return None


def too_many_cells(puzzles: Iterable[PuzzleSettings]) -> Iterator[Problem]:
    total = 0
    for puzzle in puzzles:
        keys = puzzle.keys
        if puzzle.cells > MOST_CELLS:
            message = f"this {keys.noun} is over the limit of {MOST_CELLS:,} cells"
            yield Problem(puzzle.size_place, f"{message}; make it smaller")
            continue
        total += puzzle.cells
        if total > MOST_CELLS_IN_BOOK:
            limit = f"{MOST_CELLS_IN_BOOK // 10**6} million cells"
            message = f"this takes the book past the limit of {limit}; split it"
            yield Problem(keys.place("count", "size"), message)
            return


def _pages_of(insert: Insert) -> int:
    match insert:
        case Blank(blank=count):
            return count
        case TextPage(text=text):
            return 1 + len(text) // CHARACTERS_PER_PAGE
    return 1
