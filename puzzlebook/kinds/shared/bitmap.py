"""Black-and-white images as one big integer, in arithmetic that no library can alter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from puzzlebook.core.geometry import Point

Polygon = Sequence[Point]


@dataclass(frozen=True)
class Bitmap:
    """Pixel (x, y) is bit y * width + x. Ink must keep clear of the border, where rows wrap."""

    width: int
    height: int
    bits: int

    @classmethod
    def traced(cls, width: int, height: int, polygons: Sequence[Polygon]) -> "Bitmap":
        """Fill by the non-zero winding rule, as fonts expect."""
        crossings: list[list[tuple[float, int]]] = [[] for _ in range(height)]
        for polygon in polygons:
            for (x0, y0), (x1, y1) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
                for y in range(ceil(min(y0, y1) - 0.5), ceil(max(y0, y1) - 0.5)):
                    x = x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                    crossings[y].append((x, 1 if y1 > y0 else -1))
        bits = 0
        for row in reversed(crossings):
            ink = winding = last = 0
            for x, turn in sorted(row):
                if winding:
                    ink |= (1 << round(x)) - (1 << last)
                winding, last = winding + turn, round(x)
            bits = bits << width | ink
        return cls(width, height, bits)

    @property
    def area(self) -> int:
        return self.bits.bit_count()

    @cached_property
    def rows(self) -> list[str]:
        """From the bottom up, with "1" for ink."""
        digits = f"{self.bits:0{self.width * self.height}b}"[::-1]
        return [digits[y * self.width : (y + 1) * self.width] for y in range(self.height)]

    @property
    def _everywhere(self) -> int:
        return (1 << (self.width * self.height)) - 1

    def inverted(self) -> "Bitmap":
        return replace(self, bits=self.bits ^ self._everywhere)

    def grown(self, pixels: int) -> "Bitmap":
        """Plus-shaped and square steps take turns, which spreads ink in nearly a circle."""
        bits = self.bits
        for turn in range(pixels):
            wide = bits | bits << 1 | bits >> 1
            tall = wide if turn % 2 else bits
            bits = wide | tall << self.width | tall >> self.width
        return replace(self, bits=bits & self._everywhere)

    def shrunk(self, pixels: int) -> "Bitmap":
        return self.inverted().grown(pixels).inverted()

    def filled(self) -> "Bitmap":
        """Without its holes."""
        return self.inverted().flooded(1).inverted()

    def flooded(self, seed: int) -> "Bitmap":
        """The ink that is joined to the pixels of `seed`."""
        bits, last = seed & self.bits, 0
        while bits != last:
            last = bits
            bits |= (bits << 1 | bits >> 1 | bits << self.width | bits >> self.width) & self.bits
        return replace(self, bits=bits)

    def parts(self) -> Iterator["Bitmap"]:
        rest = self.bits
        while rest:
            part = self.flooded(rest & -rest)
            rest ^= part.bits
            yield part
