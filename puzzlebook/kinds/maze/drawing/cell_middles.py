"""Keeping the middle of each organic cell, through which a route runs, clear of smoothed walls."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from math import dist

from puzzlebook.core.geometry import Point, dot, heading_to, left_of, offset, step
from puzzlebook.kinds.maze.drawing.curved_lines import Course
from puzzlebook.kinds.maze.drawing.smoothing import beyond
from puzzlebook.kinds.maze.engine.curved_grid import Side

WALL_GAP = 0.45  # grid units
MOST_PUSHES = 8


def clear_of(walls: Iterable[Side], sites: list[Point]) -> list[Point]:
    """The sites, each moved away from any of its walls that smoothing has brought too near."""
    round_cell: list[list[Course]] = [[] for _ in sites]  # each with its cell on its left
    for wall in walls:
        round_cell[wall.left].append(wall.points)
        round_cell[wall.right].append(wall.points[::-1])
    return list(map(_pushed_clear, sites, round_cell))


def _pushed_clear(site: Point, courses: list[Course]) -> Point:
    """A push from one wall may bring it near another, so it can take several."""
    if not courses:
        return site
    for _ in range(MOST_PUSHES):
        nearest = min(chain.from_iterable(courses), key=partial(dist, site))
        pushed = beyond(site, nearest, WALL_GAP)
        if pushed == site:
            break
        inwards = _inwards_at(nearest, courses)
        is_swept_over = inwards and dot(offset(nearest, site), inwards) < 0
        site = step(nearest, inwards, WALL_GAP) if inwards and is_swept_over else pushed
    return site


def _inwards_at(point: Point, courses: list[Course]) -> Point | None:
    """The way into the cell from a point of its walls. At a wall's end there is no telling."""
    for course in courses:
        if point in course[1:-1]:
            index = course.index(point)
            return left_of(heading_to(course[index - 1], course[index + 1]))
    return None
