"""Colours, and their conversion for a print shop's inks."""

from typing import Literal, NamedTuple

ColorSpace = Literal["grey", "rgb", "cmyk"]

MOST_INK = 2.4  # the four inks together, where 1 is one ink at full strength
INK_HEADROOM = 0.01  # kept below that limit, so that rounding cannot cross it
LIGHTEST_GREY = 0.9  # a lighter one may vanish in print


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
        """From 0 for black to 1 for white, by the luma weights of ITU-R BT.601."""
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def hex(self) -> str:
        return "#" + bytes(round(255 * channel) for channel in self).hex()

    def mixed(self, other: "Color", share: float) -> "Color":
        """The colour that lies a share of the way from this one to the other."""
        return Color(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def cmyk(self) -> tuple[float, ...]:
        """Cyan, magenta, yellow and black, each from 0 to 1.

        Black replaces the grey in the colour, and the others are thinned to stay under MOST_INK.
        """
        brightest = max(self)
        black = 1 - brightest
        inks = [1 - channel / (brightest or 1) for channel in self]
        allowed = MOST_INK - INK_HEADROOM - black
        strength = allowed / sum(inks) if sum(inks) > allowed else 1
        return *(ink * strength for ink in inks), black


BLACK = Color.grey(0)
WHITE = Color.grey(1)
