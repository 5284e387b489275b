"""What stands under a page's body: its number, the book's footer and the art's notice."""

import re
from collections.abc import Iterator
from dataclasses import replace

from puzzlebook.art.icons import BLACK_INK
from puzzlebook.book.pages.layout import PAGE_NUMBER_TYPE, PageLayout
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, TextBlock
from puzzlebook.canvas.marks import Fill, Link, Marks, Stroke, TextLine
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box
from puzzlebook.press.printers import SMALLEST_TYPE

PAGE_NUMBER_BASELINE = 0.15  # ems above the footer, or above the bottom margin
NUMBER_ROOM = 1.8  # ems of the page number that the notice keeps clear, from the middle
NOTICE_LINES = 2  # the most that fit beside the number
PILL_PADDING, PILL_EDGE = 3.5, 2  # points; half of the edge lies under the pill

# With its scheme or its www, or else a name whose ending is usual enough to be no slip.
WEB_ADDRESS = re.compile(
    r"(?<![\w@.-])(?:https?://\S*[\w/]|www\.\S*[\w/]"
    r"|[\w.-]+\.(?:com|org|net|edu|gov|info|io|(?<=[a-z\d-]{3}\.)[a-z]{2})\b(?!@)(?:/\S*[\w/]|/)?)"
)


def footer_marks(number: int | None, notice: str, layout: PageLayout) -> Marks:
    """The lines of text. On a page too narrow for both, the notice takes the number's place."""
    style, footer, area = layout.type(PAGE_NUMBER_TYPE), layout.footer, layout.inside_margins
    marks = footer.draw(area.below(footer.height), CENTRE)
    block = _notice(notice, area.width / 2 - NUMBER_ROOM * style.size, layout)
    if len(block.lines) > NOTICE_LINES:
        block, number = _notice(notice, area.width, layout), None
    marks += block.draw(area.below(footer.height + block.height))
    if number:
        at = area.centre[0], footer.height + PAGE_NUMBER_BASELINE * style.size
        marks += style.line(str(number), at, CENTRE)
    return marks


def on_pills(lines: Marks, layout: PageLayout) -> Marks:
    """The lines of text on white, so that they show on any art. Line art ends at a pill's edge."""
    boxes = (line.ink.inset(-PILL_PADDING) for line in lines if isinstance(line, TextLine))
    wide = (box.inset(min(-PILL_PADDING / 2, (box.width - box.height) / 2), 0) for box in boxes)
    pills = [figures.rectangle(box, box.height / 2) for box in wide]
    is_line_art = layout.shows_scenes and layout.book.art_ink == BLACK_INK
    edges = [Stroke(pill, PILL_EDGE) for pill in pills if is_line_art]
    return *edges, *(Fill(pill, WHITE) for pill in pills), *lines


def footer_links(layout: PageLayout) -> Iterator[Link]:
    """A link over the footer, or over the address in it if that is on one line."""
    footer, area = layout.footer, layout.inside_margins
    for found in WEB_ADDRESS.finditer(layout.book.footer):
        address = found[0] if "://" in found[0] else f"https://{found[0]}"
        yield Link(_box_of(found[0], footer, area.below(footer.height)), address)


def _box_of(text: str, block: TextBlock, area: Box) -> Box:
    style = block.style
    for index, line in enumerate(block.lines):
        before, found, _ = line.partition(text)
        if found:
            left = area.centre[0] - style.width(line) / 2 + style.width(before)
            top = area.top - index * style.leading
            return Box(left, top - style.leading, left + style.width(text), top)
    return area


def _notice(text: str, width: float, layout: PageLayout) -> TextBlock:
    style = replace(layout.type(PAGE_NUMBER_TYPE), size=SMALLEST_TYPE)
    return TextBlock(style, tuple(style.wrap(text, width)))
