"""The order of a book's pages, with the blanks that printing calls for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from puzzlebook.book.insert_entries import Chapter
from puzzlebook.book.pages.answer_pages import answer_pages
from puzzlebook.book.pages.booklet import PAGES_PER_SHEET, SIDES
from puzzlebook.book.pages.contents import contents_of
from puzzlebook.book.pages.front_matter import front_matter
from puzzlebook.book.pages.inserts import doodle_page, insert_pages
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import BLANK, Page
from puzzlebook.book.pages.page_styles import style_for
from puzzlebook.book.pages.puzzle_pages import puzzle_page
from puzzlebook.book.planning import BookPlan, PuzzlePlan, plans_of
from puzzlebook.kinds.interface import Slot
from puzzlebook.press.printers import Printer


class Volume(NamedTuple):
    """Pages that are bound together, and numbered from 1."""

    parts: BookPlan
    pages: list[Page]


@dataclass(frozen=True)
class Pagination:
    """A book's pages in order, and the layout that they were made with."""

    layout: PageLayout
    volumes: list[Volume]  # one, or else one for each pupil and one for the answers
    key: list[Page]  # the answers, if they are a file of their own

    @property
    def pages(self) -> list[Page]:
        return [page for volume in self.volumes for page in volume.pages]

    @property
    def slots(self) -> dict[PuzzlePlan, Slot]:
        """Each puzzle's own slot, in the book's order."""
        return {plan: page.slots[plan] for page in self.pages for plan in page.puzzles}


def paginate(copies: list[BookPlan], layout: PageLayout, key_apart: bool = False) -> Pagination:
    """The book laid out in pages. Raises SpecError if a text does not fit.

    A thicker book has a wider gutter, which can make it thicker still, so this may repeat.
    """
    plans = plans_of(*copies)
    levels = {plan.settings.level for plan in plans}
    layout = replace(layout, levels=tuple(sorted(filter(None, levels))))
    while True:
        answers = style_for(plans, layout).other_pages(partial(answer_pages, plans))
        volumes = _volumes(copies, [] if key_apart else answers, layout)
        settled = replace(layout, page_count=max(len(volume.pages) for volume in volumes))
        if settled.gutter <= layout.gutter:
            return Pagination(layout, volumes, answers if key_apart else [])
        layout = settled


def _volumes(copies: list[BookPlan], answers: list[Page], layout: PageLayout) -> list[Volume]:
    if layout.binds_pupils_apart:
        volumes = [Volume(parts, _pupils_book(parts, layout)) for parts in copies]
        return [*volumes, Volume([], answers)] if answers else volumes
    parts = [part for copy in copies for part in copy]
    return [Volume(parts, _whole_book(parts, answers, layout))]


def _body(parts: BookPlan, layout: PageLayout) -> Iterator[Page]:
    """The pages of puzzles, and the inserts among them."""
    page: list[PuzzlePlan] = []
    latest: list[PuzzlePlan] = []  # an insert takes the next puzzle's style, or else this one's
    for position, part in enumerate(parts):
        if page and not (isinstance(part, PuzzlePlan) and _shares_page(part, page)):
            yield _page_of(page, layout)
            page = []
        if isinstance(part, PuzzlePlan):
            page.append(part)
            latest = [part]
        else:
            following = _until_next_chapter(parts[position + 1 :])
            yield from insert_pages(part, following, style_for(following[:1] or latest, layout))
    if page:
        yield _page_of(page, layout)


def _page_of(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """The code for art is imported when it is used, to start up sooner."""
    if picture := plans[0].cast.background:
        from puzzlebook.book.pages.background_pages import background_page

        return background_page(plans, picture, replace(layout, shows_scenes=False))
    if layout.shows_scenes:
        from puzzlebook.book.pages.scene_pages import scene_page

        return scene_page(plans, layout)
    return puzzle_page(plans, layout)


def _until_next_chapter(parts: BookPlan) -> list[PuzzlePlan]:
    return plans_of(list(takewhile(lambda part: not isinstance(part, Chapter), parts)))


def _shares_page(plan: PuzzlePlan, page: list[PuzzlePlan]) -> bool:
    """Whether the puzzle joins those that are on the page already."""
    per_page = page[0].keys.per_page
    return not plan.opens_section and plan.keys.per_page == per_page and len(page) < per_page


def _whole_book(parts: BookPlan, answers: list[Page], layout: PageLayout) -> list[Page]:
    """The front matter, the body, the answers and the certificate, with their blanks."""
    front, body, closing = _front_body_and_closing(parts, answers, layout)
    if layout.book.format.key_is_for_teacher:
        answers = _opening_on_right(answers)
    if layout.book.format.has_front_matter:
        body = _opening_on_right(body)
    pages = _on_their_sides([*front, *body, *answers, *closing], layout)
    return _with_final_blanks(pages, layout.book.printer_rules)


def _pupils_book(parts: BookPlan, layout: PageLayout) -> list[Page]:
    """On as few whole sheets as will do. A page that is left over is for drawing on."""
    front, body, closing = _front_body_and_closing(parts, [], layout)
    on_any_side = [replace(page, on_right=False) for page in (*front, *body, *closing)]
    pages = _on_their_sides(on_any_side, layout)
    spare = -len(pages) % (PAGES_PER_SHEET if layout.is_folded else SIDES)
    if spare and layout.book.sides != "single":
        pages.insert(len(pages) - len(closing), doodle_page(layout))
        spare -= 1
    return [*pages, *[BLANK] * spare]


def _front_body_and_closing(
    parts: BookPlan, answers: list[Page], layout: PageLayout
) -> tuple[list[Page], list[Page], list[Page]]:
    plans, body = plans_of(parts), list(_body(parts, layout))
    closing = [style_for(plans, layout).certificate(plans)] if layout.book.certificate else []
    contents_length = len(contents_of([*body, *answers, *closing], parts))
    return list(front_matter(plans, contents_length, layout)), body, closing


def _opening_on_right(pages: list[Page]) -> list[Page]:
    if not pages:
        return []
    return [replace(pages[0], on_right=True), *pages[1:]]


def _on_their_sides(wanted: list[Page], layout: PageLayout) -> list[Page]:
    """The pages, with a filler before each that would fall on the left and must not."""
    is_one_sided = layout.book.sides == "single"
    blanks_are_limited = layout.book.printer_rules.blank_share < 1
    filler = doodle_page(layout) if blanks_are_limited else BLANK
    pages: list[Page] = []
    for page in wanted:
        falls_on_left = len(pages) % 2 == 1  # and so on the back of the page before
        if falls_on_left:
            sheet_has_puzzles = bool(page.puzzles or pages[-1].puzzles)
            back_stays_free = is_one_sided and sheet_has_puzzles
            if page.on_right:
                pages.append(filler if back_stays_free else BLANK)
            elif back_stays_free and not page.is_blank:
                pages.append(filler)
        pages.append(page)
    return pages


def _with_final_blanks(pages: list[Page], printer: Printer) -> list[Page]:
    """The pages, with a blank last page and an even count if the printer wants those."""
    if printer.last_page_blank and not pages[-1].is_blank:
        pages = [*pages, BLANK]
    if printer.is_shop and len(pages) % 2:
        pages = [*pages, BLANK]
    return pages
