"""The organic grid: its cells, its outline and its doors."""

import math
import random
import statistics
from itertools import pairwise

import pytest

from puzzlebook.core.geometry import Size
from puzzlebook.kinds.maze.engine.errors import TooFewCellsError
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.organic.voronoi import borders
from puzzlebook.kinds.maze.engine.shaping import make_grid
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.word_ink import OUTLINED, broken_to_fill
from tests.support import mistakes, picture, puzzles_of, reached, warnings_of

SHAPES = [None, Shape("name", "duck"), Shape("emoji", "🦀"), Shape("text", "Hi 8")]


def test_each_border_lies_between_its_two_nearest_sites():
    rng = random.Random(1)
    scattered = [(rng.randrange(10**6), rng.randrange(10**6)) for _ in range(60)]
    in_rows = [(x * 10**5, y * 10**5) for x in range(6) for y in range(6)]  # all on shared circles
    for sites, fewest in ((scattered, 150), (in_rows, 60)):
        found = list(borders(sites, 10**6))
        assert len(found) >= fewest
        for (x0, y0), (x1, y1), left, right in found:
            gaps = [math.dist(((x0 + x1) / 2, (y0 + y1) / 2), site) for site in sites]
            assert (gaps[left], gaps[right]) == pytest.approx((min(gaps),) * 2, abs=3)
            assert (x1 - x0) * (sites[left][1] - y0) > (y1 - y0) * (sites[left][0] - x0)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_cells_are_even_joined_and_about_as_many_as_the_size(shape):
    grid = make_grid("organic", Size(10, 12), shape)
    assert len(grid) == pytest.approx(120, rel=0.15)
    assert len(reached(grid.pairs(), 0)) == len(grid)
    steps = [math.dist(grid.centres[a], grid.centres[b]) for a, b in grid.pairs()]
    assert 0.05 < statistics.stdev(steps) / statistics.mean(steps) < 0.2
    doors = [grid.walls[grid.wall_between(*pair)] for pair in grid.pairs()]
    assert min(math.dist(door.start, door.end) for door in doors) > 0.7
    rim = [grid.walls[index] for index in grid.rim]
    assert sorted(wall.start for wall in rim) == sorted(wall.end for wall in rim)


def test_the_outline_is_true():
    grid = make_grid("organic", Size(5, 5), Shape("name", "circle"))
    radii = [math.dist(point, grid.box.centre) for point in grid.outline]
    assert min(radii) / max(radii) > 0.995


def test_a_rectangle_has_its_sizes_proportions():
    box = make_grid("organic", Size(5, 15)).box
    assert box.height / box.width == pytest.approx(3, rel=0.02)


def test_a_shape_keeps_its_level():
    entry = {"grid": "organic", "shape": ["fish", "whale", {"text": "A"}], "difficulty": 1}
    puzzles = puzzles_of(entry)
    assert [40 <= len(puzzle.maze.grid) <= 70 for puzzle in puzzles] == [True] * 3
    assert ([puzzle.plan.stars for puzzle in puzzles], warnings_of(entry)) == ([1] * 3, [])
    [bare_whale] = puzzles_of(entry | {"shape": "whale", "picture": False})
    spout = [wall for wall in bare_whale.maze.grid.walls if wall.left == OUTSIDE]
    assert spout  # in the picture, with no cells


@pytest.mark.parametrize(("word", "level"), [("WIG", 1), ("2027", 4), ("Emily", 3)])
def test_every_letter_of_a_word_has_cells(word, level):
    [puzzle] = puzzles_of({"grid": "organic", "shape": {"text": word}, "difficulty": level})
    grid = puzzle.maze.grid
    xs = sorted([grid.box.left, *(x for x, _ in grid.centres), grid.box.right])
    assert max(b - a for a, b in pairwise(xs)) < 2.5


@pytest.mark.parametrize(
    ("text", "aspect", "lines"),
    [
        ("CAT", 1.2, ("CAT",)),
        ("BUTTERFLY", 1.2, ("BUT", "TER", "FLY")),
        ("HAPPY DAY", 1.2, ("HAPPY", "DAY")),
        ("HAPPY DAY", 0.2, ("HAPPY DAY",)),
        ("EMMA", 1.2, ("EMMA",)),
        ("TITLES", 1.2, ("TITLES",)),  # its first half is a rude word
    ],
)
def test_a_word_breaks_into_lines_to_fill_the_page(text, aspect, lines):
    assert broken_to_fill(text, aspect, OUTLINED) == lines


def test_a_small_picture_gets_a_smooth_outline():
    image = picture("small.png", (2, 2, 57, 57), size=(60, 60))
    [puzzle] = puzzles_of({"grid": "organic", "shape": {"image": image}, "size": 6})
    grid = puzzle.maze.grid
    radii = [math.dist(point, grid.box.centre) for point in grid.outline]
    assert min(radii) / max(radii) > 0.97


def test_cells_too_large_for_a_word_are_refused():
    with pytest.raises(TooFewCellsError):
        make_grid("organic", Size(2, 3), Shape("text", "i:!"))


def test_its_limit_is_named():
    [mistake] = mistakes({"pages": [{"grid": "organic", "size": 101}]})
    assert "at most 10,000 cells" in mistake


def test_a_lesson_that_leaves_a_shape_few_cells_is_named():
    entry = {"shape": "star", "lesson": {"count_by": 5}, "per_page": 2, "picture": False}
    assert any("the labels leave room for only" in said for said in warnings_of(entry, version=2))


def test_no_opening_faces_another_part_of_the_shape():
    entry = {"grid": "organic", "shape": "🌵", "size": "9x4", "start": "right", "finish": "left"}
    [puzzle] = puzzles_of(entry)
    grid = puzzle.maze.grid
    for (x, y), (dx, dy) in (grid.door(end.wall, OUTSIDE) for end in puzzle.ends):
        outside = [(x + dx * far / 4, y + dy * far / 4) for far in range(2, 40)]
        assert min(math.dist(a, b) for a in outside for b in grid.outline) > 0.3
