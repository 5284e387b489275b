"""Colours, and their conversion for a print shop's inks."""

from typing import Literal, NamedTuple

ColorSpace = Literal["grey", "rgb", "cmyk"]

MOST_INK = 2.4
LIGHTEST_GREY = 0.9


class Color(NamedTuple):
    """sRGB, each from 0 to 1."""

    red: float
    green: float
    blue: float

    @classmethod
    def grey(cls, lightness: float) -> "Color":
        return cls(lightness, lightness, lightness)

    @property
    def is_grey(self) -> bool:
        return self.red == self.green == self.blue

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def hex(self) -> str:
        return "#" + bytes(round(255 * channel) for channel in self).hex()

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def cmyk(self) -> tuple[float, ...]:
        """Black replaces the grey in the colour, and the inks together stay under the limit."""
        brightest = max(self)
        inks = [1 - channel / (brightest or 1) for channel in self]
        thinned = min(1, (MOST_INK - 0.01 - (1 - brightest)) / (sum(inks) or 1))
        return *(ink * thinned for ink in inks), 1 - brightest


BLACK, WHITE = Color.grey(0), Color.grey(1)
