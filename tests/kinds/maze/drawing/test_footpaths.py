"""A footpath's outline."""

import pytest

from puzzlebook.core.geometry import distance
from puzzlebook.kinds.maze.drawing.approaches import bent_line
from puzzlebook.kinds.maze.drawing.footpaths import footpath


@pytest.mark.parametrize("opening", [12, 40])
@pytest.mark.parametrize("corner_and_end", [((0, 15), (0, 15)), ((0, 25), (80, 25))])
def test_it_goes_smoothly_from_the_openings_width_to_its_own(opening, corner_and_end):
    [outline] = footpath(bent_line((0, 0), *corner_and_end, 20), opening, 20).polylines(1)
    half = len(outline) // 2
    widths = [round(distance(a, b)) for a, b in zip(outline[:half], outline[-2::-1], strict=False)]
    assert (widths[0], widths[-1]) == (opening, 20)
    assert widths == sorted(widths, reverse=opening > 20)
