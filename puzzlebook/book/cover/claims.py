"""The badges on a front cover: its short claims, and its volume's number."""

from math import ceil
from typing import NamedTuple

from puzzlebook.book.cover.design import CoverDesign, CoverText
from puzzlebook.book.pages.layout import FontSize
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Marks, Path, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box, Point, polar

# In points at scale 1.
DIAMETER, GAP, LINE = 100, 12, 2
CLAIM_TYPE, VOLUME_TYPE = FontSize(23, bold=True), FontSize(26, bold=True)

TEXT_WIDTH, TEXT_HEIGHT = 0.68, 0.62  # as shares of the diameter
TIPS, NOTCH = 20, 0.89  # of a burst: how many, and the radius between two
INNER_RING = 0.92  # of a plain disc's radius
TILTS = (8, -8, -5, 5)  # degrees, for each burst in turn
THINNEST_LINE = 0.8  # points


class ClaimStyle(NamedTuple):
    fill: Color
    ink: Color
    is_burst: bool  # with a toothed edge and a tilt, or else a sober disc


class FrontFoot(NamedTuple):
    marks: Marks
    author: Box  # the place for the author's name
    rest: Box  # what is left above


def front_foot(cover: CoverDesign, area: Box, style: ClaimStyle, author: Point) -> FrontFoot:
    """The badges in the area's bottom corners, and an author's name of this width and height.

    The name stands between the badges if it can, and otherwise under them.
    """
    keys, gap, (width, height) = cover.keys, GAP * cover.scale, author
    texts = [(claim, CLAIM_TYPE, keys.place("badges")) for claim in keys.badges]
    if keys.volume:  # second, so that it takes the right-hand corner
        texts.insert(1, (cover.volume, VOLUME_TYPE, keys.place("volume")))
    on_a_side = ceil(len(texts) / 2)
    diameter = min(DIAMETER * cover.scale, area.width / (2 * on_a_side or 1) - gap)
    name = Box.at((area.centre[0], area.bottom + height / 2), width, height)
    above_name = area.above(name.top + gap) if height else area
    if not texts:
        return FrontFoot((), name, above_name)
    is_between = width + 2 * on_a_side * (diameter + gap) <= area.width
    row = (area if is_between else above_name).inset(diameter / 2)
    badges = _Badges(cover, style, diameter)
    marks: Marks = ()
    for index, (text, size, place) in enumerate(texts):
        inwards = index // 2 * (diameter + gap)
        x = row.right - inwards if index % 2 else row.left + inwards
        marks += badges.draw(text, size, (x, row.bottom), index, place)
    return FrontFoot(marks, name, area.above(max(name.top, row.bottom + diameter / 2) + gap))


class _Badges(NamedTuple):
    cover: CoverDesign
    style: ClaimStyle
    diameter: float

    def draw(self, text: str, size: FontSize, at: Point, turn: int, place: SourcePlace) -> Marks:
        (fill, ink, is_burst), radius = self.style, self.diameter / 2
        line = max(THINNEST_LINE, LINE * self.cover.scale)
        box = Box.at((0, 0), TEXT_WIDTH * self.diameter, TEXT_HEIGHT * self.diameter)
        block = self.cover.fit(text, CoverText(size, ink, share=1), box, place)
        edge = _burst(radius - line) if is_burst else figures.circle((0, 0), radius - line)
        marks: Marks = Fill(edge, fill), Stroke(edge, line, ink), *block.draw_centred(box)
        if not is_burst:
            ring = figures.circle((0, 0), INNER_RING * (radius - line))
            marks += (Stroke(ring, THINNEST_LINE, ink),)
        return (Group(marks, at, rotation=TILTS[turn] if is_burst else 0),)


def _burst(radius: float) -> Path:
    radii = [radius, NOTCH * radius] * TIPS
    return figures.polygon(*(polar(reach, index / len(radii)) for index, reach in enumerate(radii)))
