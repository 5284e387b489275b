"""How a book draws its emoji and its users' pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import inf

from puzzlebook.art.bundle import CREDIT, SPAN, Artwork, artwork
from puzzlebook.art.contours import contour, lowest_slice
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Stroke, Symbol
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Point
from puzzlebook.text.typeface import is_emoji

COLOR, BLACK_INK = "color", "black"
OUTLINE_COLOR = Color.of_hex("#33284a")

# A line grows more slowly than its picture: LINE_FACTOR * size ** LINE_GROWTH, in points.
LINE_FACTOR, LINE_GROWTH = 0.15, 0.55
RIM_WEIGHT = 1.5  # of the line round a coloured picture, half of which lies under it
OUTLINE_WEIGHT = 2  # the same for a bold outline round line art
RIM_DARKNESS = 0.58  # of the way from the picture's own colour to the outline colour

SMALLEST_IN_COLOR, SMALLEST_IN_LINES = 18, 35  # points; smaller line art clogs
FOOT_HEIGHT = 0.12  # as a share of a picture's own


@dataclass(frozen=True)
class IconPainter:
    ink: str | None = None  # of the bundled art; with none, an emoji is the font's own
    thinnest_line: float = 0
    heaviest_line: float = inf
    has_bold_outline: bool = False  # round line art, which holds its finer lines together
    haze: float = 0  # the share of white in the colours of a thing that is far off

    def proportions(self, icon: Icon) -> Point:
        art = self._artwork(icon)
        return (art.width, art.height) if art else figures.proportions(icon)

    def plain_proportions(self, icon: Icon) -> Point:
        """Those that an emoji has in the font, so that the ink changes no puzzle's fit."""
        is_in_font = isinstance(icon, str) and is_emoji(icon)
        return figures.proportions(icon) if is_in_font else self.proportions(icon)

    def legible_boxes(self, icon: Icon, sizes: Iterable[float]) -> Iterator[Box]:
        """Its box, from the origin, at each of the sizes that is large enough for scenery."""
        width, height = self.proportions(icon)
        for size in filter(self.is_legible, sizes):
            yield Box(0, 0, width, height).scaled(size / max(width, height))

    def is_legible(self, size: float) -> bool:
        return size >= (SMALLEST_IN_COLOR if self.ink == COLOR else SMALLEST_IN_LINES)

    def contour(self, icon: Icon, box: Box, is_mirrored: bool) -> list[Box]:
        return contour(self._artwork(icon), box, is_mirrored)

    def foot(self, icon: Icon, box: Box, is_mirrored: bool) -> Box:
        """The part of its box on which it stands, such as the foot of a tree's trunk."""
        lowest = lowest_slice(self._artwork(icon), box, is_mirrored)
        return lowest.below(box.bottom + FOOT_HEIGHT * box.height)

    def draw(
        self, icon: Icon, box: Box, ground: Color | None = None, is_mirrored: bool = False
    ) -> Mark:
        """The icon, as large as the box allows. `ground` is the colour that it stands on."""
        centred = Box.at((0, 0), box.width, box.height).fitted(*self.proportions(icon))
        if art := self._artwork(icon):
            marks = self.painted(art, max(centred.width, centred.height))
            mark: Mark = figures.moved_onto(marks, Box(0, 0, art.width, art.height), centred)
        elif is_mirrored:
            mark = figures.icon(icon, centred, ground)
        else:
            return figures.icon(icon, box, ground)
        return Group((mark,), box.centre, is_mirrored=is_mirrored)

    def silhouette(self, icon: Icon, box: Box, color: Color, is_mirrored: bool) -> Marks:
        """The icon in one colour, in a box of its shape. Only bundled art has one."""
        art = self._artwork(icon)
        return (_placed(Fill(art.outline, color), art, box, is_mirrored),) if art else ()

    def painted(self, art: Artwork, size: float) -> Marks:
        """The picture in its own units, with lines that suit it at so many points across."""
        line = self._line(size)
        if self.ink == COLOR:
            rim = Stroke(
                art.outline, RIM_WEIGHT * line, _rim_color(art.edge_color).mixed(WHITE, self.haze)
            )
            return rim, _in_color(art, self.haze)
        outline = (Stroke(art.outline, OUTLINE_WEIGHT * line),) if self.has_bold_outline else ()
        return *outline, _blank(art), Stroke(art.lines, line)

    def painted_large(self, art: Artwork, size: float, ink: Color) -> Marks:
        """The same where it fills a page. There colours need all of the lines, in that ink."""
        if self.ink != COLOR:
            return self.painted(art, size)
        return _in_color(art, self.haze), Stroke(art.lines, self._line(size), ink)

    def _line(self, size: float) -> float:
        """Its width in the picture's own units."""
        width = min(self.heaviest_line, LINE_FACTOR * size**LINE_GROWTH)
        return max(self.thinnest_line, width) * SPAN / size

    def _artwork(self, icon: Icon) -> Artwork | None:
        return artwork(icon) if self.ink and isinstance(icon, str) else None


def _placed(mark: Mark, art: Artwork, box: Box, is_mirrored: bool) -> Mark:
    """A mark in the picture's own units, moved to a box of the picture's shape."""
    own, centred = Box(0, 0, art.width, art.height), Box.at((0, 0), box.width, box.height)
    return Group((figures.moved_onto((mark,), own, centred),), box.centre, is_mirrored=is_mirrored)


def _rim_color(own: Color) -> Color:
    """A darker shade of a picture's own colour. One black line round everything makes stickers."""
    return own.mixed(OUTLINE_COLOR, RIM_DARKNESS)


@cache
def _in_color(art: Artwork, haze: float) -> Symbol:
    paled = (replace(piece, color=piece.color.mixed(WHITE, haze)) for piece in art.pieces)
    return Symbol(tuple(paled), CREDIT)


@cache
def _blank(art: Artwork) -> Symbol:
    return Symbol((Fill(art.outline, WHITE), Fill(art.black, is_even_odd=True)), CREDIT)
