"""The one grid that every tiling feeds: cells as integers, and the walls between them."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzlebook.core.geometry import Box, Point, Size, between, distance
from puzzlebook.kinds.maze.engine.tilings import Tile, Tiling

OUTSIDE = -1
ORIGIN = (0.0, 0.0)

Link = tuple[int, int]


class Wall(NamedTuple):
    """Going from start to end, `left` is the cell on the left. On the rim, `right` is OUTSIDE."""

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
        """Join tiles along the sides that they share. The tiles in `room` become one cell there."""
        centres, cell_of, walls = _join(tiles, room or {})
        neighbours: list[list[int]] = [[] for _ in centres]
        links: list[list[int]] = [[] for _ in centres]
        for index, (_, _, left, right) in enumerate(walls):
            if right != OUTSIDE and right not in neighbours[left]:
                neighbours[left].append(right)
                neighbours[right].append(left)
                links[left].append(index)
                links[right].append(index)
        middle = cell_of[min(room)] if room else None
        return cls(tiling, size, centres, walls, neighbours, links, cell_of, middle)

    def __len__(self) -> int:
        return len(self.centres)

    def pairs(self) -> Iterator[Link]:
        return ((a, b) for a, near in enumerate(self.neighbours) for b in near if a < b)

    def wall_between(self, a: int, b: int) -> int:
        return self.links[a][self.neighbours[a].index(b)]

    def is_arc(self, wall: Wall) -> bool:
        if not self.tiling.arcs:
            return False
        return abs(distance(wall.start, ORIGIN) - distance(wall.end, ORIGIN)) < 1e-6

    def along(self, wall: Wall, share: float) -> Point:
        x, y = between(wall.start, wall.end, share)
        if self.is_arc(wall):
            bulge = distance(wall.start, ORIGIN) / distance((x, y), ORIGIN)
            return x * bulge, y * bulge
        return x, y

    def door(self, index: int, into: int) -> Door:
        """The door in a wall, heading into the cell on one side of it, or into OUTSIDE."""
        start, end, left, _ = wall = self.walls[index]
        length = distance(start, end) * (1 if into == left else -1)
        heading = (start[1] - end[1]) / length, (end[0] - start[0]) / length
        return Door(self.along(wall, 0.5), heading)

    @cached_property
    def rim(self) -> list[int]:
        return [index for index, wall in enumerate(self.walls) if wall.right == OUTSIDE]

    @cached_property
    def outline(self) -> list[Point]:
        """Points along the rim, less than half a corridor apart."""
        return [self.along(self.walls[index], i / 4) for index in self.rim for i in range(4)]

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline)

    @cached_property
    def signature(self) -> bytes:
        """The same for grids of the same cells, wherever they lie. The rim tells the tiling too."""
        left, bottom = self.box.left, self.box.bottom
        points = [*self.outline, self.centres[self.room or 0]]
        spots = [round(v * 64) for x, y in points for v in (x - left, y - bottom)]
        return hashlib.sha256(str([len(self), *spots]).encode()).digest()


def _join(
    tiles: Iterable[Tile], room: dict[int, Point]
) -> tuple[list[Point], list[int], list[Wall]]:
    centres: list[Point] = []
    cell_of: list[int] = []
    walls: list[Wall] = []
    unmatched: dict[tuple[Point, Point], int] = {}
    first = min(room, default=0)
    for index, (centre, corners) in enumerate(tiles):
        if index > first and index in room:
            cell = cell_of[first]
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
