"""Part of a printed page, read back as pixels."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageFilter

from puzzlebook.core.colors import Color, ColorSpace
from puzzlebook.core.geometry import Box, Point

PAPER = 255  # the shade of a pixel with no ink; black is 0
SLACK_WINDOW, FEWEST_CHANGED = 3, 3  # pixels: within which ink counts as in place, and that matter


@dataclass(frozen=True)
class Pixels:
    """The darkest channel of each pixel, so that ink of any colour shows."""

    image: Image.Image
    left: float
    top: float
    scale: Point  # pixels to a point, across and down


@dataclass(frozen=True)
class PrintedPage:
    """A page of a finished PDF."""

    pixels: Callable[[float, Box], Pixels]  # of the part in a box, at so many pixels to a point
    space: ColorSpace

    def shade_of(self, color: Color) -> int:
        """The value of a pixel that is filled with this colour."""
        return round(PAPER * (color.lightness if self.space == "grey" else min(color)))


def are_unlike(one: Image.Image, other: Image.Image, change: int) -> bool:
    """Whether either has some pixels that are so much darker than any near them in the other."""
    if one.tobytes() == other.tobytes():
        return False
    return max(_unmatched(one, other, change), _unmatched(other, one, change)) >= FEWEST_CHANGED


def _unmatched(image: Image.Image, other: Image.Image, change: int) -> int:
    darker = ImageChops.subtract(other.filter(ImageFilter.MinFilter(SLACK_WINDOW)), image)
    return sum(darker.histogram()[change:])
