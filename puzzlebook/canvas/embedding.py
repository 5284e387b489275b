"""A user's picture, made ready to embed."""

from PIL import Image, ImageChops, ImageOps

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import ColorSpace
from puzzlebook.core.geometry import INCH

MOST_DPI = 600  # more only makes the file larger


def prepared(picture: Picture, width: float, height: float, space: ColorSpace) -> Image.Image:
    """Cropped to a size in points, opaque, and in the printer's colours. It is never enlarged."""
    scale = min(picture.width / width, picture.height / height, MOST_DPI / INCH)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    image = ImageOps.fit(picture.on_white(), size, Image.Resampling.LANCZOS)
    if space == "grey":
        return image.convert("L")
    return _separated(image) if space == "cmyk" else image


def _separated(image: Image.Image) -> Image.Image:
    """Black takes over what cyan, magenta and yellow share, so the inks stay under 200%."""
    cyan, magenta, yellow = ImageOps.invert(image).split()
    black = ImageChops.darker(ImageChops.darker(cyan, magenta), yellow)
    inks = [ImageChops.subtract(ink, black) for ink in (cyan, magenta, yellow)]
    return Image.merge("CMYK", [*inks, black])
