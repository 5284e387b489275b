"""The line under a puzzle that asks how many there are, with a box for the number."""

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle, fit
from puzzlebook.canvas.marks import Marks, Stroke
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import BookStyle

TALLY_EMS = 2.4  # its height
BLANK_LINE, BLANK_CORNER = 0.9, 4  # points, of a box to write in
BLANK_ROOM, BLANK_LEFT, BLANK_RIGHT = 1.5, 0.3, 1.45  # past the words, as shares of the height


def tally(
    area: Box, lettering: TextStyle, style: BookStyle, place: SourcePlace, answer: str = ""
) -> Marks:
    side = area.height
    room = area._replace(right=area.right - BLANK_ROOM * side)
    block = fit(style.words["how_many"], lettering, style.smallest_type, room, place)
    text = Box.at(room.centre, block.width, side)
    blank = Box(
        text.right + BLANK_LEFT * side, area.bottom + 1, text.right + BLANK_RIGHT * side, area.top
    )
    outline = Stroke(figures.rectangle(blank, BLANK_CORNER), BLANK_LINE)
    return *block.draw_centred(text), outline, *lettering.centred(answer, blank.centre)
