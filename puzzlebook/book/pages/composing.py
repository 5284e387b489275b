"""Putting the carved puzzles on their pages."""

from dataclasses import dataclass

from puzzlebook.book.generating import Puzzle
from puzzlebook.book.pages.layout import Design
from puzzlebook.book.pages.page import Index, Leaf
from puzzlebook.book.pages.pagination import Pagination, contents_of
from puzzlebook.book.planning import Order, Plan
from puzzlebook.canvas.lettering import CENTRE
from puzzlebook.canvas.marks import Drawing, Group
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.drawing.renderer import Scene, Stage


@dataclass(frozen=True)
class Spot:
    """Where a puzzle or an answer ended up."""

    stage: Stage
    page: int
    walls: Box  # in points from the page's corner


@dataclass(frozen=True)
class Pages:
    """The pages of one file."""

    drawings: list[Drawing]
    spots: list[Spot]

    def spots_of(self, is_answer: bool) -> dict[Order, Spot]:
        return {s.stage.order: s for s in self.spots if s.stage.is_answer == is_answer}


def index_of(pagination: Pagination, plan: Plan, puzzles: list[Puzzle]) -> Index:
    leaves = pagination.leaves
    return Index(
        scenes={puzzle.order: Scene(puzzle) for puzzle in puzzles},
        page_of={order: page for page, leaf in enumerate(leaves, 1) for order in leaf.puzzles},
        contents=contents_of(leaves, plan),
    )


def compose(leaves: list[Leaf], design: Design, index: Index) -> Pages:
    drawings, spots = [], []
    depth = 0  # of a puzzle's bookmark: under the last heading, once there has been one
    for page, leaf in enumerate(leaves, 1):
        marks, corner = leaf.marks + (leaf.later(index) if leaf.later else ()), design.corner(page)
        for stage in leaf.stages:
            figure = index.scenes[stage.order].draw(stage)
            marks += figure.marks
            spots.append(Spot(stage, page, figure.walls.moved(*corner)))
        if leaf.numbered:
            folio = design.type(10)
            marks += folio.line(str(page), (design.body.centre[0], 0.15 * folio.size), CENTRE)
        depth = 1 if leaf.heading else depth
        bookmarks = [(0, leaf.heading)] * bool(leaf.heading)
        bookmarks += [(depth, order.full_title) for order in leaf.puzzles]
        drawings.append(
            Drawing(*design.size, (Group(marks, corner),), tuple(bookmarks), design.bleed)
        )
    return Pages(drawings, spots)
