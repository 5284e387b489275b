"""A quiz's questions under its maze, each with a blank for its answer."""

import re
from dataclasses import replace
from math import ceil

from puzzlebook.canvas import figures
from puzzlebook.canvas.formulas import Formula
from puzzlebook.canvas.lettering import CAP_HEIGHT, LEFT, TextStyle
from puzzlebook.canvas.marks import Fill, Mark, Marks, Stroke
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box, Point
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.lessons.strips import SMALLEST_LABEL, LessonStrip, task_type
from puzzlebook.kinds.shared.lessons.labels import wrapped
from puzzlebook.kinds.shared.lessons.tally import BLANK_LINE
from puzzlebook.text.scripts import runs_right_to_left

STRIP_SHARE = 1 / 4  # of the slot's height, past which the type shrinks
MOST_COLUMNS = 4
WIDEST_COLUMN = 1.15  # times the width that its longest question needs
BARE_SUM = re.compile(r"[\d\s.,/^()]+([-+−×÷*x:·][\d\s.,/^()]+)+")

# In ems.
INDENT, ROW_GAP, COLUMN_GAP, ROW_PADDING = 2.1, 0.5, 1, 0.3
BLANK, BLANK_GAP, BLANK_DROP = 2.4, 0.3, 0.15
NUMERAL_RADIUS = 0.75


def numeral(number: str, at: Point, radius: float, lettering: TextStyle) -> Marks:
    """A question's number or letter, in white on a black disc."""
    white = replace(lettering, bold=True, color=WHITE)
    return Fill(figures.circle(at, radius)), *white.centred(number, at)


def question_list(questions: dict[str, str], longest: list[str], slot: Slot) -> LessonStrip:
    """The questions in columns. A long list takes smaller type, to leave the maze its room.

    The type is that of the longest that they could have been, for which the maze was fitted.
    """
    lettering, smallest = task_type(slot), slot.style.type(SMALLEST_LABEL).size
    planned, room = dict(zip(questions, longest, strict=True)), STRIP_SHARE * slot.box.height
    while lettering.size > smallest and _in_columns(planned, lettering, slot).height > room:
        lettering = slot.style.type(max(smallest, lettering.size - 1))
    return _in_columns(questions, lettering, slot)


def _in_columns(questions: dict[str, str], lettering: TextStyle, slot: Slot) -> LessonStrip:
    """The questions in reading order, in as many columns as the longest allows."""
    box, em, smallest = slot.box, lettering.size, slot.style.smallest_type
    asks = {name: f"{ask} =" if BARE_SUM.fullmatch(ask) else ask for name, ask in questions.items()}
    beside = (INDENT + BLANK_GAP + BLANK) * em
    widest = max(Formula((ask,), lettering, smallest).width for ask in asks.values())
    needed = widest + beside + COLUMN_GAP * em
    rows = ceil(len(asks) / max(1, min(MOST_COLUMNS, int(box.width / needed))))
    columns = ceil(len(asks) / rows)
    width = min(box.width / columns, WIDEST_COLUMN * needed)
    left, top = box.centre[0] - width * columns / 2, -ROW_GAP * em
    texts = [
        (name, wrapped(ask, lettering, smallest, width - beside)) for name, ask in asks.items()
    ]
    marks: list[Mark] = []
    for first in range(0, len(texts), columns):
        row = texts[first : first + columns]
        height = max(text.height for _, text in row) + ROW_PADDING * em
        for column, (name, text) in enumerate(row):
            cell = Box(left + column * width, top - height, left + (column + 1) * width, top)
            marks += _question(name, text, cell)
        top -= height + ROW_GAP * em
    return LessonStrip(tuple(marks), -top)


def _question(name: str, text: Formula, cell: Box) -> Marks:
    """Its name, its text and its blank, in the order in which the text is read."""
    y, em = cell.centre[1], text.style.size
    x, onward = (cell.left, 1)
    if runs_right_to_left("".join(text.lines)):
        x, onward = cell.right, -1
    text_end = INDENT * em + text.width
    level = y - max(text.height / 2, (CAP_HEIGHT / 2 + BLANK_DROP) * em)
    ends = (x + onward * (text_end + ems * em) for ems in (BLANK_GAP, BLANK_GAP + BLANK))
    radius = NUMERAL_RADIUS * em
    return (
        *numeral(name, (x + onward * radius, y), radius, text.style),
        *text.draw((x + onward * (text_end - text.width / 2), y), LEFT),
        Stroke(figures.line(*((end, level) for end in ends)), BLANK_LINE),
    )
