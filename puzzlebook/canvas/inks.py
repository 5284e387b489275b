"""The one conversion to a press's four inks, for fills and pictures alike, and their limit."""

import io
from collections.abc import Callable
from functools import cache
from typing import Any

from PIL import Image, ImageMath

from puzzlebook.canvas.profiles import in_press_inks
from puzzlebook.core.colors import MOST_INK, Color

FULL = 255  # the level of one ink at full strength

# In such levels, for the four inks together.
LIMIT = round(MOST_INK * FULL)
ROUNDING = 4  # by which two programs may differ on a pixel of a JPEG, or on a flat area of it
AIM = LIMIT - 2 * ROUNDING
THINNING = 20  # of a JPEG's block that has come out over the limit

BLOCK, MOST_THINNINGS = 8, 8  # pixels along a JPEG's block
BLACK_FOR_EXCESS = 0.5  # the black that keeps a shadow as dark, for each level that it is over


@cache
def inks_of(color: Color) -> tuple[float, ...]:
    """Cyan, magenta, yellow and black, each from 0 to 1."""
    return tuple(level / FULL for level in separated(Image.new("RGB", (1, 1), color.hex)).tobytes())


def separated(image: Image.Image) -> Image.Image:
    """An sRGB image as CMYK. One that is CMYK keeps its inks, but for any over the limit."""
    inks = image if image.mode == "CMYK" else in_press_inks(image)
    return inks if most_ink(inks) <= AIM else _limited(inks, Image.new("F", inks.size, AIM))


def most_ink(image: Image.Image) -> int:
    """The largest sum of a pixel's four levels."""
    _, most = _total(image).getextrema()
    assert isinstance(most, int)
    return most


def compressed_within_limit(
    image: Image.Image, compress: Callable[[Image.Image], bytes]
) -> bytes | None:
    """A CMYK image as a JPEG, or None if that cannot be kept within the limit.

    Compression overshoots at edges, so the blocks where it does are thinned and tried again.
    """
    limits = Image.new("F", image.size, AIM)
    for _ in range(MOST_THINNINGS):
        jpeg = compress(image)
        total = _total(Image.open(io.BytesIO(jpeg)))
        over = _computed(lambda v: v["float"](v["total"] > LIMIT - ROUNDING), total=total)
        if not over.getbbox():
            return jpeg
        limits = _computed(
            lambda v: v["limits"] - (v["over"] > 0) * THINNING, limits=limits, over=_blocky(over)
        )
        image = _limited(image, limits)
    return None


def _blocky(image: Image.Image) -> Image.Image:
    """Each pixel as the average of its block."""
    blocks = image.reduce(BLOCK)
    whole = blocks.resize((BLOCK * blocks.width, BLOCK * blocks.height), Image.Resampling.NEAREST)
    return whole.crop((0, 0, *image.size))


def _total(image: Image.Image) -> Image.Image:
    inks = dict(zip("cmyk", image.split(), strict=True))
    return _computed(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **inks)


def _limited(image: Image.Image, limits: Image.Image) -> Image.Image:
    """Where a pixel is over its limit, it gets more black and less of the other three."""
    *colors, black = image.split()
    given = {"total": _total(image), "k": black, "limit": limits}
    darker = _computed(
        lambda v: v["k"] + v["max"](v["total"] - v["limit"], 0) * BLACK_FOR_EXCESS, **given
    ).convert("L")
    share = _computed(
        lambda v: v["min"]((v["limit"] - v["darker"]) / v["max"](v["total"] - v["k"], 1), 1),
        darker=darker,
        **given,
    )
    thinned = (_computed(lambda v: v["share"] * v["ink"], share=share, ink=ink) for ink in colors)
    return Image.merge("CMYK", [*(ink.convert("L") for ink in thinned), darker])


def _computed(formula: Callable[[dict[str, Any]], Any], **images: Any) -> Image.Image:
    """The formula for every pixel. It finds each image, and Pillow's functions, by name."""
    result: Image.Image = ImageMath.lambda_eval(formula, **images)
    return result
