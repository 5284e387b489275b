"""The largest type in which a grid of questions and their answers fits its room."""

from typing import NamedTuple

from puzzlebook.canvas.formulas import Formula
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.core.geometry import Box, Point, Size
from puzzlebook.kinds.shared.lessons.labels import roundest, wrapped
from puzzlebook.text.typeface import is_emoji

# In ems.
BOX_PADDING, HEADER, LEAST_BOX = 0.35, 1.15, 2.6
LABEL_PADDING, PICTURE = (0.35, 0.22), 2.5
ARROW_ROOM = 1.55  # that a path has beside its label, for its tail and its head


class BoxSizes(NamedTuple):
    """The least that each needs, in points."""

    style: TextStyle
    box: Point
    gap: Point

    def slack(self, size: Size, room: Box) -> Point:
        """What is left over, across and down."""
        across, down = (
            n * box + (n - 1) * gap for n, box, gap in zip(size, self.box, self.gap, strict=True)
        )
        return room.width - across, room.height - down


def box_sizes(
    asks: tuple[str, ...],
    labels: tuple[str, ...],
    style: TextStyle,
    smallest: float,
    size: Size,
    room: Box,
) -> BoxSizes:
    """A box is no smaller than a label, so that labels on neighbouring paths stay apart."""
    em = style.size
    label = Box.union(*(label_box(text, style, smallest) for text in labels))
    gap = label.width + ARROW_ROOM * em, label.height + ARROW_ROOM * em
    widest = (room.width - (size.columns - 1) * gap[0]) / size.columns - 2 * BOX_PADDING * em
    words = (Formula((word,), style, smallest) for ask in asks for word in ask.split())
    widest = max([widest, *(word.width for word in words)])  # none is broken
    texts = [wrapped(ask, style, smallest, widest) for ask in asks if ask]
    width = max((text.width for text in texts), default=0) + 2 * BOX_PADDING * em
    height = max((text.height for text in texts), default=0) + (2 * BOX_PADDING + HEADER) * em
    return BoxSizes(
        style, (max(width, label.width, LEAST_BOX * em), max(height, label.height)), gap
    )


def label_box(text: str, style: TextStyle, smallest: float) -> Box:
    """Round the origin."""
    em = style.size
    if is_emoji(text):
        return Box.at((0, 0), PICTURE * em, PICTURE * em)
    label = roundest(text, style, smallest)
    across, down = LABEL_PADDING
    return Box.at((0, 0), max(em, label.width), label.height).inset(-across * em, -down * em)
