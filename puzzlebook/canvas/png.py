"""Pixels, always rendered from a real PDF."""

import io
import threading
from contextlib import closing

import pypdfium2

from puzzlebook.core.geometry import INCH

_PDFIUM = threading.Lock()  # it is not thread-safe, even across documents


def to_png(pdf: bytes, page: int, dpi: float) -> bytes:
    """Pages count from 1. pdfium's objects are closed here, not by a collector on any thread."""
    output = io.BytesIO()
    with (
        _PDFIUM,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[page - 1].render(dpi / INCH)) as bitmap,
    ):
        bitmap.to_pil().save(output, "PNG", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()
