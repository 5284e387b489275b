"""Pages among the puzzles: chapters, text, the publisher's images and blanks."""

from functools import partial

from puzzlebook.book.insert_entries import Blank, Chapter, ImagePage, Insert, TextPage
from puzzlebook.book.pages.backgrounds import background_art
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import BLANK, Page
from puzzlebook.book.pages.page_styles import PageStyle
from puzzlebook.book.pages.story_page import story_page
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock
from puzzlebook.canvas.marks import Stroke
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box

HEADING_TYPE = FontSize(30, bold=True)
TEXT_TYPE = FontSize(15)
DOODLE_TITLE_TYPE = FontSize(18, bold=True)

# As shares of the body's height, from the top.
HEADING_BAND = (0, 0.25)
DOODLE_TITLE_BAND = (0, 0.2)

MOST_CROPPED = 0.08  # of a picture, so that it fills its page

# The frame to doodle in, in points.
DOODLE_GAP, DOODLE_RADIUS, DOODLE_LINE = 8, 16, 1
DOODLE_COLOR = Color.grey(0.5)


def insert_pages(insert: Insert, following: list[PuzzlePlan], style: PageStyle) -> list[Page]:
    """The insert's pages. `following` are the puzzles from here to the next chapter."""
    match insert:
        case Chapter():
            return [style.chapter_page(insert, following)]
        case TextPage():
            return style.other_pages(partial(_written_pages, insert))
        case ImagePage(image=image):
            assert image
            return [_image_page(image, style.layout)]
        case Blank(blank=count):
            return [BLANK] * count


def _written_pages(insert: TextPage, layout: PageLayout) -> list[Page]:
    if insert.image:
        return [story_page(insert, layout)]
    pages, _ = text_pages(insert.title, insert.text, layout, insert.place("title"))
    return pages


def _image_page(image: Picture, layout: PageLayout) -> Page:
    """The whole picture within the margins, unless it has the page's shape and art may bleed."""
    page = layout.job.page
    filled = page.filled(image.width, image.height)
    cropped = 1 - min(page.width / filled.width, page.height / filled.height)
    if layout.book.bleeds and cropped <= MOST_CROPPED:
        return Page(art=background_art(image), numbered=False)
    return Page((figures.icon(image, layout.body),))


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
    marks = heading.draw_as_read(body)
    pages: list[Page] = []
    start = 0
    while True:
        lines_per_page = int(area.height / style.leading)
        block = TextBlock(style, tuple(lines[start : start + lines_per_page]))
        pages.append(Page(marks + block.draw_as_read(area), heading="" if pages else title))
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
