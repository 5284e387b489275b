"""Colours, and what a press can print of them."""

from typing import Literal, NamedTuple

ColorSpace = Literal["grey", "rgb", "cmyk"]

MOST_INK = 2.4  # the four inks together, where 1 is one ink at full strength
MOST_DEEPENING = 3  # times, past which a faint tinge would become a loud colour
LIGHTEST_GREY = 0.9  # a lighter one may vanish in print


class Color(NamedTuple):
    """sRGB, each from 0 to 1."""

    red: float
    green: float
    blue: float

    @classmethod
    def grey(cls, lightness: float) -> "Color":
        return cls(lightness, lightness, lightness)

    @classmethod
    def of_hex(cls, digits: str) -> "Color":
        return cls(*(channel / 255 for channel in bytes.fromhex(digits.removeprefix("#"))))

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

    def deepened(self, weakest: float) -> "Color":
        """The colour with so much white taken out, or black put in, that a channel is this low."""
        low, high = min(self), max(self)
        if low <= weakest:
            return self
        gain = min(MOST_DEEPENING, (1 - weakest) / (1 - low)) if high > low else 1
        vivid = Color(*(1 - (1 - channel) * gain for channel in self))
        return Color(*(channel * weakest / max(weakest, min(vivid)) for channel in vivid))


BLACK = Color.grey(0)
WHITE = Color.grey(1)


def printable_grey(lightness: float) -> float:
    """The lightness or, if it is too pale for a press, white or the lightest grey that prints."""
    if lightness <= LIGHTEST_GREY:
        return lightness
    return 1 if lightness > (1 + LIGHTEST_GREY) / 2 else LIGHTEST_GREY
