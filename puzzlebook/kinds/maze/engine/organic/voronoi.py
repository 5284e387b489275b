"""The borders between the cells of some sites, by way of their Delaunay triangles."""

from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from puzzlebook.kinds.maze.engine.organic.spots import turn
from puzzlebook.kinds.shared.contours import Spot

FAR = 8  # times the sites' reach, at which four extra sites close the outermost cells


class Border(NamedTuple):
    """A line with one site's cell to its left and another's to its right."""

    start: Spot
    end: Spot
    left: int
    right: int


def borders(sites: list[Spot], reach: int) -> Iterator[Border]:
    """The Voronoi edges of distinct sites, whose coordinates lie from 0 to `reach`."""
    far = FAR * reach
    mesh = _Triangles([*sites, (-far, -far), (far, -far), (far, far), (-far, far)])
    band = reach // isqrt(len(sites)) + 1

    def there_and_back(site: int) -> tuple[int, int]:
        """An order in which each site is near the last, and so is found quickly."""
        x, y = sites[site]
        return y // band, x if y // band % 2 else -x

    for site in sorted(range(len(sites)), key=there_and_back):
        mesh.add(site)
    for (a, b), apex in mesh.apexes.items():
        if a < b < len(sites):
            start, end = mesh.circumcentre(b, a, mesh.apexes[b, a]), mesh.circumcentre(a, b, apex)
            if start != end:
                yield Border(start, end, a, b)


class _Triangles:
    """A Delaunay triangulation, grown by Bowyer and Watson's method."""

    def __init__(self, spots: list[Spot]) -> None:
        """The last four spots are the corners of a square round the others, anticlockwise."""
        self.spots = spots
        self.apexes: dict[tuple[int, int], int] = {}  # for each side, the corner to its left
        a, b, c, d = range(len(spots) - 4, len(spots))
        self._make(a, b, c)
        self._make(a, c, d)

    def add(self, new: int) -> None:
        """Remove each triangle whose circle holds the new spot, and fill the hole from it."""
        a, b, c = self._holding(self.spots[new])
        self._remove(a, b, c)
        hole = [(a, b), (b, c), (c, a)]
        while hole:
            a, b = hole.pop()
            beyond = self.apexes.get((b, a))
            if beyond is not None and self._is_in_circle(new, b, a, beyond):
                self._remove(b, a, beyond)
                hole += [(a, beyond), (beyond, b)]
            else:
                self._make(a, b, new)

    def circumcentre(self, *corners: int) -> Spot:
        (ax, ay), (bx, by), (cx, cy) = (self.spots[corner] for corner in corners)
        bx, by, cx, cy = bx - ax, by - ay, cx - ax, cy - ay
        to_b, to_c, divisor = bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)
        return ax + (cy * to_b - by * to_c) // divisor, ay + (bx * to_c - cx * to_b) // divisor

    def _make(self, a: int, b: int, c: int) -> None:
        self.apexes |= {(a, b): c, (b, c): a, (c, a): b}
        self._latest = a, b, c

    def _remove(self, a: int, b: int, c: int) -> None:
        del self.apexes[a, b], self.apexes[b, c], self.apexes[c, a]

    def _holding(self, spot: Spot) -> tuple[int, int, int]:
        """The triangle that a spot lies in, found by walking towards it from the latest."""
        a, b, c = self._latest
        while True:
            for first, second in ((a, b), (b, c), (c, a)):
                if turn(self.spots[first], self.spots[second], spot) < 0:
                    a, b, c = second, first, self.apexes[second, first]
                    break
            else:
                return a, b, c

    def _is_in_circle(self, new: int, *corners: int) -> bool:
        x, y = self.spots[new]
        (ax, ay), (bx, by), (cx, cy) = (
            (self.spots[c][0] - x, self.spots[c][1] - y) for c in corners
        )
        determinant = (
            (ax * ax + ay * ay) * (bx * cy - cx * by)
            + (bx * bx + by * by) * (cx * ay - ax * cy)
            + (cx * cx + cy * cy) * (ax * by - bx * ay)
        )
        return determinant > 0
