"""Cutting the cells' borders off at an outline, and the outline into the cells' shares."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.organic.spots import part_way, squared_gap, turn
from puzzlebook.kinds.maze.engine.organic.voronoi import Border
from puzzlebook.kinds.shared.contours import Contour, Spot

Segment = tuple[Spot, Spot]  # of the outline, with the inside on its left


class Shore(NamedTuple):
    """A stretch of the outline, and the site whose area lies inside it."""

    spots: list[Spot]
    left: int  # OUTSIDE, for a whole contour that no border meets


class _Crossing(NamedTuple):
    spot: Spot
    segment: Segment
    onward: int  # the site whose area the outline enters here


def clipped(
    borders: Iterable[Border], outline: list[Contour], band: int
) -> tuple[list[Border], list[Shore]]:
    """The parts of the borders that lie inside the outline, and the outline between them.

    `band` is the height of the strips in which the outline's segments are looked up.
    """
    region = _Region(outline, band)
    inner: list[Border] = []
    crossings_of: dict[Segment, list[_Crossing]] = defaultdict(list)
    for border in borders:
        crossings = region.crossings(border)
        for crossing in crossings:
            crossings_of[crossing.segment].append(crossing)
        stops = [border.start, *(crossing.spot for crossing in crossings), border.end]
        for start, end in pairwise(stops):
            if start != end and region.contains(part_way(start, end)):
                inner.append(border._replace(start=start, end=end))
    return inner, [shore for contour in outline for shore in _shores(contour, crossings_of)]


def _shores(contour: Contour, crossings_of: dict[Segment, list[_Crossing]]) -> list[Shore]:
    shores = [Shore([contour[0]], OUTSIDE)]
    for segment in _segments(contour):
        start, end = segment
        for spot, _, onward in sorted(
            crossings_of[segment], key=lambda c: squared_gap(start, c.spot)
        ):
            shores[-1].spots.append(spot)
            shores.append(Shore([spot], onward))
        shores[-1].spots.append(end)
    if len(shores) > 1:  # the last goes on into the first
        shores[-1].spots.extend(shores.pop(0).spots[1:])
    return shores


def _segments(contour: Contour) -> Iterator[Segment]:
    return pairwise([*contour, contour[0]])


class _Region:
    """The inside of an outline."""

    def __init__(self, outline: list[Contour], band: int) -> None:
        self._band = band
        self._strips: dict[int, list[Segment]] = defaultdict(list)
        for contour in outline:
            for segment in _segments(contour):
                low, high = sorted(y // band for _, y in segment)
                for strip in range(low, high + 1):
                    self._strips[strip].append(segment)
        self._lowest, self._highest = min(self._strips), max(self._strips)

    def contains(self, spot: Spot) -> bool:
        """Whether a line from the spot to the right crosses the outline an odd number of times."""
        y = spot[1]
        level = (s for s in self._strips[y // self._band] if (s[0][1] > y) != (s[1][1] > y))
        return sum((turn(a, b, spot) > 0) == (b[1] > y) for a, b in level) % 2 == 1

    def crossings(self, border: Border) -> list[_Crossing]:
        """Where the border crosses the outline, in order from its start."""
        start, end = border.start, border.end
        found = []
        for a, b in self._segments_near(start, end):
            a_side, b_side = turn(start, end, a), turn(start, end, b)
            if (a_side > 0) != (b_side > 0) and (turn(a, b, start) > 0) != (turn(a, b, end) > 0):
                onward = border.left if b_side > 0 else border.right
                found.append(_Crossing(part_way(a, b, a_side, a_side - b_side), (a, b), onward))
        return sorted(found, key=lambda crossing: squared_gap(start, crossing.spot))

    def _segments_near(self, start: Spot, end: Spot) -> Iterable[Segment]:
        (left, right), (bottom, top) = map(sorted, zip(start, end, strict=True))
        first, last = max(self._lowest, bottom // self._band), min(self._highest, top // self._band)
        return dict.fromkeys(
            (a, b)
            for strip in range(first, last + 1)
            for a, b in self._strips[strip]
            if (a[0] >= left or b[0] >= left) and (a[0] <= right or b[0] <= right)
        )
