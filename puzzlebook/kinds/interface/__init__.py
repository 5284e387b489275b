"""All that a book knows of a kind of puzzle, and all that a kind knows of a book.

A `Kind` settles each item of an entry into `PuzzleSettings`, from which the pages are laid out.
The settings and a seed generate a `Puzzle`, which draws itself in a `Slot`.
"""

from puzzlebook.kinds.interface.controls import Control, Flag, FormControls, options_of, typed
from puzzlebook.kinds.interface.items import EntryItem
from puzzlebook.kinds.interface.keys import MOST_PUZZLES, PER_PAGE, CommonKeys, SolutionKeys
from puzzlebook.kinds.interface.kind import (
    MOST_CELLS,
    Characters,
    GenerationError,
    Kind,
    Ornaments,
    Puzzle,
    PuzzleSettings,
)
from puzzlebook.kinds.interface.slots import BookStyle, DrawnPuzzle, Slot

__all__ = [
    "MOST_CELLS",
    "MOST_PUZZLES",
    "PER_PAGE",
    "BookStyle",
    "Characters",
    "CommonKeys",
    "Control",
    "DrawnPuzzle",
    "EntryItem",
    "Flag",
    "FormControls",
    "GenerationError",
    "Kind",
    "Ornaments",
    "Puzzle",
    "PuzzleSettings",
    "Slot",
    "SolutionKeys",
    "options_of",
    "typed",
]
