"""The kinds of puzzle. A new one is listed here; no other code outside its folder names it."""

from typing import Any

from puzzlebook.kinds.interface import Kind, Ornaments
from puzzlebook.kinds.maze.kind import MazeKind
from puzzlebook.kinds.maze.ornaments import MazeOrnaments

DEFAULT_KIND: Kind[Any] = MazeKind()  # of an entry that names none
KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in [DEFAULT_KIND]}

ORNAMENTS: Ornaments = MazeOrnaments()
