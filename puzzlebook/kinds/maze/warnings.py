"""Warnings about puzzles that can be built all the same."""

from collections import Counter
from collections.abc import Iterator

from puzzlebook.book.generating import Puzzle
from puzzlebook.core.errors import Problem, counted, first_few, one_per_place
from puzzlebook.kinds.maze.engine.openings import CENTER
from puzzlebook.kinds.maze.lessons.quiz import Quiz


def doubts(puzzles: list[Puzzle]) -> Iterator[Problem]:
    seen: Counter[str] = Counter()
    repeats = []
    for puzzle in puzzles:
        seen[puzzle.maze.fingerprint] += 1
        if seen[puzzle.maze.fingerprint] > 1:
            repeats.append(puzzle.order)
    if repeats:
        numbers = first_few([order.number for order in repeats])
        yield Problem(
            repeats[0].keys.place("seed", "size"),
            f"the book repeats {counted(len(repeats), 'maze')} (number {numbers}); "
            "use other seeds or a larger size",
        )
    yield from one_per_place(doubt for puzzle in puzzles for doubt in _doubts(puzzle))


def _doubts(puzzle: Puzzle) -> Iterator[Problem]:
    recipe, keys = puzzle.recipe, puzzle.order.keys
    if recipe.shape and 3 * len(puzzle.maze.grid) < recipe.shape.fewest_cells:
        message = "the shape is hard to recognise at this size; leave size out, or raise it"
        yield Problem(keys.place("size"), message)
    if recipe.is_word and recipe.has_room:
        message = "the center lies in one letter, so the route misses others; use a side instead"
        yield Problem(keys.place("finish" if recipe.finish == CENTER else "start"), message)
    most = recipe.tiling.branches
    if isinstance(recipe.lesson, Quiz) and any(
        len(q.wrong) > most for q in recipe.lesson.questions
    ):
        message = f"a fork on the {recipe.grid} grid shows only {counted(most, 'wrong answer')}"
        yield Problem(keys.place("lesson"), f"{message}; the rest are left out")
    if recipe.weave and not puzzle.maze.tunnels:
        yield Problem(keys.place("weave"), "this maze is too narrow for a crossing; raise its size")
    for name, ramp in (("size", keys.size), ("difficulty", keys.difficulty)):
        if ramp and ramp.first != ramp.last and not keys.count and keys.puzzle_count == 1:
            yield Problem(keys.place(name), "a ramp needs several mazes to climb; add a count")
