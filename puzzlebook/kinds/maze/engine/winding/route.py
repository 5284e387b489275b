"""Laying a route: a tour of the maze's districts, lengthened by detours."""

from collections.abc import Sequence
from math import sqrt

from puzzlebook.core.geometry import Box, Point, distance
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.trees import Exits, search
from puzzlebook.kinds.maze.engine.winding.ground import Ground, lures
from puzzlebook.kinds.maze.engine.winding.plans import WindingPlan

TOURS_PER_DISTRICT = 1.3  # tried for each route
DECEIT_IN_NINTHS = 14  # the weight of a tour's lure, against the ninths that it enters
LEAST_TOUR_DECEIT = -0.17  # with less, the chosen tour would enter too few ninths
CELL_WIDTH = 1
FEWEST_DISTRICT_CELLS = 4

LEAST_CROSSING = 1.55  # sides of the maze; ends that are nearer count as so far apart
LONGEST_DETOUR = 14  # cells
DETOUR_SPAN = 8  # the most cells of the route that one replaces
OVERSHOOT = 3  # cells by which the last one may be too long
TRIES_PER_CELL = 2  # of the length wanted


def lay_route(ground: Ground, start: int, finish: int, plan: WindingPlan, rng: Rng) -> list[int]:
    """The cells from the start to the finish, none of them twice."""
    fewest_steps = len(search(ground.neighbours, start).route_to(finish)) - 1
    crossing = max(fewest_steps, LEAST_CROSSING * sqrt(len(ground)))
    wanted = round(min(plan.winding * crossing + 1, plan.route_share * len(ground)))
    count = min(round(plan.districts), len(ground) // FEWEST_DISTRICT_CELLS)
    capitals = [start, finish, *(rng.below(len(ground)) for _ in range(count))]
    district_of = search(ground.neighbours, *capitals).roots()
    tour = _best_tour(ground, district_of, start, finish, plan, rng)
    route = _route_through(tour, ground, district_of)
    _lengthen(route, wanted, ground, rng)
    return route


def ninths(points: list[Point], box: Box) -> int:
    """How many parts of a three by three division of a maze hold one of the points.

    The box is that round the centres of its cells.
    """

    def third(along: float, length: float) -> int:
        return int(3 * (along + CELL_WIDTH / 2) / (length + CELL_WIDTH))

    return len(
        {(third(x - box.left, box.width), third(y - box.bottom, box.height)) for x, y in points}
    )


def _best_tour(
    ground: Ground, district_of: list[int], start: int, finish: int, plan: WindingPlan, rng: Rng
) -> list[int]:
    """Districts in order, each known by the cell that it grew from."""
    borders: dict[int, dict[int, None]] = {district: {} for district in district_of}
    for district, near in zip(district_of, ground.neighbours, strict=True):
        for cell in near:
            borders[district][district_of[cell]] = None
    box = Box.around(ground.centres)
    diagonal = distance((box.left, box.bottom), (box.right, box.top))

    def merit(tour: list[int]) -> float:
        points = [ground.centres[district] for district in tour]
        lure = max(lures(points)) / diagonal
        return ninths(points, box) + DECEIT_IN_NINTHS * max(LEAST_TOUR_DECEIT, plan.deceit) * lure

    exits = {district: list(others) for district, others in borders.items()}
    tries = range(round(TOURS_PER_DISTRICT * plan.districts))
    return max((_random_tour(exits, start, finish, rng) for _ in tries), key=merit)


def _random_tour(exits: dict[int, list[int]], start: int, finish: int, rng: Rng) -> list[int]:
    """The way to the finish of a depth-first search."""
    tour, seen = [start], {start}
    while tour[-1] != finish:
        if options := [district for district in exits[tour[-1]] if district not in seen]:
            tour.append(rng.pick(options))
            seen.add(tour[-1])
        else:
            tour.pop()
    return tour


def _route_through(tour: list[int], ground: Ground, district_of: list[int]) -> list[int]:
    """A shortest route that takes the districts in order."""
    following = dict(zip(tour, [*tour[1:], None], strict=True))
    exits: list[Sequence[int]] = [()] * len(ground)
    for cell, district in enumerate(district_of):
        if district in following:
            allowed = district, following[district]
            exits[cell] = [n for n in ground.neighbours[cell] if district_of[n] in allowed]
    return search(exits, tour[0]).route_to(tour[-1])


def _lengthen(route: list[int], wanted: int, ground: Ground, rng: Rng) -> None:
    """Replace stretches of the route with detours, until it has so many cells or no room."""
    taken = set(route)
    for _ in range(TRIES_PER_CELL * wanted):
        if len(route) >= wanted:
            return
        first = rng.below(len(route) - 1)
        ahead = route[first + 1 : first + DETOUR_SPAN + 2]
        walk = _wander(route[max(0, first - 1)], route[first], taken, ground, rng)
        del walk[wanted - len(route) + OVERSHOOT :]
        if rejoining := _best_rejoining(walk, ahead, ground.neighbours):
            walked, skipped = rejoining
            taken.difference_update(ahead[:skipped])
            taken.update(walk[:walked])
            route[first + 1 : first + 1 + skipped] = walk[:walked]


def _wander(behind: int, cell: int, taken: set[int], ground: Ground, rng: Rng) -> list[int]:
    """The cells of a short walk from this one, over free ground."""
    walk: list[int] = []
    while len(walk) < LONGEST_DETOUR:
        options = [n for n in ground.neighbours[cell] if n not in taken and n not in walk]
        if not options:
            break
        behind, cell = cell, ground.next_cell(behind, options, rng)
        walk.append(cell)
    return walk


def _best_rejoining(walk: list[int], ahead: list[int], neighbours: Exits) -> tuple[int, int] | None:
    """How many cells of the walk to take, and of the route to skip, if any lengthens it."""
    meetings = (
        (walked, ahead.index(other))
        for walked, cell in enumerate(walk, start=1)
        for other in neighbours[cell]
        if other in ahead
    )
    gains = [(walked, skipped) for walked, skipped in meetings if walked > skipped]
    return max(gains, default=None)
