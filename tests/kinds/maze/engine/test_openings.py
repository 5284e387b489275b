import pytest

from puzzlebook.kinds.shared.silhouettes import NAMES
from tests.support import GRIDS, puzzles_of

POINTED = ["pear", "drop", "diamond", "fir", "bell", "hammer", "moon"]


def share_apart(puzzle):
    """The distance between the two doors, across or down, as a share of the maze."""
    grid = puzzle.maze.grid
    (x1, y1), (x2, y2) = (grid.along(grid.walls[end.wall], 0.5) for end in puzzle.ends)
    return max(abs(x1 - x2) / grid.box.width, abs(y1 - y2) / grid.box.height)


def test_two_corners_of_every_shape_are_a_third_apart():
    for puzzle in puzzles_of({"shape": NAMES, "start": "top-left", "finish": "top-right"}):
        assert share_apart(puzzle) > 0.333


def test_ends_that_are_moved_keep_their_sides():
    for puzzle in puzzles_of({"shape": POINTED[:5], "start": "top-left", "finish": "top-right"}):
        start, finish = (puzzle.maze.grid.centres[end.cell] for end in puzzle.ends)
        assert start[0] < finish[0]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("start", "finish"), [("top", "top"), ("top-left", "top"), ("top-left", "bottom-left")]
)
def test_places_that_meet_on_a_pointed_shape_are_moved_apart(grid, start, finish):
    entry = {"shape": POINTED, "grid": grid, "start": start, "finish": finish, "per_page": 9}
    assert min(map(share_apart, puzzles_of(entry))) > 0.333
