"""The darker ground down each side of a page, which joins a border's thickets into one."""

from collections.abc import Sequence
from math import ceil, sqrt

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import Margin, Margins
from puzzlebook.art.plants import Plant
from puzzlebook.art.scene import LEFT, RIGHT
from puzzlebook.core.geometry import Box, Point, between, on_cubic

# As shares of the stage's unit.
REACH = 0.3  # past a plant
TAPER = 1.2  # under the horizon, where it narrows to nothing
CORNER = (1, 0.7)  # the width and height of its curve into the foreground
SINKING = 0.05  # of that curve's end, or the two would meet in a hairline
STEP = 0.06  # from one point of an edge to the next

BLUR, BLURS = 4, 2  # an edge is averaged over so many points each way, and so many times
CORNER_LINES, CORNER_HANDLE = 16, 0.6

Verge = list[Point]  # its outline


def verges_under(
    border: Sequence[Plant], margins: Margins, backdrop: Backdrop, stage: Stage
) -> tuple[Verge, ...]:
    """They are the shade of trees, so there are none unless some stand near."""
    far = stage.horizon - TAPER * stage.unit
    if not any(figure.is_tall and box.bottom < far for figure, box in border):
        return ()
    frame = stage.frame
    at_sides = [box for _, box in border if box.bottom > frame.bottom]
    verges = []
    for side, inwards, margin in (
        (frame.left, RIGHT, margins.left),
        (frame.right, LEFT, margins.right),
    ):
        plants = [box for box in at_sides if abs(box.centre[0] - side) < frame.width / 2]
        edge = [(side + inwards * depth, y) for depth, y in _depths(side, plants, margin, stage)]
        edge = _with_round_corner(edge, inwards, backdrop, stage.unit)
        verges.append([(side, frame.top), (side, frame.bottom), (edge[0][0], frame.bottom), *edge])
    return tuple(verges)


def _depths(side: float, plants: list[Box], margin: Margin, stage: Stage) -> list[Point]:
    """With their heights, from the bottom. It swells round each thicket, within the margin."""
    frame, reach, step = stage.frame, REACH * stage.unit, STEP * stage.unit
    heights = [frame.bottom + index * step for index in range(ceil(frame.height / step) + 1)]
    grounds = [box.below(box.centre[1]).inset(-reach) for box in plants]
    blurred = BLUR * BLURS * step
    depths = []
    for y in heights:
        beside = (box for box in grounds if box.bottom <= y <= box.top)
        wanted = max((abs(box.centre[0] - side) + box.width / 2 for box in beside), default=reach)
        wanted *= sqrt(min(1, max(0, stage.horizon - y) / (TAPER * stage.unit)))
        depths.append(min(wanted, margin.depth(y - blurred, y + blurred)))
    for _ in range(BLURS):
        depths = _averaged(depths)
    return list(zip(depths, heights, strict=True))


def _averaged(values: list[float]) -> list[float]:
    windows = (values[max(0, index - BLUR) : index + BLUR + 1] for index in range(len(values)))
    return [sum(window) / len(window) for window in windows]


def _with_round_corner(
    edge: list[Point], inwards: int, backdrop: Backdrop, unit: float
) -> list[Point]:
    width, height = (share * unit for share in CORNER)
    kept = [(x, y) for x, y in edge if y > backdrop.foreground_at(x) + height]
    if len(kept) < 2:
        return edge
    last, following = kept[:2]
    x = last[0] + inwards * width
    first = x, backdrop.foreground_at(x) - SINKING * unit
    slope = (following[0] - last[0]) / (following[1] - last[1])
    corner = last[0] - slope * (last[1] - first[1]), first[1]
    curve = first, between(first, corner, CORNER_HANDLE), between(last, corner, CORNER_HANDLE), last
    return [*(on_cubic(curve, index / CORNER_LINES) for index in range(CORNER_LINES)), *kept]
