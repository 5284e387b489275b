"""A page with a picture and large text."""

from puzzlebook.book.insert_entries import TextPage
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.page import Page
from puzzlebook.canvas.lettering import CENTRE, LEFT
from puzzlebook.core.geometry import Box

TITLE_TYPE, TEXT_TYPE = FontSize(34, bold=True), FontSize(24)
TITLE_SHARE, TEXT_SHARE = 0.16, 0.42  # of the page's height, at most
LONG_TEXT = 1.4  # times that share, for a text that needs it even in the smallest type
LARGEST_EMOJI = 0.6  # of the page's width
GAP = 22  # points at scale 1
MOST_CENTRED_LINES = 4  # more are easier to read from a straight edge


def story_page(story: TextPage, layout: PageLayout) -> Page:
    """The title, the picture and the text, together in the middle of the page."""
    assert story.image
    body, gap, icons = layout.body, GAP * layout.scale, layout.style.icons
    title_area, text_area = body.band(0, TITLE_SHARE), body.inset(gap / 2).band(0, TEXT_SHARE)
    title = layout.centred(story.title, layout.type(TITLE_TYPE), title_area, story.place("title"))
    text = layout.centred(
        story.text, layout.type(TEXT_TYPE), text_area, story.place("text"), LONG_TEXT
    )
    above, below = title.height + (gap if story.title else 0), text.height + gap
    width = body.width * (LARGEST_EMOJI if isinstance(story.image, str) else 1)
    room = Box.at((body.centre[0], 0), width, body.height - above - below)
    picture = room.fitted(*icons.proportions(story.image))
    picture = picture.moved(0, body.centre[1] + (below - above) / 2)
    column = Box.at(body.centre, text.width, 0).below(picture.bottom - gap)
    marks = (
        *title.draw(body.below(picture.top + above), CENTRE),
        icons.draw(story.image, picture),
        *text.draw(column, CENTRE if len(text.lines) <= MOST_CENTRED_LINES else LEFT),
    )
    return Page(marks, heading=story.title)
