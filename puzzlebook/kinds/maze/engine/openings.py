"""Where a maze may be entered and left, with space outside for a marker."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from puzzlebook.core.geometry import Point, dot, left_of, offset
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.forecourts import is_clear_outside
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door, Grid

SIDES: dict[str, Point] = {"top": (0, 1), "bottom": (0, -1), "left": (-1, 0), "right": (1, 0)}
CORNERS: dict[str, Point] = {
    "top-left": (-1, 1),
    "top-right": (1, 1),
    "bottom-left": (-1, -1),
    "bottom-right": (1, -1),
}
DIRECTIONS = SIDES | CORNERS
CENTER, ANY = "center", "any"
PLACES = (*SIDES, *CORNERS, CENTER, ANY)

TRIED = 6  # entrances, and as many exits, are scored on each maze
SAMPLED = 32  # at most so many doors of one side are examined for free space
SAMPLED_ALL_ROUND = 96  # and so many when the ends must be moved apart
ACROSS_PARTS = 3  # ends are well apart at one part in so many of the maze's width or height

ROUNDING = 1e-9

# Cosines of the angle between a door's heading and a direction.
ROUGHLY_FACING = 0.45
SQUARELY_FACING = 0.79

# A door is near a side when it is within the larger of these of the outermost door.
EDGE_BAND = 0.8  # corridors
EDGE_BAND_SHARE = 0.1  # of the maze's extent in that direction


class Opening(NamedTuple):
    """An entrance or an exit: a cell, and the wall of the rim that is opened beside it."""

    cell: int
    wall: int | None  # None in the centre room


class _RimDoor(NamedTuple):
    wall: int
    door: Door  # heading out


Ends = tuple[Opening, Opening]  # the start and the finish


def settle(start: str, finish: str, rng: Rng) -> tuple[str, str]:
    """The two places, with a random side for each `any`. If both are, they lie opposite."""

    def sides_away_from(place: str) -> list[str]:
        taken = DIRECTIONS.get(place, (0, 0))
        return [side for side, heading in SIDES.items() if dot(heading, taken) <= 0]

    if start == finish == ANY:
        start = rng.pick(list(SIDES))
        opposite = min(SIDES, key=lambda side: dot(SIDES[side], SIDES[start]))
        return start, opposite
    if start == ANY:
        return rng.pick(sides_away_from(finish)), finish
    if finish == ANY:
        return start, rng.pick(sides_away_from(start))
    return start, finish


def candidate_ends(grid: Grid, start: str, finish: str, rng: Rng) -> list[Ends]:
    """Pairs of openings that lie well apart, at the two places or as near them as that allows."""
    starts = rng.shuffled(openings(grid, start))[:TRIED]
    finishes = rng.shuffled(openings(grid, finish))[:TRIED]
    pairs = [(a, b) for a in starts for b in finishes if a.cell != b.cell]
    if not pairs:  # a small shape may offer both ends one cell
        others = (opening for side in SIDES for opening in openings(grid, side))
        pairs = [(starts[0], other) for other in others if other.cell != starts[0].cell]
    spreads = {pair: _spread(grid, pair) for pair in pairs}
    widest = max(spreads.values(), default=0)
    enough = min(1, widest) - ROUNDING
    best = [pair for pair in pairs if spreads[pair] >= enough]
    if CENTER in (start, finish) or any(_are_apart(grid, pair) for pair in best):
        return best
    return _moved_apart(grid, start, finish) or best


@lru_cache(maxsize=64)
def openings(grid: Grid, place: str) -> list[Opening]:
    """The openings that a place offers.

    A side offers several. A corner, or a side with no free space near its edge, offers one.
    """
    if place == CENTER:
        assert grid.room is not None
        return [Opening(grid.room, None)]
    toward = DIRECTIONS[place]
    doors = _doors_toward(grid, place)
    walls = _along_side(grid, doors, toward) if place in SIDES else []
    if not walls:
        clear = (wall for wall, door in doors if is_clear_outside(grid, door))
        walls = [next(clear, doors[0].wall)]
    return [Opening(grid.walls[wall].left, wall) for wall in walls]


def _doors_toward(grid: Grid, place: str) -> list[_RimDoor]:
    """The doors that open toward a side or a corner, the outermost first."""
    toward = DIRECTIONS[place]
    facing = SIDES.get(place, (0, toward[1]))  # a corner opens up or down, where pages have space
    rim = [_RimDoor(wall, grid.door(wall, OUTSIDE)) for wall in grid.gates]
    doors = _facing(rim, facing, ROUGHLY_FACING) or rim
    return sorted(doors, key=lambda each: round(-dot(each.door.point, toward), 6))


@lru_cache(maxsize=64)
def _moved_apart(grid: Grid, start: str, finish: str) -> list[Ends]:
    """The one pair that is well apart and nearest to two places, which meet on a pointed shape."""
    start_losses, finish_losses = _losses(grid, start), _losses(grid, finish)

    def loss(ends: Ends) -> float:
        """It is least when both ends give way, and not one alone."""
        first, second = start_losses[ends[0]], finish_losses[ends[1]]
        return round(first * first + second * second, 6)

    def is_in_order(ends: Ends) -> bool:
        found = offset(*(grid.centres[end.cell] for end in ends))
        return dot(found, offset(DIRECTIONS[start], DIRECTIONS[finish])) >= 0

    pairs = filter(is_in_order, product(start_losses, finish_losses))
    return sorted((pair for pair in pairs if _are_apart(grid, pair)), key=loss)[:1]


def _losses(grid: Grid, place: str) -> dict[Opening, float]:
    """A sample of the openings toward a place, each with how far it falls short of the best.

    One with no free space outside counts as the whole maze farther off.
    """
    toward, doors = DIRECTIONS[place], _doors_toward(grid, place)
    stride = len(doors) // SAMPLED_ALL_ROUND + 1
    losses = {}
    for wall, door in doors[::stride]:
        loss = dot(offset(door.point, doors[0].door.point), toward)
        if not is_clear_outside(grid, door):
            loss += grid.box.width + grid.box.height
        losses[Opening(grid.walls[wall].left, wall)] = loss
    return losses


def _facing(doors: list[_RimDoor], direction: Point, cosine: float) -> list[_RimDoor]:
    return [each for each in doors if dot(each.door.heading, direction) > cosine]


def _along_side(grid: Grid, doors: list[_RimDoor], toward: Point) -> list[int]:
    """The walls of an even sample of the doors that are near a side and best face it.

    The doors come outermost first.
    """
    extent = abs(dot((grid.box.width, grid.box.height), toward))
    band = max(EDGE_BAND, EDGE_BAND_SHARE * extent)
    band_start = dot(doors[0].door.point, toward) - band
    near = [each for each in doors if dot(each.door.point, toward) >= band_start]
    best = _facing(near, toward, SQUARELY_FACING) or near
    best.sort(key=lambda each: dot(each.door.point, left_of(toward)))
    stride = len(best) // SAMPLED + 1
    return [wall for wall, door in best[::stride] if is_clear_outside(grid, door)]


def _spread(grid: Grid, ends: Ends) -> float:
    """How far apart the ends are, where 1 or more is well apart.

    Ends on opposite sides must be apart both across and down. Otherwise the easiest routes run
    straight down one edge.
    """
    start, finish = ends
    if start.wall is None or finish.wall is None:
        return 1
    way_in, way_out = grid.door(start.wall, OUTSIDE), grid.door(finish.wall, OUTSIDE)
    across, down = _shares_between(grid, way_in, way_out)
    opposite = dot(way_in.heading, way_out.heading) < -ROUGHLY_FACING
    share = min(across, down) if opposite else max(across, down)
    return ACROSS_PARTS * share


def _are_apart(grid: Grid, ends: Ends) -> bool:
    """Whether two openings of different cells are well apart, either across or down."""
    start, finish = ends
    if start.wall is None or finish.wall is None:
        return True
    shares = _shares_between(grid, grid.door(start.wall, OUTSIDE), grid.door(finish.wall, OUTSIDE))
    return start.cell != finish.cell and ACROSS_PARTS * max(shares) >= 1 - ROUNDING


def _shares_between(grid: Grid, a: Door, b: Door) -> Point:
    """The distances across and down between two doors, as shares of the maze's size."""
    dx, dy = offset(a.point, b.point)
    return abs(dx) / grid.box.width, abs(dy) / grid.box.height
