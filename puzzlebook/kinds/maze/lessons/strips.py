"""What stands under a lesson's maze: room for the pupil's answer or, in the key, the answer."""

from dataclasses import dataclass
from math import inf

from puzzlebook.canvas.lettering import TextStyle, fit
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot

# In points.
SMALLEST_LABEL, LARGEST_TASK_TYPE, ANSWER_TYPE = 10, 17, 12
ANSWER_GAP = 6
BLANK_LINE = 0.9  # the width of the line round a box to write in

SLOT_IN_EMS = 30  # a slot's size, over that of its task's type
ANSWER_SHARE = 0.3  # of the slot's height, past which an answer's type shrinks


@dataclass(frozen=True)
class LessonStrip:
    """Marks that are drawn downwards from y = 0."""

    marks: Marks = ()
    height: float = 0


def task_type(slot: Slot) -> TextStyle:
    size = min(LARGEST_TASK_TYPE, slot.box.nominal_size / SLOT_IN_EMS)
    return slot.style.type(max(SMALLEST_LABEL, size))


def written_answer(answer: str, slot: Slot, place: SourcePlace) -> LessonStrip:
    """The answer in bold. An empty one still takes a line, which keeps room for the real one."""
    style, box = slot.style, slot.box
    bold = style.type(ANSWER_TYPE, bold=True)
    block = fit(answer, bold, style.smallest_type, box.band(0, ANSWER_SHARE), place, stretch=inf)
    height = max(block.height, block.style.leading) + ANSWER_GAP
    area = Box(box.left, -height, box.right, -ANSWER_GAP)
    return LessonStrip(block.balanced(answer).draw_centred(area), height)
