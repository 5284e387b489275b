"""The pages in front of the puzzles."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from puzzlebook.book.cover_keys import Cover
from puzzlebook.book.pages.contents import contents_pages
from puzzlebook.book.pages.decoration import first_characters
from puzzlebook.book.pages.inserts import text_pages
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.pages.page_styles import style_for
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Group, Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Kind, Slot
from puzzlebook.kinds.registry import DEFAULT_KIND, kind_named

COPYRIGHT_TYPE = FontSize(10)
DEDICATION_TYPE = FontSize(18)

DEDICATION_BAND = (0.1, 0.7)  # as shares of the body's height, from the top

# The margin on each side is one part in so many of the area.
DEDICATION_PARTS, EXAMPLE_PARTS = 8, 12


def front_matter(
    plans: list[PuzzlePlan], contents_length: int, layout: PageLayout
) -> Iterator[Page]:
    """The front pages that the book asks for, with a table of contents of so many lines."""
    book, style = layout.book, style_for(plans, layout)
    if book.cover and book.cover.inside:  # which says all that a title page would
        yield Page(later=partial(_cover_marks, book.cover, layout), numbered=False, is_cover=True)
    elif book.title and book.format.has_front_matter:
        yield style.title_page(plans)
    if book.copyright:
        yield _copyright_page(layout)
    if book.dedication:
        yield _dedication_page(layout)
    if book.belongs_to or (book.pupils and book.format.has_front_matter and not book.title):
        yield style.owner_page(plans)
    if book.contents:
        yield from style.other_pages(lambda room: list(contents_pages(contents_length, room)))
    if book.instructions:
        yield from style.other_pages(partial(_instruction_pages, plans))


def _cover_marks(keys: Cover, layout: PageLayout, index: BookIndex) -> Marks:
    from puzzlebook.book.cover import front_of  # slow to import

    trim = layout.from_corner(layout.job.trim_box(1), 1)
    return (Group(front_of(keys, layout, index.puzzles), (trim.left, trim.bottom)),)


def _copyright_page(layout: PageLayout) -> Page:
    book, body = layout.book, layout.body
    block = layout.fit(book.copyright, layout.type(COPYRIGHT_TYPE), body, book.place("copyright"))
    return Page(
        block.draw(body.below(body.bottom + block.height)), numbered=False, takes_credit=True
    )


def _dedication_page(layout: PageLayout) -> Page:
    book, body = layout.book, layout.body
    area = body.inset(body.width / DEDICATION_PARTS, 0).band(*DEDICATION_BAND)
    style = layout.type(DEDICATION_TYPE)
    block = layout.centred(book.dedication, style, area, book.place("dedication"))
    return Page(block.draw_centred(area), numbered=False, on_right=True)


def _instruction_pages(plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """The book's own instructions, or else the built-in ones for each kind that it holds."""
    own = layout.book.instructions
    if isinstance(own, str):
        pages, _ = _how_to_play(layout.style.words["how_to_play"], own, layout)
    else:
        kinds = dict.fromkeys(plan.kind for plan in plans) or [kind_named(DEFAULT_KIND)]
        pages = [page for kind in kinds for page in _with_example(kind, plans, layout)]
    return [replace(page, heading="") for page in pages]  # which keeps them out of the contents


def _with_example(kind: Kind[Any], plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """A kind's built-in instructions, with a solved puzzle under them."""
    words, is_mixed = layout.style.words, len(layout.book.kind_names) > 1
    title = f"{words['how_to_play']}: {words[kind.name]}" if is_mixed else words["how_to_play"]
    (*pages, last), rest = _how_to_play(title, words[kind.instructions], layout)
    box = rest.inset(rest.width / EXAMPLE_PARTS, rest.height / EXAMPLE_PARTS)
    slot = Slot(box, layout.style, is_solved=True)
    example = kind.example(layout.book.seed, first_characters(plans), slot)
    return [*pages, replace(last, marks=last.marks + example)]


def _how_to_play(title: str, text: str, layout: PageLayout) -> tuple[list[Page], Box]:
    return text_pages(title, text, layout, layout.book.place("instructions"))
