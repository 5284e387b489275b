"""A picture with transparent parts on a coloured ground, without transparency in the file.

It is laid on the ground's colour, and clipped to the part that shows.
"""

import re
from functools import lru_cache

from PIL.Image import Resampling

from puzzlebook.canvas.marks import Clip, Image, Mark, Path, Pen, Symbol
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box

MASK_SPAN = 600  # pixels along the longer side of the mask, which are also the units of a cut-out
SHOWING_FROM = 64  # of 255, the opacity of a pixel that is kept
OPAQUE = 255
SHOWING_RUN = re.compile(b"\1+")


@lru_cache(maxsize=64)
def cut_out(picture: Picture, ground: Color) -> tuple[Mark, Box] | None:
    """The picture and the box that it fills, or None if it is opaque all over."""
    opacity = picture.rgba().getchannel("A")
    if opacity.getextrema()[0] == OPAQUE:
        return None
    scale = MASK_SPAN / max(picture.width, picture.height)
    box = Box(0, 0, picture.width * scale, picture.height * scale)
    mask = opacity.resize(
        (max(1, round(box.width)), max(1, round(box.height))), Resampling.BILINEAR
    )
    showing = mask.point(lambda value: value >= SHOWING_FROM).tobytes()
    return Symbol((Clip(_runs(showing, mask.width), (Image(picture, box, ground),)),)), box


def _runs(showing: bytes, width: int) -> Path:
    """A thin rectangle for each run of pixels that show. The rows are given from the top."""
    pen = Pen()
    for y, start in enumerate(reversed(range(0, len(showing), width))):
        for run in SHOWING_RUN.finditer(showing[start : start + width]):
            left, right = run.span()
            pen.through((left, y), (right, y), (right, y + 1), (left, y + 1)).add("Z")
    return pen.path()
