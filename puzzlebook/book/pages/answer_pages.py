"""The answer key."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook.art.scene import BLACK_AND_WHITE
from puzzlebook.book.answer_keys import TABLE
from puzzlebook.book.casting import Cast
from puzzlebook.book.pages.answer_table import table_pages
from puzzlebook.book.pages.full_pages import full_pages
from puzzlebook.book.pages.layout import SLOTS, FontSize, PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.planning import PuzzlePlan, numbered_title, printed_name
from puzzlebook.canvas.lettering import TextBlock
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot, Staging

TITLE_TYPE = FontSize(22, bold=True)
LABEL_TYPE = FontSize(11, bold=True)
REFERENCE_TYPE = FontSize(9)

TITLE_BAND = (0, 0.15)  # as shares of the body's height, from the top
TITLE_GAP, LABEL_GAP, LABEL_GAP_OVER_HERO = 4, 2, 7  # points under each
SMALLEST_FRAME = 9  # ems of the smallest type
WIDEST_PAGE_NUMBER = "0000"
SHORT_KEY = 2  # up to so many answers, as a worksheet has, grow to fill their page


def answer_pages(plans: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """The pages of the answer key, if the book has one."""
    if not layout.book.answers:
        return []
    heading = layout.style.words["answers"]
    title = layout.fit(heading, layout.type(TITLE_TYPE), layout.body.band(*TITLE_BAND))
    area = layout.body.below(layout.body.top - title.height - TITLE_GAP)
    is_table = layout.book.answers.layout == TABLE
    listed = {plan: None for plan in plans if is_table and plan.settings.widest_answer}
    drawn = [plan for plan in plans if plan.settings.has_answer and plan not in listed]
    pages = [*table_pages(list(listed), area, layout), *_picture_pages(drawn, area, layout)]
    return [
        replace(page, marks=title.draw(layout.body) + page.marks, heading="" if index else heading)
        for index, page in enumerate(pages)
    ]


def _picture_pages(plans: list[PuzzlePlan], area: Box, layout: PageLayout) -> Iterator[Page]:
    for group, count in _paged(plans, area, layout):
        frames = dict(zip(group, layout.frames(area, count), strict=False))
        slots = {plan: _slot(plan, frame, layout) for plan, frame in frames.items()}
        yield Page(later=partial(_labels, frames, layout), slots=slots)


def _paged(
    plans: list[PuzzlePlan], area: Box, layout: PageLayout
) -> Iterator[tuple[list[PuzzlePlan], int]]:
    """Each page's puzzles, and its number of slots."""
    answers = layout.book.answers
    assert answers
    is_short = len(plans) <= SHORT_KEY and not answers.gives("per_page")
    wanted = max(1, len(plans)) if is_short else answers.per_page
    frames = {count: layout.frames(area, count)[0] for count in SLOTS if 1 < count <= wanted}
    legible_at = [
        {count for count, frame in frames.items() if _suits(plan, frame, layout)} for plan in plans
    ]
    first = 0
    for count in full_pages(legible_at):
        yield plans[first : first + count], count
        first += count


def _suits(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> bool:
    """Whether the puzzle's answer is legible in the frame."""
    is_large_enough = min(frame.width, frame.height) > SMALLEST_FRAME * layout.style.smallest_type
    return is_large_enough and plan.settings.roominess(_slot(plan, frame, layout)) >= 1


def _slot(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> Slot:
    """A scene's hero and goal are left out if the answer needs their room."""
    area = frame.below(frame.top - _label(plan, frame, layout).height)
    plain = Slot(area.below(area.top - LABEL_GAP), layout.style, is_answer=True, is_solved=True)
    if not (layout.shows_scenes and plan.cast.scene):
        return plain
    box = area.below(area.top - LABEL_GAP_OVER_HERO)
    staged = replace(plain, box=box, staging=_staging(plan.cast))
    is_too_tight = plan.settings.roominess(staged) < 1 <= plan.settings.roominess(plain)
    return plain if is_too_tight else staged


def _staging(cast: Cast) -> Staging:
    """An answer has its puzzle's hero and goal, on white."""
    return Staging(BLACK_AND_WHITE, None, cast.hero, cast.goal)


def _label(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> TextBlock:
    """The pupil and the number, and the puzzle's own title too if it fits the line."""
    style = layout.type(LABEL_TYPE)
    reference_width = layout.type(REFERENCE_TYPE).width(_reference(WIDEST_PAGE_NUMBER, layout))
    width = max(frame.width / 2, frame.width - reference_width)
    number = numbered_title(plan.kind.name, plan.number, layout.style.words)
    pupil = printed_name([plan])
    text = f"{pupil} · {number}" if pupil else number
    has_own_title = plan.title not in ("", number)
    with_title = f"{text} · {plan.title}"
    if has_own_title and style.width(with_title) <= width:
        text = with_title
    return TextBlock(style, tuple(style.wrap(text, width)))


def _reference(page_number: str, layout: PageLayout) -> str:
    """What follows a label, to say where the puzzle is: " · page 7"."""
    return f" · {layout.style.words['page']} {page_number}"


def _labels(frames: dict[PuzzlePlan, Box], layout: PageLayout, index: BookIndex) -> Marks:
    """Each answer's label and page reference, centred together at the top of its frame."""
    reference_style = layout.type(REFERENCE_TYPE)
    marks: Marks = ()
    for plan, frame in frames.items():
        label = _label(plan, frame, layout)
        reference = _reference(str(index.page_of[plan]), layout)
        width = label.width + reference_style.width(reference)
        left = max(frame.left, frame.centre[0] - width / 2)
        label_end = left + label.style.width(label.lines[-1])
        last_baseline = label.baseline(frame.top, len(label.lines) - 1)
        marks += label.draw(frame._replace(left=left))
        marks += reference_style.line(reference, (label_end, last_baseline))
    return marks
