"""Where the far edge of the land, or the sea's surface, lies behind a page's puzzles."""

from puzzlebook.art.scene import Figure
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle

# As shares of the scene's unit.
HEADROOM = 0.2  # of ground, behind the farthest thing that stands on it
DEPTH = 0.12  # of water over the highest thing that swims, and of ground behind a path
AIR = 0.16  # under what is over the sea


def horizon_behind(puzzles: list[DrawnPuzzle], others: list[Box], unit: float) -> float:
    """The lowest that leaves nothing standing in the sky. `others` stand outside the puzzles."""
    return max(
        [0, *(box.bottom + HEADROOM * unit for box in others)]
        + [_horizon_for(puzzle, unit) for puzzle in puzzles]
    )


def surface_over(puzzles: list[DrawnPuzzle], others: list[Box], unit: float, top: float) -> float:
    """The lowest that leaves nothing swimming in the sky. It may lie over the page's top."""
    if len(puzzles) > 1 and any(puzzle.giant for puzzle in puzzles):  # they cannot all float
        return top + unit
    return max(
        [0, *(box.top + DEPTH * unit for box in others)]
        + [_surface_for(puzzle, unit, over_page=top + unit) for puzzle in puzzles]
    )


def _horizon_for(puzzle: DrawnPuzzle, unit: float) -> float:
    feet = [box.bottom for box in _earthbound(puzzle.characters)]
    if puzzle.giant:
        return max([puzzle.giant.horizon, *feet]) + HEADROOM * unit
    paths = set(puzzle.markers) - {box for _, box in puzzle.characters}
    behind_feet = max([puzzle.box.top, *feet]) + HEADROOM * unit
    return max([behind_feet, *(box.top + DEPTH * unit for box in paths)])


def _surface_for(puzzle: DrawnPuzzle, unit: float, over_page: float) -> float:
    """Unless a picture floats, the sea fills its page, and so cuts through no fin or spout."""
    if not puzzle.giant:
        return max(box.top for box in (puzzle.box, *puzzle.markers)) + DEPTH * unit
    if not (waterline := puzzle.giant.waterline):
        return over_page
    swimmers = (box.top for box in _earthbound(puzzle.characters))
    lowest = max([puzzle.giant.box.bottom, *swimmers]) + DEPTH * unit
    markers = [box.above(box.bottom - AIR * unit) for box in puzzle.markers]
    # At its waterline, or else just under the highest marker that is in the way.
    heights = (waterline, *(box.bottom for box in markers))
    clear = (y for y in heights if lowest <= y <= waterline and not _cuts_any(y, markers))
    return max(clear, default=over_page)


def _cuts_any(y: float, boxes: list[Box]) -> bool:
    return any(box.bottom < y < box.top for box in boxes)


def _earthbound(characters: tuple[tuple[Figure, Box], ...]) -> list[Box]:
    return [box for figure, box in characters if not figure.flies]
