"""Pages of puzzles, each with its heading, stars and caption."""

from collections.abc import Iterator

from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, CENTRE, LEFT
from puzzlebook.canvas.marks import Mark, Marks, Stroke
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.maze.drawing.renderer import Slot


def puzzle_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    marks, area = _sheet_head(plans[0], layout) if layout.book.is_worksheet else ((), layout.body)
    frames = layout.frames(area, plans[0].keys.per_page)
    heads = [_heading(plan, frame, layout) for plan, frame in zip(plans, frames, strict=False)]
    depth = max(height for _, height in heads)  # the same for all, so that mazes line up
    rooms = (frame.below(frame.top - depth) for frame in frames)
    slots = (Slot(plan, layout.style, room) for plan, room in zip(plans, rooms, strict=False))
    return Page(marks + tuple(mark for head, _ in heads for mark in head), slots=tuple(slots))


def stars_of(plan: PuzzlePlan, layout: PageLayout) -> int:
    """Class sheets show none, so that no pupil is singled out."""
    return plan.stars if layout.book.stars and plan.pupil is None else 0


def name_line(label: str, box: Box, layout: PageLayout, name: str = "") -> Marks:
    """A label and a line to write on, along the bottom of the box."""
    label_room = box._replace(right=box.left + 0.5 * box.width)
    block = layout.fit(label, layout.type(13), label_room)
    y = box.bottom + 0.3 * block.type.size
    start = box.left + block.width + 0.5 * block.type.size
    on_line = Box(start + 4, y, box.right, box.top)
    written = layout.fit(name, layout.type(17, bold=True), on_line, layout.book.place("pupils"))
    return (
        *block.draw(box.below(box.bottom + block.height)),
        Stroke(figures.line((start, y), (box.right - 1, y)), 0.8),
        *written.draw(on_line.below(y + written.height)),
    )


def misfits(pages: list[Page]) -> Iterator[Problem]:
    """Mazes that are too fine for their place, each with the largest size that is not."""
    slots = (slot for page in pages for slot in page.puzzle_slots)
    worst = {size_place(slot): slot for slot in slots if not slot.suits()}
    for place, slot in worst.items():
        params, keys = slot.plan.params, slot.plan.keys
        fault = "corridors under 1 mm wide"
        remedy = "use larger paper" + " or fewer to a page" * (keys.per_page > 1)
        if params.lesson:
            fault, longest = (
                "cells too small for the lesson's labels",
                max(params.lesson.samples, key=len),
            )
            if len(longest) > 4 and not longest.isdigit():
                remedy = f"shorten {quoted(longest)}, or {remedy}"
        elif keys.walls.width:
            fault += ", or closed by the walls' width"
        smaller = (params.resized(share / 1000) for share in range(999, 0, -1))
        best = next((r for r in smaller if slot.unit(*r.extent) >= slot.least_unit()), None)
        if best and (not params.lesson or 2 * best.cells >= params.lesson.fewest_cells):
            remedy = f"the largest size that fits is {best.tiling.describe(best.size)}, or {remedy}"
        yield Problem(place, f"size {params.tiling.describe(params.size)} gives {fault}; {remedy}")


def size_place(slot: Slot) -> SourcePlace:
    """Of the key that most likely set the maze's size."""
    return slot.plan.keys.place("size", "lesson", "shape", "per_page", "difficulty")


def _heading(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> tuple[Marks, float]:
    """The marks, and how much of the slot's height they take."""
    shrink = (frame.bulk / layout.body.bulk) ** 0.66
    shrink *= 0.8 if layout.book.is_worksheet else 1
    bold, earned = layout.type(27 * shrink, bold=True), stars_of(plan, layout)
    stars_width = min(3.9 * bold.size, 0.36 * frame.width) if earned else 0
    area = Box(
        frame.left, frame.top - 2.1 * bold.leading, frame.right - 1.1 * stars_width, frame.top
    )
    if bold.width(plan.title) > 3 * area.width:
        area = area.above(min(area.bottom, frame.top - frame.height / 4))
    title = layout.fit(plan.title, bold, area, plan.keys.place("title"))
    marks: list[Mark] = [*title.draw(frame)]
    if earned:
        middle = title.baseline(frame.top) + CAP_HEIGHT * title.type.size / 2
        row = Box.at((frame.right - stars_width / 2, middle), stars_width, stars_width / 5)
        marks += figures.stars(row, earned, layout.style.thinnest_line)
    rest = frame.below(frame.top - max(title.height, bold.leading * bool(earned)))
    plain = layout.type(max(10, 15 * shrink))
    caption = layout.fit(plan.caption, plain, rest.band(0, 0.3), plan.keys.place("caption"))
    marks += caption.draw(rest)
    return tuple(marks), frame.top - rest.top + caption.height + 6 * shrink


def _sheet_head(plan: PuzzlePlan, layout: PageLayout) -> tuple[Marks, Box]:
    """Name and Date lines, with the title under them or, on a wide page, beside them."""
    book, body = layout.book, layout.body
    row = body.above(body.top - 2.1 * layout.type(13).leading)
    titles = body.below(row.bottom - 8)
    if layout.is_wide and (book.title or book.subtitle):
        titles, row = body._replace(right=0.42 * body.right), row._replace(left=0.45 * body.right)
    name = row._replace(right=row.left + 0.63 * row.width)
    date = row._replace(left=row.left + 0.67 * row.width)
    marks = name_line(layout.style.words["name"], name, layout, plan.pupil or "")
    marks += name_line(layout.style.words["date"], date, layout)
    for key, lettering in (("title", layout.type(26, bold=True)), ("subtitle", layout.type(14))):
        block = layout.centred(
            getattr(book, key), lettering, titles.band(0, 0.14), book.place(key), 2
        )
        marks += block.draw(titles, LEFT if layout.is_wide else CENTRE)
        titles = titles.below(titles.top - block.height)
    return marks, body.below(min(titles.top, row.bottom) - 6)
