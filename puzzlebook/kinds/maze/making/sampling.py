"""Carving several mazes at random, and ranking them by how well their routes suit the level."""

from collections.abc import Iterable
from itertools import chain

from puzzlebook.core.geometry import power
from puzzlebook.kinds.maze.engine import algorithms, reworks
from puzzlebook.kinds.maze.engine.effort import Candidate, scored_candidates
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import TRIED
from puzzlebook.kinds.maze.making.method import Method
from puzzlebook.kinds.maze.sizes import bracket

AIM = (0.15, 0.35, 0.55, 0.8, 1.0)  # for each level, from the lowest score on offer to the highest

# A level chooses among a batch of mazes, which share so many cells.
CELLS_CARVED = 2400
SMALLEST_BATCH, LARGEST_BATCH = 3, 16

FEWEST_CHOICES, FEWEST_TURNS = 2, 4  # on a lively route


class Sampling(Method):
    @property
    def batch_size(self) -> int:
        if not self.params.level:
            return 1
        return min(LARGEST_BATCH, max(SMALLEST_BATCH, CELLS_CARVED // len(self.grid)))

    def next_batch(self) -> Iterable[Candidate]:
        """With no level, it is one maze with any of its ends."""
        mazes = [self._carved() for _ in range(self.batch_size)]
        if self.params.level is None:
            return scored_candidates(mazes[0], self.placing.shuffled(self.ends)[:TRIED])
        scored = [candidate for maze in mazes for candidate in scored_candidates(maze, self.ends)]
        return _ranked(scored, self.params.level)

    def _carved(self) -> Maze:
        params, grid, rng = self.params, self.grid, self.carving
        maze = Maze.of(grid, algorithms.carve(params.algorithm, grid, rng, params.strategy))
        if params.has_room:
            maze = reworks.enclose(maze, rng)
        if params.weave:
            maze = reworks.weave(maze, rng)
        if params.loops:
            maze = reworks.braid(maze, params.loops, rng)
        return maze


def _ranked(candidates: list[Candidate], level: int) -> Iterable[Candidate]:
    """The lively ones and then all, each time from the score nearest to the level's aim."""
    scores = [candidate.score for candidate in candidates]
    lowest, highest = min(scores), max(scores)
    low, high, share = bracket(AIM, level)
    target = lowest * power(highest / lowest, low + (high - low) * share)
    ranked = sorted(candidates, key=lambda candidate: abs(candidate.score - target))
    return chain(filter(_is_lively, ranked), ranked)


def _is_lively(candidate: Candidate) -> bool:
    """Whether the route has turns to make and choices that matter, as even the easiest should."""
    return candidate.choices >= FEWEST_CHOICES and candidate.turns() >= FEWEST_TURNS
