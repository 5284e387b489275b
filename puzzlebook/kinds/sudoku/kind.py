"""The sudoku as a kind of puzzle. The rest of it is imported when a book has one."""

from collections.abc import Iterator, Sequence

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.interface import (
    Bookwide,
    EntryItem,
    Flag,
    HeroAndGoal,
    Kind,
    PuzzleSettings,
    Slot,
)
from puzzlebook.kinds.sudoku.spec_keys import SYMBOL_SETS, SudokuKeys


class SudokuKind(Kind[SudokuKeys]):
    keys = SudokuKeys
    instructions = "sudoku_instructions"
    other_words = ("sudoku_digits", "sudoku_symbols")
    flags = (
        Flag("symbols", "A sudoku's: digits, letters, or emoji with commas.", takes_list=True),
        Flag("givens", "Your own sudoku, with . for an empty cell."),
    )

    def choices(self) -> dict[str, dict[str, str]]:
        return {"symbols": dict.fromkeys(SYMBOL_SETS, "")}

    def conflicts(
        self, items: Sequence[EntryItem[SudokuKeys]], defaults: SudokuKeys
    ) -> Iterator[Problem]:
        from puzzlebook.kinds.sudoku.settling import size_conflicts

        return (problem for item in items for problem in size_conflicts(item))

    def settle(self, item: EntryItem[SudokuKeys], book: Bookwide) -> PuzzleSettings:
        from puzzlebook.kinds.sudoku.settling import settle_sudoku

        return settle_sudoku(item, book.words)

    def example(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        from puzzlebook.kinds.sudoku.settling import solved_example

        return solved_example(seed, slot)


KIND = SudokuKind()
