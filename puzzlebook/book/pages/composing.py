"""Putting the generated puzzles on their pages."""

from dataclasses import dataclass

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.contents import contents_of
from puzzlebook.book.pages.layout import PAGE_NUMBER_TYPE, PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.pages.pagination import Pagination
from puzzlebook.book.planning import BookPlan, PuzzlePlan
from puzzlebook.canvas.lettering import CENTRE
from puzzlebook.canvas.marks import Drawing, Group, Marks
from puzzlebook.canvas.overhang import with_text_inside
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot

PAGE_NUMBER_BASELINE = 0.15  # ems above the bottom margin
MARGIN_CLEARANCE = 1  # points for text that is moved in, since a renderer rounds to pixels


@dataclass(frozen=True)
class Placement:
    """Where a puzzle or an answer ended up."""

    plan: PuzzlePlan
    slot: Slot
    page: int
    box: Box  # in points from the page's corner


@dataclass(frozen=True)
class ComposedPages:
    """The pages of one file."""

    drawings: list[Drawing]
    placements: list[Placement]

    def placements_of(self, is_answer: bool) -> dict[PuzzlePlan, Placement]:
        """Where the answers are, or else where the puzzles are."""
        return {
            placed.plan: placed for placed in self.placements if placed.slot.is_answer == is_answer
        }


def index_of(pagination: Pagination, parts: BookPlan, puzzles: Puzzles) -> BookIndex:
    pages = pagination.pages
    return BookIndex(
        puzzles=puzzles,
        page_of={plan: number for number, page in enumerate(pages, 1) for plan in page.puzzles},
        contents=contents_of(pages, parts),
    )


def compose(pages: list[Page], layout: PageLayout, index: BookIndex) -> ComposedPages:
    """The pages drawn in full, with their puzzles, numbers and bookmarks."""
    drawings, placements = [], []
    is_under_heading = False
    for number, page in enumerate(pages, 1):
        corner = layout.corner(number)
        marks = page.marks
        if page.later:
            marks += page.later(index)
        for plan, slot in page.slots.items():
            drawn = index.puzzles[plan].draw(slot)
            marks += drawn.marks
            placements.append(Placement(plan, slot, number, drawn.box.moved(*corner)))
        if page.numbered:
            marks += _page_number(number, layout)
        marks = with_text_inside(marks, layout.inside_margins, MARGIN_CLEARANCE)
        if page.heading:
            is_under_heading = True
        bookmarks = _bookmarks(page, is_under_heading)
        drawings.append(Drawing(*layout.size, (Group(marks, corner),), bookmarks, layout.bleed))
    return ComposedPages(drawings, placements)


def _page_number(number: int, layout: PageLayout) -> Marks:
    style = layout.type(PAGE_NUMBER_TYPE)
    at = layout.body.centre[0], PAGE_NUMBER_BASELINE * style.size
    return style.line(str(number), at, CENTRE)


def _bookmarks(page: Page, is_under_heading: bool) -> tuple[tuple[int, str], ...]:
    """The depth and title of a bookmark for the page's heading, and for each of its puzzles."""
    heading = [(0, page.heading)] if page.heading else []
    depth = 1 if is_under_heading else 0
    return (*heading, *((depth, plan.full_title) for plan in page.puzzles))
