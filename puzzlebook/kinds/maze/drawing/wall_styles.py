"""The ways to draw a maze's walls. Each knows how much corridor it leaves."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.canvas.marks import Path
from puzzlebook.core.geometry import Point
from puzzlebook.kinds.maze.drawing.pipes import PIPE_WIDTH, pipe_lines
from puzzlebook.kinds.maze.drawing.sketch import sketched
from puzzlebook.kinds.maze.drawing.wall_runs import floor_of, wall_lines
from puzzlebook.kinds.maze.engine.corridors import hub, open_doors
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.tilings import Tiling


class WallPaths(NamedTuple):
    lines: Path
    floor: Path | None = None  # to be tinted, where the inside is easily taken for a gap


class WallStyle(ABC):
    """Lengths are in grid units."""

    clearance = 0.1  # from a label to the middle of a wall
    wobble = 0.0  # how far a line may stray from its wall
    weight = 1.0  # its lines' width, over that of plain ones

    @property
    def corridor_width(self) -> float:
        return 1

    @abstractmethod
    def for_weave(self) -> "WallStyle":
        """The nearest style that can show one passage under another."""

    @abstractmethod
    def paths(self, maze: Maze, ends: Ends | None, needs_floor: bool) -> WallPaths:
        """The maze's walls. `needs_floor` says that its shape has gaps which look like cells."""

    def cell_radius(self, tiling: Tiling) -> float:
        """The distance from the middle of a corridor to its nearest wall."""
        return tiling.inradius

    def cell_middles(self, maze: Maze, ends: Ends, cells: list[int]) -> list[Point]:
        """The middle of the corridor in each of these cells."""
        return [maze.grid.centres[cell] for cell in cells]


class Lines(WallStyle):
    """Each wall as one line."""

    def for_weave(self) -> WallStyle:
        return Pipes(rounded=False, clearance=self.clearance)

    def paths(self, maze: Maze, ends: Ends | None, needs_floor: bool) -> WallPaths:
        return WallPaths(wall_lines(maze, ends), floor_of(maze.grid) if needs_floor else None)


@dataclass(frozen=True)
class Pipes(WallStyle):
    """Each corridor with an outline of its own."""

    rounded: bool = True
    clearance: float = 0.08

    @property
    def corridor_width(self) -> float:
        return PIPE_WIDTH

    def for_weave(self) -> WallStyle:
        return self

    def paths(self, maze: Maze, ends: Ends | None, needs_floor: bool) -> WallPaths:
        return WallPaths(*pipe_lines(maze, ends, self.rounded))

    def cell_radius(self, tiling: Tiling) -> float:
        return PIPE_WIDTH / 2

    def cell_middles(self, maze: Maze, ends: Ends, cells: list[int]) -> list[Point]:
        doors = open_doors(maze, ends)
        return [hub(maze.grid.centres[cell], doors[cell]) for cell in cells]


@dataclass(frozen=True)
class Sketch(WallStyle):
    """Another style's lines, as if drawn by hand."""

    base: WallStyle

    clearance = 0.15
    wobble = 0.08
    weight = 0.7  # since each line is gone over twice

    @property
    def corridor_width(self) -> float:
        return self.base.corridor_width

    def for_weave(self) -> WallStyle:
        return Sketch(self.base.for_weave())

    def paths(self, maze: Maze, ends: Ends | None, needs_floor: bool) -> WallPaths:
        return WallPaths(sketched(self.base.paths(maze, ends, needs_floor=False).lines))

    def cell_radius(self, tiling: Tiling) -> float:
        return self.base.cell_radius(tiling)

    def cell_middles(self, maze: Maze, ends: Ends, cells: list[int]) -> list[Point]:
        return self.base.cell_middles(maze, ends, cells)


WALL_STYLES: dict[str, WallStyle] = {"lines": Lines(), "pipes": Pipes(), "sketch": Sketch(Lines())}
