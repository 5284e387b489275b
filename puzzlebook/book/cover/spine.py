"""The cover's spine."""

from puzzlebook.book.cover.design import CoverDesign
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Fill, Group, Marks
from puzzlebook.canvas.overhang import with_text_inside
from puzzlebook.core.geometry import Box
from puzzlebook.press.cover_geometry import BLEED
from puzzlebook.press.printers import SMALLEST_TYPE

LARGEST_TYPE = 30  # points
LONGEST_TEXT = 0.85  # as a share of the spine's length
LINE_HEIGHT = 1.3  # ems
RISE = 0.06  # ems above the middle, to allow for descenders
DOWNWARDS = -90  # degrees


def draw_spine(cover: CoverDesign) -> Marks:
    """The title and author on a dark band, or nothing if the smallest type does not fit."""
    book = cover.layout.book
    _, area, _ = cover.geometry.text_areas()
    text = "  ·  ".join(filter(None, (book.title, cover.volume, book.author))).replace("\n", " ")
    ems = max(cover.typeface.width(text, bold=True), 1)
    ems_high = max(cover.typeface.ink(text, bold=True).height, LINE_HEIGHT)
    size = min(area.width / ems_high, LONGEST_TEXT * area.height / ems, LARGEST_TYPE)
    if size < SMALLEST_TYPE or not text:
        return ()
    # A fold may wander, so the band wraps a little way onto the back and the front.
    band = Fill(figures.rectangle(cover.geometry.spine.inset(-BLEED)), cover.dark_color)
    style = TextStyle(cover.typeface, size, bold=True, color=cover.spine_ink)
    lying_flat = Box.at((0, 0), area.height, area.width)
    line = with_text_inside(style.centred(text, (0, RISE * size)), lying_flat)
    return band, Group(line, area.centre, rotation=DOWNWARDS)
