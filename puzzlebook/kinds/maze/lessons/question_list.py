"""A quiz's numbered questions, under its maze."""

from dataclasses import replace
from math import ceil

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock, TextStyle
from puzzlebook.canvas.marks import Fill, Mark, Marks
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box, Point
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.lessons.strips import (
    SMALLEST_LABEL,
    LessonStrip,
    task_type,
)

STRIP_SHARE = 1 / 4  # of the slot's height, past which the type shrinks
MOST_COLUMNS = 4
COLUMN_INDENTS = 1.7  # a column holds its longest question and so many indents, ...
WIDEST_COLUMN = 1.15  # ... and may be so many times as wide

# In ems.
INDENT, ROW_GAP = 2.1, 0.5
NUMERAL_RADIUS, NUMERAL_DROP = 0.75, 0.64


def numeral(number: str, at: Point, radius: float, lettering: TextStyle) -> Marks:
    """A question's number, in white on a black disc."""
    white = replace(lettering, bold=True, color=WHITE)
    return Fill(figures.circle(at, radius)), *white.centred(number, at)


def question_list(questions: list[str], slot: Slot) -> LessonStrip:
    """The questions in columns. A long list takes smaller type, to leave the maze its room."""
    lettering = task_type(slot)
    smallest = slot.style.type(SMALLEST_LABEL).size
    while True:
        strip = _in_columns(questions, lettering, slot.box)
        if strip.height <= STRIP_SHARE * slot.box.height or lettering.size <= smallest:
            return strip
        lettering = slot.style.type(max(smallest, lettering.size - 1))


def _in_columns(questions: list[str], lettering: TextStyle, box: Box) -> LessonStrip:
    """The questions in reading order, in as many columns as the longest allows."""
    em = lettering.size
    indent, radius = INDENT * em, NUMERAL_RADIUS * em
    needed = max(map(lettering.width, questions)) + COLUMN_INDENTS * indent
    most_columns = max(1, min(MOST_COLUMNS, int(box.width / needed)))
    rows = ceil(len(questions) / most_columns)
    columns = ceil(len(questions) / rows)
    width = min(box.width / columns, WIDEST_COLUMN * needed)
    left, top = box.centre[0] - width * columns / 2, -ROW_GAP * em
    blocks = [TextBlock(lettering, tuple(lettering.wrap(ask, width - indent))) for ask in questions]
    marks: list[Mark] = []
    for first in range(0, len(blocks), columns):
        row = blocks[first : first + columns]
        for column, block in enumerate(row):
            x = left + column * width
            at = x + radius, top - NUMERAL_DROP * em
            marks += numeral(str(first + column + 1), at, radius, lettering)
            marks += block.draw(Box(x + indent, top, x + width, top))
        top -= max(lettering.leading, *(block.height for block in row)) + ROW_GAP * em
    return LessonStrip(tuple(marks), -top)
