"""Which cells of a grid lie inside a shape, and where its outline runs round them."""

from functools import lru_cache
from itertools import product

from puzzlebook.core.geometry import Box, Point, Size
from puzzlebook.kinds.shared.contours import edges_of
from puzzlebook.kinds.shared.silhouettes import Shape, Silhouette, page_silhouette
from puzzlebook.kinds.shared.word_ink import OUTLINED
from puzzlebook.kinds.word_search.engine.board import Board

OVERHANG = 0.3  # cells by which a shape may pass its grid, since its edge holds no letter
# From a cell's middle, the points round its letter, which must all lie inside.
LETTER_REACH = (*product((-0.4, 0.4), repeat=2), (0, 0), (0, 0.5), (0, -0.5), (0.5, 0), (-0.5, 0))
STRIDE = 5  # pixels between the points of an outline


@lru_cache(maxsize=256)
def board_for(size: Size, shape: Shape | None) -> Board:
    if shape is None:
        return Board(size)
    ink = _ink(shape)
    (left, top), side = _placing(ink, size)

    def holds_letter(row: int, column: int) -> bool:
        x, y = left + (column + 0.5) * side, top - (row + 0.5) * side
        return all(ink.covers(x + dx * side, y + dy * side) for dx, dy in LETTER_REACH)

    every = product(range(size.rows), range(size.columns))
    return Board(size, frozenset(cell for cell in every if holds_letter(*cell)))


def outlines(size: Size, shape: Shape, box: Box) -> list[list[Point]]:
    """The shape's edges, round a grid that lies in the box."""
    (left, top), side = _placing(_ink(shape), size)
    scale = box.width / size.columns / side
    return [
        [(box.left + (x - left) * scale, box.top + (y - top) * scale) for x, y in edge]
        for edge in _edges(shape)
    ]


def size_for(longer_side: int, shape: Shape | None) -> Size:
    """The size of the shape's proportions."""
    box = _ink(shape).box if shape else Box(0, 0, 1, 1)
    fitted = Box(0, 0, longer_side, longer_side).fitted(box.width, box.height)
    return Size(max(2, round(fitted.width)), max(2, round(fitted.height)))


def _ink(shape: Shape) -> Silhouette:
    return page_silhouette(shape, 1, OUTLINED)


@lru_cache(maxsize=64)
def _edges(shape: Shape) -> list[list[Point]]:
    return edges_of(_ink(shape).ink, STRIDE)


def _placing(ink: Silhouette, size: Size) -> tuple[Point, float]:
    """The grid's top left corner and the side of its cells, in the shape's pixels."""
    room = ink.box.filled(size.columns + 2 * OVERHANG, size.rows + 2 * OVERHANG)
    side = room.width / (size.columns + 2 * OVERHANG)
    return (room.left + OVERHANG * side, room.top - OVERHANG * side), side
