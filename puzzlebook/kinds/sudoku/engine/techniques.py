"""What a person does when no single is on offer. Each technique finds options to rule out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial, reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from puzzlebook.kinds.sudoku.engine.board import CELL, COLUMN, ROW, Board, Options, units_of

BEGINNER, EASY, MEDIUM, HARD, EXPERT = range(1, 6)
WING_LINKS = LONGEST_CHAIN = 3  # pairs of options, of which one or the other must be right

Group = list[int]  # constraints in whose fields a bit means the same


class Position(NamedTuple):
    board: Board
    options: Options
    fields: list[int]


class Technique(NamedTuple):
    name: str
    grade: int
    finds: Callable[[Position], Iterator[Options]]  # sets of options that must be wrong


def _locked_candidates(position: Position) -> Iterator[Options]:
    """A digit that a unit has only where it crosses another is nowhere else in that other."""
    board, _, fields = position
    for constraint in board.constraints[board.cells :]:
        if 0 < fields[constraint].bit_count() <= board.box_width:
            own = board.options_in(constraint, fields[constraint])
            yield reduce(and_, (board.rivals[option] for option in own))


def _subsets(
    count: int, groups: Callable[[Board], list[Group]], position: Position
) -> Iterator[Options]:
    """So many constraints that have only so many places between them take all those places."""
    board, _, fields = position
    for group in groups(board):
        narrow = [constraint for constraint in group if 0 < fields[constraint].bit_count() <= count]
        for subset in combinations(narrow, count):
            places = reduce(or_, (fields[constraint] for constraint in subset))
            if places.bit_count() == count:
                others = (c for c in group if c not in subset and fields[c] & places)
                yield board.set_of(o for c in others for o in board.options_in(c, places))


@cache
def _units(board: Board) -> list[Group]:
    """Each unit's cells, for naked subsets, and its digits, for hidden ones."""
    units, digits = units_of(board), range(board.side)
    hidden = [[board.constraint(*unit, digit) for digit in digits] for unit in units]
    return [*units.values(), *hidden]


@cache
def _lines(board: Board) -> list[Group]:
    """Each digit's rows and its columns, for an X-wing or a swordfish."""
    every = range(board.side)
    return [
        [board.constraint(family, line, digit) for line in every]
        for family in (ROW, COLUMN)
        for digit in every
    ]


def _xy_wings(position: Position) -> Iterator[Options]:
    """A chain through three cells that begins and ends with one digit."""
    board = position.board
    for first, last in _chain_ends(position, board.constraints[: board.cells], WING_LINKS):
        if first % board.side == last % board.side:
            yield board.rivals[first] & board.rivals[last]


def _chains(position: Position) -> Iterator[Options]:
    board = position.board
    for first, last in _chain_ends(position, board.constraints, LONGEST_CHAIN):
        yield board.rivals[first] & board.rivals[last]


def _chain_ends(
    position: Position, constraints: Iterable[int], most_links: int
) -> Iterator[tuple[int, int]]:
    """Pairs of options of which one must be right: if the first is wrong, the last follows."""
    board, _, fields = position
    partners: dict[int, list[int]] = defaultdict(list)
    for constraint in constraints:
        if fields[constraint].bit_count() == 2:
            one, other = board.options_in(constraint, fields[constraint])
            partners[one].append(other)
            partners[other].append(one)
    linked = board.set_of(partners) & board.family_bits(CELL)
    for first in partners:
        right = partners[first]
        for _ in range(most_links - 1):
            wrong = linked & reduce(or_, (board.rivals[option] for option in right), 0)
            right = [partner for option in board.members(wrong) for partner in partners[option]]
            yield from ((first, last) for last in right if last != first)


TECHNIQUES = (  # the easiest first
    Technique("locked candidates", MEDIUM, _locked_candidates),
    Technique("pair", MEDIUM, partial(_subsets, 2, _units)),
    Technique("triple", HARD, partial(_subsets, 3, _units)),
    Technique("x-wing", HARD, partial(_subsets, 2, _lines)),
    Technique("xy-wing", HARD, _xy_wings),
    Technique("swordfish", EXPERT, partial(_subsets, 3, _lines)),
    Technique("chain", EXPERT, _chains),
)


def easiest_step(
    board: Board, options: Options, hardest: int = EXPERT
) -> tuple[Technique, Options] | None:
    """The easiest technique that rules anything out, and what is left open after it."""
    position = Position(board, options, board.fields(options))
    for technique in TECHNIQUES:
        if technique.grade <= hardest:
            for wrong in technique.finds(position):
                if wrong & options:
                    return technique, options & ~wrong
    return None
