"""Which parts of a page are still free, as coarse pixels."""

from collections.abc import Iterable
from functools import reduce
from math import ceil, floor
from operator import or_
from typing import NamedTuple

from PIL import Image

from puzzlebook.canvas.marks import Group, Marks
from puzzlebook.canvas.sketching import sketch
from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.geometry import Box, Point
from puzzlebook.core.rng import Rng

PIXELS_ACROSS = 400  # the longer side
BORDER = 16  # pixels all round, so that ink can grow without wrapping to another row
BITS_IN_A_BYTE = 8


class Margin(NamedTuple):
    """The free ground along one side of a page."""

    start: float  # the place of its first row, along that side
    pixel: float
    depths: list[float]  # for each row of pixels, how far it is from the side to the first taken

    def depth(self, low: float, high: float) -> float:
        """How far in from the side all is free, between two places along it."""
        first = max(0, floor((low - self.start) / self.pixel))
        last = max(0, ceil((high - self.start) / self.pixel))
        return min(self.depths[first:last], default=0)


class Margins(NamedTuple):
    left: Margin
    right: Margin
    foot: Margin

    def hold(self, box: Box, page: Box) -> bool:
        """Whether the box lies wholly in one of them."""
        return (
            box.right - page.left <= self.left.depth(box.bottom, box.top)
            or page.right - box.left <= self.right.depth(box.bottom, box.top)
            or box.top - page.bottom <= self.foot.depth(box.left, box.right)
        )


class PixelGrid:
    """Sets of pixels over a box. Each set is an integer, as a Bitmap's bits are."""

    def __init__(self, box: Box) -> None:
        self.pixel = max(box.width, box.height) / PIXELS_ACROSS
        self._box = box.inset(-BORDER * self.pixel)
        self._width = BITS_IN_A_BYTE * ceil(self._box.width / self.pixel / BITS_IN_A_BYTE)
        self._height = ceil(self._box.height / self.pixel)
        self._first_column = sum(1 << row * self._width for row in range(self._height))

    def under(self, marks: Marks) -> int:
        moved = Group(marks, (-self._box.left, -self._box.bottom))
        image = sketch((moved,), (self._width, self._height), 1 / self.pixel)
        mask = image.getchannel("A").transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("1")
        return int.from_bytes(mask.tobytes("raw", "1;R"), "little")

    def in_box(self, box: Box) -> int:
        """The pixels that the box touches."""
        left, bottom, right, top = self._in_pixels(box.within(self._box))
        if left >= right or bottom >= top:
            return 0
        row = (1 << ceil(right)) - (1 << floor(left))
        bits_in_rows = (ceil(top) - floor(bottom)) * self._width
        row_starts = self._first_column & ((1 << bits_in_rows) - 1)
        block = row * row_starts  # a copy of the row at each start
        return block << (floor(bottom) * self._width)

    def in_boxes(self, boxes: Iterable[Box]) -> int:
        return reduce(or_, map(self.in_box, boxes), 0)

    def grown(self, pixels: int, by: float) -> int:
        steps = min(BORDER, ceil(by / self.pixel))
        return Bitmap(self._width, self._height, pixels).grown(steps).bits

    def lowered(self, pixels: int, by: float) -> int:
        """The pixels moved down by a length, or up if that is negative."""
        bits = round(by / self.pixel) * self._width
        return pixels >> bits if bits > 0 else pixels << -bits

    def feet(self, free: int, width: float, height: float) -> int:
        """The pixels on which a box of this size can stand, with all of it on free ones."""
        columns, rows = ceil(width / self.pixel) + 1, ceil(height / self.pixel) + 1
        corners = _runs_of(_runs_of(free, columns, 1), rows, self._width)
        return corners << columns // 2

    def pick(self, pixels: int, rng: Rng) -> Point:
        """The middle of any one of the pixels, each as likely as another."""
        wanted, low, high = rng.below(pixels.bit_count()), 0, pixels.bit_length()
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if (pixels >> middle).bit_count() > wanted else (low, middle)
        row, column = divmod(low, self._width)
        left, bottom, _, _ = self._box
        return left + (column + 0.5) * self.pixel, bottom + (row + 0.5) * self.pixel

    def margins(self, taken: int) -> Margins:
        """What those pixels leave free along the left, the right and the bottom of the box."""
        rows = Bitmap(self._width, self._height, taken).rows
        all_rows = "".join(rows)
        columns = [all_rows[x :: self._width] for x in range(self._width)]
        past_right = self._width - self._box.width / self.pixel  # rows are whole bytes

        def margin(start: float, lines: list[str], outside: float) -> Margin:
            free = (len(line) - len(line.lstrip("0")) for line in lines)
            return Margin(start, self.pixel, [(count - outside) * self.pixel for count in free])

        return Margins(
            margin(self._box.bottom, rows, BORDER),
            margin(self._box.bottom, [row[::-1] for row in rows], BORDER + past_right),
            margin(self._box.left, columns, BORDER),
        )

    def lowest(self, pixels: int) -> float:
        """The y of the bottom of the lowest of them."""
        first = (pixels & -pixels).bit_length() - 1  # of which only the lowest bit is left
        return self._box.bottom + first // self._width * self.pixel

    def _in_pixels(self, box: Box) -> Box:
        return box.moved(-self._box.left, -self._box.bottom).scaled(1 / self.pixel)


def _runs_of(pixels: int, length: int, stride: int) -> int:
    """The pixels that begin a run of so many, each `stride` bits past the last."""
    reached = 1
    while reached < length:
        step = min(reached, length - reached)
        pixels &= pixels >> step * stride
        reached += step
    return pixels
