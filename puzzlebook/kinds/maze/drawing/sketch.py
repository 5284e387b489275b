"""Lines as if drawn by hand."""

from math import ceil, sin

from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Point, distance, on_curve

WOBBLE = 0.036  # in corridors, for each of two waves
PHASES = (0.0, 2.2)  # in radians, one for each time that a line is gone over
LENGTH_TOLERANCE = 0.01  # in corridors, so that rounding adds no curve to a whole length


def sketched(path: Path, zoom: float = 1) -> Path:
    """The path drawn twice, with a wobble, in grid units. It is given `zoom` times as large.

    The wobble depends only on the position, so lines that met still meet.
    """
    pen = Pen()
    for phase in PHASES:
        here = (0.0, 0.0)
        for verb, zoomed in path.segments():
            points = [(x / zoom, y / zoom) for x, y in zoomed]
            if verb == "M":
                pen.add(verb, _nudged(points[0], phase))
            else:
                _add_wobbly_segment(pen, (here, *points), phase)
            here = points[-1]
    return pen.path()


def _add_wobbly_segment(pen: Pen, controls: tuple[Point, ...], phase: float) -> None:
    """Draw a curve for each corridor's length of a line, or three if it is a curve itself."""
    corridors = ceil(distance(controls[0], controls[-1]) - LENGTH_TOLERANCE)
    degree = len(controls) - 1
    curves = corridors * degree
    steps = 3 * curves  # a curve takes three points
    points = (on_curve(controls, i / steps) for i in range(1, steps + 1))
    pen.add("C" * curves, *(_nudged(point, phase) for point in points))


def _nudged(point: Point, phase: float) -> Point:
    """The point moved by a long and a short wave. Their frequencies only need to be unrelated."""
    x, y = point
    dx = sin(1.3 * y + 2.1 * x) + sin(3.7 * y - 0.9 * x + phase)
    dy = sin(1.4 * x - 2.3 * y) + sin(3.4 * x + 1.1 * y + phase)
    return x + WOBBLE * dx, y + WOBBLE * dy
