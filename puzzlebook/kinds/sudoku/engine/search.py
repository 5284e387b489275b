"""Finding solutions by trial, which makes full grids and tells whether a puzzle has just one."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.sudoku.engine.board import FAMILIES, Board, Digits, Options

Order = Callable[[list[int]], Iterable[int]]


def with_singles(board: Board, options: Options) -> tuple[Options, list[int]]:
    """What is left open once every single is written in, and those singles."""
    written = []
    while singles := board.singles(options):
        while singles:
            option = board.option_at[singles.bit_length() - 1]
            written.append(option)
            options = board.after(options, option)
            singles &= options
    return options, written


def solutions(board: Board, givens: Digits, most: int) -> list[Digits]:
    """Up to so many. No two of the givens may clash."""
    found = _completions(board, board.open_in(givens), board.given(givens), iter)
    return [board.digits(chosen) for chosen in islice(found, most)]


def full_grid(board: Board, rng: Rng) -> Digits:
    return board.digits(next(_completions(board, board.all_options, [], rng.shuffled)))


def clash(board: Board, givens: Digits) -> int | None:
    """The first cell whose digit stands earlier in its row, column or box, if any does."""
    options = board.all_options
    for option in board.given(givens):
        if not options & board.bits_of[option]:
            return option // board.side
        options = board.after(options, option)
    return None


def _completions(
    board: Board, options: Options, chosen: list[int], order: Order
) -> Iterator[list[int]]:
    options, written = with_singles(board, options)
    chosen = chosen + written
    if board.open_constraints(options) < len(FAMILIES) * (board.cells - len(chosen)):
        return  # some constraint can no longer be met
    if not options:
        yield chosen
        return
    for option in order(board.narrowest(options)):
        yield from _completions(board, board.after(options, option), [*chosen, option], order)
