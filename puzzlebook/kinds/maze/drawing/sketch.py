"""Lines as if drawn by hand."""

from math import ceil, sin

from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Point, distance, on_curve

WOBBLE = 0.036  # in corridors, for each of two waves


def sketched(path: Path) -> Path:
    """Gone over twice. The wobble depends only on the position, so lines that met still meet."""
    pen = Pen()
    for phase in (0.0, 2.2):
        here = (0.0, 0.0)
        for verb, points in path.segments():
            if verb == "M":
                pen.add(verb, _nudged(points[0], phase))
            else:  # a curve for each corridor's length, or three where the line is curved itself
                pieces = ceil(distance(here, points[-1]) - 0.01) * len(points)
                shares = ((i + 1) / (3 * pieces) for i in range(3 * pieces))
                pen.add(
                    "C" * pieces, *(_nudged(on_curve((here, *points), t), phase) for t in shares)
                )
            here = points[-1]
    return pen.path()


def _nudged(point: Point, phase: float) -> Point:
    x, y = point
    dx = sin(1.3 * y + 2.1 * x) + sin(3.7 * y - 0.9 * x + phase)
    dy = sin(1.4 * x - 2.3 * y) + sin(3.4 * x + 1.1 * y + phase)
    return x + WOBBLE * dx, y + WOBBLE * dy
