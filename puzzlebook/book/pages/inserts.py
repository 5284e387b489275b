"""Pages among the puzzles: chapters, text, the publisher's images and blanks."""

from puzzlebook.book.insert_entries import Blank, Chapter, ImagePage, Insert, TextPage
from puzzlebook.book.pages.chapter_page import chapter_page
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import BLANK, Page
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock
from puzzlebook.canvas.marks import Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box

HEADING_TYPE = FontSize(30, bold=True)
TEXT_TYPE = FontSize(15)
DOODLE_TITLE_TYPE = FontSize(18, bold=True)

# As shares of the body's height, from the top.
HEADING_BAND = (0, 0.25)
DOODLE_TITLE_BAND = (0, 0.2)

# The frame to doodle in, in points.
DOODLE_GAP, DOODLE_RADIUS, DOODLE_LINE = 8, 16, 1
DOODLE_COLOR = Color.grey(0.5)


def insert_pages(insert: Insert, following: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """The insert's pages. `following` are the puzzles from here to the next chapter."""
    match insert:
        case Chapter():
            return [chapter_page(insert, following, layout)]
        case TextPage():
            pages, _ = text_pages(insert.title, insert.text, layout, insert.place("title"))
            return pages
        case ImagePage(image=image):
            assert image
            return [Page((figures.icon(image, layout.body),))]
        case Blank(blank=count):
            return [BLANK] * count


def text_pages(
    title: str, text: str, layout: PageLayout, place: SourcePlace
) -> tuple[list[Page], Box]:
    """As many pages as the text needs, and the area that is left on the last."""
    body = layout.body
    heading = layout.fit(title, layout.type(HEADING_TYPE), body.band(*HEADING_BAND), place)
    style = layout.type(TEXT_TYPE)
    gap = style.size if title else 0
    area = body.below(body.top - heading.height - gap)
    lines = style.wrap(text, area.width)
    marks = heading.draw(body)
    pages: list[Page] = []
    start = 0
    while True:
        lines_per_page = int(area.height / style.leading)
        block = TextBlock(style, tuple(lines[start : start + lines_per_page]))
        pages.append(Page(marks + block.draw(area), heading="" if pages else title))
        start += len(block.lines)
        if start >= len(lines):
            return pages, area.below(area.top - block.height)
        marks, area = (), body  # only the first page has the heading


def doodle_page(layout: PageLayout) -> Page:
    """A frame to draw in. It takes the place of a blank, for a printer that limits those."""
    body, words = layout.body, layout.style.words
    title = layout.fit(
        words["doodle"], layout.type(DOODLE_TITLE_TYPE), body.band(*DOODLE_TITLE_BAND)
    )
    area = body.below(body.top - title.height - DOODLE_GAP).inset(DOODLE_LINE)
    frame = Stroke(figures.rectangle(area, DOODLE_RADIUS), DOODLE_LINE, DOODLE_COLOR)
    return Page((*title.draw(body), frame))
