"""Start and finish markers, in points, around a maze whose grid origin is at (0, 0)."""

from dataclasses import dataclass

from puzzlebook.book.generating import Puzzle
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Marks, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.geometry import Box, Point, distance, dot, left_of, offset, step
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door, Grid
from puzzlebook.kinds.maze.engine.openings import ANY, CENTER, LANE
from puzzlebook.kinds.style import BookStyle

ARROW, GAP = 0.33, 0.08  # as shares of the marker size


@dataclass(frozen=True)
class Marker:
    """A picture, a word or a dot, drawn around (0, 0)."""

    marks: Marks
    width: float
    height: float


@dataclass(frozen=True)
class PlacedMarker:
    marks: Marks
    box: Box


@dataclass(frozen=True)
class MarkerLayout:
    """The markers of one puzzle at one size."""

    plan: PuzzlePlan
    style: BookStyle
    size: float
    signs: tuple[Marker, ...]

    @classmethod
    def of(cls, plan: PuzzlePlan, style: BookStyle, size: float) -> "MarkerLayout":
        markers = plan.markers
        if markers.style in ("gaps", "none"):
            return cls(plan, style, size, ())
        ends = (("start", markers.start), ("finish", markers.finish))
        signs = (
            _dot(name, 0.42 * size) if markers.style == "dots" else _sign(name, icon, style, size)
            for name, icon in ends
        )
        return cls(plan, style, size, tuple(signs))

    @property
    def arrow(self) -> float:
        return max(6, ARROW * self.size) if self.plan.markers.style == "arrows" else 0

    @property
    def gap(self) -> float:
        return max(1.5, GAP * self.size)

    def allowance(self) -> Point:
        """The most that the markers add to the maze's width and height, known before carving."""
        params, across, down = self.plan.params, 0.0, 0.0
        for sign, place in zip(self.signs, params.places, strict=False):
            lead = self.arrow + 2.2 * self.gap
            if place in ("left", "right", ANY):
                across += lead + sign.width
            elif place != CENTER:
                across += sign.width / 2
            if place not in ("left", "right", CENTER):
                down += lead + sign.height
        return across, down

    def place(self, puzzle: Puzzle, unit: float, wall: float) -> list[PlacedMarker]:
        grid = puzzle.maze.grid
        placed: list[PlacedMarker] = []
        for index, end in enumerate(puzzle.ends if self.plan.has_route else ()):
            if end.wall is None:
                placed.append(self._in_room(index, grid, end.cell, unit, wall))
            elif self.signs:
                point, heading = grid.door(end.wall, OUTSIDE)
                door = Door(step(step((0, 0), point, unit), heading, wall / 2), heading)
                if self.arrow:
                    door = self._past_walls(door, grid, unit, wall)
                    placed.append(self._arrow(door, inward=index == 0))
                placed.append(self._beside(self.signs[index], door, grid, unit, placed))
        return placed

    def _past_walls(self, door: Door, grid: Grid, unit: float, wall: float) -> Door:
        """On a fine maze the arrow is wider than its lane, so it stands back from the walls."""
        half, across = figures.ARROW_HEAD * self.arrow + wall, left_of(door.heading)
        if half < LANE * unit:
            return door
        aways = (offset(door.point, step((0, 0), point, unit)) for point in grid.outline)
        lead = 0.0
        for ahead in sorted(dot(a, door.heading) for a in aways if abs(dot(a, across)) < half):
            if ahead < lead + self.arrow + 2 * self.gap:
                lead = max(lead, ahead)
        return Door(step(*door, lead), door.heading)

    def _arrow(self, door: Door, inward: bool) -> PlacedMarker:
        near = step(door.point, door.heading, self.gap)
        far = step(near, door.heading, self.arrow)
        tail, heading = (far, door.reversed().heading) if inward else (near, door.heading)
        path = figures.arrow(tail, heading, self.arrow)
        return PlacedMarker((Fill(path),), Box.around(p for _, ps in path.segments() for p in ps))

    def _beside(
        self, sign: Marker, door: Door, grid: Grid, unit: float, others: list[PlacedMarker]
    ) -> PlacedMarker:
        """Straight out from the door, and on until it touches nothing."""
        dx, dy = (max(1e-6, abs(part)) for part in door.heading)
        to_edge = min(sign.width / dx, sign.height / dy) / 2
        out = self.gap + (self.arrow and self.arrow + self.gap) + to_edge
        while True:
            box = Box.at(step(door.point, door.heading, out), sign.width, sign.height)
            halo = box.inset(-0.7 * self.gap)
            on_walls = halo.scaled(1 / unit)
            blocked = on_walls.overlaps(grid.box) and any(
                map(on_walls.inset(-0.12).holds, grid.outline)
            )
            if not blocked and not any(halo.overlaps(other.box) for other in others):
                return PlacedMarker((Group(sign.marks, box.centre),), box)
            out += self.gap

    def _in_room(self, index: int, grid: Grid, room: int, unit: float, wall: float) -> PlacedMarker:
        """A picture shrinks to fit the room. A word cannot, so it gives way to a dot."""
        centre, markers = grid.centres[room], self.plan.markers
        around = (w for w in grid.walls if room in (w.left, w.right))
        nearest = min(distance(centre, grid.along(w, i / 4)) for w in around for i in range(5))
        span = 1.9 * nearest * unit - wall
        span *= 0.85 if grid.tiling.boxy else 0.97
        name, icon = ("start", "finish")[index], (markers.start, markers.finish)[index]
        sign = _sign(name, icon, self.style, 0.8 * span)
        if not icon and (markers.style != "arrows" or sign.width > 0.85 * span):
            sign = _dot(name, min(0.6 * span, 0.6 * self.size))
        at = step((0, 0), centre, unit)
        return PlacedMarker((Group(sign.marks, at),), Box.at(at, sign.width, sign.height))


def _sign(name: str, icon: Icon | None, style: BookStyle, size: float) -> Marker:
    if icon:
        box = Box.at((0, 0), size, size).fitted(*figures.proportions(icon))
        return Marker((figures.icon(icon, box),), box.width, box.height)
    word, lettering = style.words[name], style.type(0.27 * size, bold=True)
    word = " ".join(word.split())
    return Marker(lettering.centred(word, (0, 0)), lettering.width(word), 1.2 * lettering.size)


def _dot(name: str, size: float) -> Marker:
    """The start is a solid dot and the finish a target, which differ without colour."""
    size = max(size, 5)
    ring = max(0.8, size / 8)
    target = Stroke(figures.circle((0, 0), (size - ring) / 2), ring)
    core = Fill(figures.circle((0, 0), size / (2 if name == "start" else 5)))
    return Marker((core,) if name == "start" else (core, target), size, size)
