"""A trail or a footpath that runs on out of its maze, to the hero or the goal."""

from dataclasses import dataclass
from itertools import count
from math import atan2, degrees
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Marks, Path, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box, Point, distance, heading_to, step
from puzzlebook.kinds.maze.drawing.approaches import Approach, ApproachStyle, bent_line
from puzzlebook.kinds.maze.drawing.clearings import Clearing
from puzzlebook.kinds.maze.drawing.footpaths import footpath
from puzzlebook.kinds.maze.drawing.horns import Horn
from puzzlebook.kinds.maze.drawing.markers import PlacedMarker, Surroundings
from puzzlebook.kinds.maze.drawing.signs import MarkerSymbol
from puzzlebook.kinds.maze.engine.grid import Door

# In widths of the trail.
RISE = 0.75  # from a door to the middle of a trail that runs along the maze
REACH = 1  # from a bend to the end of its arrow
LONGEST_LEG = 1.3  # of an arrow, before its bend
LEAST_CLEARING = (2.4, 1.55)  # its width and its height
BEFORE_FLAT = 0.25  # from an arrow to a figure that lies flat
BEFORE_CLEARING = 2.2  # the room round a straight arrow's end, in which the trail flares
FADING, BEFORE_FIGURE = 0.55, 0.85  # from an arrow to the edges' end, and to a figure that stands

# Each is a width and a height, as shares of the figure's width.
UNDER_FIGURE, SHADOW = (1.3, 0.4), (0.95, 0.15)

UNDER_FLAT, FLAT_MIDDLE = 0.6, 0.26  # of a flat one: its clearing's width, and its path's height

BEFORE_SWIMMER = 0.3  # as a share of the span of the horn that it faces
FOOTING = 0.14  # of a clearing's height: from its middle down to the feet
HOVERING = 0.1  # of its own height, by which a figure flies over that middle

SHADOW_STRENGTH = 0.14  # the share of the edge's colour in it
FLYERS_SHADOW = 0.6  # times the size of one that stands
LIFTS = 6  # gaps by which a figure may be moved off the maze
OVERLAP = 1.5  # points


class Terminus(NamedTuple):
    """A figure with its room. The boxes are measured from the point that the trail heads for."""

    sign: MarkerSymbol
    body: Box
    bounds: Box
    clearing: Box | None  # into which the trail widens; with none, it opens like a horn

    @classmethod
    def afloat(cls, sign: MarkerSymbol, trail_width: float) -> "Terminus":
        body = Box.at((0, 0), sign.width, sign.height)
        horn = Horn.for_swimmer(sign.height, trail_width)
        before = horn.length + horn.depth / 2 + BEFORE_SWIMMER * horn.span
        return cls(sign, body, body.inset(-before, 0), None)

    @classmethod
    def on_ground(cls, sign: MarkerSymbol, trail_width: float) -> "Terminus":
        """It stands in a clearing. One that lies flat, such as a pond, hides all of that."""
        figure = sign.figure
        assert figure
        body = Box.at((0, 0), sign.width, sign.height)
        if figure.is_flat:
            body = body.moved(0, -FLAT_MIDDLE * sign.height - body.bottom)
            bounds = body.inset(-BEFORE_FLAT * trail_width, 0)
            return cls(sign, body, bounds, Box.at((0, 0), UNDER_FLAT * sign.width, trail_width))
        clearing = Box.at((0, 0), *(share * trail_width for share in LEAST_CLEARING))
        clearing = clearing.union(Box.at((0, 0), *(share * sign.width for share in UNDER_FIGURE)))
        feet = HOVERING * sign.height if figure.flies else -FOOTING * clearing.height
        body = body.moved(0, feet - body.bottom)
        return cls(
            sign, body, clearing.union(body.inset(-BEFORE_FIGURE * trail_width, 0)), clearing
        )


