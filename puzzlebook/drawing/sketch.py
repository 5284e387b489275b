"""Lines as if drawn by hand."""

from math import ceil, sin

from puzzlebook.drawing.marks import Path, Pen
from puzzlebook.geometry import Point, between, distance

WOBBLE = 0.038  # in corridors, for each of two waves


def sketched(path: Path) -> Path:
    """Gone over twice. The wobble depends only on the position, so lines that met still meet."""
    pen = Pen()
    for phase in (0.0, 1.1):
        here = (0.0, 0.0)
        for verb, points in path.segments():
            if verb == "L":
                thirds = 3 * ceil(distance(here, points[0]) - 0.01)
                controls = [between(here, points[0], (i + 1) / thirds) for i in range(thirds)]
                pen.add("C" * (thirds // 3), *(_nudged(point, phase) for point in controls))
            else:
                pen.add(verb, *(_nudged(point, phase) for point in points))
            here = points[-1]
    return pen.path()


def _nudged(point: Point, phase: float) -> Point:
    x, y = point
    dx = sin(1.3 * y + 2.1 * x) + sin(3.7 * y - 0.9 * x + 2 * phase)
    dy = sin(1.4 * x - 2.3 * y) + sin(3.4 * x + 1.1 * y + 2 * phase)
    return x + WOBBLE * dx, y + WOBBLE * dy
