"""The way from a maze's door to a figure outside it: an arrow, on a path if the maze has any."""

from math import inf
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks, Path, Pen, Stroke
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import Box, Point, between, distance, heading_to, left_of, step
from puzzlebook.kinds.maze.drawing.markers import PlacedMarker, Surroundings
from puzzlebook.kinds.maze.engine.grid import Door

HEAD_LENGTH, HEAD_WIDTH, SHAFT_WIDTH = 0.5, 0.56, 0.2  # as shares of an arrow's length
ARROW_ON_PATH = 0.95  # its most length, in widths of the path
NARROWEST_PATH = 11  # points; a narrower one could not hold an arrow
BEND = 0.56  # of the way from a bend's ends to its corner, for its handles
BEND_LINES = 24  # that stand for a bend which is cut short
THINNEST_SHAFT, HALO_WIDTH = 1.2, 2.6  # points


class Approach(NamedTuple):
    """It leaves the door, bends at the corner and ends at `far`, which may be the same point."""

    door: Door
    corner: Point
    far: Point
    is_inward: bool


class ApproachStyle(NamedTuple):
    arrow_color: Color = BLACK
    has_halo: bool = False  # round the arrow, so that it shows on any ground
    path_share: float = 0  # the width of the maze's paths in grid units, if it has any
    edge: Color = BLACK
    floor: Color = WHITE
    is_afloat: bool = False  # whether figures swim or float, and do not stand
    footpath: float = 0  # the width in points of a path with no edges, for a maze of walls

    @property
    def has_path(self) -> bool:
        return bool(self.path_share or self.footpath)

    def path_width(self, around: Surroundings) -> float:
        width = self.footpath or self.path_share * around.unit
        return width if width >= NARROWEST_PATH else 0

    def arrow(self, approach: Approach, gap: float, length: float, path: float = 0) -> PlacedMarker:
        """An arrow whose head suits this length, or the width of a path that it lies on."""
        door, corner, far, is_inward = approach
        near = step(*door, gap)
        if path:
            length = min(length, ARROW_ON_PATH * path)
        tail, tip = (far, near) if is_inward else (near, far)
        corner = tail if corner == far else corner
        neck = step(tip, heading_to(corner, tip), -HEAD_LENGTH * length)
        shaft = bent_line(tail, corner, neck)
        if path and corner != tail:  # it must keep to the middle of the path's bend
            shaft, neck = _stopping_short(bent_line(tail, corner, tip, path), HEAD_LENGTH * length)
        heading = heading_to(neck, tip)
        barbs = [step(neck, left_of(heading), side * HEAD_WIDTH * length / 2) for side in (-1, 1)]
        head = figures.polygon(tip, *barbs)
        width = max(THINNEST_SHAFT, SHAFT_WIDTH * length)
        marks: Marks = Stroke(shaft, width, self.arrow_color), Fill(head, self.arrow_color)
        if self.has_halo and not path:
            marks = (
                Stroke(shaft, width + HALO_WIDTH, WHITE),
                Stroke(head, HALO_WIDTH, WHITE),
                *marks,
            )
        return PlacedMarker(marks, Box.around([tip, *barbs]).union(Box.at(tail, width, width)))


def bent_line(start: Point, corner: Point, end: Point, most_radius: float = inf) -> Path:
    """A straight line to the bend, which is as wide as the shorter leg allows, and one from it."""
    radius = min(most_radius, distance(start, corner), distance(end, corner))
    a, b = (step(corner, heading_to(corner, point), radius) for point in (start, end))
    handles = between(a, corner, BEND), between(b, corner, BEND)
    return Pen().through(start, a).add("CL", *handles, b, end).path()


def _stopping_short(course: Path, gap: float) -> tuple[Path, Point]:
    """The course up to the point that lies so far from its end, and that point."""
    [(*points, end)] = course.polylines(BEND_LINES)
    kept = [point for point in points if distance(point, end) > gap] or points[:1]
    last = step(end, heading_to(end, kept[-1]), gap)
    return Pen().through(*kept, last).path(), last
