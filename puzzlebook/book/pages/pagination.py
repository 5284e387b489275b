"""The order of a book's pages, with the blanks that printing calls for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from puzzlebook.book.entries import Chapter
from puzzlebook.book.pages.answer_pages import answer_pages
from puzzlebook.book.pages.front_and_back import certificate, front_matter
from puzzlebook.book.pages.inserts import doodle_page, insert_pages
from puzzlebook.book.pages.layout import Design
from puzzlebook.book.pages.page import BLANK, Leaf
from puzzlebook.book.pages.puzzle_pages import misfits, puzzle_page
from puzzlebook.book.planning import Order, Plan, orders_of
from puzzlebook.core.errors import refuse


@dataclass(frozen=True)
class Pagination:
    design: Design
    leaves: list[Leaf]
    key: list[Leaf]  # the answers, if they are a file of their own


def paginate(plan: Plan, design: Design, key_apart: bool = False) -> Pagination:
    """A thicker book has a wider gutter, which can make it thicker still, so this may repeat."""
    while True:
        body = list(_body(plan, design))
        refuse(misfits(body))
        answers = answer_pages(orders_of(plan), design)
        leaves = _bound(plan, body, [] if key_apart else answers, design)
        settled = replace(design, page_count=len(leaves))
        if settled.gutter <= design.gutter:
            return Pagination(design, leaves, answers if key_apart else [])
        design = settled


def contents_of(leaves: list[Leaf], plan: Plan) -> list[tuple[str, int]]:
    """Headings with their pages. A book without chapters lists its puzzles instead."""
    by_chapter = any(isinstance(part, Chapter) for part in plan)
    lines = []
    for page, leaf in enumerate(leaves, 1):
        titles = [leaf.heading, *(() if by_chapter else (order.title for order in leaf.puzzles))]
        lines += [(title, page) for title in titles if title]
    return lines


def _body(plan: Plan, design: Design) -> Iterator[Leaf]:
    page: list[Order] = []
    for position, part in enumerate(plan):
        if page and not (isinstance(part, Order) and _shares_page(part, page)):
            yield puzzle_page(page, design)
            page = []
        if isinstance(part, Order):
            page.append(part)
        else:
            following = takewhile(
                lambda later: not isinstance(later, Chapter), plan[position + 1 :]
            )
            yield from insert_pages(part, orders_of(list(following)), design)
    if page:
        yield puzzle_page(page, design)


def _shares_page(order: Order, page: list[Order]) -> bool:
    return not order.opens_entry and len(page) < order.keys.per_page == page[0].keys.per_page


def _bound(plan: Plan, body: list[Leaf], answers: list[Leaf], design: Design) -> list[Leaf]:
    book, orders = design.book, orders_of(plan)
    closing = certificate(orders, design)
    listed = len(contents_of([*body, *answers, *closing], plan))
    front = front_matter(orders, listed, design)
    # A worksheet's key must not show on the back of a pupil's sheet.
    back = [*(_opening_on_right(answers) if book.is_worksheet else answers), *closing]
    return _spaced([*front, *_opening_on_right(body), *back], design)


def _opening_on_right(leaves: list[Leaf]) -> list[Leaf]:
    return [replace(leaf, on_right=True) for leaf in leaves[:1]] + leaves[1:]


def _spaced(wanted: list[Leaf], design: Design) -> list[Leaf]:
    press, one_sided = design.book.press, design.book.sides == "single"
    filler = doodle_page(design) if press.blank_share < 1 else BLANK
    leaves: list[Leaf] = []
    for leaf in wanted:
        backs_a_puzzle = one_sided and (leaf.puzzles or (leaves and leaves[-1].puzzles))
        if len(leaves) % 2 and (leaf.on_right or (backs_a_puzzle and not leaf.is_blank)):
            leaves.append(filler if backs_a_puzzle else BLANK)
        leaves.append(leaf)
    if press.last_page_blank and not leaves[-1].is_blank:
        leaves.append(BLANK)
    return [*leaves, BLANK] if press.is_shop and len(leaves) % 2 else leaves
