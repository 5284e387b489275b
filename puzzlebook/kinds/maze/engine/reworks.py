"""Changes to a maze after any algorithm has carved it: crossings, a room's door, loops, forks."""

from collections.abc import Callable, Iterable
from itertools import chain

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.grid import Grid, Link
from puzzlebook.kinds.maze.engine.maze import Maze, Tunnel
from puzzlebook.kinds.maze.engine.trees import search, span

CELLS_PER_CROSSING = 9  # weaving stops at one crossing to so many cells
NO_CELL = -1
HARMLESS_SKIP = 6  # steps of a designed route that a loop may pass by

Harm = Callable[[int, int], int]  # what it would spoil to join two cells


def _harmless(a: int, b: int) -> int:
    return 0


def short_cut_harm(maze: Maze, start: int, finish: int) -> Harm:
    """The harm of a loop, as how much of the route it would let a solver pass by."""
    exits = maze.exits()
    route = search(exits, start).route_to(finish)
    place = {cell: index for index, cell in enumerate(route)}
    leaves_at = [place[root] for root in search(exits, *route).roots()]
    return lambda a, b: max(0, abs(leaves_at[a] - leaves_at[b]) - HARMLESS_SKIP)


def weave(maze: Maze, rng: Rng) -> Maze:
    """Put crossings into a maze on the square grid. It stays a spanning tree."""
    return _rejoined(maze, tuple(random_tunnels(maze.grid, rng)), rng)


def enclose(maze: Maze, rng: Rng) -> Maze:
    """Leave the room one door. With the many that carving gives it, it looks like a hole."""
    return _rejoined(maze, maze.tunnels, rng)


def braid(maze: Maze, percent: float, rng: Rng, harm: Harm = _harmless) -> Maze:
    """Open that share of the dead ends into loops, those that do the least harm first."""
    exits, passages = maze.exits(), maze.passages()
    bridges = {tunnel.bridge for tunnel in maze.tunnels}

    def is_dead_end(cell: int) -> bool:
        return len(exits[cell]) == 1

    def shut_off(cell: int) -> list[int]:
        near = maze.grid.neighbours[cell]
        return [other for other in near if other not in exits[cell] and other not in bridges]

    def least_harm(cell: int) -> int:
        return min((harm(cell, other) for other in shut_off(cell)), default=0)

    dead_ends = rng.shuffled(filter(is_dead_end, range(len(exits))))
    to_open = max(1, round(len(dead_ends) * percent / 100))
    for cell in sorted(dead_ends, key=least_harm):
        if to_open <= 0:
            break
        least = least_harm(cell)
        options = [other for other in shut_off(cell) if harm(cell, other) == least]
        if options and is_dead_end(cell):  # an earlier loop may have opened it
            other = rng.pick(options)
            to_open -= 2 if is_dead_end(other) else 1
            exits[cell].append(other)
            exits[other].append(cell)
            passages.append((cell, other))
    return Maze.of(maze.grid, passages, maze.tunnels)


def graft(maze: Maze, links: Iterable[Link]) -> Maze | None:
    """The spanning tree that has these links and as many of the old passages as it can.

    None if the links would close a loop, among themselves or with the crossings.
    """
    wanted = [*crossing_links(maze.grid, maze.tunnels), *links]
    join = DisjointSets(len(maze.grid)).join
    distinct = dict.fromkeys((min(link), max(link)) for link in wanted)
    if not all(join(*link) for link in distinct):
        return None
    kept = [link for link in maze.passages() if join(*link)]
    return Maze.of(maze.grid, [*distinct, *kept], maze.tunnels)


def _rejoined(maze: Maze, tunnels: tuple[Tunnel, ...], rng: Rng) -> Maze:
    """The maze as a spanning tree again, with these tunnels.

    Links are taken in this order: the crossings, the old passages, any others, and last those
    into the room, which therefore gets only the doors that it needs.
    """
    grid = maze.grid
    bridges = {tunnel.bridge for tunnel in tunnels}
    old = (link for link in maze.passages() if grid.room not in link)
    spare = sorted(rng.shuffled(grid.pairs()), key=lambda link: grid.room in link)
    clear_of_bridges = filter(bridges.isdisjoint, chain(old, spare))
    links = chain(crossing_links(grid, tunnels), clear_of_bridges)
    return Maze.of(grid, span(len(grid), links), tunnels)


def random_tunnels(grid: Grid, rng: Rng) -> Iterable[Tunnel]:
    """Tunnels at random places.

    A bridge needs a ring of eight plain cells, so that the maze can still go around it.
    """
    cell_at = {centre: cell for cell, centre in enumerate(grid.centres) if cell != grid.room}
    bridges: set[int] = set()
    for x, y in rng.shuffled(cell_at):
        block = [cell_at.get((x + dx, y + dy), NO_CELL) for dy in (1, 0, -1) for dx in (-1, 0, 1)]
        if NO_CELL not in block and bridges.isdisjoint(block):
            _, north, _, west, bridge, east, _, south, _ = block
            bridges.add(bridge)
            yield rng.pick([Tunnel(north, south, bridge), Tunnel(west, east, bridge)])
            if len(bridges) * CELLS_PER_CROSSING >= len(grid):
                return


def crossing_links(grid: Grid, tunnels: Iterable[Tunnel]) -> Iterable[Link]:
    """The links that each crossing needs: its tunnel, and the two onto its bridge."""
    for a, b, bridge in tunnels:
        yield a, b
        yield from ((bridge, ramp) for ramp in grid.neighbours[bridge] if ramp not in (a, b))
