"""Where in a shape cells may lie, and how large they are.

A part that is too thin for a cell stays in the picture without any.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, product
from math import isqrt, sqrt

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.geometry import Box, Size, distance, left_of, offset, polar, step
from puzzlebook.kinds.maze.engine.organic.spots import gap, part_way
from puzzlebook.kinds.maze.engine.tilings import Organic
from puzzlebook.kinds.shared.bitmap import Bitmap
from puzzlebook.kinds.shared.contours import STEPS, Spot, contours
from puzzlebook.kinds.shared.silhouettes import Shape, Silhouette, page_silhouette
from puzzlebook.kinds.shared.tracing import FINE, traced
from puzzlebook.kinds.shared.word_ink import OUTLINED

# Lengths are in hundredths of a grid unit.
SITE_CLEARANCE = 56  # from a cell's site to the outline
LANE_CLEARANCE = 38  # from the outline to the way between a site and its door

UNIT_SLACK = 100  # steps that keep a unit short of needing the next pixel of clearance
MINOR_PART = 5  # a part that the largest outweighs so many times holds no cells
BRIDGE_STRIDE = 16  # pixels between the places that a bridge may start from
BRIDGE_SLACK = 2  # pixels by which a core is grown to be traced, and a bridge is widened
SQUARING = 3  # a bridge that is so many times longer one way than the other is set upright or level
HEIGHT_PENALTY = 12  # a bridge that lies so much higher counts as 1 longer
SLOPE_PENALTY = 2  # and so does one that rises so much

RECTANGLE_SIDE = 600  # pixels, if it were square
CORNER_CELLS = 0.5  # the radius of its corners, in cells


@dataclass(frozen=True)
class Terrain:
    unit: int  # steps to a grid unit
    ink: Bitmap  # the shape, with any bridges between its parts
    body: Bitmap  # what cells share out
    core: Bitmap  # where a site may stand
    lanes: Bitmap  # where a pencil may go
    bridges: tuple[Spot, ...]  # the middle of each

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
    cores = _major_cores(figure, radius)
    spans = _bridge_spans(cores)
    bars = [_bar(figure.ink, span, half_width=radius + BRIDGE_SLACK) for span in spans]
    ink = figure.ink.with_ink_of(*bars)
    body = replace(ink, bits=0).with_ink_of(*cores).grown(radius).with_ink_of(*bars)
    return Terrain(
        unit=unit,
        ink=ink,
        body=body,
        core=ink.shrunk(radius),
        lanes=ink.shrunk(_pixels(LANE_CLEARANCE, unit)),
        bridges=tuple(part_way(*span) for span in spans),
    )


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
    return Silhouette(traced([polygon], FINE, RECTANGLE_SIDE / sqrt(size.columns * size.rows)))


@lru_cache(maxsize=4096)
def _body_area(figure: Silhouette, radius: int) -> int:
    """The pixels of the major parts that a disc of this radius can reach."""
    cores = _major_cores(figure, radius)
    return replace(figure.ink, bits=0).with_ink_of(*cores).grown(radius).area


@lru_cache(maxsize=64)
def _major_cores(figure: Silhouette, radius: int) -> list[Bitmap]:
    """The pieces of ink that lie so far from the outline, without those of minor parts."""
    cores = list(figure.ink.shrunk(radius).parts())
    if len(cores) == 1:
        return cores
    areas = [core.grown(radius).area for core in cores]
    return [
        core for core, area in zip(cores, areas, strict=True) if MINOR_PART * area >= max(areas)
    ]


def _bridge_spans(cores: list[Bitmap]) -> list[tuple[Spot, Spot]]:
    """The shortest lines that join the cores into one."""
    if len(cores) == 1:
        return []
    # Grown a little, so that even a sliver has an edge to trace.
    edges = [contours(core.grown(BRIDGE_SLACK), stride=1)[0][::BRIDGE_STRIDE] for core in cores]

    def cost(span: tuple[Spot, Spot]) -> int:
        a, b = span
        return gap(a, b) + abs(a[1] - b[1]) // SLOPE_PENALTY + part_way(a, b)[1] // HEIGHT_PENALTY

    pairs = combinations(range(len(cores)), 2)
    spans = {(a, b): _squared(*min(product(edges[a], edges[b]), key=cost)) for a, b in pairs}
    joined = DisjointSets(len(cores))
    return [
        spans[pair] for pair in sorted(spans, key=lambda p: cost(spans[p])) if joined.join(*pair)
    ]


def _squared(a: Spot, b: Spot) -> tuple[Spot, Spot]:
    """The span, made level or upright if it nearly is."""
    across, up = abs(a[0] - b[0]), abs(a[1] - b[1])
    if across > SQUARING * up:
        y = max(a[1], b[1]) + 2 * BRIDGE_SLACK * STEPS  # or it would show under a word's baseline
        return (a[0], y), (b[0], y)
    if up > SQUARING * across:
        x = (a[0] + b[0]) // 2
        return (x, a[1]), (x, b[1])
    return a, b


def _bar(ink: Bitmap, span: tuple[Spot, Spot], half_width: int) -> Bitmap:
    """A strip along the span, on a bitmap like the ink's."""
    start, end = ((x / STEPS, y / STEPS) for x, y in span)
    across = left_of(offset(start, end))
    reach = half_width / distance(start, end)
    corners = [(start, -reach), (end, -reach), (end, reach), (start, reach)]
    points = (step(at, across, way) for at, way in corners)
    # Ink must keep clear of the border, which a bar for very large cells would cross.
    inside = [(min(max(x, 1), ink.width - 1), min(max(y, 1), ink.height - 1)) for x, y in points]
    return Bitmap.traced(ink.width, ink.height, [inside])
