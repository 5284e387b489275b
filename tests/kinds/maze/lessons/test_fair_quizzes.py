"""No wrong answer is right or looks right, and a lesson shows where to begin."""

import pytest

from puzzlebook.book.checking import check
from tests.support import built_book, fingerprints, mistakes, warnings_of


def quiz(answer, *wrong):
    return {"lesson": {"quiz": [{"ask": "Which?", "answer": answer, "wrong": list(wrong)}]}}


def test_a_wrong_answer_of_the_right_value_is_refused():
    [message] = mistakes("pages: [{lesson: {quiz: [{ask: Q, answer: 1.50, wrong: [2, 1.5]}]}}]")
    assert '"1.50" is the right answer, and "1.5" has the same value' in message


def test_the_books_language_says_what_a_thousand_looks_like():
    assert warnings_of(quiz("1.000", "1000")) == []
    assert "same value" in mistakes({"language": "de", "pages": [quiz("1.000", "1000")]})[0]


def test_look_alike_answers_are_all_named():
    [warning] = warnings_of(quiz("🔴", "🔵", "🐟", "🟢") | {"grid": "hex"})
    assert '"🔴" and "🔵", "🔴" and "🟢";' in warning


def test_wrong_answers_may_look_like_each_other():
    assert warnings_of(quiz("🐟", "🔴", "🔵")) == []


@pytest.mark.parametrize("more", [{}, {"grid": "hex", "start": "left"}, {"walls": "pipes"}])
def test_a_lesson_with_gaps_has_an_arrow_at_its_start_alone(more):
    entry = {"lesson": {"spell": "CAT"}, "size": 5, **more}
    built = built_book(entry | {"markers": "gaps"})
    [puzzle] = built.puzzles.values()
    solved = puzzle.renderer.solved
    grid = solved.maze.grid
    assert len(built.interior.placements) == 2
    for placement in built.interior.placements:
        drawn = puzzle.draw(placement.slot)
        [arrow] = drawn.markers
        unit = drawn.box.width / grid.box.width
        start = grid.centres[solved.route[0]]
        x = drawn.box.left + (start[0] - grid.box.left) * unit
        y = drawn.box.bottom + (start[1] - grid.box.bottom) * unit
        assert arrow.inset(-unit).contains((x, y))
    assert check(built, "book") == []
    assert fingerprints(entry | {"markers": "gaps"}) == fingerprints(entry)


def test_the_arrow_costs_no_size_that_fitted_without_it():
    entry = {"lesson": {"count_by": 5}, "markers": "gaps", "per_page": 4, "start": "left"}
    for size in ("9x9", "10x10", "11x11"):  # the first with room to spare, and then tightly
        assert check(built_book(entry | {"size": size}), "book") == []
    assert mistakes({"pages": [entry | {"size": "12x12"}]})
