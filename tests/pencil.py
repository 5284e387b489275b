"""A solver that shares nothing with the score it is used to judge."""

import heapq
import math
import random
import statistics

NOISE = 2  # cells


def pencil_effort(puzzle, seed=0):
    """Cells drawn through by someone who follows a corridor to a fork or a dead end,
    and then takes up whichever open branch looks nearest the finish."""
    rng, exits, centres = random.Random(seed), puzzle.maze.exits(), puzzle.maze.grid.centres
    start, finish = puzzle.route[0], puzzle.route[-1]
    branches, drawn = [(0, start)], set()
    while finish not in drawn:
        ahead = [heapq.heappop(branches)[1]]
        while len(ahead) == 1 and finish not in drawn:
            drawn.add(ahead[0])
            ahead = [cell for cell in exits[ahead[0]] if cell not in drawn]
        for cell in ahead:
            looks = math.dist(centres[cell], centres[finish]) + rng.gauss(0, NOISE)
            heapq.heappush(branches, (looks, cell))
    return len(drawn)


def median_effort(puzzles):
    return statistics.median(
        statistics.mean(pencil_effort(puzzle, seed) for seed in range(5)) for puzzle in puzzles
    )
