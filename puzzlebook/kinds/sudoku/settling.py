"""From an item of an entry to a sudoku's settings."""

from collections.abc import Iterator, Mapping

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.interface import EntryItem, Slot
from puzzlebook.kinds.sudoku.puzzle import SudokuParams
from puzzlebook.kinds.sudoku.settings import SudokuSettings
from puzzlebook.kinds.sudoku.spec_keys import SIDES, SudokuKeys
from puzzlebook.spec.values import ONE_LEVEL

EXAMPLE = SudokuParams(side=6, level=ONE_LEVEL)


def settle_sudoku(item: EntryItem[SudokuKeys], words: Mapping[str, str]) -> SudokuSettings:
    keys, side = item.keys, next(iter(_sides(item).values()), max(SIDES))
    params = SudokuParams(side, item.level, keys.symbols, item.turn_of(keys.givens), keys.language)
    return SudokuSettings.of(keys, params, words)


def size_conflicts(item: EntryItem[SudokuKeys]) -> Iterator[Problem]:
    sides = _sides(item)
    if len(set(sides.values())) > 1:
        claims = " but ".join(f"{name} is for {side}x{side}" for name, side in sides.items())
        yield Problem(item.keys.place(*sides), f"{claims}; make them agree")


def solved_example(seed: str, slot: Slot) -> Marks:
    settings = SudokuSettings.of(SudokuKeys.model_construct(), EXAMPLE, slot.style.words)
    return settings.example_in(slot, seed)


def _sides(item: EntryItem[SudokuKeys]) -> dict[str, int]:
    """The side that each key asks for, of those that ask for one."""
    keys, sides = item.keys, {}
    if keys.size:
        sides["size"] = SIDES[item.along(*map(SIDES.index, (keys.size.first, keys.size.last)))]
    if givens := item.turn_of(keys.givens):
        sides["givens"] = givens.side
    if isinstance(keys.symbols, tuple):
        sides["symbols"] = len(keys.symbols)
    return sides
