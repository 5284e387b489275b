"""Paths that are part of a scene: one for a poster's heroes, and a road for a giant's wheels."""

from itertools import pairwise
from math import hypot

from puzzlebook.art.backdrop import Stage
from puzzlebook.core.geometry import Box, Point, heading_to, left_of, on_cubic, step

# As shares of the stage's unit.
NEAR_WIDTH, FAR_WIDTH = 1.9, 0.16
UNDER_PAGE, PAST_HORIZON = 0.3, 0.16  # so that neither of its ends shows
OVER_HILL = 0.5  # that it goes on from there, since the ground may rise so far
ENTRY = 0.35  # to the left of the nearest hero, so that its widest part has no sharp bend
ROAD = (-0.14, 0.36)  # its near and its far edge, from the wheels
KERB = 0.08  # that a thing keeps from either

UP = (0, 1)
FORESHORTENING = 0.3  # the share of its width that shows where it runs across the page
LINES = 20  # from one hero to the next
HANDLE = 0.55  # of the rise between two heroes


def winding_path(walkers: list[Box], stage: Stage) -> tuple[Point, ...]:
    """Its outline, from the foot of the page to the horizon. It bends under each of them."""
    feet = sorted(((box.centre[0], box.bottom) for box in walkers), key=lambda foot: foot[1])
    near = feet[0][0] - ENTRY * stage.unit, stage.frame.bottom - UNDER_PAGE * stage.unit
    far = stage.safe.centre[0], stage.horizon + PAST_HORIZON * stage.unit
    course = _course([near, *feet, far])
    course += [far, step(far, UP, OVER_HILL * stage.unit)]
    left, right = [], []
    for (x, y), following in pairwise([*course, step(course[-1], UP, 1)]):
        nearness = max(0, stage.horizon - y) / (stage.horizon - stage.frame.bottom)
        width = (FAR_WIDTH + nearness * (NEAR_WIDTH - FAR_WIDTH)) * stage.unit
        across, up = _reach(heading_to((x, y), following), width / 2)
        left.append((x + across, y + up))
        right.append((x - across, y - up))
    return *left, *reversed(right)


def road_under(wheels: Box, characters: list[Box], stage: Stage) -> tuple[Point, ...]:
    """Its outline, across the page. There is none if a character would stand in it."""
    near, far = (wheels.bottom + share * stage.unit for share in ROAD)
    kerb, (left, _, right, _) = KERB * stage.unit, stage.frame
    if any(near - kerb < box.bottom < far + kerb for box in characters):
        return ()
    return (left, near), (right, near), (right, far), (left, far)


def _course(places: list[Point]) -> list[Point]:
    """A smooth line through them, without the last."""
    headings = [
        _heading(*three)
        for three in zip([places[0], *places], places, [*places[1:], places[-1]], strict=False)
    ]
    course = []
    for (near, out), (far, into) in pairwise(zip(places, headings, strict=True)):
        rise = HANDLE * (far[1] - near[1])
        curve = near, step(near, out, rise), step(far, into, -rise), far
        course += [on_cubic(curve, index / LINES) for index in range(LINES)]
    return course


def _heading(before: Point, place: Point, after: Point) -> Point:
    """How far it goes across for each step up. At a bend it heads straight into the distance."""
    is_bend = (place[0] - before[0]) * (after[0] - place[0]) < 0
    return 0 if is_bend else (after[0] - before[0]) / (after[1] - before[1]), 1


def _reach(heading: Point, radius: float) -> Point:
    """To the left edge, from the middle: a circle on the ground is seen as a flat oval."""
    x, y = left_of(heading)
    length = hypot(x, FORESHORTENING * y)
    return radius * x / length, radius * FORESHORTENING**2 * y / length
