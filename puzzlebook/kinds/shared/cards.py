"""The colors and the room of a puzzle that stands on a white card when it is in a scene."""

from typing import NamedTuple

from puzzlebook.art.icons import OUTLINE_COLOR
from puzzlebook.art.scene import BLACK_AND_WHITE
from puzzlebook.canvas.marks import Marks
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle, Slot

CARD_PADDING, CARD_EDGE = 9, 6  # points round a puzzle that stands on art
HEADROOM = 0.018  # as a share of a slot's height
LINE_DARKNESS = 0.55  # the share of the outlines' color in a scene's lines
DARKEST_PENCIL = 0.3  # in the weakest channel of what an answer writes in


class CardColors(NamedTuple):
    line: Color
    tint: Color | None  # pale enough to write on
    pencil: Color  # of what the answer writes in

    @classmethod
    def of(cls, slot: Slot) -> "CardColors":
        pencil = slot.style.solution_color.deepened(DARKEST_PENCIL)
        palette = slot.staging.palette if slot.staging else BLACK_AND_WHITE
        if palette == BLACK_AND_WHITE:
            return cls(BLACK, None, pencil)
        return cls(palette.lines.mixed(OUTLINE_COLOR, LINE_DARKNESS), palette.floor, pencil)


def room_in(slot: Slot) -> Box:
    """The part of the slot that is left within any card, or else clear of the heading."""
    if _has_card(slot):
        return slot.box.inset(CARD_PADDING + CARD_EDGE)
    return slot.box.below(slot.box.top - HEADROOM * slot.box.height)


def drawn_in(slot: Slot, marks: Marks, box: Box, *others: Box) -> DrawnPuzzle:
    """The drawing of a puzzle that lies in a box, with its other parts."""
    return DrawnPuzzle(marks, box, box.union(*others).inset(-CARD_PADDING * _has_card(slot)))


def _has_card(slot: Slot) -> bool:
    return slot.staging is not None and not slot.is_answer
