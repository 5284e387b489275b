"""What stands under a lesson's maze: room for the pupil's answer or, in the key, the answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle, fit
from puzzlebook.canvas.marks import Fill, Group, Marks
from puzzlebook.core.colors import WHITE
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.shared.lessons.tally import TALLY_EMS, tally

# In points.
SMALLEST_LABEL, LARGEST_TASK_TYPE, ANSWER_TYPE = 10, 17, 12
ANSWER_GAP = 6
CARD_GAP, CARD_PADDING = 7, 8
TALLY_GAP = 5

SLOT_IN_EMS = 30  # a slot's size, over that of its task's type
ANSWER_SHARE = 0.3  # of the slot's height, past which an answer's type shrinks


@dataclass(frozen=True)
class LessonStrip:
    """Marks that are drawn downwards from y = 0."""

    marks: Marks = ()
    height: float = 0

    def over(self, other: "LessonStrip") -> "LessonStrip":
        marks = *self.marks, Group(other.marks, (0, -self.height))
        return LessonStrip(marks, self.height + other.height)


def task_type(slot: Slot) -> TextStyle:
    size = min(LARGEST_TASK_TYPE, slot.box.nominal_size / SLOT_IN_EMS)
    return slot.style.type(max(SMALLEST_LABEL, size))


def on_card(strip_in: Callable[[Slot], LessonStrip], slot: Slot) -> LessonStrip:
    """A strip on white, for a maze that stands on art."""
    strip = strip_in(replace(slot, box=slot.box.inset(CARD_PADDING, 0)))
    if not strip.height:
        return strip
    card = Box(slot.box.left, -CARD_GAP - strip.height - CARD_PADDING, slot.box.right, -CARD_GAP)
    marks = Fill(figures.rectangle(card, CARD_PADDING), WHITE), Group(strip.marks, (0, -CARD_GAP))
    return LessonStrip(marks, -card.bottom)


def tally_strip(slot: Slot, place: SourcePlace) -> LessonStrip:
    lettering = task_type(slot)
    area = slot.box._replace(bottom=-TALLY_EMS * lettering.size - TALLY_GAP, top=-TALLY_GAP)
    return LessonStrip(tally(area, lettering, slot.style, place), -area.bottom)


def written_answer(answer: str, slot: Slot, place: SourcePlace) -> LessonStrip:
    """The answer in bold. An empty one still takes a line, which keeps room for the real one."""
    style, box = slot.style, slot.box
    bold = style.type(ANSWER_TYPE, bold=True)
    block = fit(answer, bold, style.smallest_type, box.band(0, ANSWER_SHARE), place, stretch=inf)
    height = max(block.height, block.style.leading) + ANSWER_GAP
    area = Box(box.left, -height, box.right, -ANSWER_GAP)
    return LessonStrip(block.balanced(answer).draw_centred(area), height)
