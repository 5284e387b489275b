"""Putting the generated puzzles on their pages."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from puzzlebook.art.bundle import CREDIT
from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.art_frames import art_frame
from puzzlebook.book.pages.contents import contents_of
from puzzlebook.book.pages.floors import with_floor
from puzzlebook.book.pages.footers import footer_links, footer_marks, on_pills
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.pages.pagination import Pagination, Volume
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas.marks import Drawing, Group, Link, Marks, symbols_of
from puzzlebook.canvas.overhang import with_text_inside
from puzzlebook.core.geometry import Box
from puzzlebook.core.progress import Progress, unwatched
from puzzlebook.kinds.interface import DrawnPuzzle, Slot

MARGIN_CLEARANCE = 1  # points for text that is moved in, since a renderer rounds to pixels


@dataclass(frozen=True)
class Placement:
    """Where a puzzle or an answer ended up."""

    plan: PuzzlePlan
    slot: Slot
    page: int
    box: Box  # in points from the page's corner
    markers: tuple[Box, ...]  # likewise


class Spot(NamedTuple):
    page: int
    box: Box  # in points from the page's corner


@dataclass(frozen=True)
class ComposedPages:
    """The pages of one file."""

    volumes: list[list[Drawing]]
    placements: list[Placement]
    listed: dict[PuzzlePlan, Spot]  # the answers that stand in a table
    bled: set[int]  # the pages whose art runs off their edges

    @property
    def drawings(self) -> list[Drawing]:
        return [drawing for volume in self.volumes for drawing in volume]

    @property
    def answers(self) -> dict[PuzzlePlan, Spot]:
        """Where each answer is, whether it is drawn or written."""
        drawn = self.placements_of(is_answer=True).items()
        return self.listed | {plan: Spot(placed.page, placed.box) for plan, placed in drawn}

    def placements_of(self, is_answer: bool) -> dict[PuzzlePlan, Placement]:
        """Where the answers are, or else where the puzzles are."""
        return {
            placed.plan: placed for placed in self.placements if placed.slot.is_answer == is_answer
        }


class _Content(NamedTuple):
    """All that a page shows but its art and its footer."""

    marks: Marks
    puzzles: list[DrawnPuzzle]


def compose(
    volumes: list[Volume], pagination: Pagination, puzzles: Puzzles, progress: Progress = unwatched
) -> ComposedPages:
    """The pages of one file drawn in full, with their puzzles, art, footers and bookmarks."""
    layout, page_of = pagination.layout, _printed_pages(pagination)
    drawings: list[list[Drawing]] = []
    sides: list[tuple[Page, _Content]] = []
    for parts, pages in volumes:
        index = BookIndex(puzzles, page_of, contents_of(pages, parts))
        contents = [_content(page, index) for page in progress(pages, "Drawing puzzles")]
        drawings.append(list(_drawings(pages, contents, layout, progress)))
        sides += zip(pages, contents, strict=True)
    placements: list[Placement] = []
    listed: dict[PuzzlePlan, Spot] = {}
    for number, (page, content) in enumerate(sides, 1):
        corner = layout.corner(number)
        for (plan, slot), drawn in zip(page.slots.items(), content.puzzles, strict=True):
            markers = tuple(box.moved(*corner) for box in drawn.markers)
            placements.append(Placement(plan, slot, number, drawn.box.moved(*corner), markers))
        listed |= {plan: Spot(number, box.moved(*corner)) for plan, box in page.listed.items()}
    bled = {number for number, (page, _) in enumerate(sides, 1) if _bleeds(page, layout)}
    return ComposedPages(drawings, placements, listed, bled)


def page_alone(position: int, pagination: Pagination, puzzles: Puzzles) -> Drawing:
    """The page at this place in the file, from 1. It lacks any notice, which all pages decide."""
    sides = ((volume, n) for volume in pagination.volumes for n in range(1, len(volume.pages) + 1))
    (parts, pages), number = next(islice(sides, position - 1, None))
    page, index = (
        pages[number - 1],
        BookIndex(puzzles, _printed_pages(pagination), contents_of(pages, parts)),
    )
    return _drawing(page, number, _content(page, index), "", pagination.layout)


def _printed_pages(pagination: Pagination) -> dict[PuzzlePlan, int]:
    """The number that is printed on each puzzle's page."""
    numbered = (pair for volume in pagination.volumes for pair in enumerate(volume.pages, 1))
    return {plan: number for number, page in numbered for plan in page.puzzles}


