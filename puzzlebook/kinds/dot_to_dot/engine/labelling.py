"""A place for each dot's label, that touches nothing and is nearer to no other dot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.core.geometry import (
    Box,
    Point,
    distance,
    dot,
    heading_to,
    left_of,
    lines_cross,
    polar,
)

# In ems.
LABEL_HEIGHT = 0.76
DOT_ROOM = 0.44  # round a dot's centre, which holds the first one's ring too
LINE_ROOM = 0.13
LABEL_ROOM_ACROSS, LABEL_ROOM_DOWN = 0.5, 0.22  # side by side, 1 and 2 would read as 12
NEARBY = 4  # beyond a label's width, past which nothing can be in its way

NEARER = 1.18  # times, that a label must be to its own dot
HEADINGS = tuple(polar(1, index / 16) for index in range(16))
PUSH = 1.5  # how soon a label moves from the middle of a side to its corner, as it turns


class LabelSize(NamedTuple):
    em: float
    narrowest: float  # in ems, of the labels that there are
    widest: float


def label_box(point: Point, heading: Point, width: float, em: float) -> Box:
    """For a label so many ems wide, whose nearest edge or corner faces its dot."""
    across, up = (max(-1, min(1, PUSH * part)) for part in heading)
    x = point[0] + em * (DOT_ROOM * heading[0] + across * width / 2)
    y = point[1] + em * (DOT_ROOM * heading[1] + up * LABEL_HEIGHT / 2)
    return Box.at((x, y), width * em, LABEL_HEIGHT * em)


def place_labels(dots: Sequence[Point], blots: Sequence[Box], size: LabelSize) -> dict[int, Point]:
    """The heading from each dot to its label, for those that have room."""
    options = {index: list(_headings(index, dots, blots, size)) for index in range(len(dots))}
    headings, taken = {}, list[Box]()
    for index in sorted(options, key=lambda index: len(options[index])):
        for heading in options[index]:
            box = label_box(dots[index], heading, size.widest, size.em)
            room = box.inset(-LABEL_ROOM_ACROSS * size.em, -LABEL_ROOM_DOWN * size.em)
            if not any(map(room.overlaps, taken)):
                headings[index] = heading
                taken.append(box)
                break
    return headings


def _headings(
    index: int, dots: Sequence[Point], blots: Sequence[Box], size: LabelSize
) -> Iterator[Point]:
    """Those that are free, the most outward first."""
    point, reach = dots[index], (size.widest + NEARBY) * size.em
    near = Box.at(point, 2 * reach, 2 * reach)
    others = [other for other in dots if other != point and near.contains(other)]
    every_line = zip(dots, [*dots[1:], dots[0]], strict=True)
    lines = [line for line in every_line if Box.around(line).inset(-1).overlaps(near)]
    before, after = (
        heading_to(dots[index - 1], point),
        heading_to(point, dots[(index + 1) % len(dots)]),
    )
    inward = left_of((before[0] + after[0], before[1] + after[1]))
    for heading in sorted(HEADINGS, key=lambda each: dot(each, inward)):
        boxes = [
            label_box(point, heading, width, size.em) for width in (size.narrowest, size.widest)
        ]
        clear = boxes[-1].inset(-LINE_ROOM * size.em)
        if all(_belongs(box, point, others, size.em) for box in boxes) and not (
            any(_meets(clear, *line) for line in lines) or any(map(clear.overlaps, blots))
        ):
            yield heading


def _belongs(box: Box, own: Point, others: Sequence[Point], em: float) -> bool:
    """Measured both from its middle and from its edge."""
    from_middle, from_edge = distance(box.centre, own), max(DOT_ROOM * em, _gap(box, own))
    return all(
        distance(box.centre, other) >= NEARER * from_middle
        and _gap(box, other) >= NEARER * from_edge
        for other in others
    )


def _gap(box: Box, point: Point) -> float:
    x, y = point
    return distance(point, (min(box.right, max(box.left, x)), min(box.top, max(box.bottom, y))))


def _meets(box: Box, start: Point, end: Point) -> bool:
    left, bottom, right, top = box
    diagonals = ((left, bottom), (right, top)), ((left, top), (right, bottom))
    return any(lines_cross(start, end, *diagonal) for diagonal in diagonals)
