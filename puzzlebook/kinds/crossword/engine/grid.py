"""A finished crossword's words, with their places and numbers."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzlebook.core.geometry import Size
from puzzlebook.kinds.crossword.engine.weaving import ACROSS, Weave
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.word_lists.words import Letters

Clues = Mapping[Letters, Hashable]  # each word's; in a fill-in they are all alike


class Answer(NamedTuple):
    letters: Letters
    cells: tuple[Cell, ...]
    number: int
    is_across: bool


@dataclass(frozen=True)
class CrosswordGrid:
    size: Size
    answers: tuple[Answer, ...]  # those across and then those down, each in order

    @classmethod
    def of(cls, weave: Weave) -> "CrosswordGrid":
        """Cells at which a word begins are numbered in reading order."""
        top, left, *_ = weave.extent
        spots = {
            word: spot._replace(row=spot.row - top, column=spot.column - left)
            for word, spot in weave.spots.items()
        }
        firsts = sorted({(spot.row, spot.column) for spot in spots.values()})
        answers = []
        for word, spot in spots.items():
            cells = tuple(spot.cells(len(word)))
            answers.append(Answer(word, cells, firsts.index(cells[0]) + 1, spot.step == ACROSS))
        answers.sort(key=lambda answer: (not answer.is_across, answer.number))
        return cls(weave.extent.size, tuple(answers))

    def mirrored(self) -> "CrosswordGrid":
        """For words that run from the right, as the numbers then do."""
        last = self.size.columns - 1
        answers = (
            answer._replace(cells=tuple((row, last - column) for row, column in answer.cells))
            for answer in self.answers
        )
        return CrosswordGrid(self.size, tuple(answers))

    @cached_property
    def letters(self) -> dict[Cell, str]:
        pairs = (zip(answer.cells, answer.letters, strict=True) for answer in self.answers)
        return {cell: letter for word in pairs for cell, letter in word}

    @property
    def numbers(self) -> dict[Cell, int]:
        return {answer.cells[0]: answer.number for answer in self.answers}
