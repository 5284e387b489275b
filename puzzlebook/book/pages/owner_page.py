"""The page that says "This book belongs to", with a line for a name."""

from puzzlebook.book.pages.decoration import framed, heroes_of, icon_row
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan, printed_name
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE
from puzzlebook.canvas.marks import Stroke
from puzzlebook.core.geometry import Box

HEADING_TYPE, NAME_TYPE = FontSize(32, bold=True), FontSize(28)

# As shares of a height, from the top: of the page's body, and of the area inside the border.
BORDER_BAND = (0.2, 0.75)
HEADING_BAND, LINE_DEPTH, HEROES_BAND = (0.05, 0.35), 0.62, (0.78, 0.98)

LINE_WIDTH = 1  # points


def owner_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    marks, area = framed(layout.body.band(*BORDER_BAND), layout)
    box = area.band(*HEADING_BAND)
    heading = layout.centred(layout.style.words["belongs_to"], layout.type(HEADING_TYPE), box)
    marks += heading.draw_centred(box)
    y = area.top - LINE_DEPTH * area.height
    marks += (Stroke(figures.line((area.left, y), (area.right, y)), LINE_WIDTH),)
    above_line = Box(area.left, y, area.right, box.bottom)
    name = layout.centred(printed_name(plans), layout.type(NAME_TYPE), above_line)
    marks += name.draw(above_line.below(y + name.height), CENTRE)
    heroes_from_last = list(reversed(heroes_of(plans)))
    marks += icon_row(heroes_from_last, area.band(*HEROES_BAND), layout)
    return Page(marks, numbered=False)
