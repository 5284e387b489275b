"""Where a path widens into bare ground, under a scene's hero or goal."""

from itertools import pairwise
from math import hypot
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Path
from puzzlebook.core.geometry import (
    Box,
    Point,
    distance,
    dot,
    left_of,
    offset,
    on_cubic,
    step,
)

FLARE_LINES, FLARE_HANDLE = 12, 0.5  # the lines of one side, and its handles' share of its length
LONGEST_FLARE = 0.6  # widths of the path, before the oval
# Where they lie in the oval's box, as shares from the bottom left, and their sizes in path widths.
PEBBLES = (((0.1, 0.48), 0.2), ((0.25, 0.2), 0.15), ((0.68, 0.13), 0.2), ((0.89, 0.4), 0.15))
PEBBLE_HEIGHT = 0.55  # as a share of its width


class Clearing(NamedTuple):
    """An oval, and the path that leads into it. With an edge all round it would be a saucer."""

    oval: Box
    start: Point  # in the middle of the path
    heading: Point
    path_width: float

    @property
    def floors(self) -> tuple[Path, Path]:
        return figures.ellipse(self.oval), figures.polygon(*self._side(1), *self._side(-1)[::-1])

    @property
    def pebbles(self) -> list[Box]:
        """They tell earth from a puddle."""
        boxes = []
        for shares, size in PEBBLES:
            centre, width = self.oval.part(Box(*shares, *shares)).centre, size * self.path_width
            boxes.append(Box.at(centre, width, PEBBLE_HEIGHT * width))
        return boxes

    def fading_edges(self, width: float, length: float) -> Path:
        """The path's two edges, which follow the flare for that length and thin out to nothing."""
        return self._fading(1, width, length) + self._fading(-1, width, length)

    def _fading(self, side: int, width: float, length: float) -> Path:
        points, across, gone = self._side(side), left_of(self.heading), 0.0
        left, right = [step(points[0], across, width / 2)], [step(points[0], across, -width / 2)]
        for last, point in pairwise(points):
            gone += distance(last, point)
            half = width / 2 * max(0, 1 - (gone / length) ** 2)
            left.append(step(point, across, half))
            right.append(step(point, across, -half))
            if not half:
                break
        return figures.polygon(*left, *right[::-1])

    def _side(self, side: int) -> list[Point]:
        """From the path's left (1) or right (-1) edge to the oval's widest place on that side."""
        x, y = left_of(self.heading)
        first = step(self.start, (x, y), side * self.path_width / 2)
        last = self._farthest((side * x, side * y))
        whole = dot(offset(first, last), self.heading)
        oval_depth = dot(offset(self.oval.centre, self._farthest(self.heading)), self.heading)
        flare = min(whole, oval_depth + LONGEST_FLARE * self.path_width)
        bend = step(first, self.heading, whole - flare)
        handle = FLARE_HANDLE * flare
        curve = bend, step(bend, self.heading, handle), step(last, self.heading, -handle), last
        shares = [index / FLARE_LINES for index in range(FLARE_LINES + 1)]
        straight = [step(first, self.heading, share * (whole - flare)) for share in shares]
        return [*straight, *(on_cubic(curve, share) for share in shares)]

    def _farthest(self, heading: Point) -> Point:
        """The point of the oval that lies farthest that way."""
        (x, y), across, up = self.oval.centre, self.oval.width / 2, self.oval.height / 2
        reach = hypot(across * heading[0], up * heading[1])
        return x + across**2 * heading[0] / reach, y + up**2 * heading[1] / reach
