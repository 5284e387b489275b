"""The certificate at the end of a book."""

from puzzlebook.book.pages.decoration import framed, heroes_of, icon_row
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.name_line import name_line
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.pictures import Icon

# Bands are shares of the height inside the border, from the top.
TEXTS = (  # each a built-in word's key, its type and its band
    ("certificate", FontSize(50, bold=True), (0.02, 0.16)),
    ("well_done", FontSize(32, bold=True), (0.37, 0.46)),
    ("awarded", FontSize(17), (0.46, 0.67)),
)
TROPHY_BAND = (0.17, 0.36)
NAME_BAND = (0.67, 0.77)
DATE_BAND = (0.77, 0.87)
HEROES_BAND = (0.91, 0.99)

TROPHY = "🏆"
STARS: list[Icon] = ["⭐"] * 5  # for a book without heroes


def certificate_pages(plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """The certificate, if the book has one. It starts a sheet, so that it can be cut out."""
    if not layout.book.certificate:
        return []
    words = layout.style.words
    marks, area = framed(layout.body, layout)
    for key, spec, band in TEXTS:
        box = area.band(*band)
        marks += layout.centred(words[key], layout.type(spec), box).draw_centred(box)
    marks += (figures.icon(TROPHY, area.band(*TROPHY_BAND)),)
    marks += name_line(words["name"], area.band(*NAME_BAND), layout)
    marks += name_line(words["date"], area.band(*DATE_BAND), layout)
    marks += icon_row(heroes_of(plans) or STARS, area.band(*HEROES_BAND))
    return [Page(marks, heading=words["certificate"], on_right=True, numbered=False)]
