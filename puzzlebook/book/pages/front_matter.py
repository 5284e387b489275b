"""The pages in front of the puzzles."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzlebook.book.pages.contents import contents_pages
from puzzlebook.book.pages.decoration import first_characters, framed, heroes_of, icon_row
from puzzlebook.book.pages.inserts import text_pages
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.title_page import title_page
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Stroke
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Kind, Slot
from puzzlebook.kinds.registry import DEFAULT_KIND

COPYRIGHT_TYPE = FontSize(10)
DEDICATION_TYPE = FontSize(18)
OWNER_TYPE = FontSize(32, bold=True)

# As shares of a height, from the top: of the page's body, ...
DEDICATION_BAND, OWNER_BORDER_BAND = (0.1, 0.7), (0.2, 0.75)
# ... and of the area inside the owner's border.
OWNER_HEADING_BAND, OWNER_LINE_DEPTH, OWNER_HEROES_BAND = (0.05, 0.35), 0.62, (0.78, 0.98)
OWNER_LINE_WIDTH = 1  # points

# The margin on each side is one part in so many of the area.
DEDICATION_PARTS, EXAMPLE_PARTS = 8, 12


def front_matter(
    plans: list[PuzzlePlan], contents_length: int, layout: PageLayout
) -> Iterator[Page]:
    """The front pages that the book asks for, with a table of contents of so many lines."""
    book = layout.book
    if book.title and book.format.has_front_matter:
        yield title_page(plans, layout)
    if book.copyright:
        yield _copyright_page(layout)
    if book.dedication:
        yield _dedication_page(layout)
    if book.belongs_to:
        yield _owner_page(plans, layout)
    if book.contents:
        yield from contents_pages(contents_length, layout)
    if book.instructions:
        yield from _instruction_pages(plans, layout)


def _copyright_page(layout: PageLayout) -> Page:
    book, body = layout.book, layout.body
    block = layout.fit(book.copyright, layout.type(COPYRIGHT_TYPE), body, book.place("copyright"))
    return Page(block.draw(body.below(body.bottom + block.height)), numbered=False)


def _dedication_page(layout: PageLayout) -> Page:
    book, body = layout.book, layout.body
    area = body.inset(body.width / DEDICATION_PARTS, 0).band(*DEDICATION_BAND)
    style = layout.type(DEDICATION_TYPE)
    block = layout.centred(book.dedication, style, area, book.place("dedication"))
    return Page(block.draw_centred(area), numbered=False, on_right=True)


def _owner_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """The page that says "This book belongs to", with a line for a name."""
    marks, area = framed(layout.body.band(*OWNER_BORDER_BAND), layout)
    box = area.band(*OWNER_HEADING_BAND)
    heading = layout.centred(layout.style.words["belongs_to"], layout.type(OWNER_TYPE), box)
    marks += heading.draw_centred(box)
    y = area.top - OWNER_LINE_DEPTH * area.height
    marks += (Stroke(figures.line((area.left, y), (area.right, y)), OWNER_LINE_WIDTH),)
    heroes_from_last = list(reversed(heroes_of(plans)))
    marks += icon_row(heroes_from_last, area.band(*OWNER_HEROES_BAND))
    return Page(marks, numbered=False)


def _instruction_pages(plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """The book's own instructions, or else the built-in ones for each kind that it holds."""
    own = layout.book.instructions
    if isinstance(own, str):
        pages, _ = _how_to_play(own, layout)
    else:
        kinds = dict.fromkeys(plan.kind for plan in plans) or [DEFAULT_KIND]
        pages = [page for kind in kinds for page in _with_example(kind, plans, layout)]
    return [replace(page, heading="") for page in pages]  # which keeps them out of the contents


def _with_example(kind: Kind[Any], plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """A kind's built-in instructions, with a solved puzzle under them."""
    (*pages, last), rest = _how_to_play(layout.style.words[kind.instructions], layout)
    box = rest.inset(rest.width / EXAMPLE_PARTS, rest.height / EXAMPLE_PARTS)
    slot = Slot(box, layout.style, is_solved=True)
    example = kind.example(layout.book.seed, first_characters(plans), slot)
    return [*pages, replace(last, marks=last.marks + example)]


def _how_to_play(text: str, layout: PageLayout) -> tuple[list[Page], Box]:
    title = layout.style.words["how_to_play"]
    return text_pages(title, text, layout, layout.book.place("instructions"))
