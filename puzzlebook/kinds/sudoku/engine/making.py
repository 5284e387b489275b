"""Making a sudoku of a level, by emptying pairs of opposite cells of a full grid."""

from collections.abc import Callable, Iterator
from itertools import islice

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.shared.levels import at_level
from puzzlebook.kinds.sudoku.engine.board import Board, Digits, Givens
from puzzlebook.kinds.sudoku.engine.grading import always_offers, grade_of, score_of
from puzzlebook.kinds.sudoku.engine.search import full_grid, solutions, with_singles
from puzzlebook.kinds.sudoku.engine.techniques import BEGINNER, EASY
from puzzlebook.spec.values import whole_level

FULL_SIDE = 9  # smaller grids run out of techniques, so their levels differ by their givens

# For each level.
FEWEST_GIVENS = {4: (12, 10, 8, 6, 4), 6: (24, 20, 16, 12, 10), 9: (45, 33, 25, 17, 17)}
AIMED_SCORES = (38, 150, 800, 1150, 1600)  # of a full grid
CANDIDATES = (3, 3, 2, 3, 3)  # of which the one nearest to that aim is taken

PLENTY = 4  # cells that a beginner's full grid offers at every step
MOST_GRIDS = 5000  # that are tried; a level takes a few dozen


def make_sudoku(
    board: Board, level: int, rng: Rng, accepts: Callable[[Digits], bool]
) -> Givens | None:
    """`level` is in hundredths, and `accepts` judges a full grid. None if it refuses them all."""
    found = _candidates(board, level, rng, accepts)
    if board.side < FULL_SIDE:
        return next(found, None)
    aim = at_level(AIMED_SCORES, level)
    candidates = islice(found, CANDIDATES[whole_level(level) - 1])
    return min(candidates, key=lambda each: abs(score_of(board, *each) - aim), default=None)


def _candidates(
    board: Board, level: int, rng: Rng, accepts: Callable[[Digits], bool]
) -> Iterator[Givens]:
    fewest, named = round(at_level(FEWEST_GIVENS[board.side], level)), whole_level(level)
    for _ in range(MOST_GRIDS):
        solved = full_grid(board, rng)
        if accepts(solved):
            givens = Givens(_emptied(board, solved, fewest, max(EASY, named), rng), solved)
            if _suits(board, givens, fewest, named):
                yield givens


def _emptied(board: Board, solved: Digits, fewest: int, hardest: int, rng: Rng) -> Digits:
    """As few givens as techniques up to the hardest can still solve, and no fewer than `fewest`."""
    givens = solved
    for cell in rng.shuffled(range((board.cells + 1) // 2)):
        pair = cell, board.cells - 1 - cell
        fewer = tuple(0 if index in pair else digit for index, digit in enumerate(givens))
        if board.cells - fewer.count(0) >= fewest and _is_solvable(board, fewer, hardest):
            givens = fewer
    return givens


def _is_solvable(board: Board, givens: Digits, hardest: int) -> bool:
    """The slow techniques are tried last: most puzzles fall to singles, or have two solutions."""
    options, _ = with_singles(board, board.open_in(givens))
    if not options or hardest == EASY:
        return not options
    return len(solutions(board, givens, most=2)) == 1 and bool(grade_of(board, givens, hardest))


def _suits(board: Board, sudoku: Givens, fewest: int, named: int) -> bool:
    givens, solved = sudoku
    if board.side < FULL_SIDE:
        return board.cells - givens.count(0) <= fewest + 1  # cells go in pairs
    if named == BEGINNER:
        return always_offers(board, givens, solved, PLENTY)
    grade = grade_of(board, givens)
    return grade is not None and grade.level == named
