"""Shapes, from a name, an emoji, a word or a picture, as solid silhouettes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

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
MARGIN = 14
GAP = 4  # a drawing's lines are taken to meet across twice so many pixels
SPECK = 0.01  # a part with less than this share of the ink is dropped
LETTER = 90  # pixels to the em


def _ring(*radii: float) -> Polygon:
    """Corners at even angles, the first at the top."""
    return [polar(radius, 0.25 + i / len(radii)) for i, radius in enumerate(radii)]


def _flattened(contour: Contour) -> Polygon:
    points = list(contour[0])
    for segment in contour[1:]:
        curve, steps = (points[-1], *segment), 6 if len(segment) > 1 else 1
        points += (on_curve(curve, i / steps) for i in range(1, steps + 1))
    return points


_LOBE = _flattened(
    [((0, 6.6),), ((1.6, 10.4), (5.2, 9), (5.2, 6)), ((5.2, 3.4), (2, 1.6), (0, -0.6))]
)

# Each figure has the fewest cells at which it can be recognised.
FIGURES: dict[str, tuple[Polygon, int]] = {
    "heart": ([*_LOBE, *((-x, y) for x, y in reversed(_LOBE))], 90),
    "star": (_ring(*[1, 0.5] * 5), 150),
    "circle": (_ring(*[1] * 96), 70),
    "triangle": (_ring(1, 1, 1), 70),
    "hexagon": (_ring(*[1] * 6), 110),
    "diamond": (_ring(1.15, 1, 1.15, 1), 50),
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
DRAWN = PLAIN | DETAILED
NAMES = (*FIGURES, *sorted(DRAWN))
PLAIN_CELLS, DETAILED_CELLS, LETTER_CELLS = 210, 420, 130


@dataclass(frozen=True)
class Shape:
    kind: str  # name, emoji, text or image
    source: str | Picture

    @property
    def fewest_cells(self) -> int:
        if self.kind == "text":
            count = len(str(self.source).replace(" ", ""))
            return min(LETTER_CELLS * count, 250 + 80 * count)  # a long word must fit the page
        if self.source in FIGURES:
            return FIGURES[str(self.source)][1]
        return PLAIN_CELLS if self.source in PLAIN else DETAILED_CELLS


@dataclass(frozen=True)
class Silhouette:
    ink: Bitmap

    @cached_property
    def edge(self) -> list[Point]:
        """The ends of every row of ink."""
        rows = [(y + 0.5, row) for y, row in enumerate(self.ink.rows) if "1" in row]
        return [(x, y) for y, row in rows for x in (row.index("1"), row.rindex("1") + 1)]

    @cached_property
    def box(self) -> Box:
        return Box.around(self.edge).inset(0, -0.5)

    @cached_property
    def radius(self) -> float:
        centre = self.box.centre
        return max(distance(centre, point) for point in self.edge)

    def covers(self, x: float, y: float) -> bool:
        inside = 0 <= x < self.ink.width and 0 <= y < self.ink.height
        return inside and self.ink.rows[int(y)][int(x)] == "1"


@lru_cache(maxsize=128)
def silhouette(shape: Shape) -> Silhouette:
    """Raises ValueError if a picture shows nothing."""
    source = shape.source
    if isinstance(source, Picture):
        return Silhouette(_without_specks(_pictured(source)))
    if shape.kind == "text":
        return Silhouette(_lettered(source))
    if source in FIGURES:
        return Silhouette(_traced([FIGURES[source][0]]))
    contours = outline(bundled_font_data(EMOJI_FONT), DRAWN.get(source, source))
    return Silhouette(_without_specks(_solid(_traced(list(map(_flattened, contours))))))


def letter_font(character: str) -> bytes | None:
    """The font that gives this character its shape in a word, if any does."""
    fonts = map(bundled_font_data, LETTER_FONTS)
    return next((font for font in fonts if has_glyph(font, character)), None)


def _traced(polygons: list[Polygon], scale: float | None = None) -> Bitmap:
    box = Box.around(point for polygon in polygons for point in polygon)
    scale = scale or SPAN / max(box.width, box.height)
    width, height = (round(side * scale / 2) * 2 + 2 * MARGIN for side in (box.width, box.height))
    cx, cy = box.centre
    placed = [
        [((x - cx) * scale + width / 2, (y - cy) * scale + height / 2) for x, y in polygon]
        for polygon in polygons
    ]
    return Bitmap.traced(width, height, placed)


def _solid(drawing: Bitmap) -> Bitmap:
    return drawing.grown(GAP).filled().shrunk(GAP)


def _without_specks(ink: Bitmap) -> Bitmap:
    least = ink.area * SPECK
    large = sum(part.bits for part in ink.parts() if part.area >= least)
    if not large:
        raise ValueError("it shows no dark figure on a light or transparent ground")
    return replace(ink, bits=large)


def _lettered(word: str) -> Bitmap:
    """Letters are drawn fat, to hold corridors, and the taller the longer the word is."""
    stretch = min(2.6, 0.8 + 0.2 * len(word))
    polygons: list[Polygon] = []
    pen = 0.0
    for character in word:
        font = letter_font(character)
        assert font is not None
        letter = list(map(_flattened, outline(font, character)))
        xs = [x for polygon in letter for x, _ in polygon] or [0, 0.1]
        polygons += ([(x - min(xs) + pen, y * stretch) for x, y in part] for part in letter)
        pen += max(xs) - min(xs) + 0.23
    return _traced(polygons, LETTER).grown(2)


def _pictured(picture: Picture) -> Bitmap:
    mask = _ink_of(picture)
    figure = ImageOps.contain(mask.crop(mask.getbbox()), (SPAN, SPAN), Image.Resampling.BOX)
    framed = ImageOps.flip(ImageOps.expand(figure, MARGIN))
    ink = Bitmap(*framed.size, _bits(value >= 96 for value in framed.tobytes()))
    solid = _solid(ink)
    return solid if ink.area < 0.5 * solid.area else ink  # a line drawing is coloured in


def _ink_of(picture: Picture) -> Image.Image:
    """Whatever is not transparent or, in an opaque picture, whatever is dark."""
    alpha = picture.rgba().getchannel("A")
    see_through = sum(alpha.histogram()[:128]) > 0.05 * picture.width * picture.height
    ink = alpha if see_through else ImageOps.autocontrast(_darkness(picture))
    mask = ink.point(lambda value: 255 * (value >= 100))
    mask.thumbnail((4 * SPAN, 4 * SPAN), Image.Resampling.BOX)
    return mask


def _darkness(picture: Picture) -> Image.Image:
    return ImageOps.invert(picture.on_white().convert("L"))


def _bits(pixels: Iterable[bool]) -> int:
    return int("".join("01"[pixel] for pixel in pixels)[::-1], 2)
