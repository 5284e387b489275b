"""The kinds of grid. Each supplies geometry and nothing else.

The unit of length is the width of a corridor, so walls, routes and labels that are sized in units
suit every tiling. Neighbours must compute a shared corner to the same bits.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import pairwise, repeat
from math import ceil, pi, sqrt
from typing import NamedTuple

from puzzlebook.core.geometry import Box, Point, Size, polar


class Tile(NamedTuple):
    centre: Point
    corners: tuple[Point, ...]  # anticlockwise


class Tiling(ABC):
    arcs = False  # whether a wall whose ends are equally far from the origin curves around it
    boxy = False  # whether a square room suits it better than a round one
    inradius = 0.5  # from the centre of its smallest cell to the nearest wall
    branches = 2  # the wrong turns that a typical cell can offer

    @abstractmethod
    def tiles(self, size: Size) -> Iterator[Tile]: ...

    @abstractmethod
    def bounds(self, size: Size) -> Box: ...

    @abstractmethod
    def size_for(self, cells: float, aspect: float) -> Size:
        """About that many cells, in an outline whose height is `aspect` times its width."""

    def count(self, size: Size) -> int:
        return size.columns * size.rows

    def describe(self, size: Size) -> str:
        return f"{size.columns}x{size.rows}"


class Lattice(Tiling):
    """Columns and rows, numbered from the top left."""

    pitch: Point  # what one more column adds to the width, and one more row to the height
    overhang: Point = (0, 0)

    def bounds(self, size: Size) -> Box:
        width = size.columns * self.pitch[0] + self.overhang[0]
        return Box(0, -size.rows * self.pitch[1] - self.overhang[1], width, 0)

    def size_for(self, cells: float, aspect: float) -> Size:
        rows_per_column = aspect * self.pitch[0] / self.pitch[1]
        columns, rows = sqrt(cells / rows_per_column), sqrt(cells * rows_per_column)
        return Size(max(3, self.tidy(columns)), max(3, round(rows)))

    def tidy(self, count: float) -> int:
        return round(count)


class Square(Lattice):
    boxy = True
    pitch = (1, 1)

    def tiles(self, size: Size) -> Iterator[Tile]:
        """Neighbours share their corners, which matters at a quarter of a million cells."""
        xs = list(range(size.columns + 1))
        middles = [x + 0.5 for x in xs]
        lines = ([(x, y) for x in xs] for y in range(0, -size.rows - 1, -1))
        for above, below in pairwise(lines):
            centres = zip(middles, repeat(above[0][1] - 0.5))
            yield from map(Tile, centres, zip(above, below, below[1:], above[1:], strict=False))


class Hex(Lattice):
    """Pointed at the top; odd rows sit half a cell to the right."""

    APOTHEM = 2 / 3
    HALF_SIDE = APOTHEM / sqrt(3)
    inradius = APOTHEM
    branches = 3
    pitch = (2 * APOTHEM, 3 * HALF_SIDE)
    overhang = (APOTHEM, HALF_SIDE)

    def tiles(self, size: Size) -> Iterator[Tile]:
        return _in_reading_order(self._tile, size)

    def _tile(self, column: int, row: int) -> Tile:
        x, y = 2 * column + 1 + row % 2, -3 * row - 2
        steps = ((0, 0), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1))
        centre, *corners = (
            ((x + dx) * self.APOTHEM, (y + dy) * self.HALF_SIDE) for dx, dy in steps
        )
        return Tile(centre, tuple(corners))


class Triangle(Lattice):
    """Each triangle is a column; they point up and down in turn."""

    HALF_SIDE, HEIGHT = sqrt(3) / 2, 1.5
    branches = 1
    pitch = (HALF_SIDE, HEIGHT)
    overhang = (HALF_SIDE, 0)

    def tiles(self, size: Size) -> Iterator[Tile]:
        return _in_reading_order(self._tile, size)

    def _tile(self, column: int, row: int) -> Tile:
        left, middle, right = ((column + i) * self.HALF_SIDE for i in range(3))
        top, bottom = -row * self.HEIGHT, -(row + 1) * self.HEIGHT
        if (column + row) % 2:
            return Tile((middle, bottom + 0.5), ((middle, top), (left, bottom), (right, bottom)))
        return Tile((middle, top - 0.5), ((left, top), (middle, bottom), (right, top)))

    def tidy(self, count: float) -> int:
        return _odd(count)


class Octagon(Lattice):
    """Octagons and squares, set like the black and white of a chessboard."""

    PITCH = 1 + sqrt(0.5)
    boxy = True
    pitch = (PITCH, PITCH)
    overhang = (PITCH - 1, PITCH - 1)

    def tiles(self, size: Size) -> Iterator[Tile]:
        return _in_reading_order(self._tile, size)

    def _tile(self, column: int, row: int) -> Tile:
        def corner(dc: int, dr: int, dx: float, dy: float) -> Point:
            """Every corner is a corner of a square: the one dc columns and dr rows away."""
            return (column + 1 + dc) * self.PITCH + dx - 0.5, dy + 0.5 - (row + 1 + dr) * self.PITCH

        h = 0.5
        if (column + row) % 2:
            steps = [(0, 0, -h, h), (0, 0, -h, -h), (0, 0, h, -h), (0, 0, h, h)]
        else:
            steps = [(0, -1, h, -h), (0, -1, -h, -h), (-1, 0, h, h), (-1, 0, h, -h)]
            steps += [(-dc, -dr, -dx, -dy) for dc, dr, dx, dy in steps]
        return Tile(corner(0, 0, 0, 0), tuple(corner(*s) for s in steps))

    def size_for(self, cells: float, aspect: float) -> Size:
        columns = max(3, _odd(sqrt(cells / aspect)))
        return Size(columns, max(3, _odd(sqrt(cells * aspect))))


class Circle(Tiling):
    """Rings around one middle cell. Cells split in two once they would be 1.5 rings wide."""

    DEPTH = 1.15
    arcs = True
    inradius = 0.48

    def tiles(self, size: Size) -> Iterator[Tile]:
        counts = self._counts(size.rows)
        yield Tile((0, 0), tuple(self._point(1, i / counts[1]) for i in range(counts[1])))
        for ring in range(1, size.rows):
            count, outer = counts[ring], counts[min(ring + 1, size.rows - 1)]
            split = outer // count
            for i in range(count):
                far = [self._point(ring + 1, (i * split + j) / outer) for j in range(split + 1)]
                near = [self._point(ring, (i + 1) / count), self._point(ring, i / count)]
                yield Tile(self._point(ring + 0.5, (i + 0.5) / count), (*far, *near))

    def bounds(self, size: Size) -> Box:
        return Box(-1, -1, 1, 1).scaled(size.rows * self.DEPTH)

    def size_for(self, cells: float, aspect: float) -> Size:
        rings = max(3, round(sqrt(cells / 3)))
        return Size(rings, rings)

    def count(self, size: Size) -> int:
        """Each run of rings with one count is added at once, so a huge size is refused quickly."""
        total, ring, count = 1, 1, 6
        while ring < size.rows:
            split_at = min(size.rows, _first_ring_after(count))
            total, ring, count = total + count * (split_at - ring), split_at, 2 * count
        return total

    def describe(self, size: Size) -> str:
        return str(size.rows)

    def _point(self, rings: float, turns: float) -> Point:
        return polar(rings * self.DEPTH, turns % 1)

    def _counts(self, rings: int) -> list[int]:
        counts = [1, 6]
        for ring in range(2, rings):
            counts.append(counts[-1] * (2 if ring == _first_ring_after(counts[-1]) else 1))
        return counts


def _in_reading_order(tile: Callable[[int, int], Tile], size: Size) -> Iterator[Tile]:
    return (tile(column, row) for row in range(size.rows) for column in range(size.columns))


def _first_ring_after(count: int) -> int:
    """The ring in which so many cells would be too wide."""
    return ceil(1.5 * count / (2 * pi))


def _odd(count: float) -> int:
    """An odd count makes the two edges mirror each other."""
    return int(count / 2) * 2 + 1


TILINGS: dict[str, Tiling] = {
    "square": Square(),
    "hex": Hex(),
    "triangle": Triangle(),
    "circle": Circle(),
    "octagon": Octagon(),
}
