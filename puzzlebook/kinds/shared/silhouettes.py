"""Shapes, from a name, an emoji, a word or a picture, as solid silhouettes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.geometry import Box, Point, distance, on_curve, polar
from puzzlebook.kinds.shared.bitmap import Bitmap, Polygon
from puzzlebook.text.font_files import bundled_font_data
from puzzlebook.text.glyphs import Contour, has_glyph, outline

# These fonts' outlines decide puzzles, so they stay even if a book's text gets other fonts.
LETTER_FONTS = ("Andika-Bold", "DejaVuSans-Bold")
EMOJI_FONT = "NotoEmoji_700Bold"

SPAN = 240  # pixels along a silhouette's longer side
MARGIN = 14  # pixels left blank around it, so that ink can grow without reaching the border
GAP = 4  # a drawing's lines are taken to meet across twice so many pixels
SPECK_SHARE = 0.01  # a part with less than this share of the ink is dropped
LINES_PER_CURVE = 6


def _ring(*radii: float) -> Polygon:
    """A polygon with corners at these radii and at even angles, the first at the top."""
    return [polar(radius, 0.25 + i / len(radii)) for i, radius in enumerate(radii)]


def _flattened(contour: Contour) -> Polygon:
    """The contour with straight lines in place of its curves."""
    points = list(contour[0])
    for segment in contour[1:]:
        controls = (points[-1], *segment)
        steps = LINES_PER_CURVE if len(segment) > 1 else 1
        points += (on_curve(controls, i / steps) for i in range(1, steps + 1))
    return points


class GeometricShape(NamedTuple):
    """A geometric shape, and the fewest cells at which it can be recognised."""

    polygon: Polygon
    fewest_cells: int


_HALF_HEART = _flattened(
    [((0, 6.6),), ((1.6, 10.4), (5.2, 9), (5.2, 6)), ((5.2, 3.4), (2, 1.6), (0, -0.6))]
)
FIGURES = {
    "heart": GeometricShape([*_HALF_HEART, *((-x, y) for x, y in reversed(_HALF_HEART))], 90),
    "star": GeometricShape(_ring(*[1, 0.5] * 5), 150),
    "circle": GeometricShape(_ring(*[1] * 96), 70),
    "triangle": GeometricShape(_ring(1, 1, 1), 70),
    "hexagon": GeometricShape(_ring(*[1] * 6), 110),
    "diamond": GeometricShape(_ring(1.15, 1, 1.15, 1), 50),
}
# The emoji whose filled outlines can be named at a glance; the plain ones need fewer cells.
PLAIN = {
    "apple": "🍎", "bell": "🔔", "boot": "👢", "car": "🚗", "drop": "💧",
    "egg": "🥚", "house": "🏠", "moon": "🌙", "mushroom": "🍄", "pear": "🍐",
    "rabbit": "🐰", "shield": "🛡", "t-shirt": "👕", "tree": "🌳",
}  # fmt: skip
DETAILED = {
    "airplane": "✈", "anchor": "⚓", "balloon": "🎈", "bone": "🦴", "butterfly": "🦋",
    "candy": "🍬", "carrot": "🥕", "castle": "🏰", "cat": "🐱",
    "dinosaur": "🦕", "dress": "👗", "duck": "🦆", "fir": "🌲", "fish": "🐟",
    "guitar": "🎸", "hammer": "🔨", "hat": "🎩", "leaf": "🍁", "lightning": "⚡",
    "mouse": "🐭", "music": "🎵", "rocket": "🚀", "ship": "🚢",
    "snowman": "⛄", "sun": "☀", "tooth": "🦷", "trophy": "🏆", "truck": "🚚",
    "umbrella": "☂", "whale": "🐳",
}  # fmt: skip
NAMED_EMOJI = PLAIN | DETAILED
NAMES = (*FIGURES, *sorted(NAMED_EMOJI))

# The fewest cells at which an emoji, a picture or a letter can be recognised.
PLAIN_CELLS = 210
DETAILED_CELLS = 420
LETTER_CELLS = 130
# A long word must still fit the page, so it needs only a base and less for each letter.
LONG_WORD_CELLS = 250
LONG_WORD_LETTER_CELLS = 80


@dataclass(frozen=True)
class Shape:
    """The outline that a puzzle should have, as the spec gives it."""

    kind: str  # name, emoji, text or image
    source: str | Picture

    @property
    def fewest_cells(self) -> int:
        """The fewest cells at which the shape can be recognised."""
        if self.kind == "text":
            letters = len(str(self.source).replace(" ", ""))
            return min(LETTER_CELLS * letters, LONG_WORD_CELLS + LONG_WORD_LETTER_CELLS * letters)
        if self.source in FIGURES:
            return FIGURES[str(self.source)].fewest_cells
        return PLAIN_CELLS if self.source in PLAIN else DETAILED_CELLS


@dataclass(frozen=True)
class Silhouette:
    """A shape as solid ink. Its measures are in pixels."""

    ink: Bitmap

    @cached_property
    def edge(self) -> list[Point]:
        """The two ends of every row of ink, halfway up the row."""
        rows = [(y + 0.5, row) for y, row in enumerate(self.ink.rows) if "1" in row]
        return [(x, y) for y, row in rows for x in (row.index("1"), row.rindex("1") + 1)]

    @cached_property
    def box(self) -> Box:
        return Box.around(self.edge).inset(0, -0.5)  # out to the top and bottom of the rows

    @cached_property
    def radius(self) -> float:
        """The distance from the centre of the box to the farthest ink."""
        centre = self.box.centre
        return max(distance(centre, point) for point in self.edge)

    def covers(self, x: float, y: float) -> bool:
        inside = 0 <= x < self.ink.width and 0 <= y < self.ink.height
        return inside and self.ink.rows[int(y)][int(x)] == "1"


@lru_cache(maxsize=128)
def silhouette(shape: Shape) -> Silhouette:
    """The shape as solid ink. Raises ValueError if a picture shows nothing."""
    source = shape.source
    if isinstance(source, Picture):
        return Silhouette(_picture_ink(source))
    if shape.kind == "text":
        return Silhouette(_word_ink(source))
    if source in FIGURES:
        return Silhouette(_traced([FIGURES[source].polygon]))
    return Silhouette(_emoji_ink(NAMED_EMOJI.get(source, source)))


def letter_font(character: str) -> bytes | None:
    """The font that gives this character its shape in a word, if any does."""
    fonts = map(bundled_font_data, LETTER_FONTS)
    return next((font for font in fonts if has_glyph(font, character)), None)


def _traced(polygons: list[Polygon], scale: float | None = None) -> Bitmap:
    """The polygons filled and centred, at `scale` pixels to a unit or else SPAN pixels across."""
    box = Box.around(point for polygon in polygons for point in polygon)
    scale = scale or SPAN / max(box.width, box.height)
    width = _nearest_even(box.width * scale) + 2 * MARGIN
    height = _nearest_even(box.height * scale) + 2 * MARGIN
    cx, cy = box.centre
    placed = [
        [((x - cx) * scale + width / 2, (y - cy) * scale + height / 2) for x, y in polygon]
        for polygon in polygons
    ]
    return Bitmap.traced(width, height, placed)


def _nearest_even(number: float) -> int:
    return round(number / 2) * 2


def _solid(drawing: Bitmap) -> Bitmap:
    """A line drawing coloured in, once the small gaps in its outline are closed."""
    return drawing.grown(GAP).filled().shrunk(GAP)


def _without_specks(ink: Bitmap) -> Bitmap:
    least_area = ink.area * SPECK_SHARE
    kept = sum(part.bits for part in ink.parts() if part.area >= least_area)
    if not kept:
        raise ValueError("it shows no dark figure on a light or transparent ground")
    return replace(ink, bits=kept)


def _emoji_ink(emoji: str) -> Bitmap:
    drawing = _traced(_glyph_polygons(bundled_font_data(EMOJI_FONT), emoji))
    return _without_specks(_solid(drawing))


def _glyph_polygons(font: bytes, character: str) -> list[Polygon]:
    return [_flattened(contour) for contour in outline(font, character)]


PIXELS_PER_EM = 90
LETTER_FATTENING = 2  # pixels
LETTER_GAP = 0.23  # ems
SPACE_WIDTH = 0.1  # ems
# How many times their natural height a word's letters are drawn.
BASE_STRETCH, STRETCH_PER_LETTER, MOST_STRETCH = 0.8, 0.2, 2.6


def _word_ink(word: str) -> Bitmap:
    """The word in letters that are fat enough to hold cells, and taller the longer it is."""
    stretch = min(MOST_STRETCH, BASE_STRETCH + STRETCH_PER_LETTER * len(word))
    polygons: list[Polygon] = []
    cursor = 0.0
    for character in word:
        font = letter_font(character)
        assert font is not None
        letter = _glyph_polygons(font, character)
        xs = [x for polygon in letter for x, _ in polygon]
        left, right = min(xs, default=0), max(xs, default=SPACE_WIDTH)
        polygons += ([(x - left + cursor, y * stretch) for x, y in part] for part in letter)
        cursor += right - left + LETTER_GAP
    return _traced(polygons, PIXELS_PER_EM).grown(LETTER_FATTENING)


# Thresholds on a picture's pixels, out of 255.
OPAQUE_FROM = 128
INK_FROM = 100  # of opacity or darkness
SCALED_INK_FROM = 96  # once the picture is scaled to SPAN

CUT_OUT_SHARE = 0.05  # a picture with more of it transparent is read by its opacity
LINE_DRAWING_SHARE = 0.5  # a figure with less of its area inked is coloured in
MASK_SPAN = 4 * SPAN  # pixels; a larger picture is reduced before it is cropped


def _picture_ink(picture: Picture) -> Bitmap:
    mask = _ink_mask(picture)
    figure = ImageOps.contain(mask.crop(mask.getbbox()), (SPAN, SPAN), Image.Resampling.BOX)
    framed = ImageOps.flip(ImageOps.expand(figure, MARGIN))
    ink = Bitmap(*framed.size, _bits(value >= SCALED_INK_FROM for value in framed.tobytes()))
    solid = _solid(ink)
    is_line_drawing = ink.area < LINE_DRAWING_SHARE * solid.area
    return _without_specks(solid if is_line_drawing else ink)


def _ink_mask(picture: Picture) -> Image.Image:
    """A mask of whatever is not transparent or, in an opaque picture, of whatever is dark."""
    alpha = picture.rgba().getchannel("A")
    transparent_pixels = sum(alpha.histogram()[:OPAQUE_FROM])
    is_cut_out = transparent_pixels > CUT_OUT_SHARE * picture.width * picture.height
    ink = alpha if is_cut_out else ImageOps.autocontrast(_darkness(picture))
    mask = ink.point(lambda value: 255 if value >= INK_FROM else 0)
    mask.thumbnail((MASK_SPAN, MASK_SPAN), Image.Resampling.BOX)
    return mask


def _darkness(picture: Picture) -> Image.Image:
    return ImageOps.invert(picture.on_white().convert("L"))


def _bits(pixels: Iterable[bool]) -> int:
    """The pixels as one integer, with the first in its lowest bit."""
    digits = "".join("1" if inked else "0" for inked in pixels)
    return int(digits[::-1], 2)
