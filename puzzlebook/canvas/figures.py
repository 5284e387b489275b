"""Simple figures: lines, boxes, discs, stars, arrows and emoji."""

from functools import lru_cache
from math import atan2, ceil, cos, hypot, pi, sin, tan

from puzzlebook.canvas.marks import Fill, Group, Image, Mark, Marks, Path, Pen, Stroke
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import Box, Point, left_of, offset, polar, step
from puzzlebook.text import fonts
from puzzlebook.text.glyphs import outline

ARROW_HEAD = 0.27  # half its width, as a share of the arrow's length
EM = 10  # glyphs are kept at this size, where a hundredth is finer than the font's own grid


def line(*points: Point) -> Path:
    return Pen().through(*points).path()


def polygon(*points: Point) -> Path:
    return Pen().through(*points).add("Z").path()


def arc(pen: Pen, centre: Point, start: Point, sweep: float) -> Pen:
    """Go on from `start` around the centre, anticlockwise, by an angle in radians."""
    dx, dy = offset(centre, start)
    radius, angle = hypot(dx, dy), atan2(dy, dx)
    pieces = max(1, ceil(abs(sweep) / (pi / 2) - 1e-9))
    handle = 4 / 3 * tan(sweep / pieces / 4) * radius
    for i in range(pieces):
        a, b = ((cos(t), sin(t)) for t in (angle + sweep * j / pieces for j in (i, i + 1)))
        begin, end = step(centre, a, radius), step(centre, b, radius)
        pen.add("C", step(begin, left_of(a), handle), step(end, left_of(b), -handle), end)
    return pen


def circle(centre: Point, radius: float) -> Path:
    start = centre[0] + radius, centre[1]
    return arc(Pen().through(start), centre, start, 2 * pi).add("Z").path()


def rectangle(box: Box, radius: float = 0) -> Path:
    left, bottom, right, top = box.inset(radius)
    corners = [(right, bottom), (right, top), (left, top), (left, bottom)]
    if not radius:
        return polygon(*corners)
    pen = Pen()
    for corner, heading in zip(corners, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True):
        start = step(corner, heading, radius)
        arc(pen.add("L" if pen.verbs else "M", start), corner, start, pi / 2)
    return pen.add("Z").path()


def star(centre: Point, radius: float) -> Path:
    points = (step(centre, polar(1, 0.25 + i / 10), radius / (1 + i % 2)) for i in range(10))
    return polygon(*points)


def stars(box: Box, earned: int, thinnest: float) -> Marks:
    """Five across the box, the earned ones solid."""
    width = max(thinnest, box.width / 110)
    shape = star((0, 0), box.width / 10.6 - width / 2)
    places = [slot.centre for slot in box.split(5, 1, 0)]
    solid, hollow = (Fill(shape), Stroke(shape, width)), (Stroke(shape, width),)
    return tuple(Group(solid if i < earned else hollow, at) for i, at in enumerate(places))


def arrow(tail: Point, heading: Point, length: float) -> Path:
    side = [(0, 0.07), (0.5, 0.07), (0.5, ARROW_HEAD)]
    corners = [*side, (1, 0), *((along, -across) for along, across in reversed(side))]
    across = left_of(heading)
    return polygon(*(step(step(tail, heading, a * length), across, b * length) for a, b in corners))


@lru_cache(maxsize=1024)
def glyph(face: fonts.FontFace, character: str) -> Path:
    pen = Pen()
    for contour in outline(face.data, character):
        for index, points in enumerate(contour):
            verb = "M" if index == 0 else "L" if len(points) == 1 else "C"
            pen.add(verb, *((x * EM, y * EM) for x, y in points))
        pen.add("Z")
    return pen.path()


def icon(source: str | Picture, box: Box, color: Color = BLACK) -> Mark:
    """An emoji or a picture, as large as the box allows."""
    target = box.fitted(*proportions(source))
    if isinstance(source, Picture):
        return Image(source, target)
    path, ink = _emoji(source)
    scale = target.width / ink.width
    at = target.left - ink.left * scale, target.bottom - ink.bottom * scale
    return Group((Fill(path, color),), at, scale)


def proportions(source: str | Picture) -> Point:
    shape = source if isinstance(source, Picture) else _emoji(source)[1]
    return shape.width, shape.height


@lru_cache(maxsize=1024)
def _emoji(character: str) -> tuple[Path, Box]:
    path = glyph(fonts.bundled(fonts.EMOJI), character)
    return path, Box.around(point for _, points in path.segments() for point in points)
