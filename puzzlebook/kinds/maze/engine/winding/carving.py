"""A whole winding maze, woven if asked."""

from collections.abc import Iterable
from itertools import chain, pairwise

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.maze import Maze, Tunnel
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.reworks import crossing_links, random_tunnels
from puzzlebook.kinds.maze.engine.trees import span
from puzzlebook.kinds.maze.engine.winding.ground import Ground
from puzzlebook.kinds.maze.engine.winding.plans import WindingPlan
from puzzlebook.kinds.maze.engine.winding.route import lay_route
from puzzlebook.kinds.maze.engine.winding.wrong_turns import wrong_turns


def carve_winding(grid: Grid, ends: Ends, plan: WindingPlan, weave: bool, rng: Rng) -> Maze:
    """A spanning tree of the grid, whose route between the ends follows the plan.

    Weaving a carved maze would cut its route short, so the crossings are placed first.
    """
    start, finish = ends
    planned = list(random_tunnels(grid, rng)) if weave else []
    route = lay_route(_ground(grid, planned), start.cell, finish.cell, plan, rng)
    tunnels = tuple(_without_short_cuts(grid, planned, route))
    route = _surfaced(route, set(planned).difference(tunnels))
    branches = wrong_turns(_ground(grid, tunnels), route, plan, rng)
    links = chain(crossing_links(grid, tunnels), pairwise(route), branches)
    return Maze.of(grid, span(len(grid), links), tunnels)


def _ground(grid: Grid, tunnels: Iterable[Tunnel]) -> Ground:
    """The grid's cells, where each tunnel's mouths lead to each other and not onto its bridge."""
    neighbours = grid.neighbours.copy()
    for a, b, bridge in tunnels:
        neighbours[a] = [b if cell == bridge else cell for cell in neighbours[a]]
        neighbours[b] = [a if cell == bridge else cell for cell in neighbours[b]]
        neighbours[bridge] = [cell for cell in neighbours[bridge] if cell not in (a, b)]
    return Ground(grid.centres, neighbours)


def _without_short_cuts(grid: Grid, tunnels: list[Tunnel], route: list[int]) -> Iterable[Tunnel]:
    """The tunnels whose crossings join no two parts of the route."""
    steps = {frozenset(step) for step in pairwise(route)}
    joined = DisjointSets(len(grid))
    for a, b in pairwise(route):
        joined.join(a, b)
    for tunnel in tunnels:
        new = (link for link in crossing_links(grid, [tunnel]) if frozenset(link) not in steps)
        if all(joined.join(*link) for link in new):
            yield tunnel


def _surfaced(route: list[int], removed: Iterable[Tunnel]) -> list[int]:
    """The route, going through the bridge's cell wherever its tunnel has been removed."""
    bridges = {frozenset((a, b)): bridge for a, b, bridge in removed}
    cells = route[:1]
    for step in pairwise(route):
        if frozenset(step) in bridges:
            cells.append(bridges[frozenset(step)])
        cells.append(step[1])
    return cells
