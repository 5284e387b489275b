"""What each level asks of a winding maze. A "side" is that of a square of as many cells."""

from typing import NamedTuple


class WindingPlan(NamedTuple):
    winding: float  # the route's steps, over the fewest that would join its ends with no walls
    route_share: float  # the most of the cells that it takes, to leave some for wrong turns
    districts: float  # how many parts the maze is cut into, for the route to tour
    deceit: float  # from -1, where heading for the finish pays, to 1, where it misleads
    turn_cells: float  # of one wrong turn, in sides
    fork_spacing: float  # the least along the route between two planned forks, in sides
    explored: float  # the share of the cells that a solver should have to try


# Each figure from beginner to expert.
BY_LEVEL = {
    "winding": (2.2, 2.7, 3.7, 4.8, 5.8),
    "route_share": (0.53, 0.48, 0.45, 0.45, 0.45),
    "districts": (8, 12, 18, 26, 34),
    "deceit": (-1, -0.3, 0.4, 0.9, 1),
    "turn_cells": (0.45, 0.7, 1.1, 1.6, 2.2),
    "fork_spacing": (0.62, 0.4, 0.2, 0.13, 0.1),
    "explored": (0.25, 0.5, 0.7, 0.85, 1),
}
