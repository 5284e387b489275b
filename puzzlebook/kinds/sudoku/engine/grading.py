"""How hard a sudoku is: the hardest technique that it needs, and a score that predicts times."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import fsum
from typing import NamedTuple

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.sudoku.engine.board import BOX, CELL, COLUMN, ROW, Board, Digits, Options
from puzzlebook.kinds.sudoku.engine.search import with_singles
from puzzlebook.kinds.sudoku.engine.techniques import EASY, EXPERT, HARD, TECHNIQUES, easiest_step

SINGLES, BEYOND = "single", "beyond short chains"  # the techniques below and above those listed
SEVERAL = 3  # hard steps, which make an expert's puzzle

RUNS = 24  # of an imagined solver, whose efforts are averaged
# How readily a single is seen, by where it is alone. These and the next two are fitted to times.
VISIBILITY = {BOX: 1, ROW: 0.25, COLUMN: 0.25, CELL: 0.1}
BOX_BIAS = 0.5  # how often the solver takes one that is alone in a box, if there is one
HARDER_STEPS = 0.3  # the visibility of all that is not a single


class Grade(NamedTuple):
    level: int  # from EASY, for singles alone
    technique: str


def grade_of(board: Board, givens: Digits, hardest: int = EXPERT) -> Grade | None:
    """None if techniques up to the hardest level do not solve it. Any that do, prove it unique."""
    options, _ = with_singles(board, board.open_in(givens))
    used = []
    while options:
        if not (step := easiest_step(board, options, hardest)):
            return None
        technique, left = step
        used.append(technique)
        options, _ = with_singles(board, left)
    if not used:
        return Grade(EASY, SINGLES)
    top = max(used, key=TECHNIQUES.index)
    is_long = sum(technique.grade == HARD for technique in used) >= SEVERAL
    return Grade(EXPERT if is_long else top.grade, top.name)


def score_of(board: Board, givens: Digits, solved: Digits) -> int:
    """The effort of looking, after Pelánek (2014): at each step, empty cells over singles."""
    families = [(board.family_bits(family), share) for family, share in VISIBILITY.items()]
    efforts = (
        empty
        / fsum([HARDER_STEPS, *(share * (singles & bits).bit_count() for bits, share in families)])
        for empty, singles in _attempts(board, givens, solved)
    )
    return round(fsum(efforts) / RUNS)


def always_offers(board: Board, givens: Digits, solved: Digits, least: int) -> bool:
    """Whether so many cells can be filled at every step of many attempts, until few are left."""
    return all(
        len(list(islice(board.members(singles), least))) == least
        for empty, singles in _attempts(board, givens, solved)
        if empty >= board.side
    )


def _attempts(board: Board, givens: Digits, solved: Digits) -> Iterator[tuple[int, int]]:
    """For each step of several ways through the puzzle, the empty cells and the singles' bits."""
    rng, start = Rng("attempts"), board.open_in(givens)
    in_boxes = board.family_bits(BOX)
    for _ in range(RUNS):
        options, empty = start, givens.count(0)
        while options:
            singles = board.singles(options)
            yield empty, singles
            if singles:
                favored = singles & in_boxes if rng.random() < BOX_BIAS else 0
                options = board.after(options, rng.pick(list(board.members(favored or singles))))
                empty -= 1
            else:
                options = _unstuck(board, options, solved)


@lru_cache(maxsize=256)  # every attempt sticks at the same places
def _unstuck(board: Board, options: Options, solved: Digits) -> Options:
    """The options after the easiest technique or, if there is none, less one that is wrong."""
    if step := easiest_step(board, options):
        return step[1]
    right = board.given(solved)
    wrong = next(option for option in board.narrowest(options) if option not in right)
    return options & ~board.bits_of[wrong]
