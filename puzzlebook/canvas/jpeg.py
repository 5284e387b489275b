"""Compressing what is made of a user's JPEG, so that it stays about the size of their file."""

import io
from typing import Any

from PIL import Image

SIGNATURE = b"\xff\xd8"
MOST_GROWTH = 2  # of a picture in four inks, as a multiple of its file's size
COLOR_COARSENINGS = (1, 2, 3, 4)  # multiples of the original's steps; past these, blocks show
COARSEST_STEP = 255  # that a table can hold


def is_jpeg(data: bytes) -> bool:
    return data.startswith(SIGNATURE)


def compressed_like(original: bytes, image: Image.Image) -> bytes:
    """The image as a JPEG of the original's quality, with none of its metadata."""
    from PIL import JpegImagePlugin  # slow to import

    source = JpegImagePlugin.JpegImageFile(io.BytesIO(original))
    # A JPEG's quality is its tables of rounding steps: one for lightness, and one for any colour.
    tables = list(source.quantization.values())
    lightness, color = tables[0], tables[-1]
    if image.mode == "L":
        return _saved(image, qtables=[lightness])
    if image.mode == "RGB":
        subsampling = JpegImagePlugin.get_sampling(source)
        return _saved(image, qtables=[lightness, color], subsampling=subsampling)
    return _in_four_inks(image, lightness, color, MOST_GROWTH * len(original))


def _in_four_inks(
    image: Image.Image, lightness: list[int], color: list[int], most_bytes: float
) -> bytes:
    """A CMYK image as a JPEG, with its three colours coarsened until it is small enough.

    Errors show most in black, so it keeps the original's quality.
    """
    average, *details = color  # the first step is for a block's average colour, which is kept
    for coarsening in COLOR_COARSENINGS:
        coarse = [average, *(min(step * coarsening, COARSEST_STEP) for step in details)]
        jpeg = _saved(image, qtables=[coarse, coarse, coarse, lightness])
        if len(jpeg) <= most_bytes:
            break
    return jpeg


def _saved(image: Image.Image, **settings: Any) -> bytes:
    output = io.BytesIO()
    image.save(output, "JPEG", **settings)
    return output.getvalue()
