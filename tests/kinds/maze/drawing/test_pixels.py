"""The rendered PDF against the report."""

import math
from itertools import pairwise

import pytest
from PIL import ImageChops

from puzzlebook.art.themes import THEMES
from puzzlebook.book.building import build_book
from puzzlebook.book.checking import check
from puzzlebook.book.report import make_report
from puzzlebook.canvas.marks import Drawing, Group, Text, walk
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.maze.drawing.route import route_of
from puzzlebook.kinds.maze.engine.algorithms import ALGORITHMS, ANY_GRID
from puzzlebook.spec.nodes import ParseContext
from tests.book.test_fitting import random_spec
from tests.support import GRIDS, LESSONS, built_book, picture, puzzles_of, rendered


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("shape", ["none", "heart"])
def test_every_grid_algorithm_and_shape_passes_its_proof(grid, shape):
    algorithms = ALGORITHMS if (grid, shape) == ("square", "none") else tuple(ANY_GRID)
    entry = {"grid": grid, "shape": shape, "algorithm": algorithms, "difficulty": 1, "per_page": 4}
    assert check(built_book(entry), "book") == []


@pytest.mark.parametrize("style", ["lines", "pipes", "sketch", "trail"])
@pytest.mark.parametrize(
    "answers",
    [
        {},
        {"style": "dashed", "color": "black", "width": "0.5pt"},
        {"width": "1in", "color": "pink"},
    ],
)
@pytest.mark.long
def test_every_style_passes_its_proof(style, answers):
    built = built_book(
        {"grid": GRIDS, "finish": "center", "markers": "themes"},
        {"grid": GRIDS, "loops": 40, "start": "any", "markers": ["dots", "none", "gaps"]},
        {"grid": "organic", "shape": "heart", "finish": "center"},
        {"weave": True, "count": 2, "show_solution": True},
        {"lesson": LESSONS, "grid": GRIDS, "per_page": 1, "size": 6},
        defaults={"walls": style, "difficulty": 1.6, "per_page": 2},
        answers=answers,
    )
    assert check(built, "book") == []


@pytest.mark.parametrize("grid", GRIDS)
def test_a_words_letters_are_shaded_and_their_holes_are_not(grid):
    built = built_book({"shape": {"text": "O"}, "grid": grid}, answers=False)
    [puzzle] = make_report(built)["puzzles"]
    page = rendered(built.interior_pdf(), 1).convert("L")
    left, bottom, right, top = puzzle["box"]

    def shade(x, y):
        at = left + x * (right - left), page.height - bottom - y * (top - bottom)
        return page.getpixel(at)

    assert {shade(*cell) for cell in puzzle["cells"]} == {227}
    assert shade(0.5, 0.5) == shade(0.01, 0.99) == 255
    assert check(built, "book") == []


def test_a_room_in_a_narrow_shape_passes_its_proof():
    entry = {"grid": "triangle", "shape": {"text": "OK"}, "start": "any", "finish": "center"}
    walls = {"style": "sketch", "width": "0.5pt"}
    built = built_book(entry | {"walls": walls}, seed=4293, paper="a4 landscape")
    assert check(built, "book") == []


def ink(marks, size, darker_than=200):
    image = rendered(to_pdf([Drawing(*size, marks)], PdfOptions()), 1, 1.5)
    return image.convert("L").point(lambda value: 255 * (value < darker_than), "1")


def touch(one, other):
    return ImageChops.logical_and(one, other).getbbox() is not None


@pytest.mark.parametrize("grid", [*GRIDS, "organic"])
@pytest.mark.parametrize("shape", ["none", "star", "anchor", {"text": "HEY"}])
@pytest.mark.long
def test_markers_touch_no_wall_and_nothing_leaves_its_box(grid, shape):
    built = built_book(
        {"start": "any", "finish": "any", "markers": ["themes", "arrows", "dots"], "per_page": 4},
        {"start": "top", "finish": "top", "markers": "arrows"},
        {"start": "bottom-left", "finish": "top-right", "markers": "bee"},
        defaults={"grid": grid, "shape": shape, "difficulty": 1},
    )
    for placement in built.interior.placements[:6]:
        figure = built.puzzles[placement.plan].draw(placement.slot)
        [whole] = figure.marks
        maze, *markers = (
            ink((Group((mark,), whole.at),), built.layout.job.page[2:]) for mark in whole.marks
        )
        assert all(marker.getbbox() for marker in markers)
        assert not any(touch(marker, maze) for marker in markers)
        assert placement.slot.box.inset(-0.01).covers(figure.bounds)


