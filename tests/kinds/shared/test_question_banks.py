"""Questions from a file."""

from datetime import date

import pytest

from tests.spec.workbooks import xlsx
from tests.support import mistakes, reported, saved, warnings_of

CAPITALS = [
    {"ask": "France", "answer": "Paris", "wrong": ["Rome", "Oslo"]},
    {"ask": "Peru", "answer": "Lima", "wrong": ["Quito", "Bern"]},
]
CLEAN = "ask,answer,wrong,wrong 2\nFrance,Paris,Rome,Oslo\nPeru,Lima,Quito,Bern\n"


def lesson_of(file, **keys):
    [puzzle] = reported({"lesson": {"quiz": str(file), **keys}})
    return puzzle["spec"]["lesson"]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.partition("\n")[2],
        "Correct answer,Question,Wrong answers\nParis,France,Rome|Oslo\n,,\nLima,Peru,Quito; Bern",
    ],
)
def test_a_bank_as_people_save_it(text):
    assert lesson_of(saved(text, "bank.csv")) == {"quiz": CAPITALS}


def test_a_spreadsheets_numbers_are_as_they_are_shown():
    xlsx({"A1": "ask", "B1": "answer", "C1": "wrong", "A2": "3 + 4", "B2": 7.0, "C2": 8.0})
    assert lesson_of("class.xlsx") == {"quiz": [{"ask": "3 + 4", "answer": "7", "wrong": ["8"]}]}


def test_each_pupil_gets_another_pick():
    saved("\n".join(f"Twice {n},{2 * n},{2 * n + 1}" for n in range(30)), "bank.csv")
    puzzles = reported({"lesson": {"quiz": "bank.csv", "pick": 4}}, pupils=["Ada", "Ben"])
    ada, ben = ({q["ask"] for q in puzzle["spec"]["lesson"]["quiz"]} for puzzle in puzzles)
    assert len(ada) == len(ben) == 4
    assert ada != ben


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        (CLEAN + "Chad,,Rome", {}, "bank.csv:4:1: this row has no answer"),
        (CLEAN + "Half,1/2,0.5", {}, '"0.5" has the same value'),
        ("France\nPeru", {}, 'it needs columns headed "ask", "answer" and "wrong"'),
        (CLEAN, {"pick": 3}, "the quiz has only 2 questions"),
    ],
)
def test_a_mistake_in_a_bank(text, keys, expected):
    saved(text, "bank.csv")
    [message] = mistakes({"pages": [{"lesson": {"quiz": "bank.csv", **keys}}]})
    assert expected in message


def test_what_a_spreadsheet_has_made_of_a_fraction_is_named():
    head = {"A1": "ask", "B1": "answer", "C1": "wrong", "A2": "1/4 + 1/2", "C2": "1"}
    entry = {"lesson": {"quiz": "class.xlsx"}}
    xlsx(head | {"B2": 0.75})
    [warning] = warnings_of(entry)
    assert "numbers such as 0.75 are printed without their cells' format" in warning
    xlsx(head | {"B2": date(2026, 3, 4)})
    [message] = mistakes({"pages": [entry]})
    assert "class.xlsx:2:1: the spreadsheet has made a date" in message
