"""Answer paths, solved from the report as a child would solve them."""

from itertools import accumulate

import pytest

from puzzlebook.kinds.answer_path.engine.code_letters import LONGEST_WORD, code_words
from puzzlebook.kinds.answer_path.spec_keys import FEWEST_STEPS
from puzzlebook.text.rude_words import RudeWords
from puzzlebook.text.words import LANGUAGES
from tests.kinds.arithmetic import value, worked_out
from tests.support import QUIZ, built_book, mistakes, page_texts, reached, reported, warnings_of

OPERATIONS = ["add", "subtract", "multiply", "divide", "fractions"]


def paths(lesson, book=None, **keys):
    return reported({"puzzle": "answer-path", "lesson": lesson, **keys}, **book or {})


def right_exit(box):
    [to] = [to for label, to in box["exits"] if value(label) == worked_out(box["ask"])]
    return to


def ways_through(puzzle, may_follow):
    """Every walk over the stones that keeps the rule and reaches the finish."""
    boxes, walks = puzzle["boxes"], [[puzzle["start"]]]
    for walk in walks:
        onward = (to for _, to in boxes[walk[-1]]["exits"] if to not in walk)
        walks += [[*walk, to] for to in onward if may_follow(boxes[walk[-1]], boxes[to])]
    return [walk for walk in walks if walk[-1] == puzzle["finish"]]


@pytest.mark.parametrize("operation", OPERATIONS)
def test_working_the_sums_gives_the_way_and_the_code_word(operation):
    for puzzle in paths({"math": operation}, difficulty="1..5", count=3):
        boxes, way = puzzle["boxes"], [puzzle["start"]]
        while way[-1] != puzzle["finish"] and len(way) <= len(boxes):
            way.append(right_exit(boxes[way[-1]]))
        assert way == puzzle["solution"]
        assert "".join(boxes[box]["letter"] for box in way) == puzzle["answer"].replace(" ", "")


@pytest.mark.parametrize("questions", [4, 7, 12])
def test_every_box_is_as_good_as_any_other(questions):
    for puzzle in paths({"math": {"operation": OPERATIONS, "questions": questions}}, count=2):
        *boxes, finish = puzzle["boxes"]
        assert (len(puzzle["solution"]), finish["exits"]) == (questions + 1, [])
        assert all(len(box["exits"]) >= 2 and box["letter"] for box in boxes)
        assert len(list(map(right_exit, boxes))) == len(boxes)  # each has one, and only one
        links = [(at, to) for at, box in enumerate(boxes) for _, to in box["exits"]]
        assert len(reached(links, 0)) == len(boxes) + 1


def test_the_page_prints_the_reports_questions():
    entry = {"puzzle": "answer-path", "lesson": {"math": "multiply"}}
    [puzzle], (sheet, key) = reported(entry), page_texts(built_book(entry).interior_pdf())
    assert [box["ask"] for box in puzzle["boxes"] if box["ask"] not in sheet] == []
    assert puzzle["answer"] in key


def test_a_short_quiz_is_all_asked_on_the_way():
    quiz = [{"ask": f"{n} × 7", "answer": 7 * n, "wrong": [7 * n + 7]} for n in range(1, 7)]
    [puzzle] = paths({"quiz": quiz})
    asked = [puzzle["boxes"][box]["ask"] for box in puzzle["solution"][:-1]]
    assert sorted(asked) == [question["ask"] for question in quiz]


@pytest.mark.parametrize(
    "lesson",
    [
        {"count_by": 1},
        {"count_by": 7, "from": 7, "to": 84},
        {"count_by": -2, "from": 9, "to": -9},
        {"count_by": "1/4", "to": 3},
    ],
)
def test_a_count_has_one_way_through(lesson):
    step = value(str(lesson["count_by"]))
    for puzzle in paths(lesson, count=8):
        ways = ways_through(puzzle, lambda a, b: value(b["ask"]) - value(a["ask"]) == step)
        assert ways == [puzzle["solution"]]


@pytest.mark.parametrize("lesson", [{"follow": "b"}, {"follow": "🐟", "against": ["🐢", "🦀"]}])
def test_a_sign_has_one_way_through(lesson):
    for puzzle in paths(lesson, difficulty="1..5", count=8):
        [way] = ways_through(puzzle, lambda _, stone: stone["ask"] == lesson["follow"])
        assert (way, str(len(way))) == (puzzle["solution"], puzzle["answer"])


def test_stones_spell_no_rude_word():
    for puzzle in paths({"follow": "a", "against": ["s", "e"]}, size="6x6", count=15):
        letters = "".join(stone["ask"] for stone in puzzle["boxes"])
        lines = [letters[n * 6 : n * 6 + 6] for n in range(6)] + [letters[n::6] for n in range(6)]
        assert [line for line in lines if "ass" in line or "ssa" in line] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_decent_code_words_of_every_length(language):
    words, rude = code_words(language), RudeWords.of(language)
    lengths = list(map(len, words))
    assert min(map(lengths.count, range(FEWEST_STEPS, LONGEST_WORD + 1))) >= 2
    assert [word for word in words if any(rude.find(list(word)))] == []
    [puzzle] = paths({"math": "add"}, {"language": language})
    assert puzzle["answer"] in words


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"lesson": {"spell": "cat"}}, "spell needs a maze"),
        ({"lesson": {"math": {"questions": 2}}}, "asks at least 4 questions"),
        ({"size": 2}, "has 3 to 20 boxes along each side"),
        ({"size": 3, "lesson": {"math": {"questions": 12}}}, "size: 4x5 would do"),
    ],
)
def test_a_mistake(keys, expected):
    [message] = mistakes({"pages": [{"puzzle": "answer-path", **keys}]})
    assert expected in message


def test_a_counts_answer_gives_the_way_in_arrows():
    [puzzle] = paths({"count_by": 5, "to": 60}, size="6x6")
    first, *arrows, last = puzzle["answer"].split()
    moves = [{"←": -1, "→": 1, "↑": -6, "↓": 6}[arrow] for arrow in "".join(arrows)]
    assert (first, last) == ("5", "60")
    assert list(accumulate(moves, initial=puzzle["start"])) == puzzle["solution"]


@pytest.mark.parametrize(
    "lesson", [{"count_by": "0,125", "from": "0,5"}, {"count_by": "1/3", "from": 0.25}]
)
def test_a_count_can_be_read_back_from_the_report(lesson):
    [puzzle] = paths(lesson)
    assert reported(puzzle["spec"])[0]["boxes"] == puzzle["boxes"]


def test_a_quiz_that_is_too_short_draws_a_warning():
    [warning] = warnings_of({"puzzle": "answer-path", "lesson": {"quiz": QUIZ}})
    assert "one of these comes twice" in warning
