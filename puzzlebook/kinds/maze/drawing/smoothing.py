"""Taking the kinks out of a web of lines."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, product
from math import dist

from puzzlebook.core.geometry import Point, between, dot, heading_to

TAUT = (0.5,)  # a pull towards the neighbours, which tightens a line like a string
ROUND = (0.5, -0.45)  # Taubin's: that pull and a push, so that bends keep their size

Limit = Callable[[int, Point], Point]  # from a point's index and its wish, to where it may go


def smooth(
    points: list[Point], through: Sequence[Sequence[int]], pulls: Sequence[float], limit: Limit
) -> None:
    """Draw each point into line with the two that it lies between. One with none stays."""
    free = [(index, *pair) for index, pair in enumerate(through) if pair]
    for pull in pulls:
        before = points.copy()
        for index, a, b in free:
            target = between(before[a], before[b])
            points[index] = limit(index, between(before[index], target, pull))


def straightest(points: list[Point], index: int, joined: Sequence[int]) -> tuple[int, ...]:
    """Of the points joined to one, the two that are most nearly in line with it, if it has two."""

    def cosine(pair: tuple[int, ...]) -> float:
        return dot(*(heading_to(points[index], points[other]) for other in pair))

    return min(combinations(joined, 2), key=cosine, default=())


def within(point: Point, home: Point, leeway: float) -> Point:
    """The point, drawn back to its home if it has strayed too far."""
    strayed = dist(point, home)
    return point if strayed <= leeway else between(home, point, leeway / strayed)


def beyond(point: Point, obstacle: Point, least: float) -> Point:
    """The point, pushed out from an obstacle if it has come too near."""
    gap = dist(point, obstacle)
    return between(obstacle, point, least / gap) if 0 < gap < least else point


class OutlineGaps:
    """How far points lie from an outline, up to one grid unit."""

    def __init__(self, outline: list[Point]) -> None:
        self._squares: dict[Point, list[Point]] = defaultdict(list)
        for x, y in outline:
            self._squares[x // 1, y // 1].append((x, y))

    def of(self, point: Point) -> float:
        column, row = point[0] // 1, point[1] // 1
        squares = product((column - 1, column, column + 1), (row - 1, row, row + 1))
        near = (other for square in squares for other in self._squares.get(square, ()))
        return min([1, *(dist(point, other) for other in near)])
