"""Simple figures: lines, boxes, discs, stars, arrows and emoji."""

from functools import cache, lru_cache
from itertools import pairwise
from math import atan2, ceil, cos, hypot, pi, sin, tan

from puzzlebook.canvas.cut_outs import cut_out
from puzzlebook.canvas.marks import Clip, Fill, Group, Image, Mark, Marks, Path, Pen, Stroke
from puzzlebook.canvas.pictures import Picture
from puzzlebook.canvas.vector_pictures import VectorPicture
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import Box, Point, left_of, offset, polar, step
from puzzlebook.text import fonts
from puzzlebook.text.glyphs import outline

# An arrow's measurements, as shares of its length.
ARROW_HEAD = 0.27  # half the head's width
ARROW_SHAFT = 0.07  # half the shaft's width
ARROW_NECK = 0.5  # from the tail to where the head begins

STAR_TIPS = 5
STARS_IN_A_RATING = 5
RATING_IN_LINE_WIDTHS = 110  # the width of a row of stars, over that of their outline
RATING_IN_RADII = 10.6  # the same over a star's radius; 10 would leave no gaps

EM = 10  # glyphs are kept at this size, where a hundredth is finer than the font's own grid


def line(*points: Point) -> Path:
    return Pen().through(*points).path()


def polygon(*points: Point) -> Path:
    return Pen().through(*points).add("Z").path()


def arc(pen: Pen, centre: Point, start: Point, sweep: float) -> Pen:
    """Go on from `start` around the centre, anticlockwise, by an angle in radians."""
    dx, dy = offset(centre, start)
    radius = hypot(dx, dy)
    start_angle = atan2(dy, dx)
    # A cubic curve follows a circle well for up to a quarter turn. Rounding must not add a piece.
    pieces = max(1, ceil(abs(sweep) / (pi / 2) - 1e-9))
    handle = 4 / 3 * tan(sweep / pieces / 4) * radius  # from an end to its control point
    angles = [start_angle + sweep * index / pieces for index in range(pieces + 1)]
    spokes = [(cos(angle), sin(angle)) for angle in angles]
    for first, second in pairwise(spokes):
        begin, end = step(centre, first, radius), step(centre, second, radius)
        pen.add("C", step(begin, left_of(first), handle), step(end, left_of(second), -handle), end)
    return pen


def circle(centre: Point, radius: float) -> Path:
    start = centre[0] + radius, centre[1]
    return arc(Pen().through(start), centre, start, 2 * pi).add("Z").path()


def rectangle(box: Box, radius: float = 0) -> Path:
    """The outline of the box, with its corners rounded to the radius."""
    left, bottom, right, top = box.inset(radius)
    corners = [(right, bottom), (right, top), (left, top), (left, bottom)]
    if not radius:
        return polygon(*corners)
    pen = Pen()
    for corner, heading in zip(corners, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True):
        start = step(corner, heading, radius)
        pen.add("L" if pen.verbs else "M", start)
        arc(pen, corner, start, pi / 2)
    return pen.add("Z").path()


def star(centre: Point, radius: float) -> Path:
    """A star with one tip straight up. Its notches lie at half the radius."""
    corners = []
    for index in range(2 * STAR_TIPS):
        heading = polar(1, 1 / 4 + index / (2 * STAR_TIPS))
        is_tip = index % 2 == 0
        corners.append(step(centre, heading, radius if is_tip else radius / 2))
    return polygon(*corners)


def rating(
    box: Box, earned: int, thinnest: float, fill: Color = BLACK, line: Color = BLACK
) -> Marks:
    """A rating: a row of stars across the box, of which the earned ones are solid."""
    line_width = max(thinnest, box.width / RATING_IN_LINE_WIDTHS)
    shape = star((0, 0), box.width / RATING_IN_RADII - line_width / 2)
    hollow = (Stroke(shape, line_width, line),)
    solid = (Fill(shape, fill), *hollow)
    slots = box.split(columns=STARS_IN_A_RATING, rows=1, gap=0)
    return tuple(
        Group(solid if index < earned else hollow, slot.centre) for index, slot in enumerate(slots)
    )


def arrow(tail: Point, heading: Point, length: float) -> Path:
    """The outline of an arrow, to be filled."""

    def placed(along: float, across: float) -> Point:
        on_axis = step(tail, heading, along * length)
        return step(on_axis, left_of(heading), across * length)

    left_side = [(0, ARROW_SHAFT), (ARROW_NECK, ARROW_SHAFT), (ARROW_NECK, ARROW_HEAD)]
    tip = (1, 0)
    right_side = [(along, -across) for along, across in reversed(left_side)]
    return polygon(*(placed(*corner) for corner in [*left_side, tip, *right_side]))


@lru_cache(maxsize=1024)
def glyph(face: fonts.FontFace, character: str | int) -> Path:
    """The outline of a character or numbered glyph at the size EM, from its baseline's start."""
    pen = Pen()
    for contour in outline(face.data, character):
        start, *segments = ([(x * EM, y * EM) for x, y in points] for points in contour)
        pen.add("M", *start)
        for points in segments:
            pen.add("L" if len(points) == 1 else "C", *points)
        pen.add("Z")
    return pen.path()


def icon(source: str | Picture, box: Box, ground: Color | None = None) -> Mark:
    """An emoji or a picture, as large as the box allows.

    With a `ground`, that shows through a picture's transparent parts. Without, they are white.
    """
    target = box.fitted(*proportions(source))
    if isinstance(source, str):
        path, ink = _emoji(source)
        return moved_onto((Fill(path),), ink, target)
    if isinstance(source, VectorPicture):
        return moved_onto((source.symbol,), Box(0, 0, source.width, source.height), target)
    if ground and (cut := cut_out(source, ground)):
        return moved_onto(cut[:1], cut[1], target)
    return Image(source, target)


def filling(picture: Picture, box: Box, ground: Color = WHITE) -> Mark:
    """A picture that fills the box. What sticks out is cropped."""
    if not isinstance(picture, VectorPicture):
        return Image(picture, box, ground)
    whole = icon(picture, box.filled(picture.width, picture.height))
    return Clip(rectangle(box), (Fill(rectangle(box), ground), whole))


def moved_onto(marks: Marks, own: Box, target: Box) -> Group:
    """The marks, scaled and moved from their own box to another of the same proportions."""
    scale = target.width / own.width
    return Group(marks, (target.left - own.left * scale, target.bottom - own.bottom * scale), scale)


def ellipse(box: Box) -> Path:
    (x, y), width, height = box.centre, box.width, box.height
    verbs, points = _em_circle()
    stretched = [(x + a * width / 2 / EM, y + b * height / 2 / EM) for a, b in points]
    return Pen().add(verbs, *stretched).path()


@cache
def _em_circle() -> tuple[str, list[Point]]:
    """The verbs and the points of a circle whose radius is one EM."""
    path = circle((0, 0), EM)
    return path.verbs, [point for _, points in path.segments() for point in points]


def proportions(source: str | Picture) -> Point:
    """The width and height of an emoji or a picture. Only their ratio means anything."""
    if isinstance(source, Picture):
        return source.width, source.height
    _, ink = _emoji(source)
    return ink.width, ink.height


@lru_cache(maxsize=1024)
def _emoji(character: str) -> tuple[Path, Box]:
    """An emoji's outline, and the box around its ink."""
    path = glyph(fonts.bundled(fonts.EMOJI), character)
    return path, Box.around(point for _, points in path.segments() for point in points)
