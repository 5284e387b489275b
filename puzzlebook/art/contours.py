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
    return [box.part(shares) for shares in _slices(art, is_mirrored)]


def lowest_slice(art: Artwork | None, box: Box, is_mirrored: bool) -> Box:
    return box.part(_slices(art, is_mirrored)[0])


@cache
def _slices(art: Artwork | None, is_mirrored: bool) -> tuple[Box, ...]:
    """As shares of the picture."""
    if not art:
        return (WHOLE,)
    if is_mirrored:
        return tuple(map(_mirrored, _slices(art, False)))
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
