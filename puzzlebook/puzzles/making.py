"""Carving a book's orders into puzzles, no two alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from puzzlebook.mazes.chance import derive_seed
from puzzlebook.mazes.maze import Maze
from puzzlebook.mazes.openings import Ends
from puzzlebook.mazes.outlines import TooFewCellsError
from puzzlebook.problems import Problem, counted, listing, one_per_place, refuse
from puzzlebook.puzzles.choosing import choose
from puzzlebook.puzzles.lessons import Label
from puzzlebook.puzzles.orders import MOST_CELLS, Order, Seeded
from puzzlebook.puzzles.quiz import Quiz
from puzzlebook.puzzles.recipe import Recipe

REDRAWS = 400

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


def doubts(puzzles: list[Puzzle]) -> Iterator[Problem]:
    """Warnings about a book that can be built all the same."""
    seen: Counter[str] = Counter()
    repeats = []
    for puzzle in puzzles:
        seen[puzzle.maze.fingerprint] += 1
        if seen[puzzle.maze.fingerprint] > 1:
            repeats.append(puzzle.order)
    if repeats:
        numbers = [*(order.number for order in repeats[:8]), *["more"] * (len(repeats) > 8)]
        yield Problem(
            repeats[0].keys.place("seed", "size"),
            f"the book repeats {counted(len(repeats), 'maze')} (number {listing(numbers, 'and')}); "
            "use other seeds or a larger size",
        )
    yield from one_per_place(doubt for puzzle in puzzles for doubt in _doubts(puzzle))


class _Drawer:
    def __init__(self) -> None:
        self.seen: set[str] = set()
        self.exhausted: set[Recipe] = set()  # kinds of maze with none left that is new

    def fresh(self, order: Order, seeded: Seeded) -> Puzzle:
        recipe, kind = seeded.recipe, replace(seeded.recipe, seed="")
        puzzle = make_puzzle(order, recipe)
        for attempt in range(0 if seeded.is_given or kind in self.exhausted else REDRAWS):
            if puzzle.maze.fingerprint not in self.seen:
                break
            again = str(derive_seed(recipe.seed, "again", attempt))
            puzzle = make_puzzle(order, replace(recipe, seed=again))
        if puzzle.maze.fingerprint in self.seen and not seeded.is_given:
            self.exhausted.add(kind)
        self.seen.add(puzzle.maze.fingerprint)
        return puzzle


def _too_few(order: Order, error: TooFewCellsError) -> Problem:
    recipe = order.recipe
    advice = "make it simpler"
    for percent in (115, 130, 150, 200, 300, 500, 1000, 2000):
        larger = recipe.resized(percent / 100)
        if recipe.tiling.count(larger.size) <= MOST_CELLS // 10 and _works(larger):
            advice = f"size: {recipe.tiling.describe(larger.size)} would do"
            break
    message = f"size {recipe.tiling.describe(recipe.size)} has too few cells {error}; {advice}"
    return Problem(order.keys.place("size", "lesson", "shape"), message)


def _works(recipe: Recipe) -> bool:
    try:
        return bool(choose(recipe))
    except TooFewCellsError:
        return False


def _doubts(puzzle: Puzzle) -> Iterator[Problem]:
    recipe, keys = puzzle.recipe, puzzle.order.keys
    if recipe.shape and 3 * len(puzzle.maze.grid) < recipe.shape.fewest_cells:
        message = "the shape is hard to recognise at this size; leave size out, or raise it"
        yield Problem(keys.place("size"), message)
    most = recipe.tiling.branches
    if isinstance(recipe.lesson, Quiz) and any(
        len(q.wrong) > most for q in recipe.lesson.questions
    ):
        message = f"a fork on the {recipe.grid} grid shows only {counted(most, 'wrong answer')}"
        yield Problem(keys.place("lesson"), f"{message}; the rest are left out")
