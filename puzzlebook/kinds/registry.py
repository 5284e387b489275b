"""The kinds of puzzle. A new one is listed here; no other code outside its folder names it."""

from functools import cache
from importlib import import_module
from typing import Any

from puzzlebook.kinds.interface import Kind

# Each with its module, which has it as KIND. A book loads only its own kinds, to start up sooner.
MODULES = {
    "maze": "puzzlebook.kinds.maze.kind",
    "word-search": "puzzlebook.kinds.word_search.kind",
    "sudoku": "puzzlebook.kinds.sudoku.kind",
    "crossword": "puzzlebook.kinds.crossword.kind",
    "dot-to-dot": "puzzlebook.kinds.dot_to_dot.kind",
    "answer-path": "puzzlebook.kinds.answer_path.kind",
}
DEFAULT_KIND = "maze"  # of an entry that names none


@cache
def kind_named(name: str) -> Kind[Any]:
    kind: Kind[Any] = import_module(MODULES[name]).KIND
    return kind


def all_kinds() -> list[Kind[Any]]:
    return [kind_named(name) for name in MODULES]
