"""A finished sudoku, as the book sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from puzzlebook.canvas.pictures import Icon, file_or_text
from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle, Puzzle, Slot
from puzzlebook.kinds.shared.written import fingerprint_of, written_level, written_seed
from puzzlebook.kinds.sudoku.drawing import SudokuLayout
from puzzlebook.kinds.sudoku.engine.board import Digits, Givens, board_of
from puzzlebook.kinds.sudoku.engine.grading import BEYOND, grade_of, score_of
from puzzlebook.kinds.sudoku.spec_keys import SYMBOL_SETS
from puzzlebook.text.rude_words import ALWAYS_SCREENED


class SudokuParams(NamedTuple):
    side: int
    level: int | None  # in hundredths
    symbols: str | tuple[Icon, ...] = "digits"  # they decide a puzzle only if they could be rude
    givens: Givens | None = None
    language: str = ALWAYS_SCREENED

    @property
    def signs(self) -> tuple[Icon, ...]:
        """What stands for each digit, from 1."""
        if isinstance(self.symbols, str):
            return tuple(SYMBOL_SETS[self.symbols][: self.side])
        return self.symbols

    @property
    def has_digits(self) -> bool:
        return self.symbols == "digits"


@dataclass(frozen=True, eq=False)
class Sudoku(Puzzle):
    params: SudokuParams
    seed: str
    givens: Digits
    solved: Digits

    @property
    def fingerprint(self) -> str:
        return fingerprint_of("sudoku", self.givens)

    @cached_property
    def score(self) -> int:
        return score_of(board_of(self.params.side), self.givens, self.solved)

    def as_entry(self) -> dict[str, object]:
        params, symbols = self.params, self.params.symbols
        line = "".join(str(digit or ".") for digit in self.givens)
        return {
            "puzzle": "sudoku",
            "size": params.side,
            "difficulty": written_level(params.level),
            "symbols": symbols if isinstance(symbols, str) else list(map(file_or_text, symbols)),
            "givens": line if params.givens else "none",
            "language": params.language,
            "seed": written_seed(self.seed),
        }

    def describe(self) -> dict[str, Any]:
        grade = grade_of(board_of(self.params.side), self.givens)
        return {
            "rows": self._rows(self.givens),
            "solved": self._rows(self.solved),
            "technique": grade.technique if grade else BEYOND,
        }

    def draw(self, slot: Slot) -> DrawnPuzzle:
        return self._layout(slot).draw(self.givens, self.solved)

    def verify(self, page: PrintedPage, slot: Slot, box: Box) -> Iterator[str]:
        from puzzlebook.kinds.sudoku.proof import sudoku_faults  # only `check` needs it

        return sudoku_faults(self._layout(slot), self.givens, self.solved, page, box)

    def _layout(self, slot: Slot) -> SudokuLayout:
        return SudokuLayout(self.params.signs, self.params.has_digits, slot)

    def _rows(self, digits: Digits) -> list[list[str]]:
        side, texts = self.params.side, [str(digit or "") for digit in digits]
        return [texts[start : start + side] for start in range(0, len(texts), side)]
