"""The part of a page in which each sort of prop belongs."""

from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.scene import AT_FOOT, AT_HORIZON, AT_TOP, FOOT, HORIZON, MIDDLE, SKY, Scene
from puzzlebook.canvas.marks import Fill

# As shares of the stage's unit.
FOOTING = 0.07  # how far within its ground a prop stands
HORIZON_DEPTH = 0.17  # the same, from the horizon or the foreground's edge
SUNK = (0.07, 0.1)  # the least and the most that a house's foot or a keel is under the horizon
CORNER_WIDTH = 1.1  # at the foot, which is left to the border
SKY_CLEARANCE = 0.2  # over the hills


class Zone(NamedTuple):
    """Sets of pixels."""

    body: int  # where all of a thing must lie
    feet: int  # where it must stand


def zones_of(scene: Scene, stage: Stage, backdrop: Backdrop, grid: PixelGrid) -> dict[str, Zone]:
    def lowered(pixels: int, units: float) -> int:
        return grid.lowered(pixels, units * stage.unit)

    def covered(areas: list[Fill], or_below: float) -> int:
        """A scene that has no such layers is divided where they would lie."""
        return grid.under(tuple(areas)) if areas else grid.in_box(stage.frame.below(or_below))

    everywhere = grid.in_box(stage.frame)
    horizons, feet = backdrop.areas_at(AT_HORIZON), backdrop.areas_at(AT_FOOT)
    ceiling = covered(backdrop.areas_at(AT_TOP), or_below=stage.frame.bottom)
    hills = covered(horizons, or_below=stage.horizon)
    ground = covered(horizons[-1:], or_below=stage.horizon)
    foreground = covered(feet[-1:], or_below=stage.foot)

    def below_horizon(depth: float) -> int:
        return lowered(ground, depth) if horizons else everywhere

    least, most = SUNK
    below_top = everywhere & ~ceiling & ~lowered(ceiling, FOOTING)
    sky = below_top & ~hills & ~lowered(hills, -SKY_CLEARANCE)
    middle = below_horizon(HORIZON_DEPTH) & ~foreground & ~lowered(foreground, -FOOTING)
    between_corners = grid.in_box(stage.frame.inset(CORNER_WIDTH * stage.unit, 0))
    return {
        SKY: Zone(sky, sky),
        HORIZON: Zone(below_top, lowered(ground, least) & ~lowered(ground, most)),
        MIDDLE: Zone(middle if scene.is_open else below_horizon(FOOTING), middle),
        FOOT: Zone(below_top & between_corners, lowered(foreground, HORIZON_DEPTH)),
    }
