"""Designing several winding mazes, and ranking them by how well they keep to their plan."""

from collections.abc import Iterable, Sequence

from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.engine import reworks
from puzzlebook.kinds.maze.engine.effort import Candidate, cells_explored, scored_candidates
from puzzlebook.kinds.maze.engine.winding.carving import carve_winding
from puzzlebook.kinds.maze.engine.winding.plans import BY_LEVEL, WindingPlan
from puzzlebook.kinds.maze.engine.winding.route import ninths
from puzzlebook.kinds.maze.making.method import Method
from puzzlebook.kinds.maze.sizes import MEDIUM, bracket

CELLS_DESIGNED = 1500  # shared by the mazes of a batch
SMALLEST_BATCH, LARGEST_BATCH = 4, 12

# A route with fewer is taken only if there is no other.
FEWEST_NINTHS, FEWEST_CHOICES = 7, 2


class Designing(Method):
    @property
    def batch_size(self) -> int:
        return min(LARGEST_BATCH, max(SMALLEST_BATCH, CELLS_DESIGNED // len(self.grid)))

    def next_batch(self) -> Iterable[Candidate]:
        plan = _plan_for(self.params.level or MEDIUM)
        candidates = [self._designed(plan) for _ in range(self.batch_size)]
        return sorted(candidates, key=lambda candidate: _faults(candidate, plan))

    def _designed(self, plan: WindingPlan) -> Candidate:
        start, finish = ends = self.placing.pick(self.ends)
        maze = carve_winding(self.grid, ends, plan, self.params.weave, self.carving)
        if self.params.loops:
            harm = reworks.short_cut_harm(maze, start.cell, finish.cell)
            maze = reworks.braid(maze, self.params.loops, self.carving, harm)
        [candidate] = scored_candidates(maze, [ends])
        return candidate


def _plan_for(level: int) -> WindingPlan:
    """The plan of a level that may lie between two named ones."""

    def interpolated(by_level: Sequence[float]) -> float:
        low, high, share = bracket(by_level, level)
        return low + (high - low) * share

    return WindingPlan(**{name: interpolated(figures) for name, figures in BY_LEVEL.items()})


def _faults(candidate: Candidate, plan: WindingPlan) -> tuple[int, int, float]:
    """The choices and the ninths that it lacks, and how far its effort misses the plan's."""
    grid, route, exits = candidate.maze.grid, candidate.route, candidate.maze.exits()
    entered = ninths([grid.centres[cell] for cell in route], Box.around(grid.centres))

    def miss(start: int, finish: int) -> float:
        return abs(cells_explored(exits, grid.centres, start, finish) / len(grid) - plan.explored)

    backward_weight = (1 + plan.deceit) / 2  # only a practised solver tries from the finish
    return (
        max(0, FEWEST_CHOICES - candidate.choices),
        max(0, FEWEST_NINTHS - entered),
        max(miss(route[0], route[-1]), backward_weight * miss(route[-1], route[0])),
    )
