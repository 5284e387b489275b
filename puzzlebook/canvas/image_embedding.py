"""A user's picture, made ready to embed."""

from functools import partial

from PIL import Image, ImageChops, ImageOps

from puzzlebook.canvas.jpeg import compressed_like, is_jpeg
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import Color, ColorSpace
from puzzlebook.core.geometry import INCH

MOST_DPI = 600  # more only makes the file larger


def cropped(image: Image.Image, width: float, height: float) -> Image.Image:
    """The image cropped to a size in points. It is never enlarged."""
    pixels_per_point = min(image.width / width, image.height / height, MOST_DPI / INCH)
    size = max(1, round(width * pixels_per_point)), max(1, round(height * pixels_per_point))
    return ImageOps.fit(image, size, Image.Resampling.LANCZOS)


def embeddable(
    picture: Picture, width: float, height: float, space: ColorSpace, ground: Color
) -> Image.Image | bytes:
    """The picture cropped, laid on its ground, and in the printer's colours.

    A JPEG is given as a JPEG's bytes, and any other as pixels.
    """
    own_inks = picture.own_inks() if space == "cmyk" else None
    image = cropped(own_inks or picture.laid_on(ground), width, height)
    if space == "grey" or (space == "cmyk" and _is_grey(image)):  # black ink alone, as text is
        image = image.convert("L")
    elif space == "cmyk":
        return _in_four_inks(image, picture)
    return compressed_like(picture.data, image) if is_jpeg(picture.data) else image


def _in_four_inks(image: Image.Image, picture: Picture) -> Image.Image | bytes:
    from puzzlebook.canvas.cmyk_jpeg import compressed_within_limit  # slow to import
    from puzzlebook.canvas.inks import separated

    inks = separated(image)
    if not is_jpeg(picture.data):
        return inks
    return compressed_within_limit(inks, partial(compressed_like, picture.data)) or inks


def _is_grey(image: Image.Image) -> bool:
    if image.mode != "RGB":
        return False
    return not ImageChops.difference(image, image.convert("L").convert("RGB")).getbbox()
