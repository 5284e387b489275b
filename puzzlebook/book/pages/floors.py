"""A card under a puzzle that stands on art and has no floor of its own."""

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks, Stroke
from puzzlebook.core.colors import WHITE
from puzzlebook.kinds.interface import DrawnPuzzle, Staging

PADDING, RADIUS, LINE = 5, 8, 1.5  # points


def with_floor(drawn: DrawnPuzzle, staging: Staging | None) -> Marks:
    if drawn.has_floor or not staging:
        return drawn.marks
    card = figures.rectangle(drawn.bounds.inset(-PADDING), RADIUS)
    return Fill(card, WHITE), Stroke(card, LINE, staging.palette.lines), *drawn.marks
