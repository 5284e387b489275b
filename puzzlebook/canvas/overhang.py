"""Keeping text in an area by its ink, which can overhang the box that the text was set in."""

from dataclasses import replace

from puzzlebook.canvas.marks import Group, Mark, Marks, TextLine
from puzzlebook.core.geometry import Box, offset


def with_text_inside(marks: Marks, area: Box, clearance: float = 0) -> Marks:
    """The marks, with each line of text whose ink leaves the area moved `clearance` inside it.

    Other marks are not moved. Nor is text in a rotated group: call this before rotating it.
    """
    return tuple(_inside(mark, area, clearance) for mark in marks)


def _inside(mark: Mark, area: Box, clearance: float) -> Mark:
    match mark:
        case TextLine(ink=ink) if not area.covers(ink):
            return _moved_in(mark, area.inset(clearance))
        case Group(inner, (x, y), scale, rotation=0, is_mirrored=False):
            own_area = area.moved(-x, -y).scaled(1 / scale)
            return replace(mark, marks=with_text_inside(inner, own_area, clearance / scale))
    return mark


def _moved_in(line: TextLine, area: Box) -> Group:
    """The line moved as little as will do. It shrinks only if its ink is larger than the area."""
    across = area.width / max(area.width, line.ink.width)
    down = area.height / max(area.height, line.ink.height)
    scale = min(across, down)
    ink = line.ink.scaled(scale)
    # A group shrinks towards the origin, so this move would put the line's centre back.
    x, y = offset(ink.centre, line.ink.centre)
    x = min(max(x, area.left - ink.left), area.right - ink.right)
    y = min(max(y, area.bottom - ink.bottom), area.top - ink.top)
    return Group((line,), (x, y), scale)
