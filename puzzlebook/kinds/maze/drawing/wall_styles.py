"""The ways to draw a maze's walls. Each knows how much corridor it leaves.

The larger ones import their drawing code when they are used, to start up sooner.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from puzzlebook.core.geometry import Point
from puzzlebook.kinds.maze.drawing.curved_lines import CURVE_ZOOM, curved_lines
from puzzlebook.kinds.maze.drawing.pipes import PIPE_WIDTH, pipe_lines
from puzzlebook.kinds.maze.drawing.sketch import sketched
from puzzlebook.kinds.maze.drawing.wall_drawings import LineDrawing, WallDrawing, WallLines
from puzzlebook.kinds.maze.drawing.wall_runs import floor_of, wall_lines
from puzzlebook.kinds.maze.engine.corridors import hub, open_doors
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.tilings import Tiling
from puzzlebook.kinds.maze.params import MazeParams

TRAIL_SHARE = 0.56  # of the way from the middle of one trail to that of the next
OUTLINED_TRAIL_SHARE = 0.5  # the same within an outline, whose narrow places it must get through
OUTLINE_WEIGHT = 1.3  # a true outline's width, over that of the walls within it


class WallStyle(ABC):
    """Lengths are in grid units."""

    clearance = 0.1  # from a label to the middle of a wall, ...
    least_clearance = 0.06  # ... and from its very ink, where room is short
    wobble = 0.0  # how far a line may stray from its wall
    weight = 1.0  # its lines' width, over that of plain ones
    boldness = 1.0  # how many times broader they are in a scene
    built_width = 0.0  # that of a hedge or the like, if its walls can be one
    is_paths = False  # whether the ground shows between its corridors

    @property
    def corridor_width(self) -> float:
        return 1

    @property
    def open_path_width(self) -> float:
        """The width of a corridor that can be carried on outside the maze, or 0."""
        return 0

    @property
    def has_glades(self) -> bool:
        """Whether it leaves open ground among its corridors, where props can stand."""
        return False

    @abstractmethod
    def suited_to(self, params: MazeParams) -> "WallStyle":
        """The nearest style that can draw this grid, and any weave."""

    def reshaped(self, maze: Maze, ends: Ends) -> Maze:
        """The maze, with its cells and walls where this style draws them."""
        return maze

    @abstractmethod
    def drawing(self, maze: Maze, ends: Ends | None) -> WallDrawing:
        """The walls of a maze that has been reshaped."""

    def reported_cells(self, maze: Maze, ends: Ends | None) -> list[Point]:
        """Where the report says that each cell is."""
        return maze.grid.centres

    def cell_radius(self, tiling: Tiling) -> float:
        """The distance from the middle of a corridor to its nearest wall."""
        return tiling.inradius

    def cell_middles(self, maze: Maze, ends: Ends, cells: list[int]) -> list[Point]:
        """The middle of the corridor in each of these cells."""
        return [maze.grid.centres[cell] for cell in cells]


@dataclass(frozen=True)
class Lines(WallStyle):
    """Each wall as one line."""

    has_floor: bool = False  # for a word, whose gaps look like cells

    boldness = 2.1
    built_width = 0.31

    def suited_to(self, params: MazeParams) -> WallStyle:
        if params.weave:
            return Pipes(rounded=False, clearance=self.clearance)
        if params.tiling.is_regular:
            return Lines(params.is_word)
        return Curves(params.is_word, has_labels=params.lesson is not None)

    def drawing(self, maze: Maze, ends: Ends | None) -> WallDrawing:
        floor = floor_of(maze.grid) if self.has_floor else None
        return LineDrawing((WallLines(wall_lines(maze, ends)),), floor)


@dataclass(frozen=True)
class Curves(Lines):
    """Walls that flow, within a bold outline."""

    has_labels: bool = False

    weight = 1.95  # since thin ones look like cracks, and the corridors are wider than a unit
    boldness = 1.35
    built_width = 0.4

    def reshaped(self, maze: Maze, ends: Ends) -> Maze:
        from puzzlebook.kinds.maze.drawing.flowing_walls import flowing

        return flowing(maze, self.has_labels)

    def drawing(self, maze: Maze, ends: Ends | None) -> WallDrawing:
        inner = WallLines(curved_lines(maze, ends, on_rim=False), CURVE_ZOOM)
        floor = floor_of(maze.grid) if self.has_floor else None
        return LineDrawing((inner, _outline(maze, ends)), floor)


@dataclass(frozen=True)
class Pipes(WallStyle):
    """Each corridor with an outline of its own."""

    rounded: bool = True
    clearance: float = 0.08

    least_clearance = 0.045
    is_paths = True

    @property
    def corridor_width(self) -> float:
        return PIPE_WIDTH

    @property
    def open_path_width(self) -> float:
        return PIPE_WIDTH

    def suited_to(self, params: MazeParams) -> WallStyle:
        return self if params.tiling.is_regular else Trail().suited_to(params)

    def drawing(self, maze: Maze, ends: Ends | None) -> WallDrawing:
        lines, floor = pipe_lines(maze, ends, self.rounded)
        return LineDrawing((WallLines(lines),), floor)

    def cell_radius(self, tiling: Tiling) -> float:
        return self.corridor_width / 2

    def cell_middles(self, maze: Maze, ends: Ends, cells: list[int]) -> list[Point]:
        doors = open_doors(maze, ends)
        return [hub(maze.grid.centres[cell], doors[cell]) for cell in cells]


@dataclass(frozen=True)
class Trail(Pipes):
    """Paths that meander over open ground."""

    clearance: float = 0.05
    width: float = TRAIL_SHARE
    has_outline: bool = False  # a true one, round the ground

    weight = 1.15

    @property
    def corridor_width(self) -> float:
        return self.width

    @property
    def open_path_width(self) -> float:
        return 0 if self.has_outline else self.width

    @property
    def has_glades(self) -> bool:
        return not self.has_outline

    def suited_to(self, params: MazeParams) -> WallStyle:
        has_outline = params.shape is not None and not params.tiling.is_regular
        share = OUTLINED_TRAIL_SHARE if has_outline else TRAIL_SHARE
        return Trail(width=share * params.tiling.spacing, has_outline=has_outline)

    def reshaped(self, maze: Maze, ends: Ends) -> Maze:
        from puzzlebook.kinds.maze.drawing.meandering import meandering

        return meandering(maze, ends, self.width)

    def drawing(self, maze: Maze, ends: Ends | None) -> WallDrawing:
        from puzzlebook.kinds.maze.drawing.trails import trail_drawing

        outline = (_outline(maze, ends),) if self.has_outline else ()
        return trail_drawing(maze, ends, self.width, outline)

    def reported_cells(self, maze: Maze, ends: Ends | None) -> list[Point]:
        grid = maze.grid
        hubs = map(hub, grid.centres, open_doors(maze, ends))
        return [grid.centres[cell] if cell == grid.room else at for cell, at in enumerate(hubs)]


@dataclass(frozen=True)
class Sketch(WallStyle):
    """Another style's lines, as if drawn by hand."""

    base: WallStyle

    clearance, least_clearance = 0.15, 0.11
    wobble = 0.08
    weight = 0.7  # since each line is gone over twice

    @property
    def corridor_width(self) -> float:
        return self.base.corridor_width

    def suited_to(self, params: MazeParams) -> WallStyle:
        return Sketch(self.base.suited_to(params))

    def reshaped(self, maze: Maze, ends: Ends) -> Maze:
        return self.base.reshaped(maze, ends)

    def drawing(self, maze: Maze, ends: Ends | None) -> WallDrawing:
        lines = self.base.drawing(maze, ends).lines
        return LineDrawing(tuple(WallLines(sketched(p, zoom), weight=w) for p, zoom, w in lines))

    def cell_radius(self, tiling: Tiling) -> float:
        return self.base.cell_radius(tiling)

    def cell_middles(self, maze: Maze, ends: Ends, cells: list[int]) -> list[Point]:
        return self.base.cell_middles(maze, ends, cells)


def _outline(maze: Maze, ends: Ends | None) -> WallLines:
    path = curved_lines(maze, ends, on_rim=True)
    return WallLines(path, CURVE_ZOOM, OUTLINE_WEIGHT)


WALL_STYLES: dict[str, WallStyle] = {
    "lines": Lines(),
    "pipes": Pipes(),
    "sketch": Sketch(Lines()),
    "trail": Trail(),
}
