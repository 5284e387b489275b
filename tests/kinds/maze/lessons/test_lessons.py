from itertools import product

import pytest

from tests.support import (
    GRIDS,
    LESSONS,
    QUIZ,
    built_book,
    mazes_in,
    mistakes,
    puzzles_of,
    warnings_of,
)

KINDS = [
    *({"grid": grid} for grid in GRIDS),
    {"weave": True},
    {"finish": "center", "difficulty": 2},
]


def read(puzzle, cells):
    texts = {label.cell: label.text for label in puzzle.labels}
    assert len(texts) == len(puzzle.labels)
    return [texts[cell] for cell in cells if cell in texts]


def wrong_ways(puzzle):
    """Each walk from the start that leaves the route before the finish and ends in a dead end."""
    exits, walks = puzzle.maze.exits(), [[puzzle.route[0]]]
    while walks:
        walk = walks.pop()
        onward = [cell for cell in exits[walk[-1]] if cell not in walk[-2:]]
        if walk[-1] != puzzle.route[-1]:
            walks += ([*walk, cell] for cell in onward)
            yield from [walk] * (not onward)


def assert_only_the_route_reads(puzzle, expected):
    assert read(puzzle, puzzle.route) == expected
    assert list(wrong_ways(puzzle))
    for walk in wrong_ways(puzzle):
        passed = len(read(puzzle, [cell for cell in walk if cell in puzzle.route]))
        first_decoy = read(puzzle, walk)[passed]
        assert [first_decoy] != expected[passed : passed + 1]


@pytest.mark.parametrize("keys", KINDS)
@pytest.mark.parametrize("word", ["BANANA", "лавиринт", "Ice cream", "AAA", "ΝΕΡΟ"])
def test_spell(keys, word):
    for puzzle in puzzles_of({"lesson": {"spell": word}, "count": 4, **keys}):
        assert_only_the_route_reads(puzzle, list(word.replace(" ", "")))
        assert {label.text.isascii() for label in puzzle.labels} == {word.isascii()}
        assert puzzle.answer == word


@pytest.mark.parametrize("keys", KINDS)
@pytest.mark.parametrize("step", [1, 2, 25])
def test_count_by(keys, step):
    for puzzle in puzzles_of({"lesson": {"count_by": step}, "count": 4, **keys}):
        count = len(read(puzzle, puzzle.route))
        assert count >= 5
        assert_only_the_route_reads(puzzle, [str(step * n) for n in range(1, count + 1)])
        assert puzzle.answer.endswith(f" {step * count}")


@pytest.mark.parametrize("keys", KINDS)
def test_collect(keys):
    puzzles = puzzles_of({"lesson": {"collect": "🍬"}, "count": 8, **keys})
    for puzzle in puzzles:
        assert len(puzzle.labels) > len(read(puzzle, puzzle.route)) == int(puzzle.answer) >= 3
    assert len({puzzle.answer for puzzle in puzzles}) > 1


@pytest.mark.parametrize("keys", [*KINDS, {"algorithm": "backtracker"}])
def test_quiz(keys):
    most = 1 if keys.get("grid") == "triangle" else 2
    quiz = [question | {"wrong": ["a", "b"][:most]} for question in QUIZ]
    for puzzle in puzzles_of({"lesson": {"quiz": quiz}, "count": 4, **keys}):
        route, exits = puzzle.route, puzzle.maze.exits()
        assert len(puzzle.maze.passages()) == len(puzzle.maze.grid) - 1
        assert read(puzzle, route) == ["1", "21", "2", "42", "3", "63"]
        forks = [label.cell for label in puzzle.labels if label.is_question]
        for fork, question in zip(forks, quiz, strict=True):
            assert read(puzzle, [route[route.index(fork) + 1]]) == [str(question["answer"])]
            branches = [cell for cell in exits[fork] if cell not in route]
            assert sorted(read(puzzle, branches)) == question["wrong"]
            assert len(branches) == most


@pytest.mark.parametrize("grid", GRIDS)
def test_an_omitted_size_holds_the_longest_lessons(grid):
    quiz = [{"ask": "?", "answer": 1, "wrong": [2, 3]}] * 12
    lessons = [
        {"spell": "AB" * 20},
        {"spell": "AB" * 5},
        {"spell": "AB"},
        {"quiz": quiz},
        {"quiz": quiz[:3]},
    ]
    assert len(puzzles_of({"lesson": lessons, "grid": grid, "per_page": 9, "count": 15})) == 15


