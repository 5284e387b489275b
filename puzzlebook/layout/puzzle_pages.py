"""Pages of puzzles, each with its heading, stars and caption."""

from collections.abc import Iterator

from puzzlebook.drawing import figures
from puzzlebook.drawing.lettering import CAP_HEIGHT, CENTRE
from puzzlebook.drawing.marks import Mark, Marks, Stroke
from puzzlebook.drawing.scene import Stage
from puzzlebook.geometry import Box
from puzzlebook.layout.form import Form
from puzzlebook.layout.leaves import Leaf
from puzzlebook.problems import Place, Problem
from puzzlebook.puzzles.orders import Order


def puzzle_page(orders: list[Order], form: Form) -> Leaf:
    marks, area = _sheet_head(orders[0], form) if form.book.is_worksheet else ((), form.body)
    stages = []
    for order, slot in zip(orders, form.slots(area, orders[0].keys.per_page), strict=False):
        head, room = _heading(order, slot, form)
        marks += head
        stages.append(Stage(order, form.style, room))
    return Leaf(marks, stages=tuple(stages))


def stars_of(order: Order, form: Form) -> int:
    """Class sheets show none, so that no pupil is singled out."""
    shown = form.book.stars and order.pupil is None
    return ((order.recipe.level or 0) + 49) // 100 if shown else 0


def name_line(label: str, box: Box, form: Form, name: str = "") -> Marks:
    """A label and a line to write on, along the bottom of the box."""
    label_room = box._replace(right=box.left + 0.5 * box.width)
    block = form.fit(label, form.type(13), label_room)
    y = box.bottom + 0.3 * block.type.size
    start = box.left + block.width + 0.5 * block.type.size
    on_line = Box(start + 4, y, box.right, box.top)
    written = form.fit(name, form.type(17, bold=True), on_line, form.book.place("pupils"))
    return (
        *block.draw(box.below(box.bottom + block.height)),
        Stroke(figures.line((start, y), (box.right - 1, y)), 0.8),
        *written.draw(on_line.below(y + written.height)),
    )


def misfits(leaves: list[Leaf]) -> Iterator[Problem]:
    """Mazes that are too fine for their place, each with the largest size that is not."""
    stages = (stage for leaf in leaves for stage in leaf.stages if not stage.is_answer)
    worst = {_place(stage): stage for stage in stages if not stage.suits()}
    for place, stage in worst.items():
        recipe, keys = stage.order.recipe, stage.order.keys
        fault = "corridors under 1 mm wide"
        if recipe.lesson:
            fault = "cells too small for the lesson's labels"
        elif keys.walls.width:
            fault += ", or closed by the walls' width"
        smaller = (recipe.resized(share / 1000) for share in range(999, 0, -1))
        best = next((r for r in smaller if stage.unit(*r.extent) >= stage.least_unit()), None)
        remedy = "use larger paper" + " or fewer to a page" * (keys.per_page > 1)
        if best and (
            not recipe.lesson or best.tiling.count(best.size) >= recipe.lesson.fewest_cells
        ):
            remedy = f"the largest size that fits is {best.tiling.describe(best.size)}, or {remedy}"
        yield Problem(place, f"size {recipe.tiling.describe(recipe.size)} gives {fault}; {remedy}")


def _place(stage: Stage) -> Place:
    return stage.order.keys.place("size", "lesson", "shape", "per_page", "difficulty")


def _heading(order: Order, slot: Box, form: Form) -> tuple[Marks, Box]:
    """The marks, and what is left of the slot."""
    shrink = (max(1, slot.width * slot.height) / (form.body.width * form.body.height)) ** 0.33
    shrink *= 0.8 if form.book.is_worksheet else 1
    bold, earned = form.type(27 * shrink, bold=True), stars_of(order, form)
    stars_width = min(3.9 * bold.size, 0.36 * slot.width) if earned else 0
    room = Box(slot.left, slot.top - 2.1 * bold.leading, slot.right - 1.1 * stars_width, slot.top)
    if bold.width(order.title) > 3 * room.width:
        room = room.above(min(room.bottom, slot.top - slot.height / 4))
    title = form.fit(order.title, bold, room, order.keys.place("title"))
    marks: list[Mark] = [*title.draw(slot)]
    if earned:
        middle = title.baseline(slot.top) + CAP_HEIGHT * title.type.size / 2
        row = Box.at((slot.right - stars_width / 2, middle), stars_width, stars_width / 5)
        marks += figures.stars(row, earned, form.style.thinnest_line)
    rest = slot.below(slot.top - max(title.height, bold.leading * bool(earned)))
    plain = form.type(max(10, 15 * shrink))
    caption = form.fit(order.caption, plain, rest.band(0, 0.3), order.keys.place("caption"))
    marks += caption.draw(rest)
    return tuple(marks), rest.below(rest.top - caption.height - 6 * shrink)


def _sheet_head(order: Order, form: Form) -> tuple[Marks, Box]:
    book, body = form.book, form.body
    row = body.above(body.top - 2.1 * form.type(13).leading)
    name, date = row._replace(right=0.63 * row.right), row._replace(left=0.67 * row.right)
    marks = name_line(form.style.words["name"], name, form, order.pupil or "")
    marks += name_line(form.style.words["date"], date, form)
    rest = body.below(row.bottom - 8)
    for name_of_key, lettering in (("title", form.type(26, True)), ("subtitle", form.type(14))):
        text = getattr(book, name_of_key)
        block = form.centred(text, lettering, rest.band(0, 0.14), book.place(name_of_key))
        marks += block.draw(rest, CENTRE)
        rest = rest.below(rest.top - block.height)
    return marks, rest.below(rest.top - 6)
