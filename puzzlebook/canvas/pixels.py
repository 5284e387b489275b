"""Part of a printed page, read back as pixels."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from puzzlebook.core.colors import Color, ColorSpace
from puzzlebook.core.geometry import Box, Point

PAPER = 255  # the shade of a pixel with no ink; black is 0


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
