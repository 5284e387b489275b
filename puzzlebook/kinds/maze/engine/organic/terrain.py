"""Where in a shape cells may lie, and how large they are.

A part that is too thin for a cell stays in the picture without any.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import isqrt, sqrt

from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.geometry import Box, Size, polar, step
from puzzlebook.kinds.maze.engine.organic.bridges import Span, bar, bridge_spans, sites_along
from puzzlebook.kinds.maze.engine.tilings import Organic
from puzzlebook.kinds.shared.contours import STEPS, Spot
from puzzlebook.kinds.shared.silhouettes import Shape, Silhouette, page_silhouette
from puzzlebook.kinds.shared.tracing import FINE, traced
from puzzlebook.kinds.shared.word_ink import OUTLINED

# Lengths are in hundredths of a grid unit.
SITE_CLEARANCE = 56  # from a cell's site to the outline
LANE_CLEARANCE = 38  # from the outline to the way between a site and its door
BRIDGE_SPACING = 125  # between the sites on a bridge, at the least

UNIT_SLACK = 100  # steps that keep a unit short of needing the next pixel of clearance
MINOR_PART = 5  # a part that the largest outweighs so many times holds no cells

RECTANGLE_SIDE = 600  # pixels, if it were square
CORNER_CELLS = 0.5  # the radius of its corners, in cells


@dataclass(frozen=True)
class Terrain:
    unit: int  # steps to a grid unit
    ink: Bitmap  # the shape, with any bridges between its parts
    body: Bitmap  # what cells share out
    bridges: tuple[Spot, ...] = ()  # the sites that lead over them

    @cached_property
    def core(self) -> Bitmap:
        """Where a site may stand."""
        return self.ink.shrunk(_pixels(SITE_CLEARANCE, self.unit))

    @cached_property
    def lanes(self) -> Bitmap:
        """Where a pencil may go."""
        return self.ink.shrunk(_pixels(LANE_CLEARANCE, self.unit))

    def bridged(self, *spans: Span) -> "Terrain":
        bars = [bar(span, _pixels(SITE_CLEARANCE, self.unit), self.ink) for span in spans]
        sites = (site for span in spans for site in sites_along(span, self.steps(BRIDGE_SPACING)))
        ink, body = self.ink.with_ink_of(*bars), self.body.with_ink_of(*bars)
        return Terrain(self.unit, ink, body, (*self.bridges, *sites))

    def steps(self, hundredths: int) -> int:
        """A length in steps, from one in hundredths of a grid unit."""
        return self.unit * hundredths // 100


def figure_of(size: Size, shape: Shape | None) -> Silhouette:
    return page_silhouette(shape, size.rows / size.columns, OUTLINED) if shape else _rectangle(size)


def unit_for(figure: Silhouette, cells: int) -> int:
    """The steps to a grid unit at which the parts that are thick enough hold so many cells."""

    def unit_with(area: int) -> int:
        return isqrt(int(area * STEPS * STEPS / (cells * Organic.CELL_AREA)))

    def widest_unit(radius: int) -> int:
        """The largest unit whose sites need no more than this clearance, in pixels."""
        return (radius + 1) * STEPS * 100 // SITE_CLEARANCE - UNIT_SLACK

    def is_fine_enough(radius: int) -> bool:
        return unit_with(_body_area(figure, radius)) <= widest_unit(radius)

    radius = _pixels(SITE_CLEARANCE, unit_with(figure.ink.area))
    while radius and is_fine_enough(radius - 1):
        radius -= 1
    # A body may vanish all at once, as a letter's strokes do. Then the cells are longer than wide.
    return max(unit_with(_body_area(figure, radius)), widest_unit(radius - 1))


def terrain_of(figure: Silhouette, cells: int) -> Terrain:
    unit = unit_for(figure, cells)
    radius = _pixels(SITE_CLEARANCE, unit)
    terrain = Terrain(unit, figure.ink, _body(figure, radius))
    spans = bridge_spans(_major_cores(figure, radius), terrain.steps(BRIDGE_SPACING))
    return terrain.bridged(*spans)


def _pixels(hundredths: int, unit: int) -> int:
    return unit * hundredths // 100 // STEPS


@lru_cache(maxsize=64)
def _rectangle(size: Size) -> Silhouette:
    """A rectangle of the size's proportions, with round corners."""
    inner = Box(0, 0, size.columns, size.rows).inset(CORNER_CELLS)
    left, bottom, right, top = inner
    polygon = [
        step(corner, polar(1, (quarter + i / FINE.lines_per_curve) / 4), CORNER_CELLS)
        for quarter, corner in enumerate(
            [(right, top), (left, top), (left, bottom), (right, bottom)]
        )
        for i in range(FINE.lines_per_curve + 1)
    ]
    return Silhouette(traced([polygon], FINE, RECTANGLE_SIDE / sqrt(size.cells)))


@lru_cache(maxsize=4096)
def _body_area(figure: Silhouette, radius: int) -> int:
    return _body(figure, radius).area


def _body(figure: Silhouette, radius: int) -> Bitmap:
    """The pixels of the major parts that a disc of this radius can reach."""
    return replace(figure.ink, bits=0).with_ink_of(*_major_cores(figure, radius)).grown(radius)


@lru_cache(maxsize=64)
def _major_cores(figure: Silhouette, radius: int) -> list[Bitmap]:
    """The pieces of ink that lie so far from the outline, without those of minor parts."""
    cores = list(figure.ink.shrunk(radius).parts())
    if len(cores) == 1:
        return cores
    areas = [core.grown(radius).area for core in cores]
    least = min(max(areas, default=0), figure.largest_mark or max(areas, default=0) / MINOR_PART)
    return [core for core, area in zip(cores, areas, strict=True) if area >= least]
