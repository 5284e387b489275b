"""A picture that is hidden in the route."""

import statistics
from collections import Counter

import pytest

import puzzlebook
from puzzlebook.book.checking import check
from puzzlebook.kinds.maze.drawing import renderer, wall_drawings
from puzzlebook.kinds.maze.engine.hiding.blocks import picture_blocks
from puzzlebook.text.words import built_in
from tests.route_measures import choices, texture
from tests.support import built_book, mistakes, picture, puzzles_of, reached, saved, warnings_of


def test_the_route_is_the_picture_but_for_two_thin_leads():
    disc = picture("disc.png", (0, 0, 399, 399))
    for puzzle in puzzles_of({"reveal": {"image": disc}, "size": "36x37", "count": 3}):
        grid, route = puzzle.maze.grid, set(puzzle.route)
        radii = [abs(complex(*centre) - complex(18, -18)) for centre in grid.centres]
        assert all(cell in route for cell, radius in enumerate(radii) if radius < 14.5)
        assert sum(radii[cell] > 17.5 for cell in route) < 20
        passages = puzzle.maze.passages()
        assert (len(passages), len(reached(passages, 0))) == (len(grid) - 1, len(grid))


def test_the_picture_has_the_texture_of_its_background():
    puzzles = puzzles_of({"reveal": ["rabbit", {"text": "HI"}, "star"]})
    for on, off in zip(texture(puzzles, True), texture(puzzles, False), strict=True):
        assert on == pytest.approx(off, abs=0.08)
    assert statistics.mean(map(choices, puzzles)) >= 6


def test_no_cell_of_the_picture_is_left_out():
    for puzzle in puzzles_of({"reveal": {"text": "HELLO"}, "size": "66x56", "count": 4}):
        blocks = Counter((cell % 66 // 2, cell // 66 // 2) for cell in puzzle.route)
        assert {blocks[b] for b in picture_blocks(puzzle.params.reveal, puzzle.params.size)} == {4}


def test_every_letter_of_a_word_is_drawn():
    [puzzle] = puzzles_of({"reveal": {"text": "III"}})
    columns, rows = puzzle.params.size
    heights = [sum(cell % columns == x for cell in puzzle.route) for x in range(columns)]
    strokes = "".join("#" if height > 0.8 * rows else " " for height in heights).split()
    assert len(strokes) == 3


@pytest.mark.parametrize("walls", ["lines", "pipes", "sketch", "trail"])
def test_the_key_is_filled_in_and_proved(walls):
    assert check(built_book({"reveal": "heart", "walls": walls}), "book") == []


def test_a_key_with_only_a_line_fails(monkeypatch):
    def as_a_line(self, solved, ink, color):
        return renderer.Stroke(renderer.route_of(solved), 0.3, color)

    with monkeypatch.context() as patch:
        patch.setattr(wall_drawings.LineDrawing, "coloured_in", as_a_line)
        pdf = saved(built_book({"reveal": "heart"}).interior_pdf(), "a.pdf")
    [fault] = check(built_book({"reveal": "heart"}), "book", pdf)
    assert "the hidden picture is not filled in" in fault.message


def test_the_reports_spec_gives_it_again():
    [first] = puzzlebook.build({"pages": [{"reveal": "heart"}]}, "a.pdf").report()["puzzles"]
    [again] = puzzlebook.build({"pages": [first["spec"]]}, "a.pdf").report()["puzzles"]
    assert (again["spec"]["reveal"], again["solution"]) == ("heart", first["solution"])


def test_a_language_of_its_own_needs_no_caption_for_it():
    words = {name: text for name, text in built_in("en").items() if name != "reveal"}
    [puzzle] = puzzles_of({"reveal": "heart"}, language="no", words=words)
    assert puzzle.plan.caption == ""


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"defaults": {"reveal": "heart"}, "pages": [{}]}, "it belongs in an entry of pages"),
        ({"pages": [{"reveal": "heart", "grid": "hex", "loops": 5}]}, "grid: square and loops: 0"),
        ({"pages": [{"reveal": "fish", "size": 8}]}, "has too few cells to hide this picture"),
    ],
)
def test_mistakes(spec, message):
    [mistake] = mistakes(spec)
    assert message in mistake


def test_warnings():
    assert "hard to recognise" in warnings_of({"reveal": "fish", "size": 36})[0]
    assert "its hidden picture needs" in warnings_of({"reveal": "star", "difficulty": 1})[0]
