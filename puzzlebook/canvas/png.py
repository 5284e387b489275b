"""A page as PNG, always rendered from a real PDF."""

import io
import threading
from contextlib import closing

import pypdfium2

from puzzlebook.core.geometry import INCH

COMPRESSION = 3  # zlib's level, from 1 (fastest) to 9 (smallest)
_PDFIUM_LOCK = threading.Lock()  # pdfium is not thread-safe, even across documents


def to_png(pdf: bytes, page: int, dpi: float) -> bytes:
    """One page of the PDF, counted from 1, as a PNG file."""
    output = io.BytesIO()
    # pdfium's objects are closed under the lock, not left to a collector on any thread.
    with (
        _PDFIUM_LOCK,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[page - 1].render(dpi / INCH)) as bitmap,
    ):
        bitmap.to_pil().save(output, "PNG", dpi=(dpi, dpi), compress_level=COMPRESSION)
    return output.getvalue()


def to_png_within(pdf: bytes, page: int, pixels: int) -> bytes:
    """The same, with so many pixels along its longer side."""
    with _PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        longer_side = max(document.get_page_size(page - 1))
    return to_png(pdf, page, INCH * pixels / longer_side)
