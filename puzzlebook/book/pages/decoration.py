"""Decoration for the pages that have no puzzle."""

from collections import Counter
from collections.abc import Iterable

from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Group, Marks, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.interface import HeroAndGoal, Ornaments
from puzzlebook.kinds.registry import DEFAULT_KIND, kind_named

# The double border, in points at scale 1.
OUTER_INSET, OUTER_RADIUS, OUTER_LINE = 2, 24, 3.5
INNER_INSET, INNER_RADIUS, INNER_LINE = 10, 16, 1
PADDING = 34
LARGEST_PADDING = 0.12  # as a share of the box's shorter side
THINNEST_LINE = 0.8  # points at any scale, for the frieze too

# The frieze, in cells.
FRIEZE_ROWS = 3
FEWEST_COLUMNS, MOST_COLUMNS = 3, 60
FRIEZE_LINE = 0.14
FRIEZE_MARGIN = 0.1  # at either end, for the width of the line
FRIEZE_COLOR = Color.grey(0.55)

MOST_ICONS = 6
ICON_GAP = 0.35  # as a share of an icon's side


def framed(box: Box, layout: PageLayout) -> tuple[Marks, Box]:
    """A double border, and the area inside it."""
    scale = layout.scale
    outer = figures.rectangle(box.inset(OUTER_INSET * scale), OUTER_RADIUS * scale)
    inner = figures.rectangle(box.inset(INNER_INSET * scale), INNER_RADIUS * scale)
    border = (
        Stroke(outer, OUTER_LINE * scale),
        Stroke(inner, max(THINNEST_LINE, INNER_LINE * scale)),
    )
    padding = min(PADDING * scale, LARGEST_PADDING * min(box.width, box.height))
    return border, box.inset(padding)


def ornaments_of(plans: Iterable[PuzzlePlan]) -> Ornaments:
    """Those of the commonest kind among these puzzles. The default kind wins a tie."""
    counts = Counter({DEFAULT_KIND: 0})
    counts.update(plan.kind.name for plan in plans)
    return kind_named(max(counts, key=counts.__getitem__)).ornaments


def frieze(ornaments: Ornaments, seed: str, box: Box) -> Marks:
    """A band of puzzle pattern, as wide as the box."""
    columns = round(FRIEZE_ROWS * box.width / box.height)
    columns = max(FEWEST_COLUMNS, min(MOST_COLUMNS, columns))
    unit = box.width / (columns + 2 * FRIEZE_MARGIN)
    pattern = ornaments.pattern(seed, Size(columns, FRIEZE_ROWS))
    lines = Stroke(pattern, max(FRIEZE_LINE, THINNEST_LINE / unit), FRIEZE_COLOR)
    top_left = box.left + FRIEZE_MARGIN * unit, box.centre[1] + FRIEZE_ROWS / 2 * unit
    return (Group((lines,), top_left, unit),)


def icon_row(icons: list[Icon], box: Box, layout: PageLayout, most: int = MOST_ICONS) -> Marks:
    """A row of icons, centred in the box."""
    shown = icons[:most]
    if not shown:
        return ()
    length_in_sides = (1 + ICON_GAP) * len(shown)  # with a gap after each icon
    side = min(box.height, box.width / length_in_sides)
    row = Box.at(box.centre, side * (length_in_sides - ICON_GAP), side)
    frames = row.split(len(shown), 1, ICON_GAP * side)
    return tuple(map(layout.style.icons.draw, shown, frames))


def heroes_of(plans: list[PuzzlePlan]) -> list[Icon]:
    """The characters that set out in these puzzles, each once."""
    heroes = (plan.characters.hero for plan in plans)
    return list(dict.fromkeys(filter(None, heroes)))


def first_characters(plans: list[PuzzlePlan]) -> HeroAndGoal:
    """The hero and the goal of the first puzzle that has either."""
    for plan in plans:
        if any(plan.characters):
            return plan.characters
    return HeroAndGoal()
