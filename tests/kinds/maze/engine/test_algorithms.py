import math
import statistics
from collections import Counter

import pytest

from puzzlebook.core.geometry import Size, polar, power
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.algorithms import ALGORITHMS, ANY_GRID, RECTANGLES_ONLY, carve
from puzzlebook.kinds.maze.engine.shaping import make_grid
from puzzlebook.kinds.maze.engine.trees import Branches
from puzzlebook.kinds.shared.silhouettes import Shape
from tests.support import GRIDS, puzzles_of, reached


def dead_ends(passages):
    return list(Counter(cell for passage in passages for cell in passage).values()).count(1)


def assert_spanning_tree(grid, passages):
    assert len(passages) == len(grid) - 1
    assert all(b in grid.neighbours[a] for a, b in passages)
    assert len(reached(passages, 0)) == len(grid)


@pytest.mark.parametrize("algorithm", [*ANY_GRID, *RECTANGLES_ONLY])
@pytest.mark.parametrize("seed", range(4))
def test_rectangles_get_spanning_trees(algorithm, seed):
    rng = Rng(seed)
    for size in (
        Size(2, 2),
        Size(2, 9),
        Size(9, 2),
        Size(5 + rng.below(12), 5 + rng.below(9)),
    ):
        grid = make_grid("square", size, room=min(size) > 2 and seed % 2 == 1)
        assert_spanning_tree(grid, carve(algorithm, grid, rng))


@pytest.mark.parametrize("kind", GRIDS)
@pytest.mark.parametrize(
    "shape", [None, Shape("name", "star"), Shape("emoji", "🐾"), Shape("text", "Hi")]
)
def test_every_grid_and_shape_gets_spanning_trees(kind, shape):
    grid = make_grid(kind, Size(12, 12) if kind == "circle" else Size(22, 20), shape)
    for algorithm in ANY_GRID:
        assert_spanning_tree(grid, carve(algorithm, grid, Rng(algorithm)))


@pytest.mark.parametrize(
    ("algorithm", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)]
)
def test_chi_square_over_all_3x3_mazes(algorithm, is_uniform):
    grid, rng, expected = make_grid("square", Size(3, 3)), Rng(1), 100
    trees = Counter(
        frozenset(map(frozenset, carve(algorithm, grid, rng))) for _ in range(192 * expected)
    )
    chi_square = sum((seen - expected) ** 2 / expected for seen in trees.values())
    assert len(trees) == 192
    assert (chi_square < 257) == is_uniform  # p = 0.001 at 191 degrees of freedom


@pytest.mark.parametrize(
    ("algorithm", "strategy", "percent"),
    [
        ("wilson", {}, 29.2),
        ("aldous-broder", {}, 28.9),
        ("growing-tree", {}, 12.7),
        ("growing-tree", {"newest": 1}, 10.3),
        ("growing-tree", {"random": 1}, 27.8),
        ("growing-tree", {"oldest": 1}, 8.2),
        ("growing-tree", {"middle": 1}, 8.9),
        ("growing-tree", {"newest": 50, "oldest": 50}, 17.8),
        ("backtracker", {}, 10.3),
        ("hunt-and-kill", {}, 9.7),
        ("kruskal", {}, 30.3),
        ("prim", {}, 30.4),
        ("division", {}, 27.0),
        ("eller", {}, 29.0),
        ("sidewinder", {}, 27.4),
        ("binary-tree", {}, 24.8),
    ],
)
def test_dead_ends(algorithm, strategy, percent):
    grid = make_grid("square", Size(30, 30))
    mazes = (carve(algorithm, grid, Rng(seed), tuple(strategy.items())) for seed in range(40))
    assert statistics.mean(map(dead_ends, mazes)) / 9 == pytest.approx(percent, abs=1.5)


@pytest.mark.parametrize("algorithm", sorted({*ANY_GRID, *RECTANGLES_ONLY} - {"aldous-broder"}))
def test_none_recurses(algorithm):
    grid = make_grid("square", Size(2, 1500) if algorithm != "wilson" else Size(60, 60))
    assert_spanning_tree(grid, carve(algorithm, grid, Rng(0)))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_weave_is_a_tree_with_straight_crossings(algorithm):
    for puzzle in puzzles_of({"algorithm": algorithm, "weave": True, "size": 9, "count": 3}):
        maze, centres = puzzle.maze, puzzle.maze.grid.centres
        assert len(maze.passages()) == 80
        assert len(reached(maze.passages(), 0)) == 81
        assert len(maze.tunnels) >= 4
        for a, b, bridge in maze.tunnels:
            over = maze.exits()[bridge]
            assert len({a, b, *over}) == 4
            assert math.dist(centres[a], centres[b]) == math.dist(*(centres[c] for c in over)) == 2


@pytest.mark.parametrize("grid", GRIDS)
def test_loops_open_their_share_of_dead_ends_and_the_key_is_shortest(grid):
    plain, looped = puzzles_of({"grid": grid, "seed": 1}, {"grid": grid, "seed": 1, "loops": 50})
    before, after = dead_ends(plain.maze.passages()), dead_ends(looped.maze.passages())
    assert after == pytest.approx(before / 2, abs=2)
    assert (
        len(looped.route) == reached(looped.maze.passages(), looped.route[0])[looped.route[-1]] + 1
    )


def test_portable_arithmetic_agrees_with_the_library():
    for turns in (0, 0.1, 0.25, 0.5, 0.77):
        angle = turns * math.tau
        assert polar(2, turns) == pytest.approx(
            (2 * math.cos(angle), 2 * math.sin(angle)), abs=1e-12
        )
        assert power(7, turns) == pytest.approx(7**turns, rel=1e-5)


def test_moving_a_root_equals_a_search_from_there():
    [puzzle] = puzzles_of({"size": 9, "weave": True})
    exits = puzzle.maze.exits()
    branches = Branches.of(exits, 0)
    for root in (40, 3, 80, 80, 0):
        branches.move_root(root)
        assert branches == Branches.of(exits, root)
