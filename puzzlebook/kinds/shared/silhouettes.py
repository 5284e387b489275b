"""Shapes, from a name, an emoji, a word or a picture, as solid silhouettes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from puzzlebook.art.bundle import Artwork, artwork, shape_artwork
from puzzlebook.canvas.pictures import Icon, Picture
from puzzlebook.canvas.vector_pictures import VectorPicture
from puzzlebook.core.bitmap import Bitmap, Polygon
from puzzlebook.core.geometry import Box, Point, distance, polar
from puzzlebook.kinds.shared.tracing import (
    COARSE,
    Resolution,
    flattened,
    glyph_polygons,
    solid,
    traced,
    without_specks,
)
from puzzlebook.kinds.shared.word_ink import (
    Lettering,
    Lines,
    broken_to_fill,
    coarse_word,
    stacked_word,
)
from puzzlebook.text.font_files import bundled_font_data
from puzzlebook.text.glyphs import Contour

# Its outlines decide puzzles, so it stays even if a book's text gets another font.
EMOJI_FONT = "NotoEmoji_700Bold"

HALF_HEART: Contour = [
    ((0, 6.6),),
    ((1.6, 10.4), (5.2, 9), (5.2, 6)),
    ((5.2, 3.4), (2, 1.6), (0, -0.6)),
]
CURVES_IN_A_CIRCLE = 16


def _ring(*radii: float) -> Polygon:
    """A polygon with corners at these radii and at even angles, the first at the top."""
    return [polar(radius, 0.25 + i / len(radii)) for i, radius in enumerate(radii)]


def _heart(resolution: Resolution) -> Polygon:
    half = flattened(HALF_HEART, resolution)
    return [*half, *((-x, y) for x, y in reversed(half))]


def _circle(resolution: Resolution) -> Polygon:
    return _ring(*[1] * CURVES_IN_A_CIRCLE * resolution.lines_per_curve)


class GeometricShape(NamedTuple):
    """A geometric shape, and the fewest cells at which it can be recognised."""

    polygon: Callable[[Resolution], Polygon]
    fewest_cells: int


FIGURES = {
    "heart": GeometricShape(_heart, 90),
    "star": GeometricShape(lambda _: _ring(*[1, 0.5] * 5), 150),
    "circle": GeometricShape(_circle, 70),
    "triangle": GeometricShape(lambda _: _ring(1, 1, 1), 70),
    "hexagon": GeometricShape(lambda _: _ring(*[1] * 6), 110),
    "diamond": GeometricShape(lambda _: _ring(1.15, 1, 1.15, 1), 50),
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
FIGURE_EMOJI = {"heart": "❤", "star": "⭐"}  # their pictures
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
    has_picture: bool = False  # whether its art is printed, with the puzzle inside

    @property
    def icon(self) -> Icon:
        """Its emoji if it goes by name, or else what it was given as."""
        if self.kind == "name":
            return (NAMED_EMOJI | FIGURE_EMOJI).get(str(self.source), self.source)
        return self.source

    @property
    def art(self) -> Artwork | VectorPicture | None:
        """What it has to print, if anything."""
        if isinstance(self.source, Picture):
            return self.source if isinstance(self.source, VectorPicture) else None
        find = shape_artwork if self.has_picture else artwork
        return None if self.kind == "text" else find(str(self.icon))

    def with_picture(self) -> "Shape":
        return replace(self, has_picture=self.art is not None)

    @property
    def letters(self) -> int:
        """How many it has, if it is a word."""
        return len(str(self.source).replace(" ", "")) if self.kind == "text" else 0

    @property
    def fewest_cells(self) -> int:
        """The fewest cells at which the shape can be recognised, if they make its outline."""
        if letters := self.letters:
            return min(LETTER_CELLS * letters, LONG_WORD_CELLS + LONG_WORD_LETTER_CELLS * letters)
        if self.source in FIGURES:
            return FIGURES[str(self.source)].fewest_cells
        return PLAIN_CELLS if self.source in PLAIN else DETAILED_CELLS


class PrintedPicture(NamedTuple):
    """The art round a silhouette, of which that is only the part to draw in."""

    box: Box
    ink: Bitmap  # all that it covers


@dataclass(frozen=True, eq=False)
class Silhouette:
    """A shape as solid ink. Its measures are in pixels."""

    ink: Bitmap
    largest_mark: float | None = None  # in a word, the area up to which a part is no letter
    picture: PrintedPicture | None = None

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
        return x >= 0 and y >= 0 and self.ink.covers(int(x), int(y))


@lru_cache(maxsize=128)
def silhouette(shape: Shape) -> Silhouette:
    """The shape as coarse ink, to choose cells by. Raises ValueError if a picture shows nothing."""
    if shape.kind == "text":
        return Silhouette(coarse_word(str(shape.source)))
    return _figure(shape, COARSE)


def page_silhouette(shape: Shape, aspect: float, lettering: Lettering) -> Silhouette:
    """The shape at the lettering's resolution. A word breaks into lines to suit the aspect."""
    if shape.kind == "text":
        return _stacked(broken_to_fill(str(shape.source), aspect, lettering), lettering)
    return _figure(shape, lettering.resolution)


@lru_cache(maxsize=64)
def _stacked(lines: Lines, lettering: Lettering) -> Silhouette:
    return Silhouette(*stacked_word(lines, lettering))


@lru_cache(maxsize=128)
def _figure(shape: Shape, resolution: Resolution) -> Silhouette:
    source = shape.source
    if shape.has_picture or isinstance(source, VectorPicture):
        return _drawn_figure(shape, resolution)
    if isinstance(source, Picture):
        from puzzlebook.kinds.shared.picture_ink import picture_ink  # slow to import

        return Silhouette(picture_ink(source, resolution))
    if source in FIGURES:
        return Silhouette(traced([FIGURES[source].polygon(resolution)], resolution))
    emoji = NAMED_EMOJI.get(source, source)
    drawing = traced(glyph_polygons(bundled_font_data(EMOJI_FONT), emoji, resolution), resolution)
    return Silhouette(without_specks(solid(drawing, resolution)))


def _drawn_figure(shape: Shape, resolution: Resolution) -> Silhouette:
    from puzzlebook.kinds.shared.art_ink import ArtInk  # slow to import

    assert shape.art
    traced_art = ArtInk(shape.art, resolution)
    if not shape.has_picture:
        return Silhouette(traced_art.figure())
    return Silhouette(traced_art.floor(), picture=PrintedPicture(traced_art.box, traced_art.whole))
