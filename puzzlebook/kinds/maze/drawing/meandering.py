"""Bending a maze's corridors, so that they meander like paths over open ground."""

from dataclasses import replace
from math import sin, tau

from puzzlebook.core.geometry import Point, between, distance, heading_to, left_of, step
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.drawing.glades import round_glades
from puzzlebook.kinds.maze.drawing.smoothing import (
    ROUND,
    TAUT,
    OutlineGaps,
    beyond,
    smooth,
    straightest,
    within,
)
from puzzlebook.kinds.maze.engine.corridors import open_doors
from puzzlebook.kinds.maze.engine.curved_grid import CurvedGrid, Side
from puzzlebook.kinds.maze.engine.grid import Door
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.trees import search

PULLS = TAUT * 2 + ROUND * 2
FADE = 2  # cells over which trails straighten out, towards a part that cannot bend

# In the tiling's spacing.
LEEWAY = 0.36  # that smoothing may move the middle of a cell
PASSING_GAP = 0.92  # that is kept to a cell of another trail, ...
JOINED_GAP = 0.72  # ... and to the next of its own
KEPT_SHARE = 0.87  # of the distance to a cell that lies farther off than that
VERGE = 0.2  # grid units between a trail and the outline
ARC_SAG = 0.56  # how far a bend goes from its doors' chord to its corner: about a circle's share

# The ground sways in two waves each way. Each is a height and a length, in grid units.
WAVES = ((0.24, 5.2), (0.14, 8.3))
WAVE_SLANT = 0.23  # so that no two trails sway quite alike


def meandering(maze: Maze, ends: Ends, width: float) -> Maze:
    """The same maze, with its cells and doors moved onto smooth curves for trails so wide."""
    grid, freedom = maze.grid, _freedom(maze, ends)
    ground = _Ground(maze, freedom, width)
    through = [straightest(ground.points, cell, near) for cell, near in enumerate(ground.exits)]
    smooth(ground.points, through, PULLS, ground.allowed)
    ground.keep_apart()
    ground.points = round_glades(ground.points, maze, freedom)
    sides = [ground.side(index) for index in range(len(grid.walls))]
    bent = replace(maze, grid=CurvedGrid.redrawn(grid, ground.points, sides))
    centres = list(map(_on_its_bend, ground.points, open_doors(bent, ends)))
    if grid.room is not None:
        centres[grid.room] = grid.centres[grid.room]
    return replace(maze, grid=CurvedGrid.redrawn(grid, centres, sides))


def _freedom(maze: Maze, ends: Ends) -> list[float]:
    """For each cell, from 0 if it must stay where it is to 1 if it may move freely."""
    grid = maze.grid
    hubs = [tunnel.bridge for tunnel in maze.tunnels] + ([] if grid.room is None else [grid.room])
    fixed = [end.cell for end in ends] + [c for hub in hubs for c in (hub, *grid.neighbours[hub])]
    return [min(1, (depth - 1) / FADE) for depth in search(grid.neighbours, *fixed).depths()]


def _on_its_bend(corner: Point, doors: list[Door]) -> Point:
    """Where a trail passes through its cell. With two doors, it cuts the corner between them."""
    if len(doors) != 2:
        return corner
    return between(between(doors[0].point, doors[1].point), corner, ARC_SAG)


class _Ground:
    """The corners of a maze's trails, and the limits that keep the trails apart."""

    def __init__(self, maze: Maze, freedom: list[float], width: float) -> None:
        self.exits = maze.exits()
        self._maze, self._grid, self._freedom = maze, maze.grid, freedom
        self._outline, self._verge = OutlineGaps(maze.grid.outline), width / 2 + VERGE
        self._gaps = [self._least_gaps(cell) for cell in range(len(maze.grid))]
        self._homes = _swayed(maze, freedom)
        self.points = list(map(self._clear_of_outline, maze.grid.centres, self._homes))

    def allowed(self, cell: int, wish: Point) -> Point:
        leeway = LEEWAY * self._grid.tiling.spacing * self._freedom[cell]
        if not leeway:
            return self._homes[cell]
        wish = within(wish, self._homes[cell], leeway)
        for other, least in self._gaps[cell].items():
            wish = beyond(wish, self.points[other], least)
        return self._clear_of_outline(self.points[cell], wish)

    def keep_apart(self) -> None:
        """Move apart any trails that lie too near. Smoothing does not see to their dead ends."""
        for cell, point in enumerate(self.points):
            self.points[cell] = self.allowed(cell, point)

    def side(self, index: int) -> Side:
        """A door, set squarely across its trail, or any other wall as it was."""
        grid = self._grid
        wall = grid.walls[index]
        if not self._maze.opened[index] or grid.room in (wall.left, wall.right):
            return Side(grid.course(index), wall.left, wall.right, can_open=False)
        left, right = self.points[wall.left], self.points[wall.right]
        middle, along = between(left, right), left_of(heading_to(left, right))
        if self._outline.of(middle) < self._verge:
            middle = max(middle, grid.along(wall, 0.5), key=self._outline.of)
        jambs = step(middle, along, -1 / 2), step(middle, along, 1 / 2)
        return Side(jambs, wall.left, wall.right, can_open=True)

    def _clear_of_outline(self, here: Point, wish: Point) -> Point:
        """The wish, or as much of the way to it as leaves a verge."""
        if self._outline.of(wish) >= self._verge:
            return wish
        return within(wish, here, max(0, self._outline.of(here) - self._verge))

    def _least_gaps(self, cell: int) -> dict[int, float]:
        """How near it may come to each cell within two steps on the grid."""
        grid, spacing = self._grid, self._grid.tiling.spacing
        near = (far for other in grid.neighbours[cell] for far in (other, *grid.neighbours[other]))
        gaps = {}
        for other in dict.fromkeys(near):
            apart = distance(grid.centres[cell], grid.centres[other])
            if other in self.exits[cell]:
                gaps[other] = min(apart, JOINED_GAP * spacing)
            elif other != cell:
                gaps[other] = max(KEPT_SHARE * apart, min(apart, PASSING_GAP * spacing))
        return gaps


def _swayed(maze: Maze, freedom: list[float]) -> list[Point]:
    """The cells' centres in waves. Each wave moves them across its own way, so gaps stay."""
    rng = Rng("trail", maze.fingerprint)
    phases = [(tau * rng.random(), tau * rng.random()) for _ in WAVES]
    swayed = []
    for (x, y), share in zip(maze.grid.centres, freedom, strict=True):
        dx = dy = 0.0
        for (height, length), (phase_x, phase_y) in zip(WAVES, phases, strict=True):
            dx += height * sin(tau * (y + WAVE_SLANT * x) / length + phase_x)
            dy += height * sin(tau * (x - WAVE_SLANT * y) / length + phase_y)
        swayed.append((x + share * dx, y + share * dy))
    return swayed
