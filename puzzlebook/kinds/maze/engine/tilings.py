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

SMALLEST_SIDE = 3  # the fewest columns, rows or rings that `size_for` gives


class Tile(NamedTuple):
    centre: Point
    corners: tuple[Point, ...]  # anticlockwise


class Tiling(ABC):
    """A way to cover the plane with cells."""

    is_regular = False  # whether its cells repeat in a pattern, and so make a shape's outline
    arcs = False  # whether a wall whose ends are equally far from the origin curves around it
    boxy = False  # whether a square room suits it better than a round one
    inradius = 0.5  # from the centre of its smallest cell to the nearest wall
    branches = 2  # the wrong turns that a typical cell can offer
    strips: tuple[float, ...] = ()  # where cells line up, other than in exact rows; in turns
    zigzag = 0.0  # how far the centres of one strip lie to either side of each other
    spacing = 1.0  # between the middles of two corridors that run side by side

    @abstractmethod
    def bounds(self, size: Size) -> Box: ...

    @abstractmethod
    def size_for(self, cells: float, aspect: float) -> Size:
        """The size with about that many cells, whose height is `aspect` times its width."""

    def count(self, size: Size) -> int:
        """How many cells that size has."""
        return size.cells

    def allows(self, size: Size) -> bool:
        """Whether the size is one that it can have."""
        return True

    def describe(self, size: Size) -> str:
        """The size as a spec would give it."""
        return size.written


class RegularTiling(Tiling):
    """Cells in a fixed pattern, from which a shape is cut."""

    is_regular = True

    @abstractmethod
    def tiles(self, size: Size) -> Iterator[Tile]: ...


class RowsAndColumns(RegularTiling):
    """Columns and rows, numbered from the top left."""

    pitch: Point  # what one more column adds to the width, and one more row to the height
    overhang: Point = (0, 0)  # what a grid measures beyond its columns and rows at that pitch

    def bounds(self, size: Size) -> Box:
        width = size.columns * self.pitch[0] + self.overhang[0]
        return Box(0, -size.rows * self.pitch[1] - self.overhang[1], width, 0)

    def size_for(self, cells: float, aspect: float) -> Size:
        rows_per_column = aspect * self.pitch[0] / self.pitch[1]
        columns = self.round_columns(sqrt(cells / rows_per_column))
        rows = round(sqrt(cells * rows_per_column))
        return Size(max(SMALLEST_SIDE, columns), max(SMALLEST_SIDE, rows))

    def round_columns(self, count: float) -> int:
        return round(count)


class Square(RowsAndColumns):
    boxy = True
    pitch = (1, 1)

    def tiles(self, size: Size) -> Iterator[Tile]:
        """The tiles, a row at a time from two lines of corners.

        Neighbours share their corners' tuples, which matters at a quarter of a million cells.
        """
        xs = list(range(size.columns + 1))
        centre_xs = [x + 0.5 for x in xs]
        lines = ([(x, y) for x in xs] for y in range(0, -size.rows - 1, -1))
        for above, below in pairwise(lines):
            _, top = above[0]
            centres = zip(centre_xs, repeat(top - 0.5))
            corners = zip(above, below, below[1:], above[1:], strict=False)
            yield from map(Tile, centres, corners)


class Hex(RowsAndColumns):
    """Hexagons that point up. Odd rows sit half a cell to the right."""

    APOTHEM = 2 / 3
    HALF_SIDE = APOTHEM / sqrt(3)
    # From the centre, in apothems across and half sides up.
    CORNERS = ((0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1))
    inradius = APOTHEM
    branches = 3
    spacing = 1.15
    strips = (1 / 6, -1 / 6)
    pitch = (2 * APOTHEM, 3 * HALF_SIDE)
    overhang = (APOTHEM, HALF_SIDE)

    def tiles(self, size: Size) -> Iterator[Tile]:
        return _in_reading_order(self._tile, size)

    def _tile(self, column: int, row: int) -> Tile:
        x = 2 * column + 1 + row % 2
        y = -3 * row - 2
        centre = x * self.APOTHEM, y * self.HALF_SIDE
        corners = [((x + dx) * self.APOTHEM, (y + dy) * self.HALF_SIDE) for dx, dy in self.CORNERS]
        return Tile(centre, tuple(corners))


