"""OpenType fonts with PostScript (CFF) outlines, for reportlab, which embeds only TrueType.

Only the characters that a book prints are converted, since a Chinese font has tens of thousands.
"""

import io
import logging
from collections.abc import Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont as FontTables
from reportlab.pdfbase.ttfonts import TTFont, TTFontFace

logging.getLogger("fontTools").setLevel(logging.ERROR)  # its notes on harmless oddities

MOST_ERROR = 0.0005  # ems by which a converted curve may stray
MISSING_GLYPH = ".notdef"
KEPT_TABLES = ("name", "OS/2", "post")  # names, the maker's terms for embedding, and style
# The box round all glyphs, bold or italic, and the dates, which would otherwise be the clock's.
KEPT_HEADER_FIELDS = ("xMin", "yMin", "xMax", "yMax", "macStyle", "created", "modified")


def postscript_font(name: str, data: bytes) -> TTFont:
    """The font in the file's data, as reportlab can measure and embed it."""
    source = FontTables(io.BytesIO(data))
    characters = source.getBestCmap()
    blank = TTGlyphPen(None).glyph()
    widths_only = _truetype_file(source, characters, dict.fromkeys(_names(characters), blank))
    font = TTFont(name, io.BytesIO(widths_only), asciiReadable=False)
    font.face = _ConvertingFace(widths_only, source)
    return font


class _ConvertingFace(TTFontFace):
    """A face that has every character's width, and gets its outline only when it is embedded."""

    def __init__(self, widths_only: bytes, source: Any) -> None:
        super().__init__(io.BytesIO(widths_only))
        self.source = source
        self.outlines = source.getGlyphSet()
        self.most_error = MOST_ERROR * source["head"].unitsPerEm

    def makeSubset(self, subset: Sequence[int]) -> bytes:  # noqa: N802 (reportlab's name)
        """A TrueType file of the characters with these codes."""
        known = self.source.getBestCmap()
        # reportlab prints a no-break space as a space, so that is always wanted.
        characters = {code: known[code] for code in (ord(" "), *subset) if code in known}
        glyphs = {name: self._converted(name) for name in _names(characters)}
        face: Any = TTFontFace(io.BytesIO(_truetype_file(self.source, characters, glyphs)))
        return bytes(face.makeSubset(subset))

    def _converted(self, name: str) -> Any:
        """A glyph with its cubic curves made quadratic, and turning the way that TrueType's do."""
        recording = DecomposingRecordingPen(self.outlines)
        self.outlines[name].draw(recording)
        pen = TTGlyphPen(None)
        recording.replay(Cu2QuPen(pen, self.most_error, reverse_direction=True))
        return pen.glyph()


def _names(characters: dict[int, str]) -> list[str]:
    """The glyphs that a font of these characters needs. The one for a missing character leads."""
    return [MISSING_GLYPH, *characters.values()]


def _truetype_file(source: Any, characters: dict[int, str], glyphs: dict[str, Any]) -> bytes:
    """A TrueType file of these glyphs, with the source's names and measurements."""
    head, widths = source["head"], source["hmtx"]
    builder = FontBuilder(head.unitsPerEm)
    builder.updateHead(**{field: getattr(head, field) for field in KEPT_HEADER_FIELDS})
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(characters, allowFallback=True)
    builder.setupGlyf(glyphs)
    metrics = {name: (widths[name][0], glyph.xMin) for name, glyph in glyphs.items()}
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    for tag in KEPT_TABLES:
        builder.font[tag] = source[tag]
    output = io.BytesIO()
    builder.save(output)
    return output.getvalue()
