"""The one grid that every tiling feeds: cells as integers, and the walls between them."""

import hashlib
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from puzzlebook.core.geometry import Box, Point, Size, between, distance
from puzzlebook.kinds.maze.engine.tilings import Tile, Tiling

OUTSIDE = -1
ORIGIN = (0.0, 0.0)

OUTLINE_POINTS_PER_WALL = 4
SIGNATURE_STEPS = 64  # to a corridor; a signature rounds positions to these

Link = tuple[int, int]  # two cells


class Wall(NamedTuple):
    """A side with a cell to its left and right, going from start to end.

    On the rim, `right` is OUTSIDE.
    """

    start: Point
    end: Point
    left: int
    right: int


class Door(NamedTuple):
    """The middle of a wall, and the way through it."""

    point: Point
    heading: Point

    def reversed(self) -> "Door":
        return Door(self.point, (-self.heading[0], -self.heading[1]))


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells, numbered from 0, with their positions, their neighbours and their walls."""

    tiling: Tiling
    size: Size
    centres: list[Point]
    walls: list[Wall]
    neighbours: list[list[int]]
    links: list[list[int]]  # for each cell, the wall that opens to each of its neighbours
    cell_of: list[int]  # for each tile that the grid was made from, its cell
    room: int | None  # the one cell that is made of several tiles

    @classmethod
    def of(
        cls, tiling: Tiling, size: Size, tiles: Iterable[Tile], room: dict[int, Point] | None = None
    ) -> "Grid":
        """The grid of tiles joined along the sides that they share.

        The tiles in `room` become one cell; it maps the index of each to that cell's centre.
        """
        centres, cell_of, walls = _join(tiles, room or {})
        neighbours, links = neighbours_and_links(len(centres), enumerate(walls))
        room_cell = cell_of[min(room)] if room else None
        return cls(tiling, size, centres, walls, neighbours, links, cell_of, room_cell)

    def __len__(self) -> int:
        return len(self.centres)

    def pairs(self) -> Iterator[Link]:
        """Each pair of neighbours, once."""
        return ((a, b) for a, near in enumerate(self.neighbours) for b in near if a < b)

    def wall_between(self, a: int, b: int) -> int:
        return self.links[a][self.neighbours[a].index(b)]

    def is_arc(self, wall: Wall) -> bool:
        if not self.tiling.arcs:
            return False
        return abs(distance(wall.start, ORIGIN) - distance(wall.end, ORIGIN)) < 1e-6

    def along(self, wall: Wall, share: float) -> Point:
        """The point that lies this share of the way along a wall, straight or curved."""
        x, y = between(wall.start, wall.end, share)
        if self.is_arc(wall):
            bulge = distance(wall.start, ORIGIN) / distance((x, y), ORIGIN)
            return x * bulge, y * bulge
        return x, y

    def course(self, index: int) -> tuple[Point, ...]:
        """Points along a wall, from its start to its end."""
        wall = self.walls[index]
        inner = (
            self.along(wall, i / OUTLINE_POINTS_PER_WALL) for i in range(1, OUTLINE_POINTS_PER_WALL)
        )
        return wall.start, *inner, wall.end

    def nearest_wall(self, cell: int) -> float:
        """The distance from a cell's centre to the nearest of its walls."""
        own = (index for index, wall in enumerate(self.walls) if cell in (wall.left, wall.right))
        return min(distance(self.centres[cell], at) for index in own for at in self.course(index))

    def door(self, index: int, into: int) -> Door:
        """The door in a wall, heading into the cell on one side of it, or into OUTSIDE."""
        wall = self.walls[index]
        start, end, left, _ = wall
        length = distance(start, end)
        signed_length = length if into == left else -length
        heading = (start[1] - end[1]) / signed_length, (end[0] - start[0]) / signed_length
        return Door(self.along(wall, 0.5), heading)

    @cached_property
    def rim(self) -> list[int]:
        """The indexes of the walls that face the outside."""
        return [index for index, wall in enumerate(self.walls) if wall.right == OUTSIDE]

    @cached_property
    def gates(self) -> list[int]:
        """The walls of the rim that may be opened."""
        return self.rim

    def has_outline_in(self, box: Box) -> bool:
        points = self._outline_from_left
        first, past = bisect(points, (box.left, -inf)), bisect(points, (box.right, inf))
        return any(map(box.contains, points[first:past]))

    @cached_property
    def _outline_from_left(self) -> list[Point]:
        return sorted(self.outline)

    @cached_property
    def outline(self) -> list[Point]:
        """Points along the rim, less than half a corridor apart."""
        shares = [i / OUTLINE_POINTS_PER_WALL for i in range(OUTLINE_POINTS_PER_WALL)]
        return [self.along(self.walls[index], share) for index in self.rim for share in shares]

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline)

    @cached_property
    def signature(self) -> bytes:
        """A hash that is the same for grids of the same cells, wherever they lie.

        The tiling needs no part of its own in it, since the rim tells one from another.
        """
        left, bottom = self.box.left, self.box.bottom
        points = [*self.outline, self.centres[self.room or 0]]
        coordinates = [value for x, y in points for value in (x - left, y - bottom)]
        rounded = [round(value * SIGNATURE_STEPS) for value in coordinates]
        return hashlib.sha256(str([len(self), *rounded]).encode()).digest()


def neighbours_and_links(
    cells: int, doors: Iterable[tuple[int, Wall]]
) -> tuple[list[list[int]], list[list[int]]]:
    """For each cell, the cells that these walls lead to, and the first wall to each."""
    neighbours: list[list[int]] = [[] for _ in range(cells)]
    links: list[list[int]] = [[] for _ in range(cells)]
    for index, (_, _, left, right) in doors:
        if right != OUTSIDE and right not in neighbours[left]:
            neighbours[left].append(right)
            neighbours[right].append(left)
            links[left].append(index)
            links[right].append(index)
    return neighbours, links


def _join(
    tiles: Iterable[Tile], room: dict[int, Point]
) -> tuple[list[Point], list[int], list[Wall]]:
    """Each cell's centre, each tile's cell, and the walls.

    Corners go anticlockwise, so neighbours list the side that they share in opposite directions.
    A side that finds no such match is on the rim.
    """
    centres: list[Point] = []
    cell_of: list[int] = []
    walls: list[Wall] = []
    unmatched: dict[tuple[Point, Point], int] = {}
    first_in_room = min(room, default=0)
    for index, (centre, corners) in enumerate(tiles):
        if index > first_in_room and index in room:
            cell = cell_of[first_in_room]
        else:
            cell = len(centres)
            centres.append(room.get(index, centre))
        cell_of.append(cell)
        start = corners[-1]
        for end in corners:
            other = unmatched.pop((end, start), None)
            if other is None:
                unmatched[start, end] = cell
            elif other != cell:
                walls.append(Wall(start, end, cell, other))
            start = end
    walls += (Wall(start, end, cell, OUTSIDE) for (start, end), cell in unmatched.items())
    return centres, cell_of, walls
