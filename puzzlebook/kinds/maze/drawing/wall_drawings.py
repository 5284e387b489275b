"""A maze's walls as paths, ready to be inked at any size. All is in grid units."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebook.canvas.marks import Fill, Group, Mark, Path, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.kinds.maze.drawing.route import route_squares
from puzzlebook.kinds.maze.solved import SolvedMaze

CORE_SHARE = 0.58  # of a wall's width


class WallInk(NamedTuple):
    width: float
    color: Color
    floor: Color | None  # the tint of a floor, if there is to be one


class WallLines(NamedTuple):
    path: Path
    zoom: float = 1  # the path's units to one grid unit
    weight: float = 1  # its width, over that of the ink

    def inked(self, ink: WallInk) -> Mark:
        stroke = Stroke(self.path, self.weight * self.zoom * ink.width, ink.color)
        return stroke if self.zoom == 1 else Group((stroke,), scale=1 / self.zoom)

    def core(self, ink: WallInk, color: Color) -> Mark:
        """A narrower line in another colour, which leaves the first as its edges."""
        edges = (1 - CORE_SHARE) / self.weight
        return self.inked(WallInk(ink.width * (1 - edges), color, None))


@dataclass(frozen=True)
class WallDrawing(ABC):
    lines: tuple[WallLines, ...]  # what is drawn over the route

    @property
    def heaviest(self) -> float:
        return max((1, *(lines.weight for lines in self.lines)))

    @abstractmethod
    def ground(self, ink: WallInk) -> Iterator[Mark]:
        """What is drawn under the route."""

    @abstractmethod
    def coloured_in(self, solved: SolvedMaze, ink: WallInk, color: Color) -> Mark:
        """The route, filled from wall to wall."""


@dataclass(frozen=True)
class LineDrawing(WallDrawing):
    floor: Path | None = None  # to be tinted, where the inside is easily taken for a gap

    def ground(self, ink: WallInk) -> Iterator[Mark]:
        if self.floor and ink.floor:
            yield Fill(self.floor, ink.floor)

    def coloured_in(self, solved: SolvedMaze, ink: WallInk, color: Color) -> Mark:
        return Fill(route_squares(solved), color)
