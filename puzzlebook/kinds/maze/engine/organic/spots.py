"""Geometry in whole numbers."""

from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from puzzlebook.core.bitmap import Bitmap
from puzzlebook.kinds.shared.contours import STEPS, Spot


def squared_gap(a: Spot, b: Spot) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy


def gap(a: Spot, b: Spot) -> int:
    return isqrt(squared_gap(a, b))


def length(spots: Sequence[Spot]) -> int:
    return sum(gap(a, b) for a, b in pairwise(spots))


def turn(a: Spot, b: Spot, c: Spot) -> int:
    """Twice the triangle's area: above 0 if c lies to the left of the way from a to b."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def part_way(a: Spot, b: Spot, parts: int = 1, whole: int = 2) -> Spot:
    return a[0] + (b[0] - a[0]) * parts // whole, a[1] + (b[1] - a[1]) * parts // whole


def centroid(spots: Sequence[Spot]) -> Spot:
    xs, ys = zip(*spots, strict=True)
    return sum(xs) // len(xs), sum(ys) // len(ys)


def is_on(ink: Bitmap, spot: Spot) -> bool:
    return ink.covers(spot[0] // STEPS, spot[1] // STEPS)
