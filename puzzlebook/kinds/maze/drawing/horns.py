"""The flared mouth of a trail or a pipe in water or in space."""

from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks, Pen, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box, Point, left_of, step

LEAST_SPAN, MOST_SPAN = 1.6, 2.6  # in widths of its neck
SPAN = 0.8  # as a share of a swimmer's height

# As shares of its span.
LENGTH, DEPTH = 0.42, 0.36
FLARE = 0.8  # of its length, at which its sides have spread


class Horn(NamedTuple):
    """Its neck is at the origin, and it opens to the right. Lengths are in points."""

    neck: float
    span: float  # of its mouth

    @classmethod
    def for_swimmer(cls, height: float, neck: float) -> "Horn":
        return cls(neck, min(MOST_SPAN * neck, max(LEAST_SPAN * neck, SPAN * height)))

    @property
    def length(self) -> float:
        return LENGTH * self.span

    @property
    def depth(self) -> float:
        """Of the oval that rounds its floor off. With a line round that, it would look capped."""
        return DEPTH * self.span

    def bounds(self, neck: Point, heading: Point) -> Box:
        """Round it, if it is moved there and turned that way."""
        back, front = (step(neck, heading, way) for way in (0, self.length + self.depth / 2))
        across = left_of(heading)
        return Box.around(
            step(end, across, side * self.span / 2) for end in (back, front) for side in (-1, 1)
        )

    def marks(self, line: float, floor: Color, edge: Color) -> Marks:
        upper, lower = self._side(1), self._side(-1)[::-1]
        sides = Pen().add("MC", *upper).add("MC", *lower).path()
        area = Pen().add("MC", *upper).add("LC", *lower).path()
        mouth = figures.ellipse(Box.at((self.length, 0), self.depth, self.span))
        return Fill(area, floor), Fill(mouth, floor), Stroke(sides, line, edge)

    def _side(self, side: int) -> list[Point]:
        """A cubic, from the neck to the rim."""
        neck, rim = side * self.neck / 2, side * self.span / 2
        bend = FLARE * self.length
        return [(0, neck), (bend / 2, neck), (bend, rim), (self.length, rim)]
