"""The middles of organic cells, among smoothed walls."""

import pytest

from puzzlebook.book.checking import check
from puzzlebook.kinds.maze.drawing.cell_middles import WALL_GAP, clear_of
from puzzlebook.kinds.maze.engine.curved_grid import Side
from tests.support import built_book


@pytest.mark.parametrize("y", [0.1, -0.1])
def test_a_site_ends_on_its_own_side_of_a_wall_that_came_near_it_or_past_it(y):
    wall = Side(((-1, 0), (0, 0), (1, 0)), left=0, right=1, can_open=True)
    assert clear_of([wall], [(0, y), (0, -2)]) == [pytest.approx((0, WALL_GAP)), (0, -2)]


def test_a_maze_in_which_that_happens_is_proved():
    entry = {"shape": "whale", "start": "left", "finish": "right"}
    assert check(built_book(entry, version=2, seed=1, ink="color"), "book") == []
