"""The order of a book's pages, with the blanks that printing calls for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from puzzlebook.book.insert_keys import Chapter
from puzzlebook.book.pages.answer_pages import answer_pages
from puzzlebook.book.pages.front_and_back import certificate, front_matter
from puzzlebook.book.pages.inserts import doodle_page, insert_pages
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import BLANK, Page
from puzzlebook.book.pages.puzzle_pages import misfits, puzzle_page
from puzzlebook.book.planning import BookPlan, PuzzlePlan, plans_of
from puzzlebook.core.errors import refuse


@dataclass(frozen=True)
class Pagination:
    layout: PageLayout
    pages: list[Page]
    key: list[Page]  # the answers, if they are a file of their own


def paginate(parts: BookPlan, layout: PageLayout, key_apart: bool = False) -> Pagination:
    """A thicker book has a wider gutter, which can make it thicker still, so this may repeat."""
    while True:
        body = list(_body(parts, layout))
        refuse(misfits(body))
        answers = answer_pages(plans_of(parts), layout)
        pages = _bound(parts, body, [] if key_apart else answers, layout)
        settled = replace(layout, page_count=len(pages))
        if settled.gutter <= layout.gutter:
            return Pagination(layout, pages, answers if key_apart else [])
        layout = settled


def contents_of(pages: list[Page], parts: BookPlan) -> list[tuple[str, int]]:
    """Headings with their pages. A book without chapters lists its puzzles instead."""
    by_chapter = any(isinstance(part, Chapter) for part in parts)
    lines = []
    for number, page in enumerate(pages, 1):
        titles = [page.heading, *(() if by_chapter else (plan.title for plan in page.puzzles))]
        lines += [(title, number) for title in titles if title]
    return lines


def _body(parts: BookPlan, layout: PageLayout) -> Iterator[Page]:
    page: list[PuzzlePlan] = []
    for position, part in enumerate(parts):
        if page and not (isinstance(part, PuzzlePlan) and _shares_page(part, page)):
            yield puzzle_page(page, layout)
            page = []
        if isinstance(part, PuzzlePlan):
            page.append(part)
        else:
            following = takewhile(
                lambda later: not isinstance(later, Chapter), parts[position + 1 :]
            )
            yield from insert_pages(part, plans_of(list(following)), layout)
    if page:
        yield puzzle_page(page, layout)


def _shares_page(plan: PuzzlePlan, page: list[PuzzlePlan]) -> bool:
    return not plan.opens_entry and len(page) < plan.keys.per_page == page[0].keys.per_page


def _bound(
    parts: BookPlan, body: list[Page], answers: list[Page], layout: PageLayout
) -> list[Page]:
    book, plans = layout.book, plans_of(parts)
    closing = certificate(plans, layout)
    listed = len(contents_of([*body, *answers, *closing], parts))
    front = front_matter(plans, listed, layout)
    if book.format.key_is_for_teacher:
        answers = _opening_on_right(answers)
    return _spaced([*front, *_opening_on_right(body), *answers, *closing], layout)


def _opening_on_right(pages: list[Page]) -> list[Page]:
    return [replace(page, on_right=True) for page in pages[:1]] + pages[1:]


def _spaced(wanted: list[Page], layout: PageLayout) -> list[Page]:
    printer, one_sided = layout.book.printer_rules, layout.book.sides == "single"
    filler = doodle_page(layout) if printer.blank_share < 1 else BLANK
    pages: list[Page] = []
    for page in wanted:
        backs_a_puzzle = one_sided and (page.puzzles or (pages and pages[-1].puzzles))
        if len(pages) % 2 and (page.on_right or (backs_a_puzzle and not page.is_blank)):
            pages.append(filler if backs_a_puzzle else BLANK)
        pages.append(page)
    if printer.last_page_blank and not pages[-1].is_blank:
        pages.append(BLANK)
    return [*pages, BLANK] if printer.is_shop and len(pages) % 2 else pages
