"""Pictures of pages, laid on a table with soft shadows. It is pixels, since marks are opaque."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageFilter

from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.canvas.png import to_png
from puzzlebook.core.colors import ColorSpace
from puzzlebook.core.geometry import INCH, Point

OVERSAMPLING = 2  # a sheet is turned at so many times its size, which smooths its edges
SHADOW_BLUR, SHADOW_DROP = 16, 14  # pixels
SHADOW_STRENGTH = 0.45


class Sheet(NamedTuple):
    """Its place and size are in the points of the ground that it lies on."""

    drawing: Drawing
    centre: Point
    side: float  # its longer one
    turn: float = 0  # degrees anticlockwise
    space: ColorSpace = "rgb"


def collage(ground: Drawing, sheets: Iterable[Sheet], pixels: int) -> bytes:
    """A PNG file of so many pixels across. Each sheet lies on those before it."""
    scale = pixels / ground.width
    picture = _rendered(ground, scale, "rgb")
    for sheet in sheets:
        image, (x, y) = _turned(sheet, scale), sheet.centre
        left = round(x * scale - image.width / 2)
        top = round(picture.height - y * scale - image.height / 2)
        shadow = Image.new("L", picture.size)
        shadow.paste(round(255 * SHADOW_STRENGTH), (left, top + SHADOW_DROP), image)
        picture.paste("black", None, shadow.filter(ImageFilter.GaussianBlur(SHADOW_BLUR)))
        picture.paste(image, (left, top), image)
    output = io.BytesIO()
    picture.save(output, "PNG")
    return output.getvalue()


def _turned(sheet: Sheet, scale: float) -> Image.Image:
    drawing = sheet.drawing
    own_scale = OVERSAMPLING * scale * sheet.side / max(drawing.width, drawing.height)
    image = _rendered(drawing, own_scale, sheet.space).convert("RGBA")
    return image.rotate(sheet.turn, Image.Resampling.BICUBIC, expand=True).reduce(OVERSAMPLING)


def _rendered(drawing: Drawing, scale: float, space: ColorSpace) -> Image.Image:
    png = to_png(to_pdf([drawing], PdfOptions(space)), 1, scale * INCH)
    return Image.open(io.BytesIO(png)).convert("RGB")
