"""A character on a coloured disc."""

from puzzlebook.book.cover.design import SUN
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Point

COLORS = (
    SUN,
    Color(1, 0.62, 0.66),
    Color(0.62, 0.9, 0.5),
    Color(0.6, 0.87, 1),
    Color(1, 0.7, 0.35),
)
ICON_SIDE = 1.35  # radii
RADIUS_IN_RIMS = 11
THINNEST_RIM = 1  # points


def badge(icon: Icon, at: Point, radius: float, color_index: int) -> Marks:
    """The icon on a disc. A user's picture has a white background, so its disc is white too."""
    disc = figures.circle(at, radius)
    is_emoji = isinstance(icon, str)
    color = COLORS[color_index % len(COLORS)] if is_emoji else WHITE
    rim = Stroke(disc, max(THINNEST_RIM, radius / RADIUS_IN_RIMS), WHITE)
    side = ICON_SIDE * radius
    return Fill(disc, color), rim, figures.icon(icon, Box.at(at, side, side))
