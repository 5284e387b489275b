"""Walls that are built of a scene's hedges, blocks or stones."""

from math import hypot

import pytest

from puzzlebook.art.scene import MATERIALS, PLAIN
from puzzlebook.book.checking import check
from puzzlebook.canvas.marks import Group, Stroke
from puzzlebook.kinds.maze.drawing.materials import COATS, SOLID
from tests.support import LESSONS, built_book, drawn_puzzles

BOOK = {"version": 2, "answers": False, "ink": "color"}


def has_dashes(marks):
    return any(
        has_dashes(mark.marks)
        if isinstance(mark, Group)
        else isinstance(mark, Stroke) and mark.dash
        for mark in marks
    )


@pytest.mark.parametrize("material", sorted(set(MATERIALS) - {PLAIN}))
def test_a_built_wall_has_no_gap_and_keeps_within_its_width(material):
    first, *_ = coats = COATS[material]
    assert first.width >= SOLID and not first.dash
    assert all(hypot(*coat.shift) + coat.width / 2 <= 0.52 for coat in coats)


@pytest.mark.parametrize("ink", ["color", "black"])
def test_a_maze_of_built_walls_is_proved_on_every_grid(ink):
    entry = {
        "scene": ["easter", "castle", "dinosaurs", "ocean", "farm", "space"],
        "grid": ["organic", "circle", "triangle", "hex", "square", "octagon"],
        "size": 4,
    }
    built = built_book(entry, **BOOK | {"ink": ink})
    assert all(has_dashes(drawn.marks) for drawn in drawn_puzzles(built))
    assert check(built, "book") == []


@pytest.mark.parametrize(
    "keys",
    [
        {"size": 30},
        {"walls": {"color": "red"}},
        {"walls": {"width": "2pt"}},
        {"walls": "sketch"},
        {"lesson": LESSONS[0]},
        {"shape": "apple"},
    ],
)
def test_walls_stay_plain_if_they_are_thin_or_the_users_or_have_other_work(keys):
    [drawn] = drawn_puzzles(built_book({"scene": "meadow", "size": 8} | keys, **BOOK))
    assert not has_dashes(drawn.marks)
