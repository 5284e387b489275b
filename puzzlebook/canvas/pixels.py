"""Part of a printed page, read back as pixels."""

from dataclasses import dataclass

from PIL import Image

from puzzlebook.core.geometry import Point


@dataclass(frozen=True)
class Pixels:
    """The darkest channel of each pixel, so that ink of any colour shows."""

    image: Image.Image
    left: float
    top: float
    scale: Point  # pixels to a point, across and down
