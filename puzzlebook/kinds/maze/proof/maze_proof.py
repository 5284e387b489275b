"""The proof of a maze on a regular grid, which those of curves and trails build on.

From the middle of every cell's corridor, a line of pixels is read out to each of its walls. Ink
on the line means that the way is shut, or, on a solved maze, that the route goes that way.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache

from puzzlebook.canvas.pixels import PAPER, PrintedPage
from puzzlebook.core.geometry import Point, between, distance, on_curve, step
from puzzlebook.kinds.maze.drawing.floors import darkest_floor
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.engine import corridors
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door, Grid
from puzzlebook.kinds.maze.engine.maze import Tunnel
from puzzlebook.kinds.maze.engine.openings import SIDES
from puzzlebook.kinds.maze.engine.trees import UNREACHED, exits_of, search
from puzzlebook.kinds.maze.proof.probe import PixelProbe
from puzzlebook.kinds.maze.solved import SolvedMaze

INK = 212  # a pixel below this, of 255, is inked on white, unless the ink itself is pale
DOORWAY = 0.04  # to either side of a door, in grid units
OVERSHOOT = 0.13  # past a wall's place, since a sketched wall wanders
GRAZE = 0.15  # how far past a door the edge of the route, or of a bridge's rail, may come
ROUTE_REACH = 0.28  # from the middle of a corridor, as a share of its width
FILL_REACH = 0.33  # the same for a route that is coloured in
DASH_GAP = 0.17  # the longest in a dashed route
DARKER = 45  # by so much, a wall shows against the route that it crosses
WALL_SHARES = (0.25, 0.5, 0.75)  # where a wall that is not one straight line is sought
BEND_STEPS = 6  # the straight pieces in which the route through a cell is read


# A cell of a grid can have its doors in only a few ways, so these are remembered from maze to maze.
_hub = lru_cache(maxsize=2**16)(corridors.hub)


@lru_cache(maxsize=2**14)
def _route_through(centre: Point, a: Door, b: Door) -> list[Point]:
    curve = corridors.bend(centre, a, b)
    return [on_curve(curve, i / BEND_STEPS) for i in range(BEND_STEPS + 1)]


@lru_cache(maxsize=2)
def _doors_of(grid: Grid) -> Callable[[int, int], Door]:
    """`grid.door`, remembered, since the mazes of one size share their grid."""
    return cache(grid.door)


class MazeProof:
    """Compares one printing of a maze with the maze itself, wall by wall."""

    def __init__(
        self, solved: SolvedMaze, layout: MazeLayout, page: PrintedPage, probe: PixelProbe
    ) -> None:
        look, slot = layout.look, layout.slot
        self.style, self.pixel = look.wall_style, 1 / probe.zoom[0]
        self.solved, self.maze, self.grid = solved, solved.maze, solved.maze.grid
        self.door = _doors_of(self.grid)
        self.darkest, self.along = probe.darkest, probe.along
        self.doorway = min(DOORWAY, self.pixel)
        self.route_reach = ROUTE_REACH * look.wall_style.corridor_width

        route_shade = page.shade_of(slot.style.solution_color) if slot.is_solved else 0
        wall_shade = page.shade_of(layout.colors.core or layout.colors.wall)
        floor = page.shade_of(darkest_floor(layout))
        self.inked = max(INK * floor // PAPER, (floor + max(wall_shade, route_shade)) // 2)
        self.under_route = route_shade - DARKER

        self.ends = solved.ends if look.has_route else None
        self.meant = set(corridors.open_walls(self.maze, self.ends))  # the walls that are open
        self.route = set(solved.route if slot.is_solved else ())
        self.hides_picture = layout.params.reveal is not None
        self.labelled = {label.cell for label in solved.labels}
        self.busy = {self.grid.room, *self.labelled, *self.route}  # cells with ink of their own

    def faults(self) -> Iterator[str]:
        seen = set(self._open_walls())
        tunnels = list(filter(self._is_clear_tunnel, self.maze.tunnels))
        if missing := seen - self.meant:
            yield f"a wall is missing {self._where(min(missing))}"
        if blocked := self.meant - seen:
            stray = " or the route strays" if self.route else ""
            yield f"a passage is blocked{stray} {self._where(min(blocked))}"
        if len(tunnels) < len(self.maze.tunnels):
            yield "a tunnel is blocked"
        if not self._connects(seen, tunnels):
            yield "the start does not reach the finish"
        if self.route and not self._shows_route():
            yield "the route is not the solution"
        elif self.route and self.hides_picture and not self._is_coloured_in():
            yield "the hidden picture is not filled in"

    @cached_property
    def doors(self) -> list[list[Door]]:
        return corridors.open_doors(self.maze, self.ends)

    def _hub_of(self, cell: int) -> Point:
        return _hub(self.grid.centres[cell], tuple(self.doors[cell]))

    def _open_walls(self) -> Iterator[int]:
        """The walls that a pencil could pass, as printed."""
        grid = self.grid
        # At a tunnel's mouth the wall is the bridge's rail, and is read from the bridge alone.
        mouths = {
            (grid.wall_between(cell, bridge), cell)
            for a, b, bridge in self.maze.tunnels
            for cell in (a, b)
        }
        for index, wall in enumerate(grid.walls):
            cells = [wall.left] if wall.right == OUTSIDE else [wall.left, wall.right]
            if mouths:
                cells = [cell for cell in cells if (index, cell) not in mouths]
            if index in self.meant:
                is_open = self._is_clear(index, cells)
            else:
                is_open = not self._is_unbroken(index, cells)
            if is_open:
                yield index

    def _is_unbroken(self, index: int, cells: list[int]) -> bool:
        """Whether a wall stands: as a line from end to end, or else as a pipe, arc or sketch."""
        wall = self.grid.walls[index]
        if max(self.along(wall.start, wall.end)) < self.inked:
            return True
        points = [self.grid.along(wall, share) for share in WALL_SHARES]
        sides = [(cell, self.door(index, cell).heading) for cell in cells]
        return all(self._is_shut(cell, Door(p, heading)) for cell, heading in sides for p in points)

    def _is_clear(self, index: int, cells: list[int]) -> bool:
        """Whether a passage is open. The route may lie in it, but a wall is darker still."""
        middles = [self.grid.centres[cell] for cell in cells]
        if len(middles) == 2 and self.darkest(*middles) >= self.inked:  # as most are, and quickly
            return True
        doors = [self.door(index, cell) for cell in cells]
        by_route = not self.route.isdisjoint(cells)
        point, heading = doors[0]
        doorway = self.darkest(
            step(point, heading, -self.doorway), step(point, heading, self.doorway)
        )
        return doorway >= (self.under_route if by_route else self.inked) and all(
            self._is_clear_beyond(cell, door, GRAZE if by_route else 0)
            for cell, door in zip(cells, doors, strict=True)
        )

    def _is_clear_beyond(self, cell: int, door: Door, lead: float) -> bool:
        """Whether there is no ink from `lead` past a door to the middle of the cell."""
        if cell in self.busy:
            return True
        start = step(*door, lead)
        in_view = self.darkest(start, self.grid.centres[cell]) >= self.inked  # as most are
        return in_view or self.darkest(start, self._hub_of(cell)) >= self.inked

    def _is_shut(self, cell: int, door: Door) -> bool:
        """Whether there is ink between the middle of the cell and just past a point of a wall."""
        hub, beyond = self._hub_of(cell), step(*door, -OVERSHOOT)
        if self.darkest(door.point, beyond) < self.inked:
            return True
        if cell == self.grid.room:  # from its hub, some walls are seen edge on
            return self.darkest(door.point, step(*door, self.route_reach)) < self.inked
        reach = self.route_reach if cell in self.busy else 0
        inner = between(hub, door.point, min(1, reach / distance(hub, door.point)))
        return self.darkest(inner, door.point) < self.inked

    def _is_clear_tunnel(self, tunnel: Tunnel) -> bool:
        return all(
            self._is_clear_beyond(
                cell, corridors.door_between(self.grid, tunnel.bridge, cell), GRAZE
            )
            for cell in (tunnel.a, tunnel.b)
        )

    def _connects(self, seen: set[int], tunnels: list[Tunnel]) -> bool:
        """Whether the passages that were seen lead from the start to the finish."""
        if not self.ends:
            return True
        start, finish = self.ends
        walls = [self.grid.walls[index] for index in seen]
        links = [(w.left, w.right) for w in walls if w.right != OUTSIDE]
        exits = exits_of(len(self.grid), links + [(a, b) for a, b, _ in tunnels])
        are_open = all(end.wall is None or end.wall in seen for end in self.ends)
        return are_open and search(exits, start.cell).parent[finish.cell] != UNREACHED

    def _shows_route(self) -> bool:
        crossed = corridors.crossings(self.maze, self.solved.route, self.solved.ends)
        return all(self._is_traced(cell, doors) for cell, *doors in crossed)

    def _is_traced(self, cell: int, doors: list[Door]) -> bool:
        """Whether the route shows in a cell. Dashes leave gaps, so each half needs only some ink.

        A label hides the middle of its cell, so there the doorways are read.
        """
        if cell in self.labelled:
            inner = [door for door in doors if door.point not in self.mouths]
            stretches = [[step(*door, way * DASH_GAP / 2) for way in (-1, 1)] for door in inner]
        else:
            points = _route_through(self.grid.centres[cell], *doors)
            middle = BEND_STEPS // 2
            stretches = [points[: middle + 1], points[middle:]]
        return all(min(map(self.darkest, line, line[1:])) < self.inked for line in stretches)

    def _is_coloured_in(self) -> bool:
        """Whether there is ink all round the route in each of its cells, wider than a line."""
        reach, centres = FILL_REACH * self.style.corridor_width, self.grid.centres
        crossed = corridors.crossings(self.maze, self.solved.route, self.solved.ends)
        middles = (corridors.middle_of(corridors.bend(centres[c], *doors)) for c, *doors in crossed)
        places = (step(middle, heading, reach) for middle in middles for heading in SIDES.values())
        return all(self.darkest(place, place) < self.inked for place in places)

    @cached_property
    def mouths(self) -> set[Point]:
        """The doors at which the route ends, or dips under a bridge."""
        crossed = corridors.crossings(self.maze, self.solved.route, self.solved.ends)
        uses = Counter(door.point for _, *doors in crossed for door in doors)
        return {point for point, count in uses.items() if count == 1}

    def _where(self, wall: int) -> str:
        grid = self.grid
        x, y = grid.door(wall, OUTSIDE).point
        across, down = (x - grid.box.left) / grid.box.width, (grid.box.top - y) / grid.box.height
        return f"{across:.0%} across and {down:.0%} down"
