"""The smooth edges of a bitmap's ink, in whole numbers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.geometry import Point

Spot = tuple[int, int]  # a point in steps, of which a pixel has STEPS each way
Contour = list[Spot]  # closed, with the ink on its left

STEPS = 1024
WINDOW = 9  # corners that are averaged into one, twice over, to take out the pixels' staircase
FEWEST_SPOTS = 8  # of a contour; a smaller one is a speck


def contours(ink: Bitmap, stride: int) -> list[Contour]:
    """Every edge, a hole's too, with a spot for each so many sides of a pixel."""
    smooth = (_averaged(_averaged(loop))[::stride] for loop in _pixel_loops(ink))
    return [contour for contour in smooth if len(contour) >= FEWEST_SPOTS]


def edges_of(ink: Bitmap, stride: int) -> list[list[Point]]:
    """The same, in pixels."""
    return [[(x / STEPS, y / STEPS) for x, y in edge] for edge in contours(ink, stride)]


def _pixel_loops(ink: Bitmap) -> Iterator[Contour]:
    """The edges as the corners of pixels."""
    onward: dict[Spot, list[Spot]] = defaultdict(list)
    for start, end in _exposed_sides(ink):
        onward[start].append(end)
    for first in onward:
        loop, corner = [], first
        while onward[corner]:
            loop.append((corner[0] * STEPS, corner[1] * STEPS))
            corner = onward[corner].pop()
        if len(loop) > WINDOW:
            yield loop


def _exposed_sides(ink: Bitmap) -> Iterator[tuple[Spot, Spot]]:
    """Each side of an inked pixel that faces a blank one, going anticlockwise round the ink."""
    bits, width = ink.bits, ink.width
    # The pixels with ink beyond that side, and the side's ends from the pixel's bottom left.
    sides = (
        (bits << width, (0, 0), (1, 0)),
        (bits >> 1, (1, 0), (1, 1)),
        (bits >> width, (1, 1), (0, 1)),
        (bits << 1, (0, 1), (0, 0)),
    )
    for backed, start, end in sides:
        for x, y in replace(ink, bits=bits & ~backed).pixels():
            yield (x + start[0], y + start[1]), (x + end[0], y + end[1])


def _averaged(loop: Contour) -> Contour:
    """Each spot as the mean of itself and those that follow it in the window."""

    def means(values: tuple[int, ...]) -> list[int]:
        totals = list(accumulate(values + values[:WINDOW], initial=0))
        return [(totals[i + WINDOW] - totals[i]) // WINDOW for i in range(len(values))]

    xs, ys = zip(*loop, strict=True)
    return list(zip(means(xs), means(ys), strict=True))
