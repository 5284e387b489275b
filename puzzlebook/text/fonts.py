"""Font faces: which characters they have, how wide those are, and where their ink lies."""

import hashlib
import io
import struct
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from puzzlebook.core.geometry import Box
from puzzlebook.text.font_files import bundled_font_data
from puzzlebook.text.glyphs import outline

REGULAR = "Andika-Regular"
BOLD = "Andika-Bold"
FALLBACK_REGULAR = "DejaVuSans"
FALLBACK_BOLD = "DejaVuSans-Bold"
EMOJI = "NotoEmoji_700Bold"
ROUNDED, SERIF = "Nunito_900Black", "PlayfairDisplay_700Bold"  # for headings

# The names that a spec may use, each with its regular and its bold face.
FAMILIES = {
    "andika": (REGULAR, BOLD),
    "dejavu": (FALLBACK_REGULAR, FALLBACK_BOLD),
    "nunito": (ROUNDED, ROUNDED),
    "playfair": (SERIF, SERIF),
}

UNITS_PER_EM = 1000  # in reportlab's widths, whatever the font's own grid
POSTSCRIPT_SIGNATURE = b"OTTO"  # the first bytes of an OpenType file that is not TrueType
GLYPH_HEADER = struct.Struct(">2x4h")  # its count of contours, which is skipped, and its box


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

    def ink(self, character: str) -> Box | None:
        """The box round a character's ink, from the start of its baseline. A space has none."""
        face: Any = self.font.face
        glyph = face.charToGlyph[ord(character)]
        start, end = face.glyphPos[glyph : glyph + 2]
        if start == end:
            return None
        table_start, _ = face.get_table_pos("glyf")
        box = Box(*GLYPH_HEADER.unpack_from(self.data, table_start + start))
        # The left bearing decides where the outline is put. reportlab reads it without its sign.
        _, unsigned_bearing = face.hmetrics[glyph]
        left_bearing = int.from_bytes(unsigned_bearing.to_bytes(2), signed=True)
        return box.moved(left_bearing - box.left, 0).scaled(1 / face.unitsPerEm)


class _PostScriptFace(FontFace):
    """A font whose glyphs, unlike TrueType's, do not come with their boxes."""

    def ink(self, character: str) -> Box | None:
        contours = outline(self.data, character)
        points = [point for contour in contours for segment in contour for point in segment]
        return Box.around(points) if points else None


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

        return _PostScriptFace(data, _named_apart(postscript_font(digest, data)))
    return FontFace(data, _named_apart(TTFont(digest, io.BytesIO(data), asciiReadable=False)))


def _named_apart(font: TTFont) -> TTFont:
    """The font with a PostScript name of its own: reportlab takes two with one name for one."""
    face: Any = font.face
    face.name += f"-{font.fontName}".encode()
    return font
