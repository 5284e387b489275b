"""A sudoku's rules, as constraints that must each be met by exactly one option.

An option is a digit in a cell. It meets four constraints: that its cell has a digit, and that its
row, its column and its box have that digit. All the options that are still open are one integer,
with a field of bits for each constraint, so that a few operations look at every constraint at once.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from math import isqrt
from typing import NamedTuple

Digits = tuple[int, ...]  # row after row, from 1, with 0 for an empty cell
Options = int  # a set of options, in which each has a bit in each of its four constraints

BOX_HEIGHTS = {4: 2, 6: 2, 9: 3}  # by the grid's side
CELL, ROW, COLUMN, BOX = FAMILIES = range(4)  # of constraint


class Givens(NamedTuple):
    """A puzzle's printed digits, with their one solution."""

    digits: Digits
    solved: Digits

    @property
    def side(self) -> int:
        return isqrt(len(self.digits))


class Board:
    """An option is numbered `cell * side + digit - 1`."""

    def __init__(self, side: int) -> None:
        self.side, self.cells = side, side * side
        self.box_height = BOX_HEIGHTS[side]
        self.box_width = side // self.box_height
        self.constraints = range(len(FAMILIES) * self.cells)
        self.field_width = side + 1  # a spare bit on top keeps a subtraction within its field
        self._lowest = sum(1 << index * self.field_width for index in self.constraints)
        self._spare = self._lowest << side
        self.all_options: Options = self._spare - self._lowest

        places = [self._places_of(option) for option in range(self.cells * side)]
        self.option_at = {bit: option for option, bits in enumerate(places) for bit in bits}
        self.bits_of = [sum(1 << bit for bit in bits) for bits in places]
        meeting = [self.set_of(self.options_in(c, (1 << side) - 1)) for c in self.constraints]
        self.rivals = [0] * len(places)  # for each option, those that it rules out
        for option, bits in enumerate(places):
            for bit in bits:
                self.rivals[option] |= meeting[bit // self.field_width] ^ self.bits_of[option]
        self._spared = [
            self.all_options ^ rivals ^ own
            for rivals, own in zip(self.rivals, self.bits_of, strict=True)
        ]

    def constraint(self, family: int, first: int, second: int) -> int:
        """That of a row and a column if the family is CELL, or else of a unit and a digit."""
        return family * self.cells + first * self.side + second

    def family_bits(self, family: int) -> int:
        span = self.cells * self.field_width
        return ((1 << span) - 1) << family * span

    def box_of(self, row: int, column: int) -> int:
        return row // self.box_height * self.box_height + column // self.box_width

    def fields(self, options: Options) -> list[int]:
        """For each constraint, a bit for each of its open options."""
        width, full = self.field_width, (1 << self.side) - 1
        return [options >> index * width & full for index in self.constraints]

    def options_in(self, constraint: int, field: int) -> list[int]:
        first = constraint * self.field_width
        return [self.option_at[first + slot] for slot in range(self.side) if field >> slot & 1]

    def set_of(self, options: Iterable[int]) -> Options:
        return sum(self.bits_of[option] for option in set(options))

    def members(self, bits: int) -> Iterator[int]:
        """Each option that has any of these bits, once."""
        while bits:
            option = self.option_at[bits.bit_length() - 1]
            bits ^= bits & self.bits_of[option]
            yield option

    def given(self, digits: Digits) -> list[int]:
        """The options of the filled cells."""
        return [cell * self.side + digit - 1 for cell, digit in enumerate(digits) if digit]

    def digits(self, chosen: Iterable[int]) -> Digits:
        digits = [0] * self.cells
        for option in chosen:
            digits[option // self.side] = option % self.side + 1
        return tuple(digits)

    def after(self, options: Options, *chosen: int) -> Options:
        """What is left open once these options are written in."""
        for option in chosen:
            options &= self._spared[option]
        return options

    def open_in(self, digits: Digits) -> Options:
        return self.after(self.all_options, *self.given(digits))

    def singles(self, options: Options) -> int:
        """The bits that are alone in their fields."""
        crowded = self._occupied(self._without_lowest(options))
        return options ^ (options & (crowded - (crowded >> self.side)))

    def open_constraints(self, options: Options) -> int:
        """How many constraints have an option left."""
        return self._occupied(options).bit_count()

    def narrowest(self, options: Options) -> list[int]:
        """The options of a constraint that has the fewest. Some must be open."""
        rest, narrow = options, 0
        while not narrow:
            fewer = self._without_lowest(rest)
            rest, narrow = fewer, self._occupied(rest) & ~self._occupied(fewer)
        constraint = narrow.bit_length() // self.field_width - 1
        return self.options_in(constraint, options >> constraint * self.field_width)

    def _without_lowest(self, bits: int) -> int:
        """The bits without the lowest of each field."""
        return bits & ((bits | self._spare) - self._lowest)

    def _occupied(self, bits: int) -> int:
        """The spare bit of each field that is not empty."""
        return ((bits | self._spare) - self._lowest) & self._spare

    def _places_of(self, option: int) -> list[int]:
        cell, digit = divmod(option, self.side)
        row, column = divmod(cell, self.side)
        in_box = row % self.box_height * self.box_width + column % self.box_width
        slots = (
            (self.constraint(CELL, row, column), digit),
            (self.constraint(ROW, row, digit), column),
            (self.constraint(COLUMN, column, digit), row),
            (self.constraint(BOX, self.box_of(row, column), digit), in_box),
        )
        return [constraint * self.field_width + slot for constraint, slot in slots]


@cache
def board_of(side: int) -> Board:
    return Board(side)


@cache
def units_of(board: Board) -> dict[tuple[int, int], list[int]]:
    """The cells of each row, column and box, by its family and its number."""
    units: dict[tuple[int, int], list[int]] = {}
    for row, column in product(range(board.side), repeat=2):
        for unit in (ROW, row), (COLUMN, column), (BOX, board.box_of(row, column)):
            units.setdefault(unit, []).append(row * board.side + column)
    return units
