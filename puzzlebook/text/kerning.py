"""How much closer or farther a font wants each pair of letters to stand."""

from functools import lru_cache
from typing import Any

import uharfbuzz

from puzzlebook.text.fonts import FontFace

ONE_GLYPH_EACH = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl"), False)


def kerning(face: FontFace, text: str) -> list[float]:
    """What is added to the width of each character, in ems."""
    kerned, plain = (_advances(face, text, is_kerned) for is_kerned in (True, False))
    if len(kerned) != len(text):  # the font has joined some all the same
        return [0] * len(text)
    return [a - b for a, b in zip(kerned, plain, strict=True)]


def _advances(face: FontFace, text: str, is_kerned: bool) -> list[float]:
    font, buffer = _font(face), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, ONE_GLYPH_EACH | {"kern": is_kerned})
    return [position.x_advance / font.face.upem for position in buffer.glyph_positions]


@lru_cache(maxsize=16)
def _font(face: FontFace) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(face.data))
