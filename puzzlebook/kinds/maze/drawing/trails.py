"""Trails, each drawn as a broad line with a narrower pale one over it, so its width is even."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Mark, Path, Pen, Stroke
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Point, between, heading_to, left_of, step
from puzzlebook.kinds.maze.drawing.curved_lines import CURVE_ZOOM, joined
from puzzlebook.kinds.maze.drawing.route import route_of
from puzzlebook.kinds.maze.drawing.wall_drawings import WallDrawing, WallInk, WallLines
from puzzlebook.kinds.maze.engine.corridors import Curve, bend, door_between, hub, open_doors
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.solved import SolvedMaze

CLEARING_SHARE = 0.97  # of the way from the room's middle to its nearest wall
MOUTH_OVERLAP = 0.7  # line widths of floor past an open end, which hide the broad line's own end


class Clearing(NamedTuple):
    """The round place that stands for a room."""

    centre: Point
    radius: float


@dataclass(frozen=True)
class TrailDrawing(WallDrawing):
    width: float
    middles: Path  # these two are at CURVE_ZOOM times their size
    mouths: Path  # the middles of the cells that open to the outside, whose ends are not capped
    gates: tuple[Door, ...]
    clearing: Clearing | None

    def ground(self, ink: WallInk) -> Iterator[Mark]:
        reach = MOUTH_OVERLAP * ink.width
        overlaps = _path(_straight(step(*gate, -reach), step(*gate, reach)) for gate in self.gates)
        edges = self._layer(ink.color, ink.width, blunt=[self.mouths])
        floor = self._layer(ink.floor or WHITE, -ink.width, blunt=[self.mouths, overlaps])
        yield Group((*edges, *floor), scale=1 / CURVE_ZOOM)

    def _layer(self, color: Color, widening: float, blunt: list[Path]) -> Iterator[Mark]:
        """All the trails and the clearing in one colour, so much wider than they are."""
        width = CURVE_ZOOM * (self.width + widening)
        yield Stroke(self.middles, width, color)
        yield from (Stroke(path, width, color, is_blunt=True) for path in blunt)
        if self.clearing:
            (x, y), radius = self.clearing
            centre = CURVE_ZOOM * x, CURVE_ZOOM * y
            yield Fill(figures.circle(centre, CURVE_ZOOM * (radius + widening / 2)), color)

    def coloured_in(self, solved: SolvedMaze, ink: WallInk, color: Color) -> Mark:
        return Stroke(route_of(solved), self.width - ink.width, color, is_blunt=True)


def trail_drawing(
    maze: Maze, ends: Ends | None, width: float, outline: tuple[WallLines, ...]
) -> TrailDrawing:
    grid, curves = maze.grid, middle_curves(maze, ends)
    gates = {end.cell: grid.door(end.wall, OUTSIDE) for end in ends or () if end.wall is not None}
    inner = [
        curve
        for cell, own in enumerate(curves)
        for curve in own
        if not _ends_at(curve, gates.get(cell))
    ]
    outer = [
        curve for cell, gate in gates.items() for curve in curves[cell] if _ends_at(curve, gate)
    ]
    return TrailDrawing(
        lines=(*outline, WallLines(_path(_rails(maze, width)), CURVE_ZOOM)),
        width=width,
        middles=_path(joined(inner)),
        mouths=_path(outer),
        gates=tuple(gates.values()),
        clearing=clearing_of(maze),
    )


def middle_curves(maze: Maze, ends: Ends | None) -> list[list[Curve]]:
    """For each cell, the curves along the middle of its trails. A bridge has its tunnel's too."""
    grid = maze.grid
    curves = [
        _to_the_middle(centre, doors) if cell == grid.room else _between_doors(centre, doors)
        for cell, (centre, doors) in enumerate(
            zip(grid.centres, open_doors(maze, ends), strict=True)
        )
    ]
    for a, b, bridge in maze.tunnels:
        curves[bridge].append(_straight(*(door_between(grid, c, bridge).point for c in (a, b))))
    return curves


def clearing_of(maze: Maze) -> Clearing | None:
    grid = maze.grid
    if grid.room is None:
        return None
    return Clearing(grid.centres[grid.room], CLEARING_SHARE * grid.nearest_wall(grid.room))


def _between_doors(centre: Point, doors: list[Door]) -> list[Curve]:
    if len(doors) == 1:
        return [_straight(doors[0].point, hub(centre, doors))]
    return [bend(centre, a, b) for a, b in combinations(doors, 2)]


def _to_the_middle(centre: Point, doors: list[Door]) -> list[Curve]:
    return [(door.point, step(*door, 1 / 2), centre, centre) for door in doors]


def _rails(maze: Maze, width: float) -> Iterator[Curve]:
    """The two edges of each bridge, which are drawn again across the trail below."""
    grid = maze.grid
    for a, b, bridge in maze.tunnels:
        ramps = (cell for cell in grid.neighbours[bridge] if cell not in (a, b))
        start, end = (door_between(grid, ramp, bridge).point for ramp in ramps)
        across = left_of(heading_to(start, end))
        for side in (-width / 2, width / 2):
            yield _straight(step(start, across, side), step(end, across, side))


def _ends_at(curve: Curve, gate: Door | None) -> bool:
    return gate is not None and gate.point in (curve[0], curve[-1])


def _straight(start: Point, end: Point) -> Curve:
    return start, between(start, end, 1 / 3), between(start, end, 2 / 3), end


def _path(lines: Iterable[Sequence[Point]]) -> Path:
    """Lines that are each a first point and then the three further points of each curve."""
    pen = Pen()
    for line in lines:
        pen.add("M" + "C" * (len(line) // 3), *((x * CURVE_ZOOM, y * CURVE_ZOOM) for x, y in line))
    return pen.path()
