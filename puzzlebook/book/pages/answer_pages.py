"""The answer key."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook.book.pages.layout import SLOTS, PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.planning import PuzzlePlan, numbered_title
from puzzlebook.canvas.lettering import TextBlock
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot


def answer_pages(plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    if not layout.book.answers:
        return []
    name = layout.style.words["answers"]
    title = layout.fit(name, layout.type(22, bold=True), layout.body.band(0, 0.15))
    area = layout.body.below(layout.body.top - title.height - 4)
    pages = []
    for group, count in _paged([plan for plan in plans if plan.settings.has_answer], area, layout):
        frames = list(zip(group, layout.frames(area, count), strict=False))
        slots = {plan: _slot(plan, frame, layout) for plan, frame in frames}
        pages.append(Page(title.draw(layout.body), partial(_labels, frames, layout), slots))
    return [replace(page, heading=name) if i == 0 else page for i, page in enumerate(pages)]


def _paged(
    plans: list[PuzzlePlan], area: Box, layout: PageLayout
) -> Iterator[tuple[list[PuzzlePlan], int]]:
    """In order, each page with as many slots as its finest maze allows."""
    answers = layout.book.answers
    assert answers
    is_short = len(plans) <= 2 and not answers.gives("per_page")  # as a worksheet's key is
    wanted = max(1, len(plans)) if is_short else answers.per_page
    counts = [count for count in reversed(SLOTS) if count <= wanted]
    frames = {count: layout.frames(area, count)[0] for count in counts}
    page: list[PuzzlePlan] = []
    count = counts[0]
    for plan in plans:
        most = next((n for n in counts if _suits(plan, frames[n], layout)), 1)
        if len(page) >= min(count, most):
            yield page, count
            page, count = [], most
        page.append(plan)
        count = min(count, most)
    if page:
        yield page, count


def _suits(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> bool:
    has_room = min(frame.width, frame.height) > 9 * layout.style.smallest_type
    return has_room and plan.settings.roominess(_slot(plan, frame, layout)) >= 1


def _slot(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> Slot:
    area = frame.below(frame.top - _label(plan, frame, layout).height - 2)
    return Slot(area, layout.style, is_answer=True, is_solved=True)


def _label(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> TextBlock:
    """The pupil and the number, and the puzzle's own title too if it fits the line."""
    bold = layout.type(11, bold=True)
    width = max(
        frame.width / 2, frame.width - layout.type(9).width(f" · {layout.style.words['page']} 0000")
    )
    number = numbered_title(plan.kind.name, plan.number, layout.style.words)
    text = f"{plan.pupil} · {number}" if plan.pupil else number
    if plan.title not in ("", number) and bold.width(f"{text} · {plan.title}") <= width:
        text = f"{text} · {plan.title}"
    return TextBlock(bold, tuple(bold.wrap(text, width)))


def _labels(frames: list[tuple[PuzzlePlan, Box]], layout: PageLayout, index: BookIndex) -> Marks:
    marks: Marks = ()
    for plan, frame in frames:
        label, page = _label(plan, frame, layout), layout.style.words["page"]
        plain, reference = layout.type(9), f" · {page} {index.page_of[plan]}"
        left = max(frame.left, frame.centre[0] - (label.width + plain.width(reference)) / 2)
        end = left + label.style.width(label.lines[-1])
        marks += label.draw(frame._replace(left=left))
        marks += plain.line(reference, (end, label.baseline(frame.top, len(label.lines) - 1)))
    return marks
