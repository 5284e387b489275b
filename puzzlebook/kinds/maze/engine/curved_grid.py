"""A grid whose walls may curve, and of which only some can be opened."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzlebook.core.geometry import Box, Point, Size, along_line, distance
from puzzlebook.kinds.maze.engine.forecourts import is_clear_outside
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door, Grid, Wall, neighbours_and_links
from puzzlebook.kinds.maze.engine.tilings import Tiling

FROM_DETAILS = 1.15  # grid units, from the middle of a gate to the rest of its picture
ENOUGH_GATES = 5  # to choose two ends from; with fewer, those beside details are kept too


class Side(NamedTuple):
    """A wall with its whole course. Round a part that has no cells, both its cells are OUTSIDE."""

    points: tuple[Point, ...]
    left: int
    right: int
    can_open: bool
    way: Door | None = None  # through it into the left cell, if not squarely through its middle

    @property
    def wall(self) -> Wall:
        return Wall(self.points[0], self.points[-1], self.left, self.right)


class Surround(NamedTuple):
    """A picture that a grid lies in."""

    box: Box
    outline: tuple[Point, ...]


@dataclass(frozen=True, eq=False)
class CurvedGrid(Grid):
    sides: list[Side]  # one for each wall
    picture: Surround | None = None

    @classmethod
    def of_sides(
        cls,
        tiling: Tiling,
        size: Size,
        centres: list[Point],
        sides: list[Side],
        picture: Surround | None = None,
        room: int | None = None,
    ) -> "CurvedGrid":
        walls = [side.wall for side in sides]
        doors = ((index, walls[index]) for index, side in enumerate(sides) if side.can_open)
        neighbours, links = neighbours_and_links(len(centres), doors)
        cells = list(range(len(centres)))
        return cls(tiling, size, centres, walls, neighbours, links, cells, room, sides, picture)

    @classmethod
    def redrawn(cls, grid: Grid, centres: list[Point], sides: list[Side]) -> "CurvedGrid":
        """The grid's own cells and walls, moved to other places."""
        walls = [side.wall for side in sides]
        neighbours, links = grid.neighbours, grid.links
        return cls(
            grid.tiling,
            grid.size,
            centres,
            walls,
            neighbours,
            links,
            grid.cell_of,
            grid.room,
            sides,
            grid.picture if isinstance(grid, CurvedGrid) else None,
        )

    def with_room(self, room: dict[int, Point]) -> "CurvedGrid":
        """The grid with these cells merged into one. `room` maps each to the room's centre."""
        first = min(room)
        kept = [cell for cell in range(len(self)) if cell == first or cell not in room]
        number = {cell: index for index, cell in enumerate(kept)}
        number |= dict.fromkeys(room, number[first]) | {OUTSIDE: OUTSIDE}
        sides = [
            side._replace(left=number[side.left], right=number[side.right])
            for side in self.sides
            if side.left not in room or side.right not in room
        ]
        centres = [room.get(cell, self.centres[cell]) for cell in kept]
        return self.of_sides(self.tiling, self.size, centres, sides, self.picture, number[first])

    def along(self, wall: Wall, share: float) -> Point:
        return along_line(self._courses[wall], share)

    def door(self, index: int, into: int) -> Door:
        side = self.sides[index]
        if side.way is None:
            return super().door(index, into)
        return side.way if into == side.left else side.way.reversed()

    def course(self, index: int) -> tuple[Point, ...]:
        return self.sides[index].points

    @cached_property
    def gates(self) -> list[int]:
        """Only those with free space outside, since a whole side of a shape may have none."""
        sides = self.sides
        openable = (i for i in self.rim if sides[i].can_open and sides[i].left != self.room)
        clear = [index for index in openable if is_clear_outside(self, self.door(index, OUTSIDE))]
        roomy = list(filter(self._is_away_from_details, clear))
        return roomy if len(roomy) >= ENOUGH_GATES else clear

    def _is_away_from_details(self, gate: int) -> bool:
        """Right beside a scarf or a leg, a gate's post would look like a blot."""
        point = self.door(gate, OUTSIDE).point
        details = self.picture.outline if self.picture else ()
        return all(distance(point, each) > FROM_DETAILS for each in details)

    @cached_property
    def outline(self) -> list[Point]:
        rim = [point for index in self.rim for point in self.course(index)[1:]]
        return [*rim, *self.picture.outline] if self.picture else rim

    @cached_property
    def _courses(self) -> dict[Wall, tuple[Point, ...]]:
        return {wall: side.points for wall, side in zip(self.walls, self.sides, strict=True)}
