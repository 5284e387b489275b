"""The ovals of shadow by which things are seen to stand on the ground."""

from collections.abc import Iterable

from puzzlebook.art.backdrop import Stage
from puzzlebook.art.giants import Giant
from puzzlebook.art.icons import IconPainter
from puzzlebook.art.scene import Figure
from puzzlebook.core.geometry import Box

SPREAD, HEIGHT = 0.32, 0.18  # as shares of the width of what casts it
RISE = 0.25  # of its own height, by which its middle lies behind the foot that casts it

# As shares of the stage's unit.
DEEPEST = 0.15
UNDER_GIANT = (0.5, 0.28)  # how much wider it is than the feet, and its height


def shadow_of(figure: Figure, box: Box, icons: IconPainter, stage: Stage) -> Box:
    foot = icons.foot(figure.icon, box, figure.is_mirrored)
    widest = box.width + stage.clearance  # or it could reach a wall
    width = min(widest, foot.width + SPREAD * box.width)
    return _oval_under(foot, width, min(HEIGHT * width, DEEPEST * stage.unit))


def giants_shadows(giants: Iterable[Giant], stage: Stage) -> list[Box]:
    wider, height = (share * stage.unit for share in UNDER_GIANT)
    feet = (giant.feet for giant in giants if giant.feet)
    return [_oval_under(each, each.width + wider, height) for each in feet]


def _oval_under(foot: Box, width: float, height: float) -> Box:
    return Box.at((foot.centre[0], foot.bottom + RISE * height), width, height)
