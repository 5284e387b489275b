"""Pages of puzzles, each with its heading, stars and caption."""

from collections.abc import Iterator

from puzzlebook.book.pages.layout import Design
from puzzlebook.book.pages.page import Leaf
from puzzlebook.book.planning import Order
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, CENTRE, LEFT
from puzzlebook.canvas.marks import Mark, Marks, Stroke
from puzzlebook.core.errors import Place, Problem, quoted
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.drawing.renderer import Stage


def puzzle_page(orders: list[Order], design: Design) -> Leaf:
    marks, area = _sheet_head(orders[0], design) if design.book.is_worksheet else ((), design.body)
    slots = design.slots(area, orders[0].keys.per_page)
    heads = [_heading(order, slot, design) for order, slot in zip(orders, slots, strict=False)]
    depth = max(height for _, height in heads)  # the same for all, so that mazes line up
    rooms = (slot.below(slot.top - depth) for slot in slots)
    stages = (Stage(order, design.style, room) for order, room in zip(orders, rooms, strict=False))
    return Leaf(marks + tuple(mark for head, _ in heads for mark in head), stages=tuple(stages))


def stars_of(order: Order, design: Design) -> int:
    """Class sheets show none, so that no pupil is singled out."""
    return order.stars if design.book.stars and order.pupil is None else 0


def name_line(label: str, box: Box, design: Design, name: str = "") -> Marks:
    """A label and a line to write on, along the bottom of the box."""
    label_room = box._replace(right=box.left + 0.5 * box.width)
    block = design.fit(label, design.type(13), label_room)
    y = box.bottom + 0.3 * block.type.size
    start = box.left + block.width + 0.5 * block.type.size
    on_line = Box(start + 4, y, box.right, box.top)
    written = design.fit(name, design.type(17, bold=True), on_line, design.book.place("pupils"))
    return (
        *block.draw(box.below(box.bottom + block.height)),
        Stroke(figures.line((start, y), (box.right - 1, y)), 0.8),
        *written.draw(on_line.below(y + written.height)),
    )


def misfits(leaves: list[Leaf]) -> Iterator[Problem]:
    """Mazes that are too fine for their place, each with the largest size that is not."""
    stages = (stage for leaf in leaves for stage in leaf.puzzle_stages)
    worst = {size_place(stage): stage for stage in stages if not stage.suits()}
    for place, stage in worst.items():
        recipe, keys = stage.order.recipe, stage.order.keys
        fault = "corridors under 1 mm wide"
        remedy = "use larger paper" + " or fewer to a page" * (keys.per_page > 1)
        if recipe.lesson:
            fault, longest = (
                "cells too small for the lesson's labels",
                max(recipe.lesson.samples, key=len),
            )
            if len(longest) > 4 and not longest.isdigit():
                remedy = f"shorten {quoted(longest)}, or {remedy}"
        elif keys.walls.width:
            fault += ", or closed by the walls' width"
        smaller = (recipe.resized(share / 1000) for share in range(999, 0, -1))
        best = next((r for r in smaller if stage.unit(*r.extent) >= stage.least_unit()), None)
        if best and (not recipe.lesson or 2 * best.cells >= recipe.lesson.fewest_cells):
            remedy = f"the largest size that fits is {best.tiling.describe(best.size)}, or {remedy}"
        yield Problem(place, f"size {recipe.tiling.describe(recipe.size)} gives {fault}; {remedy}")


def size_place(stage: Stage) -> Place:
    """Of the key that most likely set the maze's size."""
    return stage.order.keys.place("size", "lesson", "shape", "per_page", "difficulty")


def _heading(order: Order, slot: Box, design: Design) -> tuple[Marks, float]:
    """The marks, and how much of the slot's height they take."""
    shrink = (slot.bulk / design.body.bulk) ** 0.66
    shrink *= 0.8 if design.book.is_worksheet else 1
    bold, earned = design.type(27 * shrink, bold=True), stars_of(order, design)
    stars_width = min(3.9 * bold.size, 0.36 * slot.width) if earned else 0
    room = Box(slot.left, slot.top - 2.1 * bold.leading, slot.right - 1.1 * stars_width, slot.top)
    if bold.width(order.title) > 3 * room.width:
        room = room.above(min(room.bottom, slot.top - slot.height / 4))
    title = design.fit(order.title, bold, room, order.keys.place("title"))
    marks: list[Mark] = [*title.draw(slot)]
    if earned:
        middle = title.baseline(slot.top) + CAP_HEIGHT * title.type.size / 2
        row = Box.at((slot.right - stars_width / 2, middle), stars_width, stars_width / 5)
        marks += figures.stars(row, earned, design.style.thinnest_line)
    rest = slot.below(slot.top - max(title.height, bold.leading * bool(earned)))
    plain = design.type(max(10, 15 * shrink))
    caption = design.fit(order.caption, plain, rest.band(0, 0.3), order.keys.place("caption"))
    marks += caption.draw(rest)
    return tuple(marks), slot.top - rest.top + caption.height + 6 * shrink


def _sheet_head(order: Order, design: Design) -> tuple[Marks, Box]:
    """Name and Date lines, with the title under them or, on a wide page, beside them."""
    book, body = design.book, design.body
    row = body.above(body.top - 2.1 * design.type(13).leading)
    titles = body.below(row.bottom - 8)
    if design.is_wide and (book.title or book.subtitle):
        titles, row = body._replace(right=0.42 * body.right), row._replace(left=0.45 * body.right)
    name = row._replace(right=row.left + 0.63 * row.width)
    date = row._replace(left=row.left + 0.67 * row.width)
    marks = name_line(design.style.words["name"], name, design, order.pupil or "")
    marks += name_line(design.style.words["date"], date, design)
    for key, lettering in (("title", design.type(26, bold=True)), ("subtitle", design.type(14))):
        block = design.centred(
            getattr(book, key), lettering, titles.band(0, 0.14), book.place(key), 2
        )
        marks += block.draw(titles, LEFT if design.is_wide else CENTRE)
        titles = titles.below(titles.top - block.height)
    return marks, body.below(min(titles.top, row.bottom) - 6)
