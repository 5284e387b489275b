"""Points, boxes and lengths. Y points up, as in a PDF.

The functions here use only + - * / and sqrt, which IEEE 754 fixes to the last bit. The C library's
sin, hypot and pow differ between systems, and one bit could change a maze.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt, tau
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Point = tuple[float, float]

MM_PER_INCH = 25.4
INCH = 72.0  # in points, the unit of every length on a page
MM = INCH / MM_PER_INCH

SERIES_TERMS = 29  # of e^ix: enough for a float's precision up to half a turn
EXPONENT_BITS = 20  # of an exponent that `power` heeds


def distance(a: Point, b: Point) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return sqrt(dx * dx + dy * dy)


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def step(point: Point, heading: Point, length: float) -> Point:
    """The point reached by going a length along a heading, which is a unit vector."""
    return point[0] + heading[0] * length, point[1] + heading[1] * length


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    """The point that lies a share of the way from a to b."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def mean(points: list[Point]) -> Point:
    x = y = 0.0
    for px, py in points:  # not sum(), whose rounding changed in Python 3.12
        x, y = x + px, y + py
    return x / len(points), y / len(points)


def on_curve(controls: tuple[Point, ...], share: float) -> Point:
    """The point a share of the way along the Bézier curve, of any degree, with these controls."""
    while len(controls) > 1:
        controls = tuple(between(a, b, share) for a, b in pairwise(controls))
    return controls[0]


def on_cubic(controls: tuple[Point, Point, Point, Point], share: float) -> Point:
    """As `on_curve`, and several times as quick. Its rounding differs."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = controls
    rest = 1 - share
    a, b = rest * rest * rest, 3 * rest * rest * share
    c, d = 3 * rest * share * share, share * share * share
    return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    """To the nearest point of the straight line between two others."""
    line = offset(start, end)
    share = dot(offset(start, point), line) / (dot(line, line) or 1)
    return distance(point, between(start, end, min(1, max(0, share))))


def lines_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from a to b crosses that from c to d. Touching is not enough."""

    def parts(start: Point, end: Point, one: Point, other: Point) -> bool:
        side = left_of(offset(start, end))
        return dot(side, offset(start, one)) * dot(side, offset(start, other)) < 0

    return parts(a, b, c, d) and parts(c, d, a, b)


def along_line(points: Sequence[Point], share: float) -> Point:
    """The point a share of the way along a line through points that are about evenly spaced."""
    position = share * (len(points) - 1)
    index = min(int(position), len(points) - 2)
    return between(points[index], points[index + 1], position - index)


def offset(origin: Point, target: Point) -> Point:
    """The vector from the origin to the target."""
    return target[0] - origin[0], target[1] - origin[1]


def heading_to(origin: Point, target: Point) -> Point:
    """The unit vector from the origin towards the target, or zero if they are one point."""
    length = distance(origin, target) or 1
    return (target[0] - origin[0]) / length, (target[1] - origin[1]) / length


def left_of(heading: Point) -> Point:
    """The heading after a quarter turn anticlockwise."""
    return -heading[1], heading[0]


def polar(radius: float, turns: float) -> Point:
    """The point at an angle given in whole turns, by the series for e^ix."""
    angle = (turns - round(turns)) * tau
    x = y = 0.0
    term = (radius, 0.0)
    for n in range(1, SERIES_TERMS + 1):
        x, y = x + term[0], y + term[1]
        term = (-term[1] * angle / n, term[0] * angle / n)
    return x, y


def power(base: float, exponent: float) -> float:
    """base ** exponent for an exponent from 0 to 1: a square root for each binary digit."""
    result = 1.0
    for _ in range(EXPONENT_BITS):
        if exponent >= 1:
            result *= base
            exponent -= 1
        base = sqrt(base)
        exponent *= 2
    return result


def spread(items: list[T], count: int) -> list[T]:
    """`count` of the items, evenly spaced from the first to the last."""
    last = len(items) - 1
    gaps = max(1, count - 1)
    return [items[index * last // gaps] for index in range(count)]


class Size(NamedTuple):
    """The size of a grid. A round grid gives its number of rings for both."""

    columns: int
    rows: int

    @property
    def cells(self) -> int:
        """Those of a whole rectangle."""
        return self.columns * self.rows

    @property
    def written(self) -> str:
        """As a spec gives a rectangle's."""
        return f"{self.columns}x{self.rows}"


class Box(NamedTuple):
    """An upright rectangle, given by its four edges."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        """The smallest box that holds the points."""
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
    def corners(self) -> list[Point]:
        """Anticlockwise from the bottom left."""
        left, bottom, right, top = self
        return [(left, bottom), (right, bottom), (right, top), (left, top)]

    @property
    def nominal_size(self) -> float:
        """One length to size the box's contents by, at least 1.

        It is the side of a square of the same area, or in a flat box the height, which is scarce.
        """
        square_side = sqrt(abs(self.width * self.height))
        length = min(self.height, square_side)
        return max(1, length)

    def inset(self, x: float, y: float | None = None) -> "Box":
        """The box with its sides moved in by x, and its top and bottom by y, or else by x too."""
        y = x if y is None else y
        return Box(self.left + x, self.bottom + y, self.right - x, self.top - y)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def scaled(self, factor: float) -> "Box":
        """The box scaled about the origin, not about its own centre."""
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

    def part(self, shares: "Box") -> "Box":
        """The part whose edges lie at these shares of the width and the height."""
        xs = (self.left + share * self.width for share in (shares.left, shares.right))
        ys = (self.bottom + share * self.height for share in (shares.bottom, shares.top))
        return Box.around(zip(xs, ys, strict=True))

    def union(self, *others: "Box") -> "Box":
        """The smallest box that covers this one and the others."""
        lefts, bottoms, rights, tops = zip(self, *others, strict=True)
        return Box(min(lefts), min(bottoms), max(rights), max(tops))

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def covers(self, other: "Box") -> bool:
        return self.contains((other.left, other.bottom)) and self.contains((other.right, other.top))

    def overlaps(self, other: "Box") -> bool:
        """Whether the boxes share some area. Touching is not enough."""
        horizontally = self.left < other.right and other.left < self.right
        vertically = self.bottom < other.top and other.bottom < self.top
        return horizontally and vertically

    def fitted(self, width: float, height: float) -> "Box":
        """The largest box of these proportions, centred in this one."""
        scale = min(self.width / width, self.height / height)
        return Box.at(self.centre, width * scale, height * scale)

    def filled(self, width: float, height: float) -> "Box":
        """The smallest box of these proportions that covers this one, with the same centre."""
        scale = max(self.width / width, self.height / height)
        return Box.at(self.centre, width * scale, height * scale)

    def within(self, other: "Box") -> "Box":
        """The part that also lies in the other. If there is none, a side is negative."""
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        return Box(left, bottom, min(self.right, other.right), min(self.top, other.top))

    def split(self, columns: int, rows: int, gap: float) -> list["Box"]:
        """The box cut into equal parts with gaps between them, in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        first = Box(self.left, self.top - height, self.left + width, self.top)
        return [
            first.moved(column * (width + gap), -row * (height + gap))
            for row in range(rows)
            for column in range(columns)
        ]
