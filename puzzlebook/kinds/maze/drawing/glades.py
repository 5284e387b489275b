"""Open places among a maze's trails, in which a scene's props can stand."""

from itertools import product

from puzzlebook.core.geometry import Point, between, distance, heading_to, step
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.maze import Maze

MOST_GLADES = 5
MOST_CELLS = 260  # among more, a glade would be too small for a prop

# In the tiling's spacing. Trails make way most at a glade's EDGE, and not at all past its REACH.
EDGE, REACH = 0.5, 2.7
PUSHES = (0.36, 0.26, 0.16)  # that are tried in turn
NARROWEST_GAP = 0.76  # that they may leave between the middles of two trails
APART = 4.4  # between two glades, so that no trail is squeezed from both sides
FROM_FIXED = 1.8  # from the outline's cells, and from those that cannot move freely


def round_glades(points: list[Point], maze: Maze, freedom: list[float]) -> list[Point]:
    """The places of the maze's cells, moved as far out of the way of its glades as is safe."""
    spacing, exits = maze.grid.tiling.spacing, maze.exits()
    for glade in _glades(points, maze, freedom) if len(points) <= MOST_CELLS else ():
        passing = [
            (a, b)
            for a, b in maze.grid.pairs()
            if distance(points[a], glade) < REACH * spacing and not _meet(a, b, exits)
        ]
        least = [min(NARROWEST_GAP * spacing, _gap(*pair, points, exits)) for pair in passing]
        for push in PUSHES:
            moved = [
                step(point, heading_to(glade, point), share * push * _reach(point, glade, spacing))
                for point, share in zip(points, freedom, strict=True)
            ]
            gaps = (_gap(*pair, moved, exits) for pair in passing)
            if all(gap >= wanted for gap, wanted in zip(gaps, least, strict=True)):
                points = moved
                break
    return points


def _reach(point: Point, glade: Point, spacing: float) -> float:
    """A whole spacing at the glade's edge, which falls to nothing farther off."""
    nearness = (REACH - distance(point, glade) / spacing) / (REACH - EDGE)
    return spacing * min(1, max(0, nearness))


def _meet(a: int, b: int, exits: list[list[int]]) -> bool:
    return not {a, *exits[a]}.isdisjoint((b, *exits[b]))


def _gap(a: int, b: int, points: list[Point], exits: list[list[int]]) -> float:
    """About the least distance between the middles of two cells' trails."""
    ways = ([points[c], *(between(points[c], points[other]) for other in exits[c])] for c in (a, b))
    return min(distance(*pair) for pair in product(*ways))


def _glades(points: list[Point], maze: Maze, freedom: list[float]) -> list[Point]:
    """The widest gaps between trails that lie well inside the maze, and well apart."""
    grid, spacing = maze.grid, maze.grid.tiling.spacing
    on_rim = {wall.left for wall in grid.walls if wall.right == OUTSIDE}
    fixed = [points[cell] for cell, share in enumerate(freedom) if cell in on_rim or share < 1]
    gaps = [
        (points[wall.left], points[wall.right])
        for wall, is_open in zip(grid.walls, maze.opened, strict=True)
        if not is_open and OUTSIDE not in (wall.left, wall.right)
    ]
    glades: list[Point] = []
    for place in (between(*gap) for gap in sorted(gaps, key=lambda gap: -distance(*gap))):
        is_apart = all(distance(place, other) >= APART * spacing for other in glades)
        if is_apart and all(distance(place, cell) >= FROM_FIXED * spacing for cell in fixed):
            glades.append(place)
    return glades[:MOST_GLADES]
