"""Walls that are built of a scene's hedges, blocks or stones."""

from dataclasses import replace
from math import hypot

import pytest

from puzzlebook.art.scene import MATERIALS, PLAIN
from puzzlebook.book.checking import check
from puzzlebook.canvas.marks import Group, Stroke
from puzzlebook.kinds.maze.drawing import wall_styles
from puzzlebook.kinds.maze.drawing.materials import COATS, SOLID
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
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
    assert all(hypot(*coat.shift) + coat.width / 2 <= 0.5 for coat in coats)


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


@pytest.mark.parametrize("paper", ["a5", "6x9in", "7x10in"])
def test_the_mazes_of_one_page_are_all_built_or_all_plain(paper):
    entry = {"scene": "town", "difficulty": 1, "per_page": 4, "count": 4}
    built = built_book(entry, **BOOK | {"ink": "black", "paper": paper})
    assert len({has_dashes(drawn.marks) for drawn in drawn_puzzles(built)}) == 1


@pytest.mark.parametrize("ink", ["color", "black"])
@pytest.mark.parametrize("is_open", [0, 1])
def test_a_built_wall_too_many_or_too_few_fails_the_proof(ink, is_open, monkeypatch):
    lines_of = wall_styles.wall_lines

    def with_one_wrong(maze, ends):
        opened = bytearray(maze.opened)
        inner = (index for index, wall in enumerate(maze.grid.walls) if wall.right != OUTSIDE)
        opened[next(index for index in inner if opened[index] == is_open)] = 1 - is_open
        return lines_of(replace(maze, opened=bytes(opened)), ends)

    monkeypatch.setattr(wall_styles, "wall_lines", with_one_wrong)
    entry = {"scene": ["meadow", "castle", "dinosaurs"], "size": 5}
    assert len(check(built_book(entry, **BOOK | {"ink": ink}), "book")) == 3
