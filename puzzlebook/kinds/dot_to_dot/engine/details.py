"""What is left of a figure's drawing once its edge is dots: none of it touches them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.geometry import Box, Point, between, distance
from puzzlebook.kinds.dot_to_dot.engine.figure import Figure, Line, length_of

# In pixels.
EDGE_ROOM = 9  # to either side of the edge, and of the joined dots
BLOT_ROOM = 16
SHORE, LONGEST_ON_SHORE = 24, 110  # a strip inside the edge, and how far a line may follow it
STEP = 3  # along a line, where it may be cut
SHORTEST_SCRAP, SHORTEST_ON_SHORE = 30, 70  # of a cut line; on the shore it seems to join dots

CLEAR_OF_LABEL, CLEAR_OF_DOT = 0.25, 0.5  # ems


class Details(NamedTuple):
    lines: list[Line]
    blots: list[Line]  # filled by the even-odd rule


@lru_cache(maxsize=128)
def inner_blots(figure: Figure) -> list[Line]:
    """Those that keep clear of the edge. The others are drawn as lines, so they can be cut."""
    rim = _rim(figure.body, BLOT_ROOM)
    on_edge = [Box.around(b) for b in figure.blots if any(_is_on(rim, point) for point in b)]
    return [b for b in figure.blots if not any(box.covers(Box.around(b)) for box in on_edge)]


def details_of(figure: Figure, dots: Line, labels: Sequence[Box], em: float) -> Details:
    body, blots = figure.body, inner_blots(figure)
    joined = Bitmap.traced(body.width, body.height, [dots])
    strayed = replace(body, bits=joined.bits ^ body.bits)
    kept_clear = strayed.with_ink_of(_rim(body, EDGE_ROOM), _rim(joined, EDGE_ROOM))
    boxes = [label.inset(-CLEAR_OF_LABEL * em) for label in labels]
    boxes += (Box.at(dot, 2 * CLEAR_OF_DOT * em, 2 * CLEAR_OF_DOT * em) for dot in dots)
    whole = Box(0, 0, body.width, body.height)
    squares = [box.within(whole).corners for box in boxes if box.overlaps(whole)]
    kept_clear = kept_clear.with_ink_of(Bitmap.traced(body.width, body.height, squares))
    lines = [*figure.lines, *([*blot, blot[0]] for blot in figure.blots if blot not in blots)]
    shore = replace(body, bits=body.bits & ~body.shrunk(SHORE).bits)
    scraps = (scrap for line in lines for scrap in _cut(_stepped(line), kept_clear, shore))
    return Details(list(scraps), blots)


def _stepped(line: Line) -> Line:
    points = line[:1]
    for a, b in pairwise(line):
        steps = ceil(distance(a, b) / STEP)
        points += (between(a, b, index / steps) for index in range(1, steps + 1))
    return points


def _cut(line: Line, kept_clear: Bitmap, shore: Bitmap) -> Iterator[Line]:
    """The line without what must be clear, and without any long stretch that doubles the edge."""
    stretches = ((on, list(run)) for on, run in groupby(line, partial(_is_on, shore)))
    doubling = {p for on, run in stretches if on and length_of(run) > LONGEST_ON_SHORE for p in run}
    for is_hidden, run in groupby(line, lambda p: p in doubling or _is_on(kept_clear, p)):
        scrap = list(run)
        is_inland = not all(_is_on(shore, point) for point in scrap)
        shortest = SHORTEST_SCRAP if is_inland else SHORTEST_ON_SHORE
        if not is_hidden and (length_of(scrap) >= shortest or len(scrap) == len(line)):
            yield scrap


def _rim(ink: Bitmap, reach: int) -> Bitmap:
    return replace(ink, bits=ink.grown(reach).bits & ~ink.shrunk(reach).bits)


def _is_on(ink: Bitmap, point: Point) -> bool:
    return ink.covers(int(point[0]), int(point[1]))