@pytest.mark.parametrize("style", ["lines", "pipes", "sketch", "trail"])
@pytest.mark.parametrize("grid", [*GRIDS, "organic"])
def test_labels_are_10pt_and_touch_no_wall(grid, style):
    rings = 4 if style == "trail" else 5
    built = built_book(
        {"lesson": LESSONS, "grid": grid, "walls": style, "size": rings if grid == "circle" else 6},
        layout="worksheet",
    )
    assert_labels_are_10pt_and_touch_no_wall(built)


@pytest.mark.parametrize("seed", [9, 76, 77, 108, 209, 656])
def test_labels_that_fit_only_tightly_touch_no_wall_either(seed):
    built = build_book(random_spec(seed) | {"answers": False}, ParseContext())
    [placement] = built.interior.placements
    settings = placement.plan.settings
    assert settings._layout(placement.slot).roominess(settings.params.extent) < 1
    assert_labels_are_10pt_and_touch_no_wall(built)


def assert_labels_are_10pt_and_touch_no_wall(built):
    for placement in built.interior.placements:
        puzzle = built.puzzles[placement.plan]
        drawn = puzzle.draw(placement.slot)
        whole = drawn.marks[0]
        walls = Group(whole.marks[:1], whole.at)
        labels = whole.marks[1 + len(drawn.markers) :]
        assert all(mark.size >= 10 for mark, _ in walk(labels) if isinstance(mark, Text))
        size = built.layout.job.page[2:]
        assert not touch(
            ink((walls,), size, darker_than=120), ink((Group(labels, whole.at),), size)
        )


@pytest.mark.parametrize("grid", GRIDS)
def test_a_drawing_says_where_its_outline_and_markers_are(grid):
    built = built_book({"grid": grid, "shape": "heart", "markers": "bee", "difficulty": 1})
    placement = built.interior.placements[0]
    drawn = built.puzzles[placement.plan].draw(placement.slot)
    assert Box.around(drawn.outline()) == pytest.approx(drawn.box, abs=1)
    assert len(drawn.markers) == 4  # two pictures and two arrows
    assert drawn.box.union(*drawn.markers) == pytest.approx(drawn.bounds, abs=2)


def test_the_three_views_share_their_passages():
    built = built_book(
        *(
            {"seed": 1, "size": 6} | view
            for view in (
                {"markers": "none"},
                {"markers": "gaps"},
                {"markers": "gaps", "show_solution": True},
            )
        )
    )
    closed, marked, solved = make_report(built)["puzzles"]
    assert closed["passages"] == marked["passages"] == solved["passages"]
    assert [closed[name] for name in ("start", "finish", "score", "answer_page", "answer_box")] == [
        None
    ] * 5
    assert closed["solution"] == []
    assert check(built, "book") == []


def test_the_route_breaks_off_under_each_bridge():
    for puzzle in puzzles_of({"weave": True, "difficulty": 5, "size": 14, "count": 4}):
        centres = puzzle.maze.grid.centres
        dips = sum(math.dist(centres[a], centres[b]) == 2 for a, b in pairwise(puzzle.route))
        assert route_of(puzzle).verbs.count("M") == 1 + dips > 1


def test_the_route_follows_a_rings_arc():
    [puzzle] = puzzles_of({"grid": "circle", "algorithm": "backtracker"})
    here, arcs = None, 0
    for verb, points in route_of(puzzle).segments():
        if verb == "C" and math.hypot(*here) == pytest.approx(math.hypot(*points[2]), abs=0.02):
            middle = [(a + 3 * b + 3 * c + d) / 8 for a, b, c, d in zip(here, *points, strict=True)]
            if round(math.hypot(*here) / 1.15, 1) % 1 == 0.5:  # from side door to side door
                assert math.hypot(*middle) == pytest.approx(math.hypot(*here), abs=0.03)
                arcs += 1
        here = points[-1]
    assert arcs > 5


def test_every_theme_draws_and_a_users_picture_does_too():
    own = {"start": picture("a.png", (0, 0, 399, 399), ground=None, ink="red"), "finish": "🦊"}
    built = built_book({"markers": [*THEMES, own], "size": 4, "per_page": 9})
    assert len({plan.caption for plan in built.puzzles}) == len(THEMES) + 1 > 24
    assert (255, 0, 0) in {color for _, color in rendered(built.interior_pdf(), 4).getcolors(10**6)}
    assert check(built, "book") == []
