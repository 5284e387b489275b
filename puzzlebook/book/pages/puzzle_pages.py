"""Pages of puzzles, each with its heading, stars and caption."""

from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.book.pages.worksheet_header import worksheet_header
from puzzlebook.book.planning import PuzzlePlan, printed_name
from puzzlebook.book.spec_keys import OF_BOOK
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CAP_HEIGHT, TextBlock, TextStyle
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box

# A heading shrinks more slowly than its frame: by (frame size / body size) ** HEADING_SHRINK.
HEADING_SHRINK = 0.66
TITLE_TYPE = FontSize(27, bold=True)
CAPTION_SIZE, SMALLEST_CAPTION = 15, 10  # points at scale 1
HEADING_GAP = 6  # points under the heading, before it shrinks

TITLE_LINES = 2.1  # the height that a title may take, ...
LONG_TITLE_LINES = 3  # ... unless it would run to more lines than these, ...
LONG_TITLE_SHARE = 0.25  # ... when it may take this much of the frame
CAPTION_BAND = (0, 0.3)  # as shares of the height under the title

STARS_WIDTH = 3.9  # ems of the title, ...
WIDEST_STARS = 0.36  # ... up to this share of the frame's width
STARS_WITH_GAP = 1.1  # times their width, which is taken from the title's


def puzzle_page(plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    """A page with a heading and a slot for each of these puzzles."""
    marks, area = page_header(plans, layout)
    frames = dict(zip(plans, layout.frames(area, plans[0].keys.per_page), strict=False))
    heading_heights = []
    for plan, frame in frames.items():
        heading, height = _heading(plan, frame, layout)
        marks += heading
        heading_heights.append(height)
    tallest = max(heading_heights)  # every slot starts under it, so that the puzzles line up
    slots = {
        plan: plan.slot(frame.below(frame.top - tallest), layout.style)
        for plan, frame in frames.items()
    }
    return Page(marks, slots=slots)


def page_header(plans: list[PuzzlePlan], layout: PageLayout) -> tuple[Marks, Box]:
    """What stands above a page's puzzles, if anything, and the area under it."""
    if layout.book.format.has_name_lines:
        return worksheet_header(printed_name(plans), layout)
    return (), layout.body


def stars_of(plan: PuzzlePlan, layout: PageLayout) -> int:
    """How many stars the puzzle shows: none on a pupil's sheet, so that nobody is singled out."""
    level, levels = plan.settings.level, layout.levels
    if not (level and layout.book.stars) or plan.pupil is not None:
        return 0
    if layout.book.stars != OF_BOOK or len(levels) == 1:
        return plan.stars
    share = (level - levels[0]) / (levels[-1] - levels[0])
    return min(figures.STARS_IN_A_RATING, 1 + int(share * figures.STARS_IN_A_RATING))


def median_stars(plans: list[PuzzlePlan], layout: PageLayout) -> int:
    stars = sorted(stars_of(plan, layout) for plan in plans)
    return stars[len(stars) // 2] if stars else 0


def _heading(plan: PuzzlePlan, frame: Box, layout: PageLayout) -> tuple[Marks, float]:
    """The title, stars and caption, and how much of the frame's height they take."""
    shrink = (frame.nominal_size / layout.body.nominal_size) ** HEADING_SHRINK
    shrink *= layout.book.format.heading_scale
    title_style = layout.type(TITLE_TYPE.scaled(shrink))
    stars = stars_of(plan, layout)
    stars_width = min(STARS_WIDTH * title_style.size, WIDEST_STARS * frame.width) if stars else 0

    beside_stars = frame._replace(right=frame.right - STARS_WITH_GAP * stars_width)
    title = _title(plan, title_style, beside_stars, layout)
    marks = title.draw_as_read(beside_stars)
    title_height = title.height
    if stars:
        marks += figures.rating(
            _star_row(title, stars_width, frame), stars, layout.style.thinnest_line
        )
        title_height = max(title_height, title_style.leading)

    rest = frame.below(frame.top - title_height)
    caption_style = layout.type(FontSize(max(SMALLEST_CAPTION, CAPTION_SIZE * shrink)))
    caption_area = rest.band(*CAPTION_BAND)
    caption = layout.fit(plan.caption, caption_style, caption_area, plan.keys.place("caption"))
    marks += caption.draw_as_read(rest)
    return marks, frame.top - rest.top + caption.height + HEADING_GAP * shrink


def _title(plan: PuzzlePlan, largest: TextStyle, frame: Box, layout: PageLayout) -> TextBlock:
    """The puzzle's title, fitted to the top of the frame."""
    bottom = frame.top - TITLE_LINES * largest.leading
    if largest.width(plan.heading) > LONG_TITLE_LINES * frame.width:
        bottom = min(bottom, frame.top - LONG_TITLE_SHARE * frame.height)
    return layout.fit(plan.heading, largest, frame.above(bottom), plan.keys.place("title"))


def _star_row(title: TextBlock, width: float, frame: Box) -> Box:
    """The box for the stars: at the frame's right, level with the title's first line."""
    middle = title.baseline(frame.top) + CAP_HEIGHT * title.style.size / 2
    return Box.at((frame.right - width / 2, middle), width, width / figures.STARS_IN_A_RATING)
