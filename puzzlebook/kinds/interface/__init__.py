"""All that a book knows of a kind of puzzle, and all that a kind knows of a book.

A `Kind` settles each item of an entry into `PuzzleSettings`, from which the pages are laid out.
The settings and a seed generate a `Puzzle`, which draws itself in a `Slot`.
"""

from puzzlebook.kinds.interface.dealer import Dealer
from puzzlebook.kinds.interface.flags import Flag
from puzzlebook.kinds.interface.items import EntryItem
from puzzlebook.kinds.interface.kind import (
    MOST_CELLS,
    Bookwide,
    GenerationError,
    Kind,
    Puzzle,
    PuzzleSettings,
    SizeFault,
)
from puzzlebook.kinds.interface.ornaments import Ornaments
from puzzlebook.kinds.interface.slots import BookStyle, DrawnPuzzle, HeroAndGoal, Slot, Staging
from puzzlebook.kinds.interface.spec_keys import MOST_PUZZLES, PER_PAGE, CommonKeys, SolutionKeys
from puzzlebook.kinds.interface.versions import VERSIONS, FormatDefaults

__all__ = [
    "MOST_CELLS",
    "MOST_PUZZLES",
    "PER_PAGE",
    "VERSIONS",
    "BookStyle",
    "Bookwide",
    "CommonKeys",
    "Dealer",
    "DrawnPuzzle",
    "EntryItem",
    "Flag",
    "FormatDefaults",
    "GenerationError",
    "HeroAndGoal",
    "Kind",
    "Ornaments",
    "Puzzle",
    "PuzzleSettings",
    "SizeFault",
    "Slot",
    "SolutionKeys",
    "Staging",
]
