"""The lines inside a user's picture: its dark strokes, and the borders between its colors."""

from dataclasses import replace

from PIL import Image, ImageChops, ImageFilter, ImageOps

from puzzlebook.canvas.pictures import Picture
from puzzlebook.canvas.vector_pictures import VectorPicture
from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.colors import WHITE
from puzzlebook.kinds.shared.art_ink import ArtInk
from puzzlebook.kinds.shared.picture_ink import inked, picture_under_ink
from puzzlebook.kinds.shared.tracing import FINE

DARK, CONTRAST = 90, 45  # of 255: the brightest channel of a stroke, and a border's step in any
BORDER_WIDTH = 5  # pixels
EDGE_DEPTH = 22  # pixels inside the figure's edge or its dark outline, which belong to that
PEEL, BOLDEST_OUTLINE = 6, 90  # pixels, of one ring of that outline and of it all
IN_OUTLINE = 0.5  # the share of such a ring that is dark
SMALLEST_DETAIL = 60  # pixels
MOST_DETAIL = 0.3  # of the figure's area; more is a photograph's shading, or the figure's color


def details_in(picture: Picture, ink: Bitmap) -> Bitmap:
    """`ink` is the picture's fine silhouette."""
    image = _under(picture, ink)
    lightest, darkest = (
        image.filter(kind(BORDER_WIDTH)) for kind in (ImageFilter.MaxFilter, ImageFilter.MinFilter)
    )
    borders = _brightest(ImageChops.subtract(lightest, darkest)).point(
        lambda v: 255 * (v > CONTRAST)
    )
    strokes = _brightest(image).point(lambda value: 255 * (value < DARK))
    inside = _within_outline(ink.filled(), inked(strokes))
    for found in inked(ImageChops.lighter(borders, strokes)), inked(borders):
        details = replace(ink, bits=found.bits & inside.bits)
        if details.area <= MOST_DETAIL * inside.area:
            return replace(ink, bits=0).with_ink_of(*details.parts(SMALLEST_DETAIL))
    return replace(ink, bits=0)


def _within_outline(figure: Bitmap, strokes: Bitmap) -> Bitmap:
    """Clip art may have a bold line round it, which as a detail would give the picture away."""
    peeled = figure
    for _ in range(BOLDEST_OUTLINE // PEEL):
        inner = peeled.shrunk(PEEL)
        ring = peeled.bits & ~inner.bits
        if (ring & strokes.bits).bit_count() <= IN_OUTLINE * ring.bit_count():
            return peeled.shrunk(EDGE_DEPTH)
        peeled = inner
    return figure.shrunk(EDGE_DEPTH)  # it has no outline, but is dark all through


def _under(picture: Picture, ink: Bitmap) -> Image.Image:
    """The picture in the pixels of its ink, from the bottom row up."""
    if not isinstance(picture, VectorPicture):
        return picture_under_ink(picture, FINE)
    box, image = ArtInk(picture, FINE).box, Image.new("RGB", (ink.width, ink.height), WHITE.hex)
    scaled = picture.laid_on(WHITE).resize((round(box.width), round(box.height)))
    image.paste(ImageOps.flip(scaled), (round(box.left), round(box.bottom)))
    return image


def _brightest(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)
