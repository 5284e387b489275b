"""Black-and-white images as one big integer, in arithmetic that no library can alter."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import zip_longest
from math import ceil
from operator import or_

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.geometry import Point

Polygon = Sequence[Point]
_Crossing = tuple[float, int]  # the x at which an edge crosses a row, and 1 going up or -1 down
_Run = tuple[int, int, int]  # a row, the first x of some ink in it, and the x past its last

INK_RUN = re.compile("11*")  # as "1+", but a literal start is searched for much faster
INKED_BYTE = re.compile(b"[^\\0]")
BITS_OF_BYTE = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]


@dataclass(frozen=True)
class Bitmap:
    """An image in which pixel (x, y) is bit y * width + x.

    A shift by 1 moves all the ink sideways, and a shift by `width` moves it up or down. Ink must
    keep clear of the border, where rows wrap.
    """

    width: int
    height: int
    bits: int

    @classmethod
    def traced(
        cls, width: int, height: int, polygons: Sequence[Polygon], is_even_odd: bool = False
    ) -> "Bitmap":
        """The polygons filled, by the non-zero winding rule unless the other is asked for."""
        rows = [
            _row_of_ink(row, is_even_odd) if row else 0
            for row in _crossings_by_row(polygons, height)
        ]
        return cls(width, height, _stacked(rows, width))

    @property
    def area(self) -> int:
        return self.bits.bit_count()

    @cached_property
    def rows(self) -> list[str]:
        """The rows from the bottom up, as text with "1" for ink."""
        digits = f"{self.bits:0{self.width * self.height}b}"[::-1]
        return [digits[y * self.width : (y + 1) * self.width] for y in range(self.height)]

    @property
    def _everywhere(self) -> int:
        return (1 << (self.width * self.height)) - 1

    def inverted(self) -> "Bitmap":
        return replace(self, bits=self.bits ^ self._everywhere)

    def grown(self, pixels: int) -> "Bitmap":
        """The ink spread outwards. Plus-shaped and square steps alternate, to be nearly round."""
        bits = self.bits
        for step in range(pixels):
            widened = bits | bits << 1 | bits >> 1
            to_spread = widened if step % 2 else bits  # for a square, or for a plus
            bits = widened | to_spread << self.width | to_spread >> self.width
        return replace(self, bits=bits & self._everywhere)

    def shrunk(self, pixels: int) -> "Bitmap":
        return self.inverted().grown(pixels).inverted()

    def filled(self) -> "Bitmap":
        """The ink with its holes filled in."""
        background = next(self.inverted().parts())  # it holds the first pixel, in a corner
        return background.inverted()

    def with_ink_of(self, *others: "Bitmap") -> "Bitmap":
        return replace(self, bits=reduce(or_, (other.bits for other in others), self.bits))

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and self.rows[y][x] == "1"

    def pixels(self) -> Iterator[tuple[int, int]]:
        """The x and y of each inked pixel, in order. It is quick where they are few."""
        data = self.bits.to_bytes(self.width * self.height // 8 + 1, "little")
        for byte in INKED_BYTE.finditer(data):
            for bit in BITS_OF_BYTE[data[byte.start()]]:
                y, x = divmod(8 * byte.start() + bit, self.width)
                yield x, y

    def parts(self, least_area: float = 0) -> Iterator["Bitmap"]:
        """Each connected piece of ink that is so large, in the order of their first pixels."""
        for runs in _connected_runs(self.rows):
            if sum(right - left for _, left, right in runs) >= least_area:
                digits = bytearray(b"0" * self.width * self.height)
                for y, left, right in runs:
                    digits[y * self.width + left : y * self.width + right] = b"1" * (right - left)
                yield replace(self, bits=int(digits[::-1], 2))


def _connected_runs(rows: list[str]) -> list[list[_Run]]:
    """The rows' runs of ink, grouped where they touch from row to row."""
    runs = [(y, *run.span()) for y, row in enumerate(rows) for run in INK_RUN.finditer(row)]
    pieces = DisjointSets(len(runs))
    for index, (y, left, right) in enumerate(runs):
        below = bisect_left(runs, (y - 1, right, 0)) - 1  # the last that starts before this ends
        while below >= 0 and runs[below][0] == y - 1 and runs[below][2] > left:
            pieces.join(index, below)
            below -= 1
    groups: dict[int, list[_Run]] = defaultdict(list)
    for index, run in enumerate(runs):
        groups[pieces.find(index)].append(run)
    return list(groups.values())


def _crossings_by_row(polygons: Sequence[Polygon], height: int) -> list[list[_Crossing]]:
    """For each row of pixels, where the polygons' edges cross the line through its middle."""
    crossings: list[list[_Crossing]] = [[] for _ in range(height)]
    for polygon in polygons:
        for (x0, y0), (x1, y1) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
            direction = 1 if y1 > y0 else -1
            for y in range(ceil(min(y0, y1) - 0.5), ceil(max(y0, y1) - 0.5)):
                x = x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                crossings[y].append((x, direction))
    return crossings


def _stacked(rows: list[int], width: int) -> int:
    """The rows as one integer. They are joined in pairs, to keep the shifts short."""
    while len(rows) > 1:
        rows = [
            low | high << width for low, high in zip_longest(rows[::2], rows[1::2], fillvalue=0)
        ]
        width *= 2
    return rows[0]


def _row_of_ink(crossings: list[_Crossing], is_even_odd: bool) -> int:
    """The bits of one row, set wherever the winding number is not zero."""
    ink = winding = left = 0
    for x, direction in sorted(crossings):
        right = round(x)
        if winding:
            ink |= (1 << right) - (1 << left)  # the bits from left up to right
        winding = 1 - winding if is_even_odd else winding + direction
        left = right
    return ink
