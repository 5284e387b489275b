"""How each kind of grid takes a shape: a regular one is cut to it, and the organic one fills it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from math import pi, sqrt

from puzzlebook.core.geometry import Point, Size
from puzzlebook.kinds.maze.engine.cutting import cut, figure_scale
from puzzlebook.kinds.maze.engine.errors import TooFewCellsError
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.rooms import room_cells
from puzzlebook.kinds.maze.engine.tilings import ORGANIC, REGULAR_TILINGS, RegularTiling
from puzzlebook.kinds.shared.silhouettes import Shape, silhouette

FEWEST_CELLS = 8  # of any shape

# The fewest cells that leave something to solve in an outline that is true at any size.
OUTLINED_CELLS, OUTLINED_LETTER_CELLS = 12, 32
EXTRA_ROWS = 2  # of cells that an outlined shape gets, since its narrow parts offer no choices


class Shaper(ABC):
    @abstractmethod
    def grid(self, size: Size, shape: Shape | None, room: bool, fewest: int) -> Grid:
        """The grid, with a room in its middle if asked. A shape must have `fewest` cells."""

    @abstractmethod
    def extent(self, size: Size, shape: Shape | None) -> Point:
        """The most that the grid can measure across and down, without building it."""

    @abstractmethod
    def size_for(self, cells: float, aspect: float, shape: Shape | None) -> Size:
        """The size that leaves about so many cells, for a box `aspect` times its width high."""

    @abstractmethod
    def coverage(self, shape: Shape | None) -> float:
        """The share of a size's cells that the shape keeps."""

    @abstractmethod
    def fewest_cells(self, shape: Shape) -> int:
        """The fewest cells that suit the shape."""

    def cells_for(self, plain_cells: float, shape: Shape) -> float:
        """How many cells the shape should have, where a plain maze has so many."""
        return max(plain_cells, self.fewest_cells(shape))

    @abstractmethod
    def is_snug(self, size: Size, shape: Shape | None) -> bool:
        """Whether the size's proportions are ones that the shape can use."""


@dataclass(frozen=True)
class Cutter(Shaper):
    tiling: RegularTiling

    def grid(self, size: Size, shape: Shape | None, room: bool, fewest: int) -> Grid:
        tiles = cut(self.tiling, size, shape, fewest) if shape else self.tiling.tiles(size)
        if not room:
            return Grid.of(self.tiling, size, tiles)
        tiles = list(tiles)
        without_room = Grid.of(self.tiling, size, tiles)
        return Grid.of(self.tiling, size, tiles, room_cells(without_room))

    def extent(self, size: Size, shape: Shape | None) -> Point:
        whole = self.tiling.bounds(size)
        if not shape:
            return whole.width, whole.height
        figure = silhouette(shape)
        box = figure.box.scaled(figure_scale(self.tiling, size, figure))
        box = box.inset(-1)  # cells overhang the figure
        return min(whole.width, box.width), min(whole.height, box.height)

    def size_for(self, cells: float, aspect: float, shape: Shape | None) -> Size:
        if shape:  # it brings its own proportions
            box = silhouette(shape).box
            aspect = box.height / box.width
        return self.tiling.size_for(cells / self.coverage(shape), aspect)

    def coverage(self, shape: Shape | None) -> float:
        if not shape:
            return 1
        figure = silhouette(shape)
        if self.tiling.arcs:
            return figure.ink.area / (pi * figure.radius * figure.radius)
        return figure.ink.area / (figure.box.width * figure.box.height)

    def fewest_cells(self, shape: Shape) -> int:
        return shape.fewest_cells

    def is_snug(self, size: Size, shape: Shape | None) -> bool:
        whole = self.tiling.bounds(size)
        return self.extent(size, shape) == (whole.width, whole.height)


class Filler(Shaper):
    """It imports organic/ only when it is used, which spares other books the time."""

    def grid(self, size: Size, shape: Shape | None, room: bool, fewest: int) -> Grid:
        from puzzlebook.kinds.maze.engine.organic.building import organic_grid

        grid = organic_grid(size, shape)
        if shape and len(grid) < fewest:
            raise TooFewCellsError("to make this shape")
        grid = grid.with_room(room_cells(grid)) if room else grid
        if not grid.gates:
            raise TooFewCellsError("for a start and a finish")
        return grid

    def extent(self, size: Size, shape: Shape | None) -> Point:
        from puzzlebook.kinds.maze.engine.organic.building import organic_extent

        return organic_extent(size, shape)

    def size_for(self, cells: float, aspect: float, shape: Shape | None) -> Size:
        return ORGANIC.size_for(cells, aspect)

    def coverage(self, shape: Shape | None) -> float:
        return 1

    def fewest_cells(self, shape: Shape) -> int:
        return max(OUTLINED_CELLS, OUTLINED_LETTER_CELLS * shape.letters)

    def cells_for(self, plain_cells: float, shape: Shape) -> float:
        return super().cells_for(plain_cells + EXTRA_ROWS * sqrt(plain_cells), shape)

    def is_snug(self, size: Size, shape: Shape | None) -> bool:
        return shape is None  # a shape takes only the count of cells from a size


SHAPERS: dict[str, Shaper] = {
    **{name: Cutter(tiling) for name, tiling in REGULAR_TILINGS.items()},
    "organic": Filler(),
}


@lru_cache(maxsize=64)
def make_grid(
    kind: str, size: Size, shape: Shape | None = None, room: bool = False, fewest: int = 0
) -> Grid:
    """The grid named `kind`, in any shape, with a room in its middle if asked.

    Raises TooFewCellsError if the shape has fewer than `fewest` cells, or the room has no place.
    """
    return SHAPERS[kind].grid(size, shape, room, max(FEWEST_CELLS, fewest))
