"""Filling the ground beside a route with wrong turns."""

from math import sqrt

from puzzlebook.core.geometry import distance
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.grid import Link
from puzzlebook.kinds.maze.engine.winding.ground import Ground, lures, retreats
from puzzlebook.kinds.maze.engine.winding.plans import WindingPlan

LEAST_FORK_SPACING = 3  # cells
LURE_NOISE = 0.2  # of the maze's side, so that forks do not crowd into one stretch
AIM_CHANCE = 0.25  # that a step of the most deceitful wrong turn heads for the finish


def wrong_turns(ground: Ground, route: list[int], plan: WindingPlan, rng: Rng) -> list[Link]:
    """The passages that join every other cell to the route."""
    side = sqrt(len(ground))
    points = [ground.centres[cell] for cell in route]
    # A hard maze must mislead from either end. An easy one need only be kind from the start.
    lure = lures(points) if plan.deceit > 0 else retreats(points)
    appeal = [plan.deceit * value + LURE_NOISE * side * rng.random() for value in lure]
    # An end may be a room, which keeps its one door, so the ends come last.
    places = sorted(range(1, len(route) - 1), key=appeal.__getitem__, reverse=True)
    grower = _Grower(ground, route, AIM_CHANCE * plan.deceit, rng)
    spacing = max(LEAST_FORK_SPACING, round(plan.fork_spacing * side))
    crowded: set[int] = set()
    for place in places:
        if place not in crowded and grower.grow(route[place], round(plan.turn_cells * side)):
            crowded.update(range(place - spacing + 1, place + spacing))
    grown = [cell for _, cell in grower.passages]
    for cell in [*grown, *(route[place] for place in places), route[0], route[-1]]:
        while grower.grow(cell, len(ground)):
            pass
    return grower.passages


class _Grower:
    """Grows branches, depth first, into the cells that are still free."""

    def __init__(self, ground: Ground, route: list[int], aim: float, rng: Rng) -> None:
        self.ground, self.aim, self.rng = ground, aim, rng
        self.finish = ground.centres[route[-1]]
        self.passages: list[Link] = []
        self.is_free = [True] * len(ground)
        for cell in route:
            self.is_free[cell] = False

    def grow(self, root: int, most: int) -> bool:
        """Grow one branch of at most so many cells. Returns False if the root has no room."""
        neighbours, is_free = self.ground.neighbours, self.is_free
        stack, grown = [root], 0
        while grown < most:
            cell = stack[-1]
            if options := [other for other in neighbours[cell] if is_free[other]]:
                onward = self._step(stack[max(0, len(stack) - 2)], options)
                is_free[onward] = False
                self.passages.append((cell, onward))
                stack.append(onward)
                grown += 1
            elif len(stack) > 2:
                stack.pop()
            else:
                break
        return grown > 0

    def _step(self, behind: int, options: list[int]) -> int:
        centres = self.ground.centres
        if self.rng.random() < self.aim:
            return min(options, key=lambda cell: distance(centres[cell], self.finish))
        return self.ground.next_cell(behind, options, self.rng)
