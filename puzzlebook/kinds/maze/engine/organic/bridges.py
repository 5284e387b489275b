"""The bars that join a shape's separate parts, such as a word's letters."""

from itertools import combinations, product

from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.geometry import heading_to, left_of, step
from puzzlebook.kinds.maze.engine.organic.spots import gap, part_way
from puzzlebook.kinds.shared.contours import STEPS, Spot, contours

Span = tuple[Spot, Spot]

STRIDE = 14  # pixels between the places that a bridge may start from
SLIVER_GROWTH = 2  # pixels that a core is grown by, so that even a sliver has an edge to trace
HEIGHT_PENALTY = 12  # a bridge that lies so much higher counts as 1 longer, ...
SLOPE_PENALTY = 2  # ... and so does one that rises so much


def bridge_spans(cores: list[Bitmap], spacing: int) -> list[Span]:
    """The shortest lines that join the cores into one. Ends within `spacing` become one."""
    if len(cores) == 1:
        return []
    edges = [contours(core.grown(SLIVER_GROWTH), stride=1)[0][::STRIDE] for core in cores]
    pairs = combinations(range(len(cores)), 2)
    shortest = {(a, b): min(product(edges[a], edges[b]), key=_cost) for a, b in pairs}
    joined = DisjointSets(len(cores))
    spans: list[Span] = []
    for pair in sorted(shortest, key=lambda pair: _cost(shortest[pair])):
        if joined.join(*pair):
            taken = [end for span in spans for end in span]
            start, end = (_shared(end, taken, spacing) for end in _squared(*shortest[pair]))
            spans.append((start, end))
    return spans


def sites_along(span: Span, spacing: int) -> list[Spot]:
    """One at each end of a bridge, and between them as many as have room."""
    steps = max(1, gap(*span) // spacing)
    return [part_way(*span, index, steps) for index in range(steps + 1)]


def bar(span: Span, radius: int, ink: Bitmap) -> Bitmap:
    """The pixels within a radius of the span, on a bitmap like the ink's."""
    start, end = ((x / STEPS, y / STEPS) for x, y in span)
    across = left_of(heading_to(start, end))
    corners = [(start, -1), (end, -1), (end, 1), (start, 1)]
    line = Bitmap.traced(ink.width, ink.height, [[step(at, across, way) for at, way in corners]])
    return line.grown(max(0, radius - SLIVER_GROWTH))


def _cost(span: Span) -> int:
    a, b = span
    return gap(a, b) + abs(a[1] - b[1]) // SLOPE_PENALTY + part_way(a, b)[1] // HEIGHT_PENALTY


def _squared(a: Spot, b: Spot) -> Span:
    """The span, made level or upright if only the stride keeps it from being so."""
    x, y = part_way(a, b)
    across, up = abs(a[0] - b[0]), abs(a[1] - b[1])
    if min(across, up) > STRIDE * STEPS:
        return a, b
    return ((a[0], y), (b[0], y)) if across > up else ((x, a[1]), (x, b[1]))


def _shared(end: Spot, taken: list[Spot], spacing: int) -> Spot:
    return next((other for other in taken if gap(end, other) < spacing), end)
