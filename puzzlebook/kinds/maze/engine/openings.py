"""Where a maze may be entered and left, with space outside for a marker."""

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
SAMPLED = 32  # at most so many doors of one side are examined for free space
ACROSS_PARTS = 3  # ends are well apart at one part in so many of the maze's width or height

# Cosines of the angle between a door's heading and a direction.
ROUGHLY_FACING = 0.45
SQUARELY_FACING = 0.79

# A door is near a side when it is within the larger of these of the outermost door.
EDGE_BAND = 0.8  # corridors
EDGE_BAND_SHARE = 0.1  # of the maze's extent in that direction

# The space that is kept free of walls outside a door: a lane, and a disc for a picture.
LANE = 0.45  # corridors to either side of the way out
LANE_START = 0.3  # corridors out from the door
PICTURE_RADIUS = 0.07  # as a share of the maze's longer side
PICTURE_DISTANCE = 1.6  # from the door to the disc's centre, in radii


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
        taken = (SIDES | CORNERS).get(place, (0, 0))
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
    """Pairs of openings that lie well apart or, if none do, the farthest apart."""
    starts = rng.shuffled(openings(grid, start))[:TRIED]
    finishes = rng.shuffled(openings(grid, finish))[:TRIED]
    pairs = [(a, b) for a in starts for b in finishes if a.cell != b.cell]
    if not pairs:  # a small shape may offer both ends one cell
        others = (opening for side in SIDES for opening in openings(grid, side))
        pairs = [(starts[0], other) for other in others if other.cell != starts[0].cell]
    spreads = {pair: _spread(grid, pair) for pair in pairs}
    widest = max(spreads.values(), default=0)
    enough = min(1, widest) - 1e-9
    return [pair for pair in pairs if spreads[pair] >= enough]


@lru_cache(maxsize=64)
def openings(grid: Grid, place: str) -> list[Opening]:
    """The openings that a place offers.

    A side offers several. A corner, or a side with no free space near its edge, offers one.
    """
    if place == CENTER:
        assert grid.room is not None
        return [Opening(grid.room, None)]
    toward = (SIDES | CORNERS)[place]
    facing = SIDES.get(place, (0, toward[1]))  # a corner opens up or down, where pages have space
    rim = [_RimDoor(wall, grid.door(wall, OUTSIDE)) for wall in grid.rim]
    doors = _facing(rim, facing, ROUGHLY_FACING)
    doors.sort(key=lambda each: round(-dot(each.door.point, toward), 6))  # outermost first
    walls = _along_side(grid, doors, toward) if place in SIDES else []
    if not walls:
        clear = (wall for wall, door in doors if _is_clear_outside(grid, door))
        walls = [next(clear, doors[0].wall)]
    return [Opening(grid.walls[wall].left, wall) for wall in walls]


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
    return [wall for wall, door in best[::stride] if _is_clear_outside(grid, door)]


def _is_clear_outside(grid: Grid, door: Door) -> bool:
    """Whether a lane leads straight out from the door, with space in it for a picture."""
    radius = PICTURE_RADIUS * max(grid.box.width, grid.box.height)
    picture = step(door.point, door.heading, PICTURE_DISTANCE * radius)
    (x, y), (dx, dy) = door
    for point in grid.outline:
        ahead = (point[0] - x) * dx + (point[1] - y) * dy
        if ahead > 0:
            aside = abs((point[1] - y) * dx - (point[0] - x) * dy)
            in_lane = ahead > LANE_START and aside < LANE
            if in_lane or distance(point, picture) < radius:
                return False
    return True


def _spread(grid: Grid, ends: Ends) -> float:
    """How far apart the ends are, where 1 or more is well apart.

    Ends on opposite sides must be apart both across and down. Otherwise the easiest routes run
    straight down one edge.
    """
    start, finish = ends
    if start.wall is None or finish.wall is None:
        return 1
    way_in, way_out = grid.door(start.wall, OUTSIDE), grid.door(finish.wall, OUTSIDE)
    dx, dy = offset(way_in.point, way_out.point)
    across, down = abs(dx) / grid.box.width, abs(dy) / grid.box.height
    opposite = dot(way_in.heading, way_out.heading) < -ROUGHLY_FACING
    share = min(across, down) if opposite else max(across, down)
    return ACROSS_PARTS * share
