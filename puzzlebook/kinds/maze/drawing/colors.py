"""The colours of one drawing of a maze."""

from typing import NamedTuple

from puzzlebook.art.icons import COLOR, OUTLINE_COLOR
from puzzlebook.art.scene import BLACK_AND_WHITE
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.kinds.interface import Slot, Staging
from puzzlebook.kinds.maze.drawing.look import MazeLook
from puzzlebook.kinds.maze.params import MazeParams

FLOOR_GREY = Color.grey(0.89)  # tells the inside of a pipe from the gaps, and takes pencil
ARROW_GREY = Color.grey(0.35)  # a long black arrow could be taken for a wall
BUILT_GREY = Color.grey(0.78)  # within the outline of a hedge or the like, in black ink
PALE_WALL = 0.7  # a wall of this lightness would not show against the floor
EDGE_DARKNESS, PATH_EDGE_DARKNESS = 0.55, 0.75  # the share of the outlines' colour in an edge
# Of a wall in a picture's colour: the most in its weakest channel, and its share of that too.
PALEST_WALL, OWN_DARKNESS = 0.15, 0.55
EARTH = Color.of_hex("#5a3a22")


class MazeColors(NamedTuple):
    wall: Color
    tint: Color | None  # of a floor that is easily taken for a gap, as a pipe's is
    floor: Color | None = None  # under all of a maze that stands on art
    core: Color | None = None  # within walls that are broad enough for it
    arrow: Color = BLACK
    is_bold: bool = False  # whether the walls must hold their own against art


def colors_of(look: MazeLook, slot: Slot, params: MazeParams) -> MazeColors:
    wall = look.wall_color or BLACK
    is_tinted = not (slot.is_solved or slot.style.saves_ink) and wall.lightness < PALE_WALL
    colors = MazeColors(wall, FLOOR_GREY if is_tinted else None)
    if slot.staging:
        colors = _staged(colors, look, slot.staging)._replace(is_bold=True)
    if look.wall_color:
        return colors._replace(wall=look.wall_color, core=None)
    if params.has_picture and slot.style.icons.ink == COLOR:
        return _in_picture(colors, look, params)
    return colors


def _staged(plain: MazeColors, look: MazeLook, staging: Staging) -> MazeColors:
    palette = staging.palette
    if palette == BLACK_AND_WHITE:
        return plain._replace(tint=plain.tint or WHITE, floor=WHITE, arrow=ARROW_GREY)
    edge = palette.lines.mixed(OUTLINE_COLOR, EDGE_DARKNESS)
    if look.wall_style.is_paths:
        edge = edge if staging.is_open else palette.lines.mixed(EARTH, PATH_EDGE_DARKNESS)
        return MazeColors(edge, palette.path, palette.path, arrow=palette.accent)
    return MazeColors(edge, palette.floor, palette.floor, palette.lines, palette.accent)


def _in_picture(colors: MazeColors, look: MazeLook, params: MazeParams) -> MazeColors:
    """Walls in the picture's own colour look like part of it, and not like cracks."""
    from puzzlebook.kinds.shared.art_ink import main_color  # slow to import

    assert params.shape and params.shape.art
    if look.wall_style.is_paths:
        return colors._replace(wall=OUTLINE_COLOR, tint=WHITE)
    own = main_color(params.shape.art).deepened(PALEST_WALL).mixed(OUTLINE_COLOR, OWN_DARKNESS)
    return colors._replace(wall=own, core=None, is_bold=True)
