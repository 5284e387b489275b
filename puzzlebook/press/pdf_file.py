"""Reading a finished PDF: its structure through pypdf, its marks and pixels through pdfium."""

import ctypes
import io
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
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
SHORTEST_SIDE = 1e-6  # points; an image squashed flat must not divide by zero


@dataclass(frozen=True)
class MeasuredObject:
    """A path, text or image as it ends up on its page. Each has its own one of the measures."""

    box: Box
    colors: tuple[Color, ...] = ()
    line_width: float | None = None
    type_size: float | None = None
    dpi: float | None = None


class PdfFile:
    """A PDF opened for checking. Pages count from 1, and a scale is in pixels to a point."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name, self.data = name, data
        try:
            self.pdf = pypdfium2.PdfDocument(data)
            self.structure = pypdf.PdfReader(io.BytesIO(data))
            self.sizes: list[tuple[float, float]] = [page.get_size() for page in self.pdf]
        except Exception as error:  # neither library keeps to its own errors on a damaged file
            message = "it is damaged, locked by a password or not a PDF; build it again"
            raise SpecError.at(SourcePlace(name), message) from error
        self._page = lru_cache(maxsize=1)(self.pdf.get_page)  # each is parsed as it is opened

    def __reduce__(self) -> tuple[object, ...]:
        """Another process opens it for itself."""
        return PdfFile, (self.name, self.data)

    @property
    def pages(self) -> range:
        return range(1, len(self.sizes) + 1)

    def fault(self, page: int | None, message: str) -> Problem:
        """A problem with one page or, given None, with the whole file."""
        if page:
            message = f"page {page}: {message}"
        return Problem(SourcePlace(self.name), message)

    def rendered(self, page: int, scale: float, box: Box | None = None) -> Image.Image:
        """The page, or the part of it in the box, as an RGB image."""
        width, height = self.sizes[page - 1]
        box = box or Box(0, 0, width, height)
        crop = (box.left, box.bottom, width - box.right, height - box.top)
        image: Image.Image = self._page(page - 1).render(scale, crop=crop).to_pil()
        return image if image.mode == "RGB" else image.convert("RGB")  # which would copy it

    def pixels(self, page: int, scale: float, box: Box | None = None) -> Pixels:
        """The ink on the page, or on the part of it in the box, and where its pixels lie."""
        red, green, blue = self.rendered(page, scale, box).split()
        darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
        width, height = self.sizes[page - 1]
        # pdfium's wrapper rounds the page, and each cropped edge, up to whole pixels.
        across = ceil(width * scale) / width
        down = ceil(height * scale) / height
        cut_left = ceil(box.left * scale) if box else 0
        cut_top = ceil((height - box.top) * scale) if box else 0
        return Pixels(darkest, cut_left / across, height - cut_top / down, (across, down))

    def objects(self, page: int) -> Iterator[MeasuredObject]:
        """Every path, text and image on the page, including those inside forms."""
        matrices = [pypdfium2.PdfMatrix()]  # of the forms that the current object lies in
        for part in self._page(page - 1).get_objects():
            del matrices[part.level + 1 :]  # forget the forms that have ended
            enclosing = matrices[-1]
            matrix = part.get_matrix().multiply(enclosing)
            if part.type == raw.FPDF_PAGEOBJ_FORM:
                matrices.append(matrix)
            else:
                yield _page_object(part, matrix, Box(*enclosing.on_rect(*part.get_bounds())))


def _page_object(part: Any, matrix: Any, box: Box) -> MeasuredObject:
    """One of pdfium's objects, measured after the matrix has put it on the page."""
    if part.type == raw.FPDF_PAGEOBJ_IMAGE:
        return MeasuredObject(box, dpi=_dpi(part, matrix))
    scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
    if part.type == raw.FPDF_PAGEOBJ_TEXT:
        color = _read_color(raw.FPDFPageObj_GetFillColor, part)
        size = scale * _read_number(raw.FPDFTextObj_GetFontSize, part)
        return MeasuredObject(box, (color,), type_size=size)
    return _path_object(part, scale, box)


def _dpi(image: Any, matrix: Any) -> float:
    """The lower of an image's resolutions across and down."""
    columns, rows = image.get_px_size()
    width = max(hypot(matrix.a, matrix.b), SHORTEST_SIDE)
    height = max(hypot(matrix.c, matrix.d), SHORTEST_SIDE)
    dpi: float = INCH * min(columns / width, rows / height)
    return dpi


def _path_object(path: Any, scale: float, box: Box) -> MeasuredObject:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    colors = []
    line_width = None
    if filled:
        colors.append(_read_color(raw.FPDFPageObj_GetFillColor, path))
    if stroked:
        colors.append(_read_color(raw.FPDFPageObj_GetStrokeColor, path))
        line_width = scale * _read_number(raw.FPDFPageObj_GetStrokeWidth, path)
    return MeasuredObject(box, tuple(colors), line_width=line_width)


def _read_number(getter: Any, part: Any) -> float:
    """The number that one of pdfium's C functions gives through a pointer."""
    value = ctypes.c_float()
    getter(part, value)
    return value.value


def _read_color(getter: Any, part: Any) -> Color:
    """The colour that one of pdfium's C functions gives through four pointers."""
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    getter(part, red, green, blue, alpha)
    return Color(red.value / 255, green.value / 255, blue.value / 255)
