"""Carving a book's orders into puzzles, no two alike."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from puzzlebook.book.limits import MOST_CELLS
from puzzlebook.book.planning import Order
from puzzlebook.book.seeds import Seeded
from puzzlebook.core.errors import Problem, one_per_place, refuse
from puzzlebook.core.rng import derive_seed
from puzzlebook.kinds.maze.choosing import choose
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.shaping import TooFewCellsError
from puzzlebook.kinds.maze.lessons.lesson import Label
from puzzlebook.kinds.maze.params import Recipe

REDRAWS = 400
SEEDS_TRIED = 12  # before a size is advised

Job = tuple[Order, Seeded]
Progress = Callable[[Sequence[Job]], Iterable[Job]]


@dataclass(frozen=True, eq=False)
class Puzzle:
    order: Order
    recipe: Recipe  # the order's, unless its seed was drawn again
    maze: Maze
    ends: Ends
    route: tuple[int, ...]
    score: int
    labels: tuple[Label, ...]
    answer: str


def make_puzzle(order: Order, recipe: Recipe) -> Puzzle:
    trial, labels, answer = choose(recipe)
    route = tuple(trial.route)
    return Puzzle(order, recipe, trial.maze, trial.ends, route, trial.score, labels, answer)


def make_puzzles(orders: list[Order], progress: Progress = iter) -> list[Puzzle]:
    """Given seeds go first, since they cannot yield; `changes` go last, to disturb no other."""
    jobs = [(order, order.unchanged) for order in orders]
    jobs.sort(key=lambda job: not job[1].is_given)
    jobs += [(order, order.seeded) for order in orders if order.seeded != order.unchanged]
    drawer = _Drawer()
    puzzles: dict[Order, Puzzle] = {}
    problems: dict[Recipe, Problem] = {}
    for order, seeded in progress(jobs):
        kind = replace(seeded.recipe, seed="")
        try:
            if kind not in problems:
                puzzles[order] = drawer.fresh(order, seeded)
        except TooFewCellsError as error:
            if seeded == order.seeded:
                problems[kind] = _too_few(order, error)
    refuse(one_per_place(problems.values()))
    return [puzzles[order] for order in orders]


class _Drawer:
    """Draws a derived seed again for as long as its maze is already in the book."""

    def __init__(self) -> None:
        self.owners: dict[str, Order] = {}  # by fingerprint
        self.exhausted: set[Hashable] = set()  # kinds of maze with none left that is new

    def fresh(self, order: Order, seeded: Seeded) -> Puzzle:
        recipe, kind = seeded.recipe, _kind(seeded.recipe)
        puzzle = make_puzzle(order, recipe)
        if self._claim(puzzle) or seeded.is_given or kind in self.exhausted:
            return puzzle
        for attempt in range(REDRAWS):
            again = str(derive_seed(recipe.seed, "again", attempt))
            if self._claim(other := make_puzzle(order, replace(recipe, seed=again))):
                return other
        self.exhausted.add(kind)
        return puzzle

    def _claim(self, puzzle: Puzzle) -> bool:
        """A changed puzzle may keep the passages that it had."""
        return self.owners.setdefault(puzzle.maze.fingerprint, puzzle.order) is puzzle.order


def _kind(recipe: Recipe) -> Hashable:
    """Recipes that reach much the same mazes, so that a ramp need not search at every step."""
    plain = replace(recipe, seed="", level=None, lesson=None)
    return plain, (recipe.level or 0) // 50, recipe.lesson is None


def _too_few(order: Order, error: TooFewCellsError) -> Problem:
    recipe = order.recipe
    advice = "make it simpler"
    for percent in (115, 130, 150, 200, 300, 500, 1000, 2000):
        larger = recipe.resized(percent / 100)
        if larger.cells <= MOST_CELLS // 10 and _works(larger):
            advice = f"size: {recipe.tiling.describe(larger.size)} would do"
            break
    message = f"size {recipe.tiling.describe(recipe.size)} has too few cells {error}; {advice}"
    return Problem(order.keys.place("size", "lesson", "shape"), message)


def _works(recipe: Recipe) -> bool:
    """Another size brings other seeds, and a lesson may fit for only some."""
    if recipe.lesson and 2 * recipe.kept_cells < recipe.lesson.fewest_cells:
        return False
    seeds = range(SEEDS_TRIED if recipe.lesson else 1)
    try:
        return all(choose(replace(recipe, seed=str(seed))) for seed in seeds)
    except TooFewCellsError:
        return False
