"""The title page."""

from puzzlebook.book.pages.decoration import (
    first_characters,
    framed,
    heroes_of,
    icon_row,
    ornaments_of,
)
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan, printed_name
from puzzlebook.canvas.lettering import CENTRE
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot

TITLE_TYPE = FontSize(66, bold=True)
SUBTITLE_TYPE = FontSize(21)
AUTHOR_TYPE = FontSize(19, bold=True)

# Shares and bands are of the height that is still free when each thing is placed.
USED_BAND = (0.03, 1)
TITLE_SHARE, SUBTITLE_SHARE, AUTHOR_SHARE = 0.3, 0.16, 0.1
LONG_TITLE_SHARE = 0.55  # for either title, if it is too long even in the smallest type
ABOVE_HEROES_BAND, HEROES_BAND = (0, 0.84), (0.85, 0.96)
EMBLEM_BAND = (0.05, 0.95)

AUTHOR_STRETCH = 1.7  # times its share, for a long name in the smallest type
TITLE_GAP = 4  # points under either title


def title_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """The titles at the top, the author at the bottom, and an emblem in what they leave."""
    book = layout.book
    marks, area = framed(layout.body, layout)
    titles, rest = _titles(area.band(*USED_BAND), layout)
    marks += titles

    author = layout.centred(
        byline(plans, layout),
        layout.type(AUTHOR_TYPE),
        area.band(0, AUTHOR_SHARE),
        book.place("author"),
        AUTHOR_STRETCH,
    )
    author_top = rest.bottom + author.height
    marks += author.draw(rest.below(author_top), CENTRE)
    rest = rest.above(author_top)

    if other_heroes := heroes_of(plans)[1:]:  # the first is in the emblem
        marks += icon_row(other_heroes, rest.band(*HEROES_BAND), layout)
        rest = rest.band(*ABOVE_HEROES_BAND)
    slot = Slot(rest.band(*EMBLEM_BAND), layout.style, is_solved=True)
    marks += ornaments_of(plans).emblem(book.seed, first_characters(plans), slot)
    return Page(marks, numbered=False)


def byline(plans: list[PuzzlePlan], layout: PageLayout) -> str:
    """The author's name, under that of any pupil whose book it is."""
    return f"{printed_name(plans)}\n{layout.book.author}".strip()


def _titles(area: Box, layout: PageLayout) -> tuple[Marks, Box]:
    """The title and the subtitle, and the area that is left under them."""
    book = layout.book
    marks: Marks = ()
    for text, spec, share, place in (
        (book.title, TITLE_TYPE, TITLE_SHARE, book.place("title")),
        (book.subtitle, SUBTITLE_TYPE, SUBTITLE_SHARE, book.place("subtitle")),
    ):
        stretch = LONG_TITLE_SHARE / share
        block = layout.centred(text, layout.type(spec), area.band(0, share), place, stretch)
        marks += block.draw(area, CENTRE)
        area = area.below(area.top - block.height - TITLE_GAP)
    return marks, area