def _content(page: Page, index: BookIndex) -> _Content:
    drawn = [index.puzzles[plan].draw(slot) for plan, slot in page.slots.items()]
    marks = page.marks + (page.later(index) if page.later else ())
    for puzzle, slot in zip(drawn, page.slots.values(), strict=True):
        marks += with_floor(puzzle, None if slot.is_answer else slot.staging)
    return _Content(marks, drawn)


def _drawings(
    pages: list[Page], contents: list[_Content], layout: PageLayout, progress: Progress
) -> Iterator[Drawing]:
    notices, is_under_heading = _notices(pages, contents, layout), False
    for number, page in enumerate(progress(pages, "Finishing pages"), 1):
        is_under_heading = is_under_heading or bool(page.heading)
        drawing = _drawing(page, number, contents[number - 1], notices.get(number, ""), layout)
        yield replace(drawing, bookmarks=_bookmarks(page, is_under_heading))


def _drawing(
    page: Page, number: int, content: _Content, notice: str, layout: PageLayout
) -> Drawing:
    whole, corner, trim = layout.job.page, layout.corner(number), layout.job.trim_box(number)
    links = () if page.is_blank or page.is_cover else footer_links(layout)
    return Drawing(
        whole.width,
        whole.height,
        marks=(Group(_finished(page, number, content, notice, layout), corner),),
        trim=None if trim == whole else trim,
        links=tuple(Link(box.moved(*corner), address) for box, address in links),
    )


def _finished(page: Page, number: int, content: _Content, notice: str, layout: PageLayout) -> Marks:
    """The page's content, between its art and its footer."""
    if page.is_blank or page.is_cover:
        return content.marks
    footer = footer_marks(number if page.numbered else None, notice, layout)
    marks = content.marks + (on_pills(footer, layout) if _bleeds(page, layout) else footer)
    marks = with_text_inside(marks, layout.inside_margins, MARGIN_CLEARANCE)
    if not page.art:
        return marks
    return page.art(art_frame(page.art_box, number, layout), marks, content.puzzles) + marks


def _bleeds(page: Page, layout: PageLayout) -> bool:
    return page.is_cover or (page.art is not None and layout.book.bleeds)


def _notices(pages: list[Page], contents: list[_Content], layout: PageLayout) -> dict[int, str]:
    """The notice of any bundled art, by its page: the copyright page, or the last numbered."""
    symbols = (symbol for content in contents for symbol, _ in symbols_of(content.marks))
    credits = {symbol.credit for symbol in symbols if symbol.credit}
    if layout.shows_scenes:
        credits.add(CREDIT)
    if not credits:
        return {}
    printed = [number for number, page in enumerate(pages, 1) if not page.is_blank]
    numbered = [number for number in printed if pages[number - 1].numbered]
    last = (numbered or printed)[-1]  # a certificate, which has no number, is the child's to keep
    place = next((number for number in printed if pages[number - 1].takes_credit), last)
    return {place: " ".join(sorted(credits))}


def _bookmarks(page: Page, is_under_heading: bool) -> tuple[tuple[int, str], ...]:
    """The depth and title of a bookmark for the page's heading, and for each of its puzzles."""
    heading = [(0, page.heading)] if page.heading else []
    depth = 1 if is_under_heading else 0
    return (*heading, *((depth, plan.full_title) for plan in page.puzzles))
