"""Putting the carved puzzles on their pages."""

from dataclasses import dataclass

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.pages.pagination import Pagination, contents_of
from puzzlebook.book.planning import BookPlan, PuzzlePlan
from puzzlebook.canvas.lettering import CENTRE
from puzzlebook.canvas.marks import Drawing, Group
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot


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
        return {s.plan: s for s in self.placements if s.slot.is_answer == is_answer}


def index_of(pagination: Pagination, parts: BookPlan, puzzles: Puzzles) -> BookIndex:
    pages = pagination.pages
    return BookIndex(
        puzzles=puzzles,
        page_of={plan: number for number, page in enumerate(pages, 1) for plan in page.puzzles},
        contents=contents_of(pages, parts),
    )


def compose(pages: list[Page], layout: PageLayout, index: BookIndex) -> ComposedPages:
    drawings, placements = [], []
    depth = 0  # of a puzzle's bookmark: under the last heading, once there has been one
    for number, page in enumerate(pages, 1):
        marks, corner = (
            page.marks + (page.later(index) if page.later else ()),
            layout.corner(number),
        )
        for plan, slot in page.slots.items():
            figure = index.puzzles[plan].draw(slot)
            marks += figure.marks
            placements.append(Placement(plan, slot, number, figure.box.moved(*corner)))
        if page.numbered:
            folio = layout.type(10)
            marks += folio.line(str(number), (layout.body.centre[0], 0.15 * folio.size), CENTRE)
        depth = 1 if page.heading else depth
        bookmarks = [(0, page.heading)] * bool(page.heading)
        bookmarks += [(depth, plan.full_title) for plan in page.puzzles]
        drawings.append(
            Drawing(*layout.size, (Group(marks, corner),), tuple(bookmarks), layout.bleed)
        )
    return ComposedPages(drawings, placements)
