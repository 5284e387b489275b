"""Warnings about puzzles that can be built all the same."""

from collections import Counter
from collections.abc import Iterator

from puzzlebook.book.generating import Puzzle
from puzzlebook.core.errors import Problem, one_per_place
from puzzlebook.core.wording import counted, first_few
from puzzlebook.kinds.maze.engine.openings import CENTER
from puzzlebook.kinds.maze.lessons.quiz import Quiz


def maze_warnings(puzzles: list[Puzzle]) -> Iterator[Problem]:
    seen: Counter[str] = Counter()
    repeats = []
    for puzzle in puzzles:
        seen[puzzle.maze.fingerprint] += 1
        if seen[puzzle.maze.fingerprint] > 1:
            repeats.append(puzzle.plan)
    if repeats:
        numbers = first_few([plan.number for plan in repeats])
        yield Problem(
            repeats[0].keys.place("seed", "size"),
            f"the book repeats {counted(len(repeats), 'maze')} (number {numbers}); "
            "use other seeds or a larger size",
        )
    yield from one_per_place(warning for puzzle in puzzles for warning in _warnings(puzzle))


def _warnings(puzzle: Puzzle) -> Iterator[Problem]:
    params, keys = puzzle.params, puzzle.plan.keys
    if params.shape and 3 * len(puzzle.maze.grid) < params.shape.fewest_cells:
        message = "the shape is hard to recognise at this size; leave size out, or raise it"
        yield Problem(keys.place("size"), message)
    if params.is_word and params.has_room:
        message = "the center lies in one letter, so the route misses others; use a side instead"
        yield Problem(keys.place("finish" if params.finish == CENTER else "start"), message)
    most = params.tiling.branches
    if isinstance(params.lesson, Quiz) and any(
        len(q.wrong) > most for q in params.lesson.questions
    ):
        message = f"a fork on the {params.grid} grid shows only {counted(most, 'wrong answer')}"
        yield Problem(keys.place("lesson"), f"{message}; the rest are left out")
    if params.weave and not puzzle.maze.tunnels:
        yield Problem(keys.place("weave"), "this maze is too narrow for a crossing; raise its size")
    for name, ramp in (("size", keys.size), ("difficulty", keys.difficulty)):
        if ramp and ramp.first != ramp.last and not keys.count and keys.puzzle_count == 1:
            yield Problem(keys.place(name), "a ramp needs several mazes to climb; add a count")
