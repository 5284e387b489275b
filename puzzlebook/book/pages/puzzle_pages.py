"""Pages of puzzles, each with its heading, stars and caption."""

from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, CENTRE, LEFT
from puzzlebook.canvas.marks import Mark, Marks, Stroke
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import Box


def puzzle_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    marks, area = (
        _sheet_head(plans[0], layout) if layout.book.format.has_name_lines else ((), layout.body)
    )
    frames = layout.frames(area, plans[0].keys.per_page)
    heads = [_heading(plan, frame, layout) for plan, frame in zip(plans, frames, strict=False)]
    depth = max(height for _, height in heads)  # the same for all, so that mazes line up
    rooms = (frame.below(frame.top - depth) for frame in frames)
    slots = {plan: plan.slot(room, layout.style) for plan, room in zip(plans, rooms, strict=False)}
    return Page(marks + tuple(mark for head, _ in heads for mark in head), slots=slots)


def stars_of(plan: PuzzlePlan, layout: PageLayout) -> int:
    """Class sheets show none, so that no pupil is singled out."""
    return plan.stars if layout.book.stars and plan.pupil is None else 0


def name_line(label: str, box: Box, layout: PageLayout, name: str = "") -> Marks:
    """A label and a line to write on, along the bottom of the box."""
    label_room = box._replace(right=box.left + 0.5 * box.width)
    block = layout.fit(label, layout.type(13), label_room)
    y = box.bottom + 0.3 * block.style.size
    start = box.left + block.width + 0.5 * block.style.size
    on_line = Box(start + 4, y, box.right, box.top)
    written = layout.fit(name, layout.type(17, bold=True), on_line, layout.book.place("pupils"))
    return (
        *block.draw(box.below(box.bottom + block.height)),
        Stroke(figures.line((start, y), (box.right - 1, y)), 0.8),
        *written.draw(on_line.below(y + written.height)),
    )


def misfits(pages: list[Page]) -> list[Problem]:
    """The problems of puzzles that are too fine for their slots."""
    slots = [(plan.settings, page.slots[plan]) for page in pages for plan in page.puzzles]
    cramped = [(settings, slot) for settings, slot in slots if settings.roominess(slot) < 1]
    # Advice takes time to find, so of puzzles that are sized by one key only the last gets it.
    last = {settings.size_place: (settings, slot) for settings, slot in cramped}
    return [settings.misfit(slot) for settings, slot in last.values()]


def _heading(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> tuple[Marks, float]:
    """The marks, and how much of the slot's height they take."""
    shrink = (frame.nominal_size / layout.body.nominal_size) ** 0.66
    shrink *= layout.book.format.heading_scale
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
        middle = title.baseline(frame.top) + CAP_HEIGHT * title.style.size / 2
        row = Box.at((frame.right - stars_width / 2, middle), stars_width, stars_width / 5)
        marks += figures.rating(row, earned, layout.style.thinnest_line)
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
