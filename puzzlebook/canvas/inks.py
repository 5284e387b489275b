"""The one conversion to a press's four inks, for fills and pictures alike, and their limit."""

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
BLACK_FOR_EXCESS = 0.5  # the black that keeps a shadow as dark, for each level that it is over


@cache
def inks_of(color: Color) -> tuple[float, ...]:
    """Cyan, magenta, yellow and black, each from 0 to 1."""
    return tuple(level / FULL for level in separated(Image.new("RGB", (1, 1), color.hex)).tobytes())


def separated(image: Image.Image) -> Image.Image:
    """An sRGB image as CMYK. One that is CMYK keeps its inks, but for any over the limit."""
    inks = image if image.mode == "CMYK" else in_press_inks(image)
    allowed = LIMIT if inks is image else AIM
    return inks if most_ink(inks) <= allowed else limited(inks, Image.new("F", inks.size, AIM))


def most_ink(image: Image.Image) -> int:
    """The largest sum of a pixel's four levels."""
    _, most = total_ink(image).getextrema()
    assert isinstance(most, int)
    return most


def total_ink(image: Image.Image) -> Image.Image:
    inks = dict(zip("cmyk", image.split(), strict=True))
    return per_pixel(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **inks)


def limited(image: Image.Image, limits: Image.Image) -> Image.Image:
    """Where a pixel is over its limit, it gets more black and less of the other three."""
    *colors, black = image.split()
    given = {"total": total_ink(image), "k": black, "limit": limits}
    darker = per_pixel(
        lambda v: v["k"] + v["max"](v["total"] - v["limit"], 0) * BLACK_FOR_EXCESS, **given
    ).convert("L")
    share = per_pixel(
        lambda v: v["min"]((v["limit"] - v["darker"]) / v["max"](v["total"] - v["k"], 1), 1),
        darker=darker,
        **given,
    )
    thinned = (per_pixel(lambda v: v["share"] * v["ink"], share=share, ink=ink) for ink in colors)
    return Image.merge("CMYK", [*(ink.convert("L") for ink in thinned), darker])


def per_pixel(formula: Callable[[dict[str, Any]], Any], **images: Any) -> Image.Image:
    """The formula for every pixel. It finds each image, and Pillow's functions, by name."""
    result: Image.Image = ImageMath.lambda_eval(formula, **images)
    return result
