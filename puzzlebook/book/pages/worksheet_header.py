"""The top of a worksheet's page: its Name and Date lines, title and subtitle."""

from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.pages.name_line import LABEL_TYPE, name_line
from puzzlebook.canvas.lettering import CENTRE, LEFT
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box

TITLE_TYPE = FontSize(26, bold=True)
SUBTITLE_TYPE = FontSize(14)

ROW_HEIGHT = 2.1  # of the Name and Date row, in lines of its labels
ROW_GAP, HEADER_GAP = 8, 6  # points under each

TITLE_BAND = (0, 0.14)  # for either title, as shares of the height that is left
TITLE_STRETCH = 2  # times that band, for a long one in the smallest type

# As shares of the width, from the left.
NAME_END, DATE_START = 0.63, 0.67  # in the row
TITLES_END, ROW_START = 0.42, 0.45  # on a wide page


def worksheet_header(pupil: str, layout: PageLayout) -> tuple[Marks, Box]:
    """The header, and the area under it. On a wide page the titles stand beside Name and Date."""
    book, body = layout.book, layout.body
    row = body.above(body.top - ROW_HEIGHT * layout.type(LABEL_TYPE).leading)
    titles = body.below(row.bottom - ROW_GAP)
    if layout.is_wide and (book.title or book.subtitle):
        titles = body._replace(right=TITLES_END * body.right)
        row = row._replace(left=ROW_START * body.right)
    marks = _name_and_date(pupil, row, layout)
    for text, spec, place in (
        (book.title, TITLE_TYPE, book.place("title")),
        (book.subtitle, SUBTITLE_TYPE, book.place("subtitle")),
    ):
        block = layout.centred(
            text, layout.type(spec), titles.band(*TITLE_BAND), place, TITLE_STRETCH
        )
        marks += block.draw(titles, LEFT if layout.is_wide else CENTRE)
        titles = titles.below(titles.top - block.height)
    return marks, body.below(min(titles.top, row.bottom) - HEADER_GAP)


def _name_and_date(pupil: str, row: Box, layout: PageLayout) -> Marks:
    words = layout.style.words
    name_box = row._replace(right=row.left + NAME_END * row.width)
    date_box = row._replace(left=row.left + DATE_START * row.width)
    name = name_line(words["name"], name_box, layout, pupil)
    return name + name_line(words["date"], date_box, layout)
