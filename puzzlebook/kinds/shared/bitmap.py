"""Black-and-white images as one big integer, in arithmetic that no library can alter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from puzzlebook.core.geometry import Point

Polygon = Sequence[Point]
_Crossing = tuple[float, int]  # the x at which an edge crosses a row, and 1 going up or -1 down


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
    def traced(cls, width: int, height: int, polygons: Sequence[Polygon]) -> "Bitmap":
        """The polygons filled by the non-zero winding rule, as fonts expect."""
        bits = 0
        for row in reversed(_crossings_by_row(polygons, height)):
            bits = bits << width | _row_of_ink(row)
        return cls(width, height, bits)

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
        corner_pixel = 1
        background = self.inverted().flooded(corner_pixel)
        return background.inverted()

    def flooded(self, seed: int) -> "Bitmap":
        """The ink that is joined to the pixels of `seed`."""
        bits = seed & self.bits
        previous = 0
        while bits != previous:
            previous = bits
            bits |= (bits << 1 | bits >> 1 | bits << self.width | bits >> self.width) & self.bits
        return replace(self, bits=bits)

    def parts(self) -> Iterator["Bitmap"]:
        """Each connected piece of ink."""
        rest = self.bits
        while rest:
            lowest_bit = rest & -rest
            part = self.flooded(lowest_bit)
            rest ^= part.bits
            yield part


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


def _row_of_ink(crossings: list[_Crossing]) -> int:
    """The bits of one row, set wherever the winding number is not zero."""
    ink = winding = left = 0
    for x, direction in sorted(crossings):
        right = round(x)
        if winding:
            ink |= (1 << right) - (1 << left)  # the bits from left up to right
        winding += direction
        left = right
    return ink
