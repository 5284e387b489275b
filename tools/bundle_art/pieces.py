"""A picture's marks as plain pieces: each one colour, in one part, with no clip or stroke."""

import pathops

from puzzlebook.canvas.marks import Clip, Fill, Marks, Path, Pen, Stroke, Symbol
from puzzlebook.core.geometry import Box, between

SMALLEST_PIECE = 4  # square units of a picture that is 1,000 across
MITRE_LIMIT = 4


def pieces_of(marks: Marks, clip: pathops.Path | None = None) -> list[tuple[pathops.Path, Fill]]:
    """Each piece's outline, and the mark that gives its colour."""
    pieces = []
    for mark in marks:
        if isinstance(mark, Symbol):
            pieces += pieces_of(mark.marks, clip)
        elif isinstance(mark, Clip):
            pieces += pieces_of(mark.marks, _cut(_skia(mark.path, mark.is_even_odd), clip))
        else:
            pieces += ((part, mark) for part in _parts(_cut(_area(mark), clip)))
    return pieces


def union(outlines: list[pathops.Path]) -> pathops.Path:
    whole = pathops.Path()
    for outline in outlines:
        whole = pathops.op(whole, outline, pathops.PathOp.UNION)
    return whole


def as_path(outline: pathops.Path, box: Box, scale: float) -> Path:
    """The outline, measured from the box's corner and scaled."""
    pen, here = Pen(), (0, 0)
    for verb, points in outline:
        placed = [((x - box.left) * scale, (y - box.bottom) * scale) for x, y in points]
        if verb == pathops.PathVerb.QUAD:
            control, end = placed
            placed = [between(here, control, 2 / 3), between(end, control, 2 / 3), end]
        pen.add(
            "M" if verb == pathops.PathVerb.MOVE else {0: "Z", 1: "L", 3: "C"}[len(placed)], *placed
        )
        here = placed[-1] if placed else here
    return pen.path()


def _skia(path: Path, is_even_odd: bool = False) -> pathops.Path:
    rule = pathops.FillType.EVEN_ODD if is_even_odd else pathops.FillType.WINDING
    outline = pathops.Path(fillType=rule)
    draw = {"M": outline.moveTo, "L": outline.lineTo, "C": outline.cubicTo, "Z": outline.close}
    for verb, points in path.segments():
        draw[verb](*(number for point in points for number in point))
    return outline


def _area(mark: Fill | Stroke) -> pathops.Path:
    if isinstance(mark, Fill):
        return _skia(mark.path, mark.is_even_odd)
    outline = _skia(mark.path)
    cap = pathops.LineCap.BUTT_CAP if mark.is_blunt else pathops.LineCap.ROUND_CAP
    join = pathops.LineJoin.MITER_JOIN if mark.is_mitred else pathops.LineJoin.ROUND_JOIN
    outline.stroke(mark.width, cap, join, MITRE_LIMIT)
    outline.convertConicsToQuads()
    return outline


def _cut(outline: pathops.Path, clip: pathops.Path | None) -> pathops.Path:
    """The outline within the clip, with its holes running the other way round."""
    if clip is None:
        return pathops.simplify(outline)
    return pathops.op(outline, clip, pathops.PathOp.INTERSECTION)


def _parts(outline: pathops.Path) -> list[pathops.Path]:
    """Each outer contour, with the holes that lie in it."""
    contours = [contour for contour in outline.contours if contour.area >= SMALLEST_PIECE]
    outers = [contour for contour in contours if not contour.clockwise]
    parts = [pathops.Path(outer) for outer in outers]
    for hole in (contour for contour in contours if contour.clockwise):
        holding = [i for i, outer in enumerate(outers) if outer.contains(hole.firstPoints[0])]
        if holding:
            parts[min(holding, key=lambda index: outers[index].area)].addPath(hole)
    return parts
