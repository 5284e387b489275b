"""Reading a finished PDF: its structure through pypdf, its marks and pixels through pdfium."""

import ctypes
import io
import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, hypot, sqrt
from typing import Any

import pypdf
import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

from puzzlebook.canvas.pixels import Pixels
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import Problem, SourcePlace, SpecError
from puzzlebook.core.geometry import INCH, Box

logging.getLogger("pypdf").setLevel(logging.ERROR)  # its notes on harmless oddities

TOLERANCE = 0.5  # points by which a measurement may be off


@dataclass(frozen=True)
class PageObject:
    """A path, text or image as it ends up on its page."""

    box: Box
    colors: tuple[Color, ...] = ()
    line_width: float | None = None
    type_size: float | None = None
    dpi: float | None = None


class PdfFile:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        try:
            self.pdf = pypdfium2.PdfDocument(data)
            self.structure = pypdf.PdfReader(io.BytesIO(data))
            self.sizes: list[tuple[float, float]] = [page.get_size() for page in self.pdf]
        except Exception as error:  # neither library keeps to its own errors on a damaged file
            message = "it is damaged, locked by a password or not a PDF; build it again"
            raise SpecError.at(SourcePlace(name), message) from error

    @property
    def pages(self) -> range:
        return range(1, len(self.sizes) + 1)

    def fault(self, page: int | None, message: str) -> Problem:
        return Problem(SourcePlace(self.name), f"page {page}: {message}" if page else message)

    def rendered(self, page: int, scale: float, box: Box | None = None) -> Image.Image:
        width, height = self.sizes[page - 1]
        box = box or Box(0, 0, width, height)
        crop = (box.left, box.bottom, width - box.right, height - box.top)
        image: Image.Image = self.pdf[page - 1].render(scale, crop=crop).to_pil().convert("RGB")
        return image

    def pixels(self, page: int, scale: float, box: Box | None = None) -> Pixels:
        red, green, blue = self.rendered(page, scale, box).split()
        darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
        width, height = self.sizes[page - 1]
        # pdfium's wrapper rounds the page, and each cropped edge, up to whole pixels.
        across, down = ceil(width * scale) / width, ceil(height * scale) / height
        left, cut = (ceil(box.left * scale), ceil((height - box.top) * scale)) if box else (0, 0)
        return Pixels(darkest, left / across, height - cut / down, (across, down))

    def characters(self, page: int) -> Counter[str]:
        """In no order, since programs differ in how they find words and lines."""
        return Counter("".join(self.pdf[page - 1].get_textpage().get_text_range().split()))

    def items(self, page: int) -> Iterator[PageObject]:
        matrices = [pypdfium2.PdfMatrix()]  # of the forms that the current object lies in
        for part in self.pdf[page - 1].get_objects():
            del matrices[part.level + 1 :]
            matrix = part.get_matrix().multiply(matrices[-1])
            if part.type == raw.FPDF_PAGEOBJ_FORM:
                matrices.append(matrix)
            else:
                yield _item(part, matrix, Box(*matrices[-1].on_rect(*part.get_bounds())))


def _item(part: Any, matrix: Any, box: Box) -> PageObject:
    scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
    if part.type == raw.FPDF_PAGEOBJ_IMAGE:
        sides = hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d)
        density = (
            pixels / max(side, 1e-6) for pixels, side in zip(part.get_px_size(), sides, strict=True)
        )
        return PageObject(box, dpi=INCH * min(density))
    fill = _color(raw.FPDFPageObj_GetFillColor, part)
    if part.type == raw.FPDF_PAGEOBJ_TEXT:
        return PageObject(
            box, (fill,), type_size=scale * _number(raw.FPDFTextObj_GetFontSize, part)
        )
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(part, filled, stroked)
    colors = [fill] if filled else []
    if stroked:
        colors.append(_color(raw.FPDFPageObj_GetStrokeColor, part))
    width = scale * _number(raw.FPDFPageObj_GetStrokeWidth, part) if stroked else None
    return PageObject(box, tuple(colors), line_width=width)


def _number(getter: Any, part: Any) -> float:
    value = ctypes.c_float()
    getter(part, value)
    return value.value


def _color(getter: Any, part: Any) -> Color:
    channels = [ctypes.c_uint() for _ in "rgba"]
    getter(part, *channels)
    return Color(*(channel.value / 255 for channel in channels[:3]))
