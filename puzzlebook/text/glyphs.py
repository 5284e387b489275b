"""The outlines of a font's characters. A font is given as the bytes of its file."""

import io
from functools import lru_cache
from typing import Any

from puzzlebook.core.geometry import Point, between

# A closed contour is its first point, then lines (one point) and cubic curves (three points).
Contour = list[tuple[Point, ...]]


def has_glyph(font: bytes, character: str) -> bool:
    return ord(character) in _tables(font).getBestCmap()


@lru_cache(maxsize=1024)
def outline(font: bytes, glyph: str | int) -> list[Contour]:
    """The contours of a character or a numbered glyph, in ems from the start of the baseline."""
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    tables = _tables(font)
    glyphs = tables.getGlyphSet()
    pen = DecomposingRecordingPen(glyphs)
    if isinstance(glyph, int):
        glyphs[tables.getGlyphName(glyph)].draw(pen)
    elif not glyph.isspace():  # reportlab lends a no-break space to fonts that have none
        glyphs[tables.getBestCmap()[ord(glyph)]].draw(pen)
    return _contours(pen.value, tables["head"].unitsPerEm)


def _contours(commands: list[tuple[str, Any]], units_per_em: int) -> list[Contour]:
    """The contours that a fontTools pen recorded."""
    contours: list[Contour] = []
    for verb, arguments in commands:
        points = [(x / units_per_em, y / units_per_em) for x, y in filter(None, arguments)]
        if arguments and arguments[-1] is None:  # a contour of control points alone
            start = between(points[-1], points[0])
            points.append(start)
            contours.append([(start,)])
        if verb == "moveTo":
            contours.append([(points[0],)])
        elif verb == "curveTo":  # PostScript's curves are cubic already
            contours[-1].append(tuple(points))
        elif points:
            last_segment = contours[-1][-1]
            contours[-1] += _segments(last_segment[-1], points)
    return contours


@lru_cache(maxsize=16)
def _tables(font: bytes) -> Any:
    from fontTools.ttLib import TTFont  # slow to import, and a book of arrows never needs it

    return TTFont(io.BytesIO(font))


def _segments(start: Point, points: list[Point]) -> Contour:
    """A line, or a run of TrueType's quadratic curves as cubic ones.

    TrueType implies a point on the curve halfway between two control points.
    """
    *controls, last = points
    if not controls:
        return [(last,)]
    ends = [*map(between, controls, controls[1:]), last]
    return [
        (between(begin, control, 2 / 3), between(end, control, 2 / 3), end)
        for begin, control, end in zip([start, *ends], controls, ends, strict=False)
    ]
