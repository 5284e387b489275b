"""A picture's rough contour, as a stack of boxes. A bush fits under a tree's, but not its box."""

from functools import cache
from itertools import pairwise

from puzzlebook.art.bundle import Artwork
from puzzlebook.core.geometry import Box

SLICES = 12
LINES_PER_CURVE = 4
WHOLE = Box(0, 0, 1, 1)


def contour(art: Artwork | None, box: Box, is_mirrored: bool) -> list[Box]:
    """Its slices from the bottom, as it lies in the box. One that is not bundled fills the box."""
    slices = _slices(art) if art else (WHOLE,)
    return [box.part(_mirrored(shares) if is_mirrored else shares) for shares in slices]


@cache
def _slices(art: Artwork) -> tuple[Box, ...]:
    """As shares of the picture."""
    edges = [
        Box.around((x / art.width, y / art.height) for x, y in ends)
        for line in art.outline.polylines(LINES_PER_CURVE)
        for ends in pairwise([*line, line[0]])
    ]
    slices = []
    for index in range(SLICES):
        bottom, top = index / SLICES, (index + 1) / SLICES
        if within := [edge for edge in edges if edge.bottom <= top and edge.top >= bottom]:
            left, _, right, _ = Box.union(*within)
            slices.append(Box(left, bottom, right, top))
    return tuple(slices)


def _mirrored(shares: Box) -> Box:
    return shares._replace(left=1 - shares.right, right=1 - shares.left)