def test_an_answer_too_long_for_any_cell_is_named():
    quiz = [{"ask": "?", "answer": "photosynthesis", "wrong": "rain"}] * 3
    [mistake] = mistakes({"pages": [{"lesson": {"quiz": quiz}, "per_page": 4}]})
    assert 'shorten "photosynthesis"' in mistake


def test_wrong_answers_that_find_no_branch_draw_a_warning():
    quiz = [{"ask": "?", "answer": 1, "wrong": [2, 3, 4]}]
    assert "only 2 wrong answers" in warnings_of({"lesson": {"quiz": quiz}})[0]


@pytest.mark.parametrize(
    ("paper", "grid"), [*product(["letter", "a4"], GRIDS), *product(["a4 landscape"], GRIDS[:3])]
)
def test_an_omitted_size_fits_every_lesson(paper, grid):
    entry = {"lesson": LESSONS, "grid": grid, "markers": "themes"}
    week = {
        "lesson": {"spell": ["rain", "cloud", "BUTTERFLY", "storm"]},
        "grid": grid,
        "per_page": 4,
    }
    built = built_book(
        entry, entry | {"difficulty": 5}, week, paper=paper, title="T", layout="worksheet"
    )
    assert [placement.page for placement in built.interior.placements[:12]] == [
        *range(1, 9),
        9,
        9,
        9,
        9,
    ]


@pytest.mark.parametrize(
    ("size", "lesson", "lead"),
    [(3, "spell: HIPPOPOTAMUS", "size: "), (60, "count_by: 5", "the nearest size that fits is ")],
)
def test_cells_too_few_or_too_small_are_refused_with_a_size_that_does(size, lesson, lead):
    spec = f"pages:\n  - size: {size}\n    lesson: {{{lesson}}}"
    [message] = mistakes(spec)
    assert message.startswith("book.yaml:2:11:")
    name, value = lesson.split(": ")
    assert built_book(
        {"size": message.split(lead)[1].split()[0].strip(","), "lesson": {name: value}}
    )


@pytest.mark.parametrize("grid", GRIDS)
def test_a_fork_has_the_right_answer_on_one_side_only(grid):
    quiz = [{"ask": n, "answer": "Yes", "wrong": "No"} for n in range(6)]
    for puzzle in puzzles_of({"lesson": {"quiz": quiz}, "grid": grid, "count": 5}):
        texts, exits = {label.cell: label.text for label in puzzle.labels}, puzzle.maze.exits()
        for fork in (label.cell for label in puzzle.labels if label.is_question):
            assert sorted(texts[cell] for cell in exits[fork] if cell in texts) == ["No", "Yes"]


def test_the_size_advised_does_for_a_whole_class():
    entry = {"grid": "hex", "size": 3, "lesson": {"spell": "HIPPOPOTAMUS"}}
    pupils = list("ABCDEFGHIJ")
    [message] = mistakes({"pages": [entry], "pupils": pupils})
    size = message.split("size: ")[-1].split()[0]
    assert len(puzzles_of(entry | {"size": size}, pupils=pupils)) == 10


def test_ten_true_or_false_statements_fit_a_sheet():
    quiz = [
        {"ask": f"Statement {n} is right.", "answer": "True", "wrong": "False"} for n in range(10)
    ]
    built = built_book({"lesson": {"quiz": quiz}}, layout="worksheet", pupils=list("ABCDEFGH"))
    assert all(puzzle.answer.endswith("10)\xa0True") for puzzle in mazes_in(built.puzzles))


def test_few_wrong_answers_stand_in_a_dead_end():
    ways = [
        len(puzzle.maze.exits()[label.cell])
        for puzzle in puzzles_of({"lesson": LESSONS[-1], "grid": GRIDS, "count": 30})
        for label in puzzle.labels
        if label.cell not in puzzle.route
    ]
    assert ways.count(1) < 0.15 * len(ways)


def test_a_long_quiz_gets_a_larger_slot_in_the_key():
    quiz = [{"ask": "Is it?", "answer": "Yes", "wrong": "No"}] * 12
    entry = {"lesson": {"quiz": quiz}, "size": "13x10"}
    built = built_book(entry, paper="a5", answers={"per_page": 12})
    assert built.interior.placements[-1].slot.box.height > built.layout.body.height / 4
