"""The answer key."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook.book.pages.layout import SLOTS, Design
from puzzlebook.book.pages.page import Index, Leaf
from puzzlebook.book.planning import Order
from puzzlebook.canvas.lettering import Block
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.drawing.renderer import Stage


def answer_pages(orders: list[Order], design: Design) -> list[Leaf]:
    if not design.book.answers:
        return []
    name = design.style.words["answers"]
    title = design.fit(name, design.type(22, bold=True), design.body.band(0, 0.15))
    area = design.body.below(design.body.top - title.height - 4)
    leaves = []
    for page, count in _paged([order for order in orders if order.has_route], area, design):
        slots = list(zip(page, design.slots(area, count), strict=False))
        stages = tuple(_stage(order, slot, design) for order, slot in slots)
        leaves.append(Leaf(title.draw(design.body), partial(_labels, slots, design), stages))
    return [replace(leaf, heading=name) if i == 0 else leaf for i, leaf in enumerate(leaves)]


def _paged(orders: list[Order], area: Box, design: Design) -> Iterator[tuple[list[Order], int]]:
    """In order, each page with as many slots as its finest maze allows."""
    answers = design.book.answers
    assert answers
    is_short = len(orders) <= 2 and not answers.gives("per_page")  # as a worksheet's key is
    wanted = max(1, len(orders)) if is_short else answers.per_page
    counts = [count for count in reversed(SLOTS) if count <= wanted]
    slots = {count: design.slots(area, count)[0] for count in counts}
    page: list[Order] = []
    count = counts[0]
    for order in orders:
        most = next((n for n in counts if _suits(order, slots[n], design)), 1)
        if len(page) >= min(count, most):
            yield page, count
            page, count = [], most
        page.append(order)
        count = min(count, most)
    if page:
        yield page, count


def _suits(order: Order, slot: Box, design: Design) -> bool:
    has_room = min(slot.width, slot.height) > 9 * design.style.smallest_type
    return has_room and _stage(order, slot, design).suits()


def _stage(order: Order, slot: Box, design: Design) -> Stage:
    room = slot.below(slot.top - _label(order, slot, design).height - 2)
    return Stage(order, design.style, room, is_answer=True)


def _label(order: Order, slot: Box, design: Design) -> Block:
    """The pupil and the number, and the puzzle's own title too if it fits the line."""
    bold = design.type(11, bold=True)
    width = max(
        slot.width / 2, slot.width - design.type(9).width(f" · {design.style.words['page']} 0000")
    )
    number = f"{design.style.words['maze']} {order.number}".strip()
    text = f"{order.pupil} · {number}" if order.pupil else number
    if order.title not in ("", number) and bold.width(f"{text} · {order.title}") <= width:
        text = f"{text} · {order.title}"
    return Block(bold, tuple(bold.wrap(text, width)))


def _labels(slots: list[tuple[Order, Box]], design: Design, index: Index) -> Marks:
    marks: Marks = ()
    for order, slot in slots:
        label, page = _label(order, slot, design), design.style.words["page"]
        plain, reference = design.type(9), f" · {page} {index.page_of[order]}"
        left = max(slot.left, slot.centre[0] - (label.width + plain.width(reference)) / 2)
        end = left + label.type.width(label.lines[-1])
        marks += label.draw(slot._replace(left=left))
        marks += plain.line(reference, (end, label.baseline(slot.top, len(label.lines) - 1)))
    return marks
