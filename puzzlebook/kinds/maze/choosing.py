"""From a recipe to its one maze."""

from collections.abc import Iterable
from itertools import chain

from puzzlebook.core.geometry import power
from puzzlebook.core.rng import Chance
from puzzlebook.kinds.maze.engine import algorithms, reworks
from puzzlebook.kinds.maze.engine.effort import Trial, trials
from puzzlebook.kinds.maze.engine.grid import Grid
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import TRIED, Ends, candidate_ends, settle
from puzzlebook.kinds.maze.engine.shaping import TooFewCellsError, make_grid
from puzzlebook.kinds.maze.lessons.lesson import Taught
from puzzlebook.kinds.maze.params import Recipe
from puzzlebook.kinds.maze.sizes import bracket

AIM = (0.15, 0.35, 0.55, 0.8, 1.0)  # for each level, from the lowest score on offer to the highest
CELLS_CARVED = 2400  # shared among the mazes to choose from
LESSON_CARVES = 300


def choose(recipe: Recipe) -> Taught:
    """Raises TooFewCellsError if the shape, the room or the lesson does not fit."""
    grid = make_grid(recipe.grid, recipe.size, recipe.shape, recipe.has_room)
    # Separate streams, so that moving an opening never changes what is carved.
    carving, placing, teaching = (
        Chance(use, recipe.seed, recipe.level) for use in ("carve", "place", "teach")
    )
    ends = candidate_ends(grid, *settle(*recipe.places, placing), placing)
    if not ends:
        raise TooFewCellsError("for a start and a finish")
    batch = min(16, max(3, CELLS_CARVED // len(grid))) if recipe.level else 1
    for _ in range(max(1, LESSON_CARVES // max(batch, len(grid) // 200))):
        mazes = [_carve(recipe, grid, carving) for _ in range(batch)]
        for trial in _ranked(mazes, ends, recipe.level, placing):
            taught = recipe.lesson.teach(trial, teaching) if recipe.lesson else Taught(trial)
            if taught:
                return taught
    raise TooFewCellsError("for this lesson")


def _carve(recipe: Recipe, grid: Grid, chance: Chance) -> Maze:
    maze = Maze.of(grid, algorithms.carve(recipe.algorithm, grid, chance, recipe.strategy))
    if recipe.has_room:
        maze = reworks.enclose(maze, chance)
    if recipe.weave:
        maze = reworks.weave(maze, chance)
    if recipe.loops:
        maze = reworks.braid(maze, recipe.loops, chance)
    return maze


def _ranked(
    mazes: list[Maze], ends: list[Ends], level: int | None, chance: Chance
) -> Iterable[Trial]:
    """The best fit for the level first; with no level, the first maze with any of its ends."""
    if level is None:
        return trials(mazes[0], chance.shuffled(ends)[:TRIED])
    scored = [trial for maze in mazes for trial in trials(maze, ends)]
    lowest, highest = min(t.score for t in scored), max(t.score for t in scored)
    low, high, share = bracket(AIM, level)
    target = lowest * power(highest / lowest, low + (high - low) * share)
    scored.sort(key=lambda trial: abs(trial.score - target))
    return chain(filter(_is_lively, scored), scored)


def _is_lively(trial: Trial) -> bool:
    """Even the easiest maze should have turns to make and choices that matter."""
    return trial.choices >= 2 and trial.turns() >= 4
