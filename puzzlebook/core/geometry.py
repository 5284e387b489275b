"""Points, boxes and lengths. Y points up, as in a PDF.

The functions here use only + - * / and sqrt, which IEEE 754 fixes to the last bit. The C library's
sin, hypot and pow differ between systems, and one bit could change a maze.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import sqrt, tau
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Point = tuple[float, float]

INCH = 72.0
MM = INCH / 25.4


def distance(a: Point, b: Point) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return sqrt(dx * dx + dy * dy)


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def step(point: Point, heading: Point, length: float) -> Point:
    return point[0] + heading[0] * length, point[1] + heading[1] * length


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def mean(points: list[Point]) -> Point:
    x = y = 0.0
    for px, py in points:  # not sum(), whose rounding changed in Python 3.12
        x, y = x + px, y + py
    return x / len(points), y / len(points)


def on_curve(controls: tuple[Point, ...], share: float) -> Point:
    """On the Bézier curve of any degree that has these control points."""
    while len(controls) > 1:
        controls = tuple(between(a, b, share) for a, b in pairwise(controls))
    return controls[0]


def offset(origin: Point, target: Point) -> Point:
    return target[0] - origin[0], target[1] - origin[1]


def left_of(heading: Point) -> Point:
    return -heading[1], heading[0]


def polar(radius: float, turns: float) -> Point:
    """The point at an angle given in whole turns, by the series for e^ix."""
    angle = (turns - round(turns)) * tau
    x = y = 0.0
    term = (radius, 0.0)
    for n in range(1, 30):
        x, y = x + term[0], y + term[1]
        term = (-term[1] * angle / n, term[0] * angle / n)
    return x, y


def power(base: float, exponent: float) -> float:
    """base ** exponent for an exponent from 0 to 1: a square root for each binary digit."""
    result = 1.0
    for _ in range(20):
        if exponent >= 1:
            result, exponent = result * base, exponent - 1
        base, exponent = sqrt(base), exponent * 2
    return result


def spread(items: list[T], count: int) -> list[T]:
    """So many of the items, evenly spaced from the first to the last."""
    return [items[i * (len(items) - 1) // max(1, count - 1)] for i in range(count)]


class Size(NamedTuple):
    """The size of a grid. A round grid gives its number of rings for both."""

    columns: int
    rows: int


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def at(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def bulk(self) -> float:
        """One length to size its contents by. In a flat box it is the height that is scarce."""
        return max(1, min(self.height, sqrt(abs(self.width * self.height))))

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.left + x, self.bottom + y, self.right - x, self.top - y)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def scaled(self, factor: float) -> "Box":
        return Box(*(edge * factor for edge in self))

    def below(self, y: float) -> "Box":
        return self._replace(top=y)

    def above(self, y: float) -> "Box":
        return self._replace(bottom=y)

    def band(self, top: float, bottom: float) -> "Box":
        """The part between two shares of the height, measured down from the top."""
        return self._replace(
            top=self.top - self.height * top, bottom=self.top - self.height * bottom
        )

    def union(self, *others: "Box") -> "Box":
        lefts, bottoms, rights, tops = zip(self, *others, strict=True)
        return Box(min(lefts), min(bottoms), max(rights), max(tops))

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def covers(self, other: "Box") -> bool:
        return self.holds((other.left, other.bottom)) and self.holds((other.right, other.top))

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top

    def fitted(self, width: float, height: float) -> "Box":
        """The largest box of these proportions, centred in this one."""
        scale = min(self.width / width, self.height / height)
        return Box.at(self.centre, width * scale, height * scale)

    def split(self, columns: int, rows: int, gap: float) -> list["Box"]:
        """Equal slots in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        first = Box(self.left, self.top - height, self.left + width, self.top)
        return [
            first.moved(column * (width + gap), -row * (height + gap))
            for row in range(rows)
            for column in range(columns)
        ]
