"""A finished word search, as the book sees it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import Box
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.interface import DrawnPuzzle, Puzzle, Slot
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.word_lists.spec_keys import ALL
from puzzlebook.kinds.shared.word_lists.words import Word
from puzzlebook.kinds.shared.written import (
    fingerprint_of,
    written_level,
    written_seed,
    written_shape,
)
from puzzlebook.kinds.word_search.drawing import Rows, SearchLayout, SearchLook, letters_symbol
from puzzlebook.kinds.word_search.engine.board import DIRECTIONS
from puzzlebook.kinds.word_search.params import SearchParams
from puzzlebook.kinds.word_search.spec_keys import LOWER, UPPER


@dataclass(frozen=True, eq=False)
class WordSearch(Puzzle):
    params: SearchParams
    look: SearchLook
    seed: str
    rows: Rows
    runs: dict[Word, list[Cell]]

    @property
    def fingerprint(self) -> str:
        return fingerprint_of("word-search", self.rows)

    @property
    def score(self) -> int:
        """The looks that it takes to try each word from every first letter, in each direction."""
        counts = Counter(letter for row in self.rows for letter in row)
        return len(self.params.directions) * sum(counts[word.letters[0]] for word in self.runs)

    def as_entry(self) -> dict[str, object]:
        params = self.params
        return {
            "puzzle": "word-search",
            "word_list": [word.text for word in params.words],
            "pick": ALL,
            "size": params.written_size,
            "directions": list(params.directions),
            "difficulty": written_level(params.level),
            "shape": written_shape(params.shape),
            "message": params.message,
            "case": LOWER if self.look.is_lower_case else UPPER,
            "language": params.language,
            "seed": written_seed(self.seed),
        }

    def describe(self) -> dict[str, Any]:
        words = [{"word": w.text, "cells": list(map(list, run))} for w, run in self.runs.items()]
        return {"rows": [list(map(self.look.cased, row)) for row in self.rows], "words": words}

    def draw(self, slot: Slot) -> DrawnPuzzle:
        letters = letters_symbol(self.rows, self.look, slot.style.typeface)
        return SearchLayout(self.params, self.look, slot).draw(letters, list(self.runs.values()))

    def verify(self, page: PrintedPage, slot: Slot, box: Box) -> Iterator[str]:
        from puzzlebook.kinds.word_search.proof import search_faults  # only `check` needs it

        layout = SearchLayout(self.params, self.look, slot)
        return search_faults(layout, self.rows, self.runs, page, box)

    def warnings(self) -> Iterator[Problem]:
        allowed = {DIRECTIONS[name] for name in self.params.directions}
        for word, ((row, column), (next_row, next_column), *_) in self.runs.items():
            if (next_row - row, next_column - column) not in allowed:
                cause = "lies backward within another word, and can be found only there"
                yield Problem(word.place, f"{quoted(word.text)} {cause}; remove one of the two")
