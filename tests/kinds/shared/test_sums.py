"""Generated sums, each worked out again."""

import pytest

from puzzlebook.kinds.shared.lessons.sums import OPERATIONS, Sums
from tests.kinds.arithmetic import value, worked_out
from tests.support import built_book, mistakes, page_texts, reported


def drawn(operation, numbers=(), up_to=None, level=300, sheets=6):
    sums = Sums.of([operation], numbers, up_to, level)
    return [question for seed in range(sheets) for question in sums.drawn(12, str(seed))]


@pytest.mark.parametrize("level", range(100, 600, 100))
@pytest.mark.parametrize("operation", OPERATIONS)
def test_the_right_answer_is_right_and_no_other_is(operation, level):
    for ask, answer, wrong in drawn(operation, level=level):
        assert worked_out(ask) == value(answer) > 0
        assert len({value(text) for text in (answer, *wrong)}) == 3
        assert min(map(value, wrong)) > 0


@pytest.mark.parametrize("up_to", [5, 20, 1000])
@pytest.mark.parametrize("operation", ["add", "subtract"])
def test_up_to_bounds_every_number_of_a_sum_or_difference(operation, up_to):
    questions = drawn(operation, up_to=up_to)
    numbers = [
        int(n) for ask, answer, wrong in questions for n in (*ask.split()[::2], answer, *wrong)
    ]
    assert 0.8 * up_to < max(numbers) <= up_to


def test_products_and_quotients_come_from_the_tables():
    products = [list(map(int, q.ask.split()[::2])) for q in drawn("multiply", (17, 19), 9)]
    assert {max(factors) for factors in products} == {17, 19}
    assert max(map(min, products)) == 9
    assert {q.ask.split()[2] for q in drawn("divide", (6, 7, 8), 12)} == {"6", "7", "8"}


def test_a_wrong_product_is_a_neighbour_in_the_table():
    for _, answer, wrong in drawn("multiply", (7,), 12):
        assert sum(abs(int(text) - int(answer)) in (7, 14) for text in wrong) >= 1


def test_no_sum_comes_twice_on_a_sheet_while_there_are_others():
    questions = Sums.of(["add", "multiply"], (), None, 300).drawn(24, "1")
    assert len({tuple(sorted(question.ask.split())) for question in questions}) == 24
    assert sum("+" in question.ask for question in questions) == 12


def test_numbers_that_leave_no_wrong_answers_are_refused():
    lesson = {"math": {"operation": "add", "numbers": 50, "up_to": 10}}
    [message] = mistakes({"pages": [{"lesson": lesson}]})
    assert "too few answers to choose among; raise up_to" in message


def test_maths_is_math():
    first, second = (reported({"lesson": {name: "add"}}) for name in ("math", "maths"))
    assert first == second


@pytest.mark.parametrize("grid", ["square", "triangle", "hex"])
def test_a_walled_maze_has_the_right_answers_on_its_route_and_fresh_sums_for_each_pupil(grid):
    entry = {
        "lesson": {"math": {"operation": ["subtract", "divide"], "questions": 4}},
        "grid": grid,
    }
    puzzles = reported(entry, pupils=["Ada", "Ben"])
    for puzzle in puzzles:
        labels, asks = dict(puzzle["labels"]), [q["ask"] for q in puzzle["spec"]["lesson"]["quiz"]]
        passed = [labels[cell] for cell in puzzle["solution"] if cell in labels]
        assert passed[::2] == ["1", "2", "3", "4"]
        assert list(map(value, passed[1::2])) == list(map(worked_out, asks))
        assert reported(puzzle["spec"])[0]["labels"] == puzzle["labels"]
    assert puzzles[0]["spec"]["lesson"] != puzzles[1]["spec"]["lesson"]


@pytest.mark.parametrize(("answers", "name"), [(("7", "8"), "letter"), (("Yes", "No"), "number")])
def test_forks_are_lettered_where_the_answers_are_numbers(answers, name):
    quiz = [{"ask": "Which?", "answer": answers[0], "wrong": answers[1]}]
    sheet, key = page_texts(built_book({"lesson": {"quiz": quiz}}).interior_pdf())
    assert f"At each {name}" in sheet
    assert f"{'A' if name == 'letter' else 1}) {answers[0]}" in key.replace("\xa0", " ")


def test_a_sum_without_tens_has_no_slip_in_the_tens():
    small = [q for q in drawn("add", up_to=100, sheets=20) if int(q.answer) < 10]
    assert small
    assert max(int(text) for question in small for text in question.wrong) < 12
