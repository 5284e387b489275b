"""What makes a route worth solving, measured without the product's own ratings."""

import math
import statistics
from itertools import pairwise
from types import SimpleNamespace

from tests.pencil import median_effort
from tests.support import reached


def winding(puzzle):
    """The route's steps, over the fewest that would join its ends with no walls."""
    fewest = reached(puzzle.maze.grid.pairs(), puzzle.route[0])[puzzle.route[-1]]
    return (len(puzzle.route) - 1) / fewest


def ninths(puzzle):
    """The parts of a 3x3 division of the maze that the route enters."""
    grid = puzzle.maze.grid
    box, points = grid.box, (grid.centres[cell] for cell in puzzle.route)
    shares = (((x - box.left) / box.width, (y - box.bottom) / box.height) for x, y in points)
    return len({(int(3 * x), int(3 * y)) for x, y in shares})


def wrong_turn_depths(puzzle):
    route, passages = set(puzzle.route), puzzle.maze.passages()
    exits = puzzle.maze.exits()
    off_route = [link for link in passages if route.isdisjoint(link)]
    mouths = [other for cell in route for other in exits[cell] if other not in route]
    return [1 + max(reached(off_route, mouth).values()) for mouth in mouths]


def choices(puzzle):
    """The wrong turns that are more than two cells deep."""
    return sum(depth > 2 for depth in wrong_turn_depths(puzzle))


def covered(puzzles, backwards=False):
    """The share of the cells that the pencil draws through, for mazes of one size."""
    if backwards:
        puzzles = [SimpleNamespace(maze=p.maze, route=p.route[::-1]) for p in puzzles]
    return median_effort(puzzles) / len(puzzles[0].maze.grid)


def texture(puzzles, on_route):
    """On the route or off it: the share of corridor cells that bend, and of all cells that fork."""
    bends, forks = [], []
    for puzzle in puzzles:
        route, centres = set(puzzle.route), puzzle.maze.grid.centres
        for cell, exits in enumerate(puzzle.maze.exits()):
            if (cell in route) == on_route:
                forks.append(len(exits) > 2)
                if len(exits) == 2:
                    bends.append(
                        bend_angle(*(centres[c] for c in (exits[0], cell, exits[1]))) > 0.4
                    )
    return statistics.mean(bends), statistics.mean(forks)


def bend_angle(*points):
    first, second = (math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(points))
    return abs(math.remainder(second - first, math.tau))


def median(measure, puzzles):
    return statistics.median(map(measure, puzzles))
