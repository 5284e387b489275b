"""The winding algorithm reaches the table in docs/difficulty.md, on any kind of maze."""

from functools import cache
from itertools import pairwise

import pytest

from puzzlebook.spec.values import LEVELS
from tests.pencil import median_effort
from tests.route_measures import choices, covered, median, ninths, texture, winding
from tests.support import GRIDS, LESSONS, puzzles_of, reached

TO_REACH = {  # winding, ninths, choices
    "beginner": (2, 7, 2),
    "easy": (2.5, 7, 4),
    "medium": (3.5, 8, 7),
    "hard": (4.5, 8, 10),
    "expert": (5, 8, 15),
}


def designed(level, count=15, **keys):
    return puzzles_of({"algorithm": "winding", "difficulty": level, "count": count, **keys})


@cache
def plain(level):
    return designed(level)


def test_each_level_reaches_its_figures_and_takes_nearly_twice_the_effort():
    for level, least in TO_REACH.items():
        found = [median(measure, plain(level)) for measure in (winding, ninths, choices)]
        assert all(a >= b for a, b in zip(found, least, strict=True)), (level, found)
    efforts = [median_effort(plain(level)) for level in LEVELS]
    assert min(harder / easier for easier, harder in pairwise(efforts)) >= 1.8
    for level in ("hard", "expert"):
        assert min(covered(plain(level)), covered(plain(level), backwards=True)) >= 0.7
    for on, off in zip(*(texture(plain("hard"), side) for side in (True, False)), strict=True):
        assert on == pytest.approx(off, abs=0.08)


def test_at_one_size_an_expert_takes_twice_a_beginners_effort_on_a_longer_route():
    beginner, expert = (designed(level, size=12) for level in ("beginner", "expert"))
    assert median_effort(expert) >= 2 * median_effort(beginner)
    assert min(len(p.route) for p in expert) > max(len(p.route) for p in beginner)


@pytest.mark.parametrize(
    "keys",
    [
        *({"grid": grid} for grid in (*GRIDS[1:], "organic")),
        {"grid": "organic", "shape": "apple"},
        {"weave": True},
        {"loops": 30},
        {"finish": "center"},
        {"shape": "heart"},
        *({"lesson": lesson} for lesson in LESSONS),
    ],
    ids=str,
)
def test_the_route_winds_on_every_kind_of_maze(keys):
    puzzles = designed("easy", count=7, **keys)
    assert median(winding, puzzles) >= 2.3
    assert median(ninths, puzzles) >= 7
    assert median(choices, puzzles) >= 3


def test_a_woven_maze_is_a_tree_whose_route_takes_tunnels():
    puzzles = designed("easy", weave=True, start="center")
    for puzzle in puzzles:
        passages, cells = puzzle.maze.passages(), len(puzzle.maze.grid)
        assert (len(passages), len(reached(passages, 0))) == (cells - 1, cells)
        assert len(puzzle.maze.exits()[puzzle.maze.grid.room]) == 1
    steps = [(set(step), p.maze.tunnels) for p in puzzles for step in pairwise(p.route)]
    assert any(step == {a, b} for step, tunnels in steps for a, b, _ in tunnels)


@pytest.mark.parametrize("size", ["2x2", "2x9", "3x3"])
def test_the_smallest_sizes(size):
    for puzzle in designed("expert", count=2, size=size):
        assert len(reached(puzzle.maze.passages(), 0)) == len(puzzle.maze.grid)
