"""Keeping a JPEG within the limit of ink, which compression overshoots at edges."""

import io
from collections.abc import Callable

from PIL import Image

from puzzlebook.canvas.inks import AIM, LIMIT, ROUNDING, limited, most_ink, per_pixel, total_ink

BLOCK = 8  # pixels along each of the squares that a JPEG is made of
THINNING = 20  # levels that are taken from a block which has come out over the limit
MOST_THINNINGS = 8


def compressed_within_limit(
    image: Image.Image, compress: Callable[[Image.Image], bytes]
) -> bytes | None:
    """A CMYK image as a JPEG, or None if that cannot be kept within the limit."""
    if most_ink(image) > AIM:  # the user's own inks, which leave no room
        return None
    limits = Image.new("F", image.size, AIM)
    for _ in range(MOST_THINNINGS):
        jpeg = compress(image)
        total = total_ink(Image.open(io.BytesIO(jpeg)))
        over = per_pixel(lambda v: v["float"](v["total"] > LIMIT - ROUNDING), total=total)
        if not over.getbbox():
            return jpeg
        limits = per_pixel(
            lambda v: v["limits"] - (v["over"] > 0) * THINNING, limits=limits, over=_blocky(over)
        )
        image = limited(image, limits)
    return None


def _blocky(image: Image.Image) -> Image.Image:
    """Each pixel as the average of its block."""
    blocks = image.reduce(BLOCK)
    whole = blocks.resize((BLOCK * blocks.width, BLOCK * blocks.height), Image.Resampling.NEAREST)
    return whole.crop((0, 0, *image.size))
