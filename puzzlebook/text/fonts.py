"""Fonts' faces: which characters they have, and how wide those are."""

import hashlib
import io
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from puzzlebook.text.font_files import bundled_font_data

REGULAR = "Andika-Regular"
BOLD = "Andika-Bold"
FALLBACK_REGULAR = "DejaVuSans"
FALLBACK_BOLD = "DejaVuSans-Bold"
EMOJI = "NotoEmoji_700Bold"

UNITS_PER_EM = 1000  # in reportlab's widths, whatever the font's own grid
POSTSCRIPT_SIGNATURE = b"OTTO"  # the first bytes of an OpenType file that is not TrueType


@dataclass(frozen=True, eq=False)
class FontFace:
    """One font, as its file's bytes and as reportlab read it. Lengths are in ems."""

    data: bytes
    font: TTFont

    @cached_property
    def widths(self) -> dict[str, float]:
        """The width of each character that the font has."""
        face: Any = self.font.face
        return {
            chr(code): face.charWidths[code] / UNITS_PER_EM
            for code, glyph in face.charToGlyph.items()
            if glyph  # glyph 0 is the box that stands for a missing character
        }

    def has(self, text: str) -> bool:
        return all(character in self.widths for character in text)

    def width(self, text: str) -> float:
        return sum(self.widths[character] for character in text)


@cache
def bundled(name: str) -> FontFace:
    return _parse(bundled_font_data(name))


def read_face(path: Path) -> FontFace:
    """The face in a user's font file. Raises OSError, or ValueError with the reason."""
    data = path.read_bytes()
    try:
        return _parse(data)
    except Exception as error:  # neither library keeps to its own errors on a damaged file
        raise ValueError(f"it is not a .ttf or .otf font that can be embedded ({error})") from error


@lru_cache(maxsize=16)
def _parse(data: bytes) -> FontFace:
    digest = hashlib.sha256(data).hexdigest()[:8]
    if data.startswith(POSTSCRIPT_SIGNATURE):
        from puzzlebook.text.postscript_fonts import postscript_font  # slow to import

        font = postscript_font(digest, data)
    else:
        font = TTFont(digest, io.BytesIO(data), asciiReadable=False)
    # reportlab takes two files with one PostScript name for one font, so each gets its own.
    face: Any = font.face
    face.name += f"-{digest}".encode()
    return FontFace(data, font)
