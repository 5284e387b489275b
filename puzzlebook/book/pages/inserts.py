"""Pages among the puzzles: chapters, text, the publisher's images and blanks."""

from puzzlebook.book.insert_keys import Blank, Chapter, ImagePage, Insert, TextPage
from puzzlebook.book.pages.decoration import frieze, heroes_of, icon_row
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.pages.page import BLANK, Page
from puzzlebook.book.pages.puzzle_pages import stars_of
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, TextBlock
from puzzlebook.canvas.marks import Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box


def insert_pages(insert: Insert, following: list[PuzzlePlan], layout: PageLayout) -> list[Page]:
    """`following` are the puzzles from here to the next chapter."""
    match insert:
        case Chapter():
            return [_chapter(insert, following, layout)]
        case TextPage():
            return flowed(insert.title, insert.text, layout, insert.place("title"))[0]
        case ImagePage(image=image):
            assert image
            return [Page((figures.icon(image, layout.body),))]
        case Blank(blank=count):
            return [BLANK] * count


def flowed(title: str, text: str, layout: PageLayout, place: SourcePlace) -> tuple[list[Page], Box]:
    """As many pages as the text needs, and the room that is left on the last."""
    heading = layout.fit(title, layout.type(30, bold=True), layout.body.band(0, 0.25), place)
    plain = layout.type(15)
    area = layout.body.below(layout.body.top - heading.height - plain.size * bool(title))
    lines, marks = plain.wrap(text, area.width), heading.draw(layout.body)
    pages: list[Page] = []
    begin = 0
    while True:
        block = TextBlock(plain, tuple(lines[begin : begin + int(area.height / plain.leading)]))
        pages.append(Page(marks + block.draw(area), heading="" if pages else title))
        begin += len(block.lines)
        if begin >= len(lines):
            return pages, area.below(area.top - block.height)
        marks, area = (), layout.body


def doodle_page(layout: PageLayout) -> Page:
    """In place of a blank, for a printer that limits those."""
    title = layout.fit(
        layout.style.words["doodle"], layout.type(18, True), layout.body.band(0, 0.2)
    )
    area = layout.body.below(layout.body.top - title.height - 8).inset(1)
    return Page((*title.draw(layout.body), Stroke(figures.rectangle(area, 16), 1, Color.grey(0.5))))


def _chapter(chapter: Chapter, plans: list[PuzzlePlan], layout: PageLayout) -> Page:
    body, area = layout.body, layout.body.band(0.17, 0.8)
    marks = frieze(f"over {chapter.chapter}", body.band(0.02, 0.13))
    marks += frieze(f"under {chapter.chapter}", body.band(0.85, 0.96))
    bold, plain = layout.type(56, bold=True), layout.type(18)
    name = layout.centred(chapter.chapter, bold, area.band(0, 0.36), chapter.place("chapter"))
    text = layout.centred(chapter.text, plain, area.band(0, 0.33), chapter.place("text"))
    earned = sorted(stars_of(plan, layout) for plan in plans) or [0]
    characters = heroes_of(plans)
    above, below = 0.14 * area.height * bool(earned[-1]), 0.17 * area.height * bool(characters)
    bands = _stacked(area, [above, name.height, text.height, below], 12 * layout.scale)
    if earned[-1]:
        row = bands[0].band(0.1, 0.8).fitted(5, 1)
        marks += figures.rating(row, earned[len(earned) // 2], layout.style.thinnest_line)
    marks += name.draw(bands[1], CENTRE) + text.draw(bands[2], CENTRE)
    marks += icon_row(characters, bands[3].band(0.25, 1), most=5)
    return Page(marks, heading=chapter.chapter, on_right=True)


def _stacked(area: Box, heights: list[float], gap: float) -> list[Box]:
    """Bands of these heights, one under another, in the middle of the room."""
    gap = min(gap, (area.height - sum(heights)) / (len(heights) - 1))
    top = area.centre[1] + (sum(heights) + gap * (len(heights) - 1)) / 2
    bands = []
    for height in heights:
        bands.append(Box(area.left, top - height, area.right, top))
        top -= height + gap
    return bands
