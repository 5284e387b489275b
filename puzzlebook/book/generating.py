"""Carving a book's orders into puzzles, no two alike."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from puzzlebook.book.limits import MOST_CELLS
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.book.seeds import Seeded
from puzzlebook.core.errors import Problem, one_per_place, refuse
from puzzlebook.core.rng import derive_seed
from puzzlebook.kinds.maze.choosing import choose
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.shaping import TooFewCellsError
from puzzlebook.kinds.maze.lessons.lesson import Label
from puzzlebook.kinds.maze.params import MazeParams

REDRAWS = 400
SEEDS_TRIED = 12  # before a size is advised

Job = tuple[PuzzlePlan, Seeded]
Progress = Callable[[Sequence[Job]], Iterable[Job]]


@dataclass(frozen=True, eq=False)
class Puzzle:
    plan: PuzzlePlan
    params: MazeParams  # the order's, unless its seed was drawn again
    maze: Maze
    ends: Ends
    route: tuple[int, ...]
    score: int
    labels: tuple[Label, ...]
    answer: str


def make_puzzle(plan: PuzzlePlan, params: MazeParams) -> Puzzle:
    candidate, labels, answer = choose(params)
    route = tuple(candidate.route)
    return Puzzle(
        plan, params, candidate.maze, candidate.ends, route, candidate.score, labels, answer
    )


def make_puzzles(plans: list[PuzzlePlan], progress: Progress = iter) -> list[Puzzle]:
    """Given seeds go first, since they cannot yield; `changes` go last, to disturb no other."""
    jobs = [(plan, plan.unchanged) for plan in plans]
    jobs.sort(key=lambda job: not job[1].is_given)
    jobs += [(plan, plan.seeded) for plan in plans if plan.seeded != plan.unchanged]
    drawer = _Drawer()
    puzzles: dict[PuzzlePlan, Puzzle] = {}
    problems: dict[MazeParams, Problem] = {}
    for plan, seeded in progress(jobs):
        kind = replace(seeded.params, seed="")
        try:
            if kind not in problems:
                puzzles[plan] = drawer.fresh(plan, seeded)
        except TooFewCellsError as error:
            if seeded == plan.seeded:
                problems[kind] = _too_few(plan, error)
    refuse(one_per_place(problems.values()))
    return [puzzles[plan] for plan in plans]


class _Drawer:
    """Draws a derived seed again for as long as its maze is already in the book."""

    def __init__(self) -> None:
        self.owners: dict[str, PuzzlePlan] = {}  # by fingerprint
        self.exhausted: set[Hashable] = set()  # kinds of maze with none left that is new

    def fresh(self, plan: PuzzlePlan, seeded: Seeded) -> Puzzle:
        params, kind = seeded.params, _kind(seeded.params)
        puzzle = make_puzzle(plan, params)
        if self._claim(puzzle) or seeded.is_given or kind in self.exhausted:
            return puzzle
        for attempt in range(REDRAWS):
            again = str(derive_seed(params.seed, "again", attempt))
            if self._claim(other := make_puzzle(plan, replace(params, seed=again))):
                return other
        self.exhausted.add(kind)
        return puzzle

    def _claim(self, puzzle: Puzzle) -> bool:
        """A changed puzzle may keep the passages that it had."""
        return self.owners.setdefault(puzzle.maze.fingerprint, puzzle.plan) is puzzle.plan


def _kind(params: MazeParams) -> Hashable:
    """Recipes that reach much the same mazes, so that a ramp need not search at every step."""
    plain = replace(params, seed="", level=None, lesson=None)
    return plain, (params.level or 0) // 50, params.lesson is None


def _too_few(plan: PuzzlePlan, error: TooFewCellsError) -> Problem:
    params = plan.params
    advice = "make it simpler"
    for percent in (115, 130, 150, 200, 300, 500, 1000, 2000):
        larger = params.resized(percent / 100)
        if larger.cells <= MOST_CELLS // 10 and _works(larger):
            advice = f"size: {params.tiling.describe(larger.size)} would do"
            break
    message = f"size {params.tiling.describe(params.size)} has too few cells {error}; {advice}"
    return Problem(plan.keys.place("size", "lesson", "shape"), message)


def _works(params: MazeParams) -> bool:
    """Another size brings other seeds, and a lesson may fit for only some."""
    if params.lesson and 2 * params.kept_cells < params.lesson.fewest_cells:
        return False
    seeds = range(SEEDS_TRIED if params.lesson else 1)
    try:
        return all(choose(replace(params, seed=str(seed))) for seed in seeds)
    except TooFewCellsError:
        return False
