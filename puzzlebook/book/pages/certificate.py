"""The certificate at the end of a book."""

from puzzlebook.book.pages.award import IN_BORDER, award
from puzzlebook.book.pages.decoration import framed, heroes_of, icon_row
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan, printed_name
from puzzlebook.canvas.pictures import Icon

HEADING_TYPE = FontSize(50, bold=True)
HEADING_BAND, HEROES_BAND = (0.02, 0.16), (0.91, 0.99)  # of the height inside the border
STARS: list[Icon] = ["⭐"] * 5  # for a book without heroes


def certificate_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """It starts a sheet, so that it can be cut out."""
    heading = layout.style.words["certificate"]
    marks, area = framed(layout.body, layout)
    box = area.band(*HEADING_BAND)
    marks += layout.centred(heading, layout.type(HEADING_TYPE), box).draw_centred(box)
    marks += award(area, IN_BORDER, printed_name(plans), layout)
    marks += icon_row(heroes_of(plans) or STARS, area.band(*HEROES_BAND), layout)
    return Page(marks, heading=heading, on_right=True, numbered=False)