@dataclass(frozen=True)
class TrailEnd:
    """The way out of one door. Lengths are in points."""

    door: Door
    is_start: bool
    style: ApproachStyle
    around: Surroundings
    gap: float
    arrow_length: float

    def straight(self, terminus: Terminus) -> list[PlacedMarker]:
        """With the figure as near as it can be, past the arrow."""
        far = step(*self.door, self.gap + self.arrow_length)
        if terminus.clearing:
            side = BEFORE_CLEARING * self._width
            end = PlacedMarker((), Box.at(far, side, side))
        else:
            end = self._mouth(far, far, terminus.sign)
            terminus = terminus._replace(bounds=terminus.body)
        around = self.around.with_markers([self._arrow(far, far), end])
        places = (step(far, self.door.heading, steps * self.gap) for steps in count())
        middle = next(at for at in places if self._has_room(terminus, at, around))
        return self._markers(far, far, middle, terminus)

    def bent(self, terminus: Terminus, way: int, past_maze: float) -> list[PlacedMarker] | None:
        """With the figure to the right or the left, unless the maze is in its way.

        `past_maze` is the way to the maze's side for a figure round its corner, and otherwise 0.
        """
        bounds, upwards = terminus.bounds, self.door.heading[1]
        towards_maze = -bounds.bottom if upwards > 0 else bounds.top
        rise = max(RISE * self._width, 0 if past_maze else towards_maze + self.gap)
        reach = max(REACH * self._width, self.arrow_length, past_maze + self.gap)
        for lift in range(1, LIFTS + 1):
            corner = step(*self.door, (rise + lift * self.gap) / abs(upwards))
            back_to_door = way * (self.door.point[0] - corner[0])  # or it would pass behind a goal
            far = corner[0] + way * max(reach, back_to_door + self._width / 2), corner[1]
            middle = far[0] + way * bounds.width / 2, far[1]
            bend = Box.around([corner, far]).inset(-self.gap - self._width / 2)
            if self.around.is_clear(bend) and self._has_room(terminus, middle, self.around):
                return self._markers(corner, far, middle, terminus)
        return None

    @property
    def _width(self) -> float:
        return self.style.path_width(self.around)

    @property
    def _shade(self) -> Color:
        return self.style.floor.mixed(self.style.edge, SHADOW_STRENGTH)

    def _has_room(self, terminus: Terminus, middle: Point, around: Surroundings) -> bool:
        return around.is_clear(terminus.bounds.moved(*middle).inset(-around.wall - self.gap))

    def _markers(
        self, corner: Point, far: Point, middle: Point, terminus: Terminus
    ) -> list[PlacedMarker]:
        figure = PlacedMarker.of(terminus.sign, terminus.body.moved(*middle).centre)
        if terminus.clearing:
            end = self._clearing(corner, far, terminus.clearing.moved(*middle), figure)
        else:
            end = self._mouth(corner, far, terminus.sign)
        bend = Box.at(corner, self._width, self._width).inset(-self.around.wall / 2)
        ground = PlacedMarker(end.marks, end.box.union(bend), is_ground=True)
        return [ground, self._arrow(corner, far), figure]

    def _clearing(
        self, corner: Point, far: Point, oval: Box, standing: PlacedMarker
    ) -> PlacedMarker:
        heading = self._heading(corner, far)
        clearing = Clearing(oval, step(far, heading, -OVERLAP / 2), heading, self._width)
        marks: Marks = tuple(Fill(floor, self.style.floor) for floor in clearing.floors)
        marks += self._path(corner, far)
        if not self.style.footpath:
            fading = clearing.fading_edges(self.around.wall, FADING * self._width)
            marks += (Fill(fading, self.style.edge),)
        shades = (*clearing.pebbles, *_shadows_under(standing, oval))
        marks += tuple(Fill(figures.ellipse(box), self._shade) for box in shades)
        return PlacedMarker(marks, oval)

    def _mouth(self, corner: Point, far: Point, swimmer: MarkerSymbol) -> PlacedMarker:
        """The trail flares like a horn, so that the swimmer could get in."""
        x, y = heading = self._heading(corner, far)
        horn = Horn.for_swimmer(swimmer.height, self._width)
        marks = horn.marks(self.around.wall, self.style.floor, self.style.edge)
        turned = Group(marks, far, rotation=degrees(atan2(y, x)))
        bounds = horn.bounds(far, heading).inset(-self.around.wall / 2)
        return PlacedMarker((*self._path(corner, far), turned), bounds)

    def _path(self, corner: Point, end: Point) -> Marks:
        """A trail's edges are one broad line, of which the floor covers the middle."""
        wall, floor = self.around.wall, self.style.floor
        past_seam = self._line(corner, step(end, self._heading(corner, end), OVERLAP))
        if self.style.footpath:
            return (Fill(footpath(past_seam, self.around.opening - wall / 2, self._width), floor),)
        return (
            Stroke(self._line(corner, end), self._width + wall, self.style.edge, is_blunt=True),
            Stroke(past_seam, self._width - wall, floor, is_blunt=True),
        )

    def _line(self, corner: Point, end: Point) -> Path:
        """It begins under the maze, so that no seam shows."""
        start = step(*self.door, -self.around.wall / 2 - OVERLAP)
        return bent_line(start, corner, end, REACH * self._width)

    def _heading(self, corner: Point, far: Point) -> Point:
        return self.door.heading if corner == far else heading_to(corner, far)

    def _arrow(self, corner: Point, far: Point) -> PlacedMarker:
        leg = distance(self.door.point, corner)
        gap = self.gap if corner == far else max(self.gap, leg - LONGEST_LEG * self._width)
        approach = Approach(self.door, corner, far, self.is_start)
        return self.style.arrow(approach, gap, self.arrow_length, self._width)


def _shadows_under(standing: PlacedMarker, oval: Box) -> list[Box]:
    figure, body = standing.figure, standing.box
    if not figure or figure.is_flat:
        return []
    width, height = (share * body.width for share in SHADOW)
    if figure.flies:
        return [Box.at(oval.centre, FLYERS_SHADOW * width, FLYERS_SHADOW * height)]
    return [Box.at((oval.centre[0], body.bottom), width, height)]
