from itertools import pairwise

import pytest

from puzzlebook.spec.values import LEVELS
from tests.pencil import median_effort
from tests.support import GRIDS, puzzles_of


def effort(level, **keys):
    return median_effort(puzzles_of({"difficulty": level, "count": 40, **keys}))


def test_the_default_sizes():
    sizes = [puzzle.params.size for puzzle in puzzles_of({"difficulty": "1..5", "count": 5}, {})]
    assert sizes == [(6, 7), (10, 12), (15, 18), (22, 26), (32, 38), (15, 18)]


@pytest.mark.long
def test_each_level_takes_nearly_twice_the_effort():
    assert min(harder / easier for easier, harder in pairwise(map(effort, LEVELS))) >= 1.8


@pytest.mark.parametrize("algorithm", ["wilson", "backtracker"])
@pytest.mark.long
def test_levels_differ_at_one_size(algorithm):
    beginner, easy, _, hard, expert = (effort(x, size=12, algorithm=algorithm) for x in LEVELS)
    assert expert >= 2 * beginner
    assert hard >= 1.3 * easy


@pytest.mark.parametrize(
    "keys", [*({"grid": g} for g in GRIDS[1:]), {"loops": 30}, {"weave": True}]
)
@pytest.mark.long
def test_levels_differ_on_every_kind_of_maze(keys):
    size = 7 if keys.get("grid") == "circle" else 12
    assert effort("expert", size=size, **keys) >= 1.5 * effort("beginner", size=size, **keys)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.long
def test_a_ramp_climbs_smoothly(grid):
    puzzles = puzzles_of({"difficulty": "beginner..hard", "count": 40, "grid": grid})
    sizes = [puzzle.params.size for puzzle in puzzles]
    assert all(a.columns <= b.columns and a.rows <= b.rows for a, b in pairwise(sizes))
    assert len(set(sizes)) > 8
    quarters = [median_effort(puzzles[first : first + 10]) for first in range(0, 40, 10)]
    assert all(a < b for a, b in pairwise(quarters))


def test_stars_follow_a_size_that_a_shape_or_lesson_forces():
    entries = [
        {"shape": "fish"},
        {"shape": "diamond"},
        {"lesson": {"count_by": 100}, "difficulty": 5},
    ]
    assert [p.plan.stars for p in puzzles_of(*entries, defaults={"difficulty": 1})] == [3, 1, 3]


def test_even_a_beginner_has_turns_and_choices():
    for puzzle in puzzles_of({"difficulty": "beginner", "count": 40}):
        steps = [b - a for a, b in pairwise(puzzle.route)]
        assert sum(a != b for a, b in pairwise(steps)) >= 4
        exits = puzzle.maze.exits()
        assert sum(n not in puzzle.route for cell in puzzle.route for n in exits[cell]) >= 2
