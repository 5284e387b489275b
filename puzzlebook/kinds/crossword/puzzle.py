"""A finished crossword, as the book sees it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.crossword.drawing import CrosswordLayout, CrosswordLook
from puzzlebook.kinds.crossword.engine.grid import CrosswordGrid
from puzzlebook.kinds.crossword.params import CrosswordParams
from puzzlebook.kinds.interface import DrawnPuzzle, Puzzle, Slot
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.word_lists.spec_keys import ALL
from puzzlebook.kinds.shared.written import fingerprint_of, written_level, written_seed

UNCROSSED = 2  # what a square adds to the score if no other word helps with it; otherwise, 1


@dataclass(frozen=True, eq=False)
class Crossword(Puzzle):
    params: CrosswordParams
    look: CrosswordLook
    seed: str
    grid: CrosswordGrid
    givens: frozenset[Cell]

    @property
    def fingerprint(self) -> str:
        return fingerprint_of("crossword", self._rows, sorted(self.givens))

    @property
    def score(self) -> int:
        uses = Counter(cell for answer in self.grid.answers for cell in answer.cells)
        return sum(UNCROSSED if uses[cell] == 1 else 1 for cell in uses if cell not in self.givens)

    def as_entry(self) -> dict[str, object]:
        params = self.params
        clues = {word.text: word.written_clue for word in params.words}
        return {
            "puzzle": "crossword",
            "word_list": clues if params.has_clues else list(clues),
            "pick": ALL,
            "size": params.written_size,
            "difficulty": written_level(params.level),
            "word_bank": self.look.has_word_bank,
            "seed": written_seed(self.seed),
        }

    def describe(self) -> dict[str, Any]:
        words = [
            {
                "word": self.params.word_of(answer.letters).text,
                "cells": list(map(list, answer.cells)),
                "clue": self.params.word_of(answer.letters).written_clue,
                "number": answer.number,
            }
            for answer in self.grid.answers
        ]
        return {"rows": self._rows, "words": words, "givens": sorted(map(list, self.givens))}

    def draw(self, slot: Slot) -> DrawnPuzzle:
        return self._layout(slot).draw()

    def verify(self, page: PrintedPage, slot: Slot, box: Box) -> Iterator[str]:
        from puzzlebook.kinds.crossword.proof import crossword_faults  # only `check` needs it

        return crossword_faults(self._layout(slot), page, box)

    @property
    def _rows(self) -> list[list[str]]:
        (columns, rows), letters = self.grid.size, self.grid.letters
        return [[letters.get((row, at), "") for at in range(columns)] for row in range(rows)]

    def _layout(self, slot: Slot) -> CrosswordLayout:
        return CrosswordLayout(self.params, self.look, self.grid, self.givens, slot)
