"""Where the start and finish markers stand, in points, round a maze whose origin is at (0, 0)."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.art.scene import Figure
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Marks
from puzzlebook.core.geometry import Box, Point, distance, step
from puzzlebook.kinds.interface import BookStyle
from puzzlebook.kinds.maze.drawing.look import Markers
from puzzlebook.kinds.maze.drawing.signs import MarkerSymbol, dot_sign, picture_or_word
from puzzlebook.kinds.maze.engine.forecourts import LANE
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door, Grid
from puzzlebook.kinds.maze.engine.openings import ANY, CENTER, Ends

ENDS = ("start", "finish")

ARROW, GAP, DOT = 0.33, 0.08, 0.42  # as shares of the marker size
SHORTEST_ARROW, NARROWEST_GAP = 6, 1.5  # points
GAPS_ALLOWED = 2.2  # one on either side of the arrow, and a little to spare
HALO = 0.7  # the gaps that a sign keeps clear around it
OUTLINE_SLACK = 0.12  # grid units, since the outline is known only at points along it
NEVER_ZERO = 1e-6

# What a marker in the centre room may take: of the way to the nearest wall, on both sides, ...
ROOM_SPAN = 1.9
BOXY_ROOM, ROUND_ROOM = 0.85, 0.97
# ... and of that span.
PICTURE_IN_ROOM, WORD_IN_ROOM, DOT_IN_ROOM = 0.8, 0.85, 0.6


@dataclass(frozen=True)
class PlacedMarker:
    """A sign or an arrow, in its place."""

    marks: Marks
    box: Box
    figure: Figure | None = None  # if it is one of a scene's
    is_ground: bool = False  # such as a path, which goes under the maze

    @classmethod
    def of(cls, sign: MarkerSymbol, centre: Point) -> "PlacedMarker":
        box = Box.at(centre, sign.width, sign.height)
        return cls((Group(sign.marks, centre),), box, sign.figure)


class Surroundings(NamedTuple):
    """What a marker must keep clear of."""

    grid: Grid
    unit: float
    wall: float  # the width of the outer walls
    markers: tuple[PlacedMarker, ...]
    opening: float  # the width of the door that they belong to

    def with_markers(self, more: list[PlacedMarker]) -> "Surroundings":
        return self._replace(markers=(*self.markers, *more))

    def is_clear(self, box: Box) -> bool:
        own, grid = box.scaled(1 / self.unit), self.grid
        if own.overlaps(grid.box) and grid.has_outline_in(own.inset(-OUTLINE_SLACK)):
            return False
        return not any(box.overlaps(other.box) for other in self.markers)


@dataclass(frozen=True)
class MarkerLayout:
    """The markers of one maze at one size."""

    markers: Markers
    style: BookStyle
    size: float
    signs: dict[str, MarkerSymbol]  # for the start and the finish, if they have any

    @classmethod
    def of(cls, markers: Markers, style: BookStyle, size: float) -> "MarkerLayout":
        signs = {}
        if markers.style == "dots":
            signs = {end: dot_sign(end, DOT * size) for end in ENDS}
        elif markers.style == "arrows":
            signs = {end: picture_or_word(end, markers.icon(end), style, size) for end in ENDS}
        return cls(markers, style, size, signs)

    @property
    def arrow_length(self) -> float:
        return max(SHORTEST_ARROW, ARROW * self.size) if self.markers.has_arrow("start") else 0

    @property
    def gap(self) -> float:
        return max(NARROWEST_GAP, GAP * self.size)

    def arrangements(self) -> tuple["MarkerLayout", ...]:
        """The ways to place them, the best first. The last keeps within the allowance."""
        return (self,)

    def allowance(self, places: tuple[str, str]) -> Point:
        """The most that markers at these places add to the maze's width and height.

        An arrow with no sign is not counted: it is short enough to take its room from the space
        that labels keep around them.
        """
        across = down = 0.0
        lead = self.arrow_length + GAPS_ALLOWED * self.gap
        for sign, place in zip(self.signs.values(), places, strict=False):
            if place in ("left", "right", ANY):
                across += lead + sign.width
            elif place != CENTER:
                across += sign.width / 2  # over the last column, half of it sticks out
            if place not in ("left", "right", CENTER):
                down += lead + sign.height
        return across, down

    def place(self, grid: Grid, ends: Ends | None, unit: float, wall: float) -> list[PlacedMarker]:
        """The signs and arrows, for a maze of `unit` points to a cell and walls so wide."""
        placed: list[PlacedMarker] = []
        for end, opening in zip(ENDS, ends or (), strict=False):
            if opening.wall is None:
                placed.append(self._in_room(end, grid, opening.cell, unit, wall))
                continue
            point, heading = grid.door(opening.wall, OUTSIDE)
            door = Door(step(step((0, 0), point, unit), heading, wall / 2), heading)
            gate = grid.walls[opening.wall]
            width = distance(gate.start, gate.end) * unit
            placed += self._at_door(end, door, Surroundings(grid, unit, wall, tuple(placed), width))
        return placed

    def _at_door(self, end: str, door: Door, around: Surroundings) -> list[PlacedMarker]:
        placed = []
        if self.markers.has_arrow(end):
            door = self._past_walls(door, around)
            placed.append(self._arrow(door, inward=end == "start"))
        if end in self.signs:
            placed.append(self._beside(self.signs[end], door, around.with_markers(placed)))
        return placed

    def _past_walls(self, door: Door, around: Surroundings) -> Door:
        """The door moved out to where an arrow clears the walls, if it is wider than its lane."""
        grid, unit, wall = around.grid, around.unit, around.wall
        half_width = figures.ARROW_HEAD * self.arrow_length + wall
        is_outside = not grid.box.contains(step((0, 0), door.point, 1 / unit))
        is_upright = 0 in door.heading
        if half_width < LANE * unit or (is_outside and is_upright):
            return door
        (door_x, door_y), (dx, dy) = door
        from_door = [(x * unit - door_x, y * unit - door_y) for x, y in grid.outline]
        in_the_way = [x * dx + y * dy for x, y in from_door if abs(y * dx - x * dy) < half_width]
        lead = 0.0
        for ahead in sorted(in_the_way):
            if ahead < lead + self.arrow_length + 2 * self.gap:
                lead = max(lead, ahead)
        return Door(step(*door, lead), door.heading)

    def _arrow(self, door: Door, inward: bool) -> PlacedMarker:
        near = step(door.point, door.heading, self.gap)
        far = step(near, door.heading, self.arrow_length)
        tail, heading = (far, door.reversed().heading) if inward else (near, door.heading)
        path = figures.arrow(tail, heading, self.arrow_length)
        corners = (point for _, points in path.segments() for point in points)
        return PlacedMarker((Fill(path),), Box.around(corners))

    def _beside(self, sign: MarkerSymbol, door: Door, around: Surroundings) -> PlacedMarker:
        """The sign, moved straight out from the door until it touches nothing."""
        arrow_room = self.arrow_length + self.gap if self.arrow_length else 0
        out = self.gap + arrow_room + centre_to_edge(sign, door.heading)
        while True:
            box = Box.at(step(door.point, door.heading, out), sign.width, sign.height)
            if around.is_clear(box.inset(-HALO * self.gap)):
                return PlacedMarker.of(sign, box.centre)
            out += self.gap

    def _in_room(self, end: str, grid: Grid, room: int, unit: float, wall: float) -> PlacedMarker:
        """The sign in the centre room."""
        span = max(NEVER_ZERO, ROOM_SPAN * grid.nearest_wall(room) * unit - wall)
        span *= BOXY_ROOM if grid.tiling.boxy else ROUND_ROOM
        sign, at = self._sign_within(end, span), step((0, 0), grid.centres[room], unit)
        return PlacedMarker((Group(sign.marks, at),), Box.at(at, sign.width, sign.height))

    def _sign_within(self, end: str, span: float) -> MarkerSymbol:
        """A picture shrinks to fit; a word gives way to a dot."""
        icon = self.markers.icon(end)
        sign = picture_or_word(end, icon, self.style, PICTURE_IN_ROOM * span)
        word_fits = self.markers.style == "arrows" and sign.width <= WORD_IN_ROOM * span
        return sign if icon or word_fits else dot_sign(end, DOT_IN_ROOM * min(span, self.size))


def centre_to_edge(sign: MarkerSymbol, heading: Point) -> float:
    dx, dy = (max(NEVER_ZERO, abs(part)) for part in heading)
    return min(sign.width / dx, sign.height / dy) / 2
