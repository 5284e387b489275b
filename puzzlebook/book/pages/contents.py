"""The table of contents."""

from collections.abc import Iterator
from functools import partial

from puzzlebook.book.insert_entries import Chapter
from puzzlebook.book.pages.inserts import text_pages
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import BookIndex, Page
from puzzlebook.book.planning import BookPlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import RIGHT, TextStyle
from puzzlebook.canvas.marks import Marks, Stroke
from puzzlebook.core.geometry import Box

LINE_TYPE = FontSize(15)
ROW_HEIGHT = 1.5  # lines of that type
COLUMN_GAP = 30  # points at scale 1
WIDEST_PAGE_NUMBER = " 0000"
ROUNDING_SLACK = 0.1  # points by which a shrunk title may be too wide and still fit

# The dots that lead from a title to its page number, in points.
LEADER_GAP, LEADER_WIDTH = 8, 1.2
LEADER_DASH = (0.01, 6)


def contents_of(pages: list[Page], parts: BookPlan) -> list[tuple[str, int]]:
    """Headings with their page numbers. A book without chapters lists its puzzles too."""
    has_chapters = any(isinstance(part, Chapter) for part in parts)
    lines = []
    for number, page in enumerate(pages, 1):
        titles = [page.heading]
        if not has_chapters:
            titles += [plan.heading for plan in page.puzzles]
        lines += [(title, number) for title in titles if title]
    return lines


def contents_pages(line_count: int, layout: PageLayout) -> Iterator[Page]:
    """Pages for so many lines, which are filled in once the page numbers are known."""
    heading = layout.style.words["contents"]
    headed_pages, area = text_pages(heading, "", layout, layout.book.place("contents"))
    frames = _line_frames(line_count, area, layout)
    for first in range(0, max(1, line_count), len(frames)):
        yield Page(headed_pages[0].marks, later=partial(_lines, first, frames, layout))


def _line_frames(line_count: int, area: Box, layout: PageLayout) -> list[Box]:
    """A frame for each line of a page: in one column, or in two if that is too few."""
    rows = max(1, int(area.height / (ROW_HEIGHT * layout.type(LINE_TYPE).leading)))
    columns = area.split(2, 1, COLUMN_GAP * layout.scale) if line_count > rows else [area]
    return [frame for column in columns for frame in column.split(1, rows, 0)]


def _lines(first: int, frames: list[Box], layout: PageLayout, index: BookIndex) -> Marks:
    """One page's lines, from the contents' line `first` on."""
    marks: Marks = ()
    for (title, page), frame in zip(index.contents[first:], frames, strict=False):
        marks += _line(title, str(page), frame, layout)
    return marks


def _line(title: str, page_number: str, frame: Box, layout: PageLayout) -> Marks:
    """The title, a row of dots and the page number."""
    title, style = _fitted(title, frame, layout)
    y = frame.top - layout.type(LINE_TYPE).leading
    dots_right = frame.right - style.width(page_number) - LEADER_GAP
    dots_left = min(frame.left + style.width(title) + LEADER_GAP, dots_right)
    return (
        *style.line(title, (frame.left, y)),
        *style.line(page_number, (frame.right, y), RIGHT),
        Stroke(figures.line((dots_right, y), (dots_left, y)), LEADER_WIDTH, dash=LEADER_DASH),
    )


def _fitted(title: str, frame: Box, layout: PageLayout) -> tuple[str, TextStyle]:
    """The title and its type: shrunk to fit the line, and cut short if that is not enough."""
    style = layout.type(LINE_TYPE)
    width = frame.width - style.width(WIDEST_PAGE_NUMBER)
    if style.width(title) > width:
        style = layout.style.type(style.size * width / style.width(title))
    if style.width(title) > width + ROUNDING_SLACK:
        title = style.wrap(title, width - style.width("…"))[0] + "…"
    return title, style
