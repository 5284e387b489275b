"""The outlines of pipes."""

import pytest

from puzzlebook.kinds.maze.drawing.pipes import pipe_lines
from tests.support import puzzles_of


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_each_side_of_a_maze_of_pipes_is_one_line_with_no_seam(grid):
    [solved] = puzzles_of({"walls": "pipes", "grid": grid, "size": 6})
    lines, _ = pipe_lines(solved.maze, solved.ends, rounded=True)
    assert lines.verbs.count("M") == 2