class Triangle(RowsAndColumns):
    """Triangles that point down and up in turn. Each one in a row counts as a column."""

    HALF_SIDE = sqrt(3) / 2
    HEIGHT = 1.5
    branches = 1
    strips = (0, 1 / 6, -1 / 6)
    zigzag = 0.5
    spacing = 1.15
    pitch = (HALF_SIDE, HEIGHT)
    overhang = (HALF_SIDE, 0)

    def tiles(self, size: Size) -> Iterator[Tile]:
        return _in_reading_order(self._tile, size)

    def _tile(self, column: int, row: int) -> Tile:
        left, middle, right = ((column + i) * self.HALF_SIDE for i in range(3))
        top, bottom = -row * self.HEIGHT, -(row + 1) * self.HEIGHT
        points_up = (column + row) % 2 == 1
        if points_up:
            return Tile((middle, bottom + 0.5), ((middle, top), (left, bottom), (right, bottom)))
        return Tile((middle, top - 0.5), ((left, top), (middle, bottom), (right, top)))

    def round_columns(self, count: float) -> int:
        return _odd(count)


class Octagon(RowsAndColumns):
    """Octagons and squares, set like the black and white of a chessboard."""

    PITCH = 1 + sqrt(0.5)
    # Every corner is a corner of a square. Each is given as the columns and rows to that square,
    # then the x and y from its centre, so that neighbours compute it alike.
    SQUARE_CORNERS = ((0, 0, -0.5, 0.5), (0, 0, -0.5, -0.5), (0, 0, 0.5, -0.5), (0, 0, 0.5, 0.5))
    OCTAGON_CORNERS = (
        (0, -1, 0.5, -0.5), (0, -1, -0.5, -0.5),  # of the square above
        (-1, 0, 0.5, 0.5), (-1, 0, 0.5, -0.5),  # to the left
        (0, 1, -0.5, 0.5), (0, 1, 0.5, 0.5),  # below
        (1, 0, -0.5, -0.5), (1, 0, -0.5, 0.5),  # to the right
    )  # fmt: skip
    boxy = True
    spacing = 1.2
    strips = (1 / 8, -1 / 8)
    pitch = (PITCH, PITCH)
    overhang = (PITCH - 1, PITCH - 1)

    def tiles(self, size: Size) -> Iterator[Tile]:
        return _in_reading_order(self._tile, size)

    def _tile(self, column: int, row: int) -> Tile:
        def point(columns: int, rows: int, dx: float, dy: float) -> Point:
            x = (column + 1 + columns) * self.PITCH + dx - 0.5
            y = dy + 0.5 - (row + 1 + rows) * self.PITCH
            return x, y

        is_square = (column + row) % 2 == 1
        corners = self.SQUARE_CORNERS if is_square else self.OCTAGON_CORNERS
        return Tile(point(0, 0, 0, 0), tuple(point(*corner) for corner in corners))

    def size_for(self, cells: float, aspect: float) -> Size:
        columns = _odd(sqrt(cells / aspect))
        rows = _odd(sqrt(cells * aspect))
        return Size(max(SMALLEST_SIDE, columns), max(SMALLEST_SIDE, rows))


