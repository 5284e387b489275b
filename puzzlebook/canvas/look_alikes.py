"""Which emoji cannot be told apart in print, where they are drawn small and in black ink."""

import io
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageStat

from puzzlebook.text import fonts
from puzzlebook.text.typeface import is_emoji

HUES = {"RED", "ORANGE", "YELLOW", "GREEN", "BLUE", "PURPLE", "BROWN"}  # in Unicode's names

# In pixels.
EM, SIDE = 64, 96  # of the type, and of the square that it is drawn in
SMALL_PRINT_BLUR = 3  # loses what small print loses
HATCHING_BLUR = 4  # turns hatching into an even grey
RIM = 7  # the part of a shape, along its edge, that is not its inside

# Levels of ink, from none to full.
NO_INK, FULL_INK = 0, 255
NOTICEABLE = 48  # the least difference between two blurred drawings that a reader sees
EVEN_SPREAD = 18  # the largest standard deviation inside a blurred shape that is hatched

SAME_OUTLINE = 0.05  # the share of their area in which two shapes may differ


@dataclass(frozen=True)
class _Drawn:
    """An emoji as pixels."""

    blurred: Image.Image
    shape: Image.Image  # all that its outline encloses
    is_hatched: bool  # which is how the font shows most colours
    hues: set[str]  # in its name; a red book and a pink heart may have none

    @property
    def has_color(self) -> bool:
        return self.is_hatched or bool(self.hues)


def look_alike(first: str, second: str) -> bool:
    """Whether the texts differ only in emoji that print the same, or nearly."""
    first, second = first.replace(" ", ""), second.replace(" ", "")
    if len(first) != len(second):
        return False
    differing = [(a, b) for a, b in zip(first, second, strict=True) if a != b]
    return bool(differing) and all(_emoji_look_alike(a, b) for a, b in differing)


def _emoji_look_alike(first: str, second: str) -> bool:
    if not (is_emoji(first) and is_emoji(second)):
        return False
    a, b = _drawn(first), _drawn(second)
    differ_in_color = a.has_color and b.has_color and a.hues.isdisjoint(b.hues)
    if differ_in_color and _have_same_outline(a, b):
        return True
    return max(ImageChops.difference(a.blurred, b.blurred).tobytes()) < NOTICEABLE


def _have_same_outline(a: _Drawn, b: _Drawn) -> bool:
    differing = ImageChops.difference(a.shape, b.shape)
    return sum(differing.tobytes()) <= SAME_OUTLINE * sum(a.shape.tobytes())


@lru_cache(maxsize=256)
def _drawn(emoji: str) -> _Drawn:
    font = ImageFont.truetype(io.BytesIO(fonts.bundled(fonts.EMOJI).data), EM)
    ink = Image.new("L", (SIDE, SIDE), NO_INK)
    ImageDraw.Draw(ink).text((SIDE / 2, SIDE / 2), emoji, FULL_INK, font, anchor="mm")
    shape = _enclosed(ink)
    blurred = ink.filter(ImageFilter.GaussianBlur(SMALL_PRINT_BLUR))
    name = unicodedata.name(emoji, "")  # the font is newer than some Pythons' names
    return _Drawn(blurred, shape, _is_hatched(ink, shape), HUES.intersection(name.split()))


def _enclosed(ink: Image.Image) -> Image.Image:
    """The ink with its holes filled in."""
    solid = ink.point(lambda level: FULL_INK if level > FULL_INK / 2 else NO_INK)
    all_but_holes = solid.copy()
    ImageDraw.floodfill(all_but_holes, (0, 0), FULL_INK)
    return ImageChops.lighter(solid, ImageChops.invert(all_but_holes))


def _is_hatched(ink: Image.Image, shape: Image.Image) -> bool:
    """Whether the inside of the shape blurs to an even grey, and is neither blank nor solid."""
    inside = shape.filter(ImageFilter.MinFilter(2 * RIM + 1))
    if not inside.getbbox():
        return False
    grey = ImageStat.Stat(ink.filter(ImageFilter.GaussianBlur(HATCHING_BLUR)), inside)
    return grey.stddev[0] < EVEN_SPREAD and NOTICEABLE < grey.mean[0] < FULL_INK - NOTICEABLE
