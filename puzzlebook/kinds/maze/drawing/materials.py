"""Walls as hedges, blocks or stones, so that a maze stands in its scene and does not lie on it.

Each is several coats of one line, some dashed. None reaches past the width of a plain wall.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.art.scene import BLOCKS, HEDGE, STONES
from puzzlebook.canvas.marks import Group, Mark, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Point
from puzzlebook.kinds.maze.drawing.wall_drawings import WallInk, WallLines

EDGE, SHADE, BODY = range(3)  # a wall's tones; `check` could take a lighter one for a gap
SHADING = 0.3  # the share of the edge's colour in the shade
SOLID = 0.6  # the share of a wall's width that is covered everywhere


class Coat(NamedTuple):
    """Lengths are shares of the wall's width."""

    tone: int
    width: float
    shift: Point = (0, 0)
    dash: tuple[float, ...] = ()
    is_blunt: bool = False
    dash_offset: float = 0


DOT = 0.02  # a dash so short that only its round ends show
UP, UP_LEFT = (0, 0.08), (-0.04, 0.09)  # a top is shifted so, which leaves a side in the shade

# Three rows of tufts, each shifted another way, make a leafy edge whichever way a wall runs.
UPPER_TUFTS = Coat(EDGE, 0.56, shift=(0, 0.22), dash=(DOT, 0.44, DOT, 0.58))
LEFT_TUFTS = Coat(EDGE, 0.56, shift=(-0.18, -0.12), dash=(DOT, 0.62, DOT, 0.46, DOT, 0.52))
RIGHT_TUFTS = Coat(EDGE, 0.56, shift=(0.18, -0.12), dash=(DOT, 0.5, DOT, 0.66))
WITHIN_TUFT = 0.42
LEAVES = (
    Coat(SHADE, 0.14, shift=(-0.1, 0.18), dash=(0.1, 0.9, DOT, 1.3)),
    Coat(SHADE, 0.14, shift=(0.09, 0.04), dash=(0.1, 1.4, 0.06, 0.7)),
)
BOULDERS = (0.3, 0.86, DOT, 0.88, 0.55, 0.86)
# None lies at a wall's very start, where it would cross the next wall.
JOINTS = Coat(EDGE, 0.9, dash=(0.11, 1.7), is_blunt=True, dash_offset=0.7)

COATS = {
    HEDGE: (
        Coat(EDGE, 0.76),
        UPPER_TUFTS,
        LEFT_TUFTS,
        RIGHT_TUFTS,
        Coat(SHADE, 0.62),
        LEFT_TUFTS._replace(tone=SHADE, width=WITHIN_TUFT),
        RIGHT_TUFTS._replace(tone=SHADE, width=WITHIN_TUFT),
        UPPER_TUFTS._replace(tone=BODY, width=WITHIN_TUFT),
        Coat(BODY, 0.46, shift=UP, dash=(DOT, 0.4)),
        *LEAVES,
    ),
    BLOCKS: (Coat(EDGE, 1), Coat(SHADE, 0.8), Coat(BODY, 0.62, shift=UP), JOINTS),
    STONES: (
        Coat(EDGE, 0.72),
        Coat(SHADE, 0.5),
        Coat(EDGE, 1, dash=BOULDERS),
        Coat(SHADE, 0.8, dash=BOULDERS),
        Coat(BODY, 0.6, shift=UP_LEFT, dash=BOULDERS),
    ),
}


def built_of(
    material: str, walls: Sequence[WallLines], ink: WallInk, body: Color
) -> Iterator[Mark]:
    """In grid units. Each coat goes on all the walls before the next, so that they join."""
    tones = ink.color, body.mixed(ink.color, SHADING), body
    for coat in COATS[material]:
        yield from (_coated(lines, coat, ink.width, tones[coat.tone]) for lines in walls)


def _coated(lines: WallLines, coat: Coat, wall_width: float, color: Color) -> Mark:
    width = lines.weight * wall_width
    zoomed, (x, y) = lines.zoom * width, coat.shift
    stroke = Stroke(
        lines.path,
        coat.width * zoomed,
        color,
        dash=tuple(length * zoomed for length in coat.dash),
        is_blunt=coat.is_blunt,
        dash_offset=coat.dash_offset * zoomed,
    )
    return Group((stroke,), (x * width, y * width), scale=1 / lines.zoom)
