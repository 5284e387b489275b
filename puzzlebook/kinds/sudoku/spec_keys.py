"""The keys of a sudoku's entry."""

import re
from math import isqrt
from string import ascii_uppercase
from typing import Annotated

from puzzlebook.canvas.pictures import Icon, Picture
from puzzlebook.core.wording import listing
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.kinds.shared.cell_grids import cell_name
from puzzlebook.kinds.shared.spec_keys import SIZE_PAIR
from puzzlebook.kinds.sudoku.engine.board import BOX_HEIGHTS, Digits, Givens, board_of
from puzzlebook.kinds.sudoku.engine.search import clash, solutions
from puzzlebook.spec import value_types, values
from puzzlebook.spec.fields import (
    ANY_SCALAR,
    ConvertedField,
    ScalarReader,
    Turns,
    either,
    in_turns,
    key,
    one_or_more,
)
from puzzlebook.spec.nodes import ListNode, ParseContext, ScalarNode, fold
from puzzlebook.spec.values import AllowedWords, Ramp
from puzzlebook.text.typeface import is_emoji, tidy

SIDES = tuple(BOX_HEIGHTS)
SYMBOL_SETS = {"digits": "123456789", "letters": ascii_uppercase[: max(SIDES)]}
SYMBOL_SET = AllowedWords(
    tuple(SYMBOL_SETS), {"numbers": "digits"}, also="a list of letters, emoji or picture files"
)
EMPTY_CELL, LAYOUT_MARKS = re.compile(r"[._?*]"), re.compile(r"[\s|+,-]")
LONGEST_SYMBOL = 2  # characters, as in 10


def is_picture(symbol: Icon) -> bool:
    return isinstance(symbol, Picture) or is_emoji(symbol)


def _side(text: str) -> int:
    sides = set(re.split(values.BY, text.lower()))
    if len(sides) > 1:
        raise ValueError(f"choose {listing(SIDES)}")
    return values.one_of(*SIDES)(sides.pop())


def _givens(text: str) -> Givens | None:
    if fold(text) == "none":
        return None
    line = EMPTY_CELL.sub("0", LAYOUT_MARKS.sub("", text.replace("…", "...")))
    side = isqrt(len(line))
    if side not in SIDES or side * side != len(line):
        counts = listing(each * each for each in SIDES)
        raise ValueError(f"it has {len(line)} cells; give {counts}, with . for an empty one")
    if stray := re.search(f"[^0-{side}]", line):
        raise ValueError(
            f'it has "{stray[0]}"; give digits from 1 to {side}, and . for an empty cell'
        )
    digits = tuple(map(int, line))
    return Givens(digits, _only_solution(side, digits))


def _only_solution(side: int, digits: Digits) -> Digits:
    def named(cell: int) -> str:
        return cell_name(divmod(cell, side))

    board = board_of(side)
    if (cell := clash(board, digits)) is not None:
        raise ValueError(f"the {digits[cell]} in {named(cell)} repeats in its row, column or box")
    if all(digits):
        raise ValueError("no cell is empty; put . for those that are to be filled in")
    first, *others = solutions(board, digits, most=2) or [()]
    if not first:
        raise ValueError("it has no solution; check its digits")
    if others:
        cell = next(index for index, digit in enumerate(others[0]) if digit != first[index])
        raise ValueError(f"it has more than one solution; give a digit for {named(cell)}")
    return first


def _symbol(scalar: ScalarNode, context: ParseContext) -> Icon:
    if "." in scalar:
        return value_types.picture(scalar, context)
    text = tidy(scalar)
    context.texts.append((text, scalar.place))  # a symbol is printed, but never translated
    if not value_types.single_emoji(text) and not 1 <= len(text) <= LONGEST_SYMBOL:
        raise ValueError("give a letter, a number, an emoji or a picture file")
    return text


def _own_symbols(symbols: tuple[Icon, ...]) -> tuple[Icon, ...]:
    if len(symbols) not in SIDES:
        raise ValueError(f"there are {len(symbols)} symbols; give {listing(SIDES)}")
    if len(set(symbols)) < len(symbols):
        raise ValueError("a symbol is given twice; they must all differ")
    return symbols


_Side = Annotated[
    Ramp[int] | None,
    ScalarReader.text(values.ramp(_side), {"type": ["integer", "string", "array"]}),
    SIZE_PAIR,
]
_Symbol = Annotated[Icon, ScalarReader(_symbol, ANY_SCALAR | value_types.PICTURE_ENDINGS)]
_Symbols = either(
    lambda node: "own" if isinstance(node, ListNode) else "named",
    named=Annotated[str, ScalarReader.choice(SYMBOL_SET)],
    own=Annotated[object, ConvertedField(Annotated[object, one_or_more(_Symbol)], _own_symbols)],
)
_Givens = Annotated[Givens | None, ScalarReader.text(_givens)]


class SudokuKeys(CommonKeys):
    kind_name = noun = "sudoku"
    everyday = (*CommonKeys.everyday, "size")

    size: _Side = key("4, 6 or 9. A ramp: 4..9.", shown="that of symbols or givens, else 9")
    symbols: Annotated[str | tuple[Icon, ...], ConvertedField(_Symbols)] = key(
        "digits, letters, or a list of letters, emoji or picture files.", "digits", "digits"
    )
    givens: Annotated[Turns[Givens | None], in_turns(_Givens)] = key(
        "Your own puzzle, row after row, with . for an empty cell.", Turns([None]), "none"
    )
