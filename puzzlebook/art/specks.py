"""The small marks that fill a scene in: grass, bubbles, sparkles and dots."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Path, Pen
from puzzlebook.core.geometry import Box, Point, between

# As shares of a box, from its bottom left.
BLADES = (
    ((0.32, 0), (0.25, 0.5), (0, 0.7)),
    ((0.5, 0), (0.45, 0.6), (0.55, 1)),
    ((0.68, 0), (0.75, 0.4), (1, 0.6)),
)
BUBBLES = (
    ((0.42, 0.2), 0.2),
    ((0.62, 0.62), 0.12),
    ((0.44, 0.91), 0.08),
)  # each a centre and a radius
SPARKLE_TIPS = ((0.5, 1), (1, 0.5), (0.5, 0), (0, 0.5), (0.5, 1))
SPARKLE_PINCH = 0.8  # of the way from a tip to the middle


class Speck(NamedTuple):
    draw: Callable[[Box], Path]
    size: float  # as a share of a hero's
    is_solid: bool  # in colour; in black ink it is an outline
    most: int  # on a page


def _in(box: Box, share: Point) -> Point:
    return box.left + share[0] * box.width, box.bottom + share[1] * box.height


def _grass(box: Box) -> Path:
    pen = Pen()
    for blade in BLADES:
        root, bend, tip = (_in(box, share) for share in blade)
        pen.add("MC", root, between(root, bend), bend, tip)
    return pen.path()


def _bubbles(box: Box) -> Path:
    circles = (figures.circle(_in(box, at), radius * box.width) for at, radius in BUBBLES)
    return sum(circles, Pen().path())


def _sparkle(box: Box) -> Path:
    first, *others = (_in(box, share) for share in SPARKLE_TIPS)
    pen, last = Pen().through(first), first
    for tip in others:
        pen.add("C", *(between(end, box.centre, SPARKLE_PINCH) for end in (last, tip)), tip)
        last = tip
    return pen.add("Z").path()


SPECKS = {
    "grass": Speck(_grass, size=0.11, is_solid=False, most=20),
    "bubbles": Speck(_bubbles, size=0.26, is_solid=False, most=14),
    "sparkles": Speck(_sparkle, size=0.14, is_solid=True, most=16),
    "dots": Speck(figures.ellipse, size=0.045, is_solid=True, most=34),
}
