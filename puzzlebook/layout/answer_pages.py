"""The answer key."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook.drawing.lettering import RIGHT, Block
from puzzlebook.drawing.marks import Marks
from puzzlebook.drawing.scene import Stage
from puzzlebook.geometry import Box
from puzzlebook.layout.form import SLOTS, Form
from puzzlebook.layout.leaves import Index, Leaf
from puzzlebook.puzzles.orders import Order


def answer_pages(orders: list[Order], form: Form) -> list[Leaf]:
    if not form.book.answers:
        return []
    name = form.style.words["answers"]
    title = form.fit(name, form.type(22, bold=True), form.body.band(0, 0.15))
    area = form.body.below(form.body.top - title.height - 4)
    leaves = []
    for page, count in _paged([order for order in orders if order.has_route], area, form):
        slots = list(zip(page, form.slots(area, count), strict=False))
        stages = tuple(_stage(order, slot, form) for order, slot in slots)
        leaves.append(Leaf(title.draw(form.body), partial(_labels, slots, form), stages))
    return [replace(leaf, heading=name) if i == 0 else leaf for i, leaf in enumerate(leaves)]


def _paged(orders: list[Order], area: Box, form: Form) -> Iterator[tuple[list[Order], int]]:
    """In order, each page with as many slots as its finest maze allows."""
    assert form.book.answers
    counts = [count for count in reversed(SLOTS) if count <= form.book.answers.per_page]
    slots = {count: form.slots(area, count)[0] for count in counts}
    page: list[Order] = []
    count = counts[0]
    for order in orders:
        most = next((n for n in counts if _suits(order, slots[n], form)), 1)
        if len(page) >= min(count, most):
            yield page, count
            page, count = [], most
        page.append(order)
        count = min(count, most)
    if page:
        yield page, count


def _suits(order: Order, slot: Box, form: Form) -> bool:
    has_room = min(slot.width, slot.height) > 9 * form.style.smallest_type
    return has_room and _stage(order, slot, form).suits()


def _stage(order: Order, slot: Box, form: Form) -> Stage:
    room = slot.below(slot.top - _label(order, slot, form).height - 2)
    return Stage(order, form.style, room, is_answer=True)


def _label(order: Order, slot: Box, form: Form) -> Block:
    """The pupil and the number, and the puzzle's own title too if it fits the line."""
    bold = form.type(11, bold=True)
    width = max(slot.width / 2, slot.width - form.type(9).width(f" {form.style.words['page']} 000"))
    number = f"{form.style.words['maze']} {order.number}".strip()
    text = f"{order.pupil} · {number}" if order.pupil else number
    if order.title not in ("", number) and bold.width(f"{text} · {order.title}") <= width:
        text = f"{text} · {order.title}"
    return Block(bold, tuple(bold.wrap(text, width)))


def _labels(slots: list[tuple[Order, Box]], form: Form, index: Index) -> Marks:
    marks: Marks = ()
    for order, slot in slots:
        label, page = _label(order, slot, form), form.style.words["page"]
        at = slot.right, label.baseline(slot.top)
        marks += label.draw(slot) + form.type(9).line(f"{page} {index.page_of[order]}", at, RIGHT)
    return marks
