"""The darker ground down each side of a page, which joins a border's thickets into one."""

from collections.abc import Sequence
from math import ceil, sqrt

from puzzlebook.art.backdrop import Stage
from puzzlebook.art.free_space import Margin, Margins
from puzzlebook.art.plants import Plant, is_tall
from puzzlebook.art.scene import LEFT, RIGHT
from puzzlebook.core.geometry import Box, Point

# As shares of the stage's unit.
REACH = 0.3  # past a plant
TAPER, CORNER = 1.2, 1.1  # how far it narrows at its top, and widens at its foot
STEP = 0.06  # from one point of an edge to the next
BLUR, BLURS = 4, 2  # an edge is averaged over so many points each way, and so many times

Verge = list[Point]  # its outline


def verges_under(border: Sequence[Plant], margins: Margins, stage: Stage) -> tuple[Verge, ...]:
    """They are the shade of trees, so a border of low plants has none."""
    if not any(is_tall(plant.figure) for plant in border):
        return ()
    frame = stage.frame
    at_sides = [box for _, box in border if box.bottom > frame.bottom]
    left = [box for box in at_sides if box.centre[0] < frame.centre[0]]
    right = [box for box in at_sides if box.centre[0] >= frame.centre[0]]
    return (
        _verge(frame.left, RIGHT, left, margins.left, stage),
        _verge(frame.right, LEFT, right, margins.right, stage),
    )


def _verge(side: float, inwards: int, plants: list[Box], margin: Margin, stage: Stage) -> Verge:
    """It swells round each thicket, and never leaves the margin."""
    frame, reach, step = stage.frame, REACH * stage.unit, STEP * stage.unit
    heights = [frame.bottom + index * step for index in range(ceil(frame.height / step) + 1)]
    grounds = [box.below(box.centre[1]).inset(-reach) for box in plants]
    blurred = BLUR * BLURS * step
    depths = []
    for y in heights:
        beside = (box for box in grounds if box.bottom <= y <= box.top)
        wanted = max((abs(box.centre[0] - side) + box.width / 2 for box in beside), default=reach)
        depths.append(min(_rounded(wanted, y, stage), margin.depth(y - blurred, y + blurred)))
    for _ in range(BLURS):
        depths = _averaged(depths)
    edge = ((side + inwards * depth, y) for depth, y in zip(depths, heights, strict=True))
    return [(side, heights[0]), *edge, (side, heights[-1])]


def _rounded(depth: float, y: float, stage: Stage) -> float:
    """It narrows to nothing at the horizon, and curves into the foreground."""
    from_horizon = min(1, max(0, stage.horizon - y) / (TAPER * stage.unit))
    in_corner = max(0, 1 - (y - stage.foot) / (CORNER * stage.unit))
    return sqrt(from_horizon) * depth + in_corner**2 * CORNER * stage.unit


def _averaged(values: list[float]) -> list[float]:
    windows = (values[max(0, index - BLUR) : index + BLUR + 1] for index in range(len(values)))
    return [sum(window) / len(window) for window in windows]
