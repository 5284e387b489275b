"""A path with no edges, which is as wide as a maze's opening where it leaves that."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import ceil, cos, pi

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Path
from puzzlebook.core.geometry import Point, between, distance, heading_to, left_of, step

TAPER, LONGEST_STEP = 1.7, 0.25  # in widths of the path
LINES_PER_BEND = 10
NEGLIGIBLE = 1e-6  # of a step; a bend with no radius has lines too short to have a heading


def footpath(course: Path, opening: float, width: float) -> Path:
    """Its outline. The course begins in the opening."""
    [line] = course.polylines(LINES_PER_BEND)
    points = [line[0], *_in_steps(line, LONGEST_STEP * width)]
    gone = list(accumulate((distance(a, b) for a, b in pairwise(points)), initial=0))
    taper = min(TAPER * width, gone[-1])
    befores, afters = [points[0], *points[:-1]], [*points[1:], points[-1]]
    left, right = [], []
    for before, point, after, way in zip(befores, points, afters, gone, strict=True):
        near_opening = (1 + cos(pi * min(1, way / taper))) / 2
        half = (width + near_opening * (opening - width)) / 2
        across = left_of(heading_to(before, after))
        left.append(step(point, across, half))
        right.append(step(point, across, -half))
    return figures.polygon(*left, *reversed(right))


def _in_steps(line: list[Point], longest: float) -> Iterator[Point]:
    """Points along it, after its first."""
    for start, end in pairwise(line):
        steps = ceil(distance(start, end) / longest - NEGLIGIBLE)
        yield from (between(start, end, index / steps) for index in range(1, steps + 1))
