"""TrueType faces: which characters they have, and how wide those are."""

import hashlib
import io
import struct
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from puzzlebook.text.font_files import bundled_font_data

REGULAR, BOLD = "Andika-Regular", "Andika-Bold"
SPARE_REGULAR, SPARE_BOLD = "DejaVuSans", "DejaVuSans-Bold"
EMOJI = "NotoEmoji_700Bold"


@dataclass(frozen=True, eq=False)
class FontFace:
    """Lengths are in ems."""

    data: bytes
    font: TTFont

    @cached_property
    def widths(self) -> dict[str, float]:
        face: Any = self.font.face
        return {
            chr(code): face.charWidths[code] / 1000
            for code, glyph in face.charToGlyph.items()
            if glyph
        }

    def has(self, text: str) -> bool:
        return all(character in self.widths for character in text)

    def width(self, text: str) -> float:
        return sum(self.widths[character] for character in text)


@cache
def bundled(name: str) -> FontFace:
    return _parse(bundled_font_data(name))


def read_face(path: Path) -> FontFace:
    """Raises OSError, or ValueError with the reason."""
    data = path.read_bytes()
    if data.startswith(b"OTTO"):
        raise ValueError("it has PostScript outlines; use the font's TrueType (.ttf) version")
    try:
        return _parse(data)
    except (TTFError, struct.error, LookupError, ValueError, AssertionError) as error:
        raise ValueError(f"it is not a TrueType font that can be embedded ({error})") from error


@lru_cache(maxsize=16)
def _parse(data: bytes) -> FontFace:
    mark = hashlib.sha256(data).hexdigest()[:8]
    font = TTFont(mark, io.BytesIO(data), asciiReadable=False)
    # reportlab takes two files with one PostScript name for one font, so each gets its own.
    face: Any = font.face
    face.name += f"-{mark}".encode()
    return FontFace(data, font)
