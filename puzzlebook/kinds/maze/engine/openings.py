"""Where a maze may be entered and left, with room outside for a marker."""

from functools import lru_cache
from typing import NamedTuple

from puzzlebook.core.geometry import Point, distance, dot, left_of, offset, step
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Door, Grid

SIDES: dict[str, Point] = {"top": (0, 1), "bottom": (0, -1), "left": (-1, 0), "right": (1, 0)}
CORNERS: dict[str, Point] = {
    "top-left": (-1, 1),
    "top-right": (1, 1),
    "bottom-left": (-1, -1),
    "bottom-right": (1, -1),
}
CENTER, ANY = "center", "any"
PLACES = (*SIDES, *CORNERS, CENTER, ANY)

TRIED = 6  # entrances, and as many exits, are scored on each maze
LANE = 0.45  # to either side of the way out from a door, this much is kept free of walls
SAMPLED = 32  # doors of one side are examined for room


class Opening(NamedTuple):
    cell: int
    wall: int | None  # None in the centre room


Ends = tuple[Opening, Opening]


def settle(start: str, finish: str, rng: Rng) -> tuple[str, str]:
    """Turn `any` into a side: the one across from the other end, if both are free."""

    def sides_away_from(place: str) -> list[str]:
        taken = (SIDES | CORNERS).get(place, (0, 0))
        return [side for side, heading in SIDES.items() if dot(heading, taken) <= 0]

    if start == finish == ANY:
        start = rng.pick(list(SIDES))
        return start, min(SIDES, key=lambda side: dot(SIDES[side], SIDES[start]))
    if start == ANY:
        return rng.pick(sides_away_from(finish)), finish
    if finish == ANY:
        return start, rng.pick(sides_away_from(start))
    return start, finish


def candidate_ends(grid: Grid, start: str, finish: str, rng: Rng) -> list[Ends]:
    """Pairs of openings that lie well apart, or the best there is."""
    starts, finishes = (rng.shuffled(openings(grid, place))[:TRIED] for place in (start, finish))
    pairs = [(a, b) for a in starts for b in finishes if a.cell != b.cell]
    if not pairs:  # a small shape may offer both ends one cell
        others = (o for side in SIDES for o in openings(grid, side))
        pairs = [(starts[0], other) for other in others if other.cell != starts[0].cell]
    spreads = {pair: _spread(grid, pair) for pair in pairs}
    enough = min(1, max(spreads.values(), default=0)) - 1e-9
    return [pair for pair in pairs if spreads[pair] >= enough]


@lru_cache(maxsize=64)
def openings(grid: Grid, place: str) -> list[Opening]:
    """A side offers several; a corner, or a side with no room anywhere near its edge, just one."""
    if place == CENTER:
        assert grid.room is not None
        return [Opening(grid.room, None)]
    toward = (SIDES | CORNERS)[place]
    facing = SIDES.get(place, (0, toward[1]))  # a corner opens up or down, where pages have room
    doors = [(index, grid.door(index, OUTSIDE)) for index in grid.rim]
    doors = [(index, door) for index, door in doors if dot(door.heading, facing) > 0.45]
    doors.sort(key=lambda pair: round(-dot(pair[1].point, toward), 6))
    found = _along_side(grid, doors, toward) if place in SIDES else []
    found = found or [next((i for i, door in doors if _has_room(grid, door)), doors[0][0])]
    return [Opening(grid.walls[index].left, index) for index in found]


def _along_side(grid: Grid, doors: list[tuple[int, Door]], toward: Point) -> list[int]:
    """Of the doors, outermost first, a sample from near the edge that best face that way."""
    band = max(0.8, 0.1 * abs(dot((grid.box.width, grid.box.height), toward)))
    edge = dot(doors[0][1].point, toward) - band
    near = [(index, door) for index, door in doors if dot(door.point, toward) >= edge]
    near = [(index, door) for index, door in near if dot(door.heading, toward) > 0.79] or near
    near.sort(key=lambda pair: dot(pair[1].point, left_of(toward)))
    return [index for index, door in near[:: len(near) // SAMPLED + 1] if _has_room(grid, door)]


def _has_room(grid: Grid, door: Door) -> bool:
    """Whether a lane leads straight out from the door, with space in it for a picture."""
    radius = 0.07 * max(grid.box.width, grid.box.height)
    picture = step(door.point, door.heading, 1.6 * radius)
    (x, y), (dx, dy) = door
    for point in grid.outline:
        ahead = (point[0] - x) * dx + (point[1] - y) * dy
        if ahead > 0:
            aside = abs((point[1] - y) * dx - (point[0] - x) * dy)
            if (ahead > 0.3 and aside < LANE) or distance(point, picture) < radius:
                return False
    return True


def _spread(grid: Grid, ends: Ends) -> float:
    """At least 1 when the ends are a third of the maze apart, and not just across from each other.

    Otherwise the easiest routes run straight down one edge.
    """
    a, b = ends
    if a.wall is None or b.wall is None:
        return 1
    first, second = grid.door(a.wall, OUTSIDE), grid.door(b.wall, OUTSIDE)
    dx, dy = offset(first.point, second.point)
    wide, tall = abs(dx) / grid.box.width, abs(dy) / grid.box.height
    opposite = dot(first.heading, second.heading) < -0.45
    return 3 * (min(wide, tall) if opposite else max(wide, tall))
