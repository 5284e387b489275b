"""A user's picture, made ready to embed."""

from PIL import Image, ImageChops, ImageOps

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import Color, ColorSpace
from puzzlebook.core.geometry import INCH

MOST_DPI = 600  # more only makes the file larger


def prepared(
    picture: Picture, width: float, height: float, space: ColorSpace, ground: Color
) -> Image.Image:
    """The picture cropped to a size in points, laid on its ground, and in the printer's colours.

    It is never enlarged.
    """
    pixels_per_point = min(picture.width / width, picture.height / height, MOST_DPI / INCH)
    size = max(1, round(width * pixels_per_point)), max(1, round(height * pixels_per_point))
    image = ImageOps.fit(picture.laid_on(ground), size, Image.Resampling.LANCZOS)
    if space == "grey":
        return image.convert("L")
    if space == "cmyk":
        return _to_cmyk(image)
    return image


def _to_cmyk(image: Image.Image) -> Image.Image:
    """The image in four inks. Black takes over what the others share, to stay under 200% ink."""
    cyan, magenta, yellow = ImageOps.invert(image).split()
    black = ImageChops.darker(ImageChops.darker(cyan, magenta), yellow)
    inks = [ImageChops.subtract(ink, black) for ink in (cyan, magenta, yellow)]
    return Image.merge("CMYK", [*inks, black])