class Circle(RegularTiling):
    """Rings around one middle cell. Cells split in two where they would grow too wide."""

    RING_DEPTH = 1.15  # in corridors
    WIDEST_CELL = 1.5  # in ring depths
    FIRST_RING_CELLS = 6
    arcs = True
    inradius = 0.48

    def tiles(self, size: Size) -> Iterator[Tile]:
        counts = self._cells_by_ring(size.rows)
        yield Tile((0, 0), tuple(self._point(1, i / counts[1]) for i in range(counts[1])))
        for ring in range(1, size.rows):
            count = counts[ring]
            outer_count = counts[min(ring + 1, size.rows - 1)]
            split = outer_count // count  # how many cells of the next ring each one touches
            for i in range(count):
                outer_turns = [(i * split + j) / outer_count for j in range(split + 1)]
                outer = [self._point(ring + 1, turns) for turns in outer_turns]
                inner = [self._point(ring, (i + 1) / count), self._point(ring, i / count)]
                yield Tile(self._point(ring + 0.5, (i + 0.5) / count), (*outer, *inner))

    def bounds(self, size: Size) -> Box:
        return Box(-1, -1, 1, 1).scaled(size.rows * self.RING_DEPTH)

    def size_for(self, cells: float, aspect: float) -> Size:
        rings = max(SMALLEST_SIDE, round(sqrt(cells / 3)))  # r rings hold about 3r² cells
        return Size(rings, rings)

    def count(self, size: Size) -> int:
        """How many cells. Like rings are added at once, so that a huge size is refused quickly."""
        total = 1
        ring = 1
        cells_per_ring = self.FIRST_RING_CELLS
        while ring < size.rows:
            split_at = min(size.rows, self._ring_that_splits(cells_per_ring))
            total += cells_per_ring * (split_at - ring)
            ring = split_at
            cells_per_ring *= 2
        return total

    def allows(self, size: Size) -> bool:
        return size.columns == size.rows

    def describe(self, size: Size) -> str:
        return str(size.rows)

    def _point(self, rings: float, turns: float) -> Point:
        return polar(rings * self.RING_DEPTH, turns % 1)

    def _cells_by_ring(self, rings: int) -> list[int]:
        counts = [1, self.FIRST_RING_CELLS]
        for ring in range(2, rings):
            count = counts[-1]
            counts.append(2 * count if ring == self._ring_that_splits(count) else count)
        return counts

    def _ring_that_splits(self, count: int) -> int:
        """The first ring in which so many cells would be too wide."""
        return ceil(self.WIDEST_CELL * count / (2 * pi))


class Organic(Tiling):
    """Irregular cells, which organic/ fits to an outline. A size gives their count."""

    CELL_AREA = 2.2
    MOST_CELLS = 10_000  # beyond which the outline, traced in pixels, is coarser than a cell
    LONGEST_SIDE = 200
    inradius = 0.5
    spacing = 1.25
    strips = (1 / 8, -1 / 8)

    def bounds(self, size: Size) -> Box:
        return Box(0, 0, size.columns, size.rows).scaled(sqrt(self.CELL_AREA))

    def size_for(self, cells: float, aspect: float) -> Size:
        columns, rows = round(sqrt(cells / aspect)), round(sqrt(cells * aspect))
        return Size(max(SMALLEST_SIDE, columns), max(SMALLEST_SIDE, rows))

    def allows(self, size: Size) -> bool:
        return self.count(size) <= self.MOST_CELLS and max(size) <= self.LONGEST_SIDE


def _in_reading_order(tile: Callable[[int, int], Tile], size: Size) -> Iterator[Tile]:
    return (tile(column, row) for row in range(size.rows) for column in range(size.columns))


def _odd(count: float) -> int:
    """The nearest odd number, which makes a grid's two edges mirror each other."""
    return int(count / 2) * 2 + 1


REGULAR_TILINGS: dict[str, RegularTiling] = {
    "square": Square(),
    "hex": Hex(),
    "triangle": Triangle(),
    "circle": Circle(),
    "octagon": Octagon(),
}
ORGANIC = Organic()
TILINGS: dict[str, Tiling] = {**REGULAR_TILINGS, "organic": ORGANIC}
