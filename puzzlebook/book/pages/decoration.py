"""Decoration for the pages that have no puzzle."""

from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Group, Marks, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.interface import Characters
from puzzlebook.kinds.registry import ORNAMENTS


def framed(box: Box, layout: PageLayout) -> tuple[Marks, Box]:
    """A double border, and the room inside it."""
    k = layout.scale
    outer = Stroke(figures.rectangle(box.inset(2 * k), 24 * k), 3.5 * k)
    inner = Stroke(figures.rectangle(box.inset(10 * k), 16 * k), max(0.8, k))
    return (outer, inner), box.inset(min(34 * k, 0.12 * min(box.width, box.height)))


def frieze(seed: str, box: Box) -> Marks:
    """A band of maze, three cells high."""
    size = Size(max(3, min(60, round(3 * box.width / box.height))), 3)
    unit = box.width / (size.columns + 0.2)
    lines = Stroke(ORNAMENTS.pattern(seed, size), max(0.14, 0.8 / unit), Color.grey(0.55))
    return (Group((lines,), (box.left + 0.1 * unit, box.centre[1] + 1.5 * unit), unit),)


def icon_row(icons: list[Icon], box: Box, most: int = 6) -> Marks:
    """A row of characters, centred."""
    shown = icons[:most]
    if not shown:
        return ()
    side = min(box.height, box.width / (1.35 * len(shown)))
    frames = Box.at(box.centre, side * (1.35 * len(shown) - 0.35), side)
    return tuple(map(figures.icon, shown, frames.split(len(shown), 1, 0.35 * side)))


def heroes_of(plans: list[PuzzlePlan]) -> list[Icon]:
    """The characters that set out in these puzzles, each once."""
    heroes = (plan.settings.characters.hero for plan in plans)
    return list(dict.fromkeys(filter(None, heroes)))


def first_characters(plans: list[PuzzlePlan]) -> Characters:
    """The hero and the goal of the first puzzle that has either."""
    return next(filter(any, (plan.settings.characters for plan in plans)), Characters())
