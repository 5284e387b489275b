"""A grid's blocks of two by two cells, and which of them a picture covers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import ceil, sqrt

from puzzlebook.core.geometry import Size
from puzzlebook.kinds.shared.silhouettes import Shape, Silhouette, page_silhouette
from puzzlebook.kinds.shared.word_ink import HIDDEN

Place = tuple[int, int]  # a column and a row, from the top left; of a cell or of a block

HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
MARGIN = 1  # blocks that are left round the picture
PROBES = (1 / 6, 1 / 2, 5 / 6)  # across and down a block

# The blocks at which a picture can be recognised.
BASE_BLOCKS, BLOCKS_PER_CELL = 40, 0.5  # the latter for each cell that it needs as an outline
WORD_BLOCKS, LETTER_BLOCKS = 24, 46  # the latter for each letter


@dataclass(frozen=True)
class Blocks:
    """The blocks of a grid. If its size is odd, the last ones are cut in half."""

    size: Size

    def place_of(self, cell: int) -> Place:
        row, column = divmod(cell, self.size.columns)
        return column, row

    def cell_at(self, place: Place) -> int:
        return place[1] * self.size.columns + place[0]

    def around(self, block: Place) -> list[Place]:
        return [other for other in beside(block) if self.cells_of(other)]

    def cells_of(self, block: Place) -> list[Place]:
        """In order round the block."""
        x, y = 2 * block[0], 2 * block[1]
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        return [
            (a, b) for a, b in corners if 0 <= a < self.size.columns and 0 <= b < self.size.rows
        ]

    def whole(self) -> list[Place]:
        return list(product(range(self.size.columns // 2), range(self.size.rows // 2)))


def block_of(cell: Place) -> Place:
    return cell[0] // 2, cell[1] // 2


def beside(place: Place) -> Iterator[Place]:
    return ((place[0] + dx, place[1] + dy) for dx, dy in HEADINGS)


def ample_blocks(shape: Shape) -> float:
    """The blocks at which the picture can be recognised."""
    if shape.letters:
        return WORD_BLOCKS + LETTER_BLOCKS * shape.letters
    return BASE_BLOCKS + BLOCKS_PER_CELL * shape.fewest_cells


def size_to_hide(shape: Shape, cells: float, aspect: float) -> Size:
    """The size of about so many cells that frames the picture, or more if the picture needs it."""
    figure = page_silhouette(shape, aspect, HIDDEN)
    box = figure.box
    for_picture = sqrt(ample_blocks(shape) / figure.ink.area)  # blocks to a pixel
    for_cells = (sqrt(cells) / 2 - 2 * MARGIN) / sqrt(box.width * box.height)
    scale = max(for_picture, for_cells)
    return Size(*(2 * (ceil(side * scale) + 2 * MARGIN) for side in (box.width, box.height)))


@lru_cache(maxsize=32)
def picture_blocks(shape: Shape, size: Size) -> tuple[Place, ...]:
    """The blocks that the picture mostly covers, when it is as large as the grid allows."""
    columns, rows = size.columns // 2 - 2 * MARGIN, size.rows // 2 - 2 * MARGIN
    if min(columns, rows) < 1:
        return ()
    figure = page_silhouette(shape, rows / columns, HIDDEN)
    pixels = max(figure.box.width / columns, figure.box.height / rows)  # to a block
    return tuple(
        (MARGIN + column, MARGIN + row)
        for column, row in product(range(columns), range(rows))
        if _is_mostly_inked(figure, column - columns / 2, row - rows / 2, pixels)
    )


def _is_mostly_inked(figure: Silhouette, left: float, top: float, pixels: float) -> bool:
    """For the block whose corner lies so many blocks to the right of the middle, and below it."""
    x, y = figure.box.centre
    hits = [
        figure.covers(x + (left + across) * pixels, y - (top + down) * pixels)
        for across, down in product(PROBES, repeat=2)
    ]
    return 2 * sum(hits) > len(hits)
