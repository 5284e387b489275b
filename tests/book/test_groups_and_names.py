"""Ability groups, first names, a book for each pupil, and the answers as a table."""

import json
import re

import pypdfium2
import pytest

from puzzlebook.book.building import build_book
from puzzlebook.book.checking import check
from puzzlebook.book.first_names import first_names
from puzzlebook.book.report import make_report
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.pupils import Pupil
from tests.support import built_book, mistakes, page_texts, reported, saved, warnings_of

TINY = {"size": 4}
TABLE = {"layout": "table"}
WORDS = ["rain", "cloud", "storm", "thunder", "wind", "snow", "sunny", "frost", "hail", "breeze"]


def grouped(first, second):
    return {
        "pupils": [{"name": "Ada", "group": first}, {"name": "Ben", "group": second.upper()}],
        "groups": {first: {"lesson": {"spell": "cat"}}, second: {"lesson": {"spell": "horse"}}},
    }


def test_each_group_gets_its_own_words_and_no_sheet_says_which():
    book = built_book({}, **grouped("otters", "herons"))
    report = make_report(book)
    assert [p["spec"]["lesson"]["spell"] for p in report["puzzles"]] == ["cat", "horse"]
    shown = "".join([*page_texts(book.interior_pdf()), json.dumps(report)]).lower()
    assert "otters" not in shown
    assert "herons" not in shown


def test_renaming_a_group_changes_no_puzzle():
    assert reported({}, **grouped("red", "blue")) == reported({}, **grouped("owls", "foxes"))


def test_an_entrys_group_comes_after_the_books():
    entry = {"groups": {"red": {"lesson": {"spell": "dog"}}}}
    puzzles = reported(entry, **grouped("red", "blue"))
    assert [p["spec"]["lesson"]["spell"] for p in puzzles] == ["dog", "horse"]


def test_groups_come_from_the_class_list_and_a_slip_is_named():
    saved("Name,Reading group\nAda,red\nBen,bleu", "class.csv")
    book = grouped("red", "blue") | {"pupils": "class.csv"}
    assert [bool(puzzle.get("labels")) for puzzle in reported(TINY | {"size": 6}, **book)] == [
        True,
        False,
    ]
    empty, unknown = warnings_of({}, **book)
    assert 'no pupil is in the group "blue"' in empty
    assert 'for Ben "bleu" is not red or blue' in unknown


@pytest.mark.parametrize(
    ("names", "printed"),
    [
        (["Ada Lee", "Ben Ng"], ["Ada", "Ben"]),
        (["Ada Lee", "Okafor, Ada"], ["Ada L.", "Ada O."]),
        (["Ada Lee", "Ada Lin", "Ada"], ["Ada Le.", "Ada Li.", "Ada"]),
        (["Sam Martin", "Sam Martinez"], ["Sam Martin", "Sam Martinez"]),
        (["Mary Jane Watson", "Mary Jones", "Sam Lee, Jr."], ["Mary W.", "Mary J.", "Sam"]),
        (["Ada Lee", "Ada Lee"], ["Ada 1", "Ada 2"]),
        (["שרה כהן", "שרה לוי"], ["שרה כהן", "שרה לוי"]),
    ],
)
def test_namesakes_are_told_apart(names, printed):
    assert first_names(list(map(Pupil, names))) == printed


def test_a_preferred_name_is_printed_and_changes_nothing_else():
    saved("First name,Last name,Preferred name\nBenjamin,Ng,Benji\nMary Ann,Lee,", "class.csv")
    first, full = (built_book(TINY, pupils="class.csv", names=way) for way in ("first", "full"))
    ben, mary, *_ = page_texts(first.interior_pdf())
    assert ("Benji" in ben, "Ng" in ben, "Mary Ann" in mary, "Lee" in mary) == (True, False) * 2
    assert make_report(first) == make_report(full)


@pytest.mark.parametrize("count", [2, 5, 6])
def test_each_pupil_gets_a_booklet_with_a_certificate_and_no_needless_blanks(count):
    spec = {"title": "Mazes", "layout": "book", "certificate": True, "pupils": ["Ada", "Ben"]}
    spec["pages"] = [TINY | {"count": count}]
    book = build_book(spec, ParseContext(), key_apart=True, booklet=True)
    sides = page_texts(book.interior_pdf())
    assert len(sides) == (4 if count == 2 else 8)
    assert all(page.marks for page in book.interior.drawings)
    for name, outside in (("Ada", sides[0]), ("Ben", sides[len(sides) // 2])):
        assert ("Well done" in outside, outside.count(name)) == (True, 2)


def test_a_pupils_book_is_not_for_a_print_shop():
    spec = {"layout": "book", "pupils": ["Ada"], "printer": "lulu", "pages": [TINY]}
    [message] = mistakes(spec)
    assert "set printer: home" in message


def test_a_class_of_spelling_packs_is_marked_from_one_page():
    pupils = [f"Pupil {n}" for n in range(28)]
    entry = {"lesson": {"spell": WORDS}, "per_page": 4, "size": 6}
    book = built_book(entry, pupils=pupils, answers=TABLE)
    [page] = {puzzle["answer_page"] for puzzle in make_report(book)["puzzles"]}
    table = page_texts(book.interior_pdf())[page - 1]
    assert {table.count(word) for word in WORDS} == {28}


def test_each_answer_stands_in_its_pupils_row_and_its_puzzles_column():
    entry = {"puzzle": "answer-path", "count": 9, "lesson": {"math": {"questions": 9}}}
    book = built_book(entry, pupils=["Ada", "Ben"], answers=TABLE)
    puzzles, pdf = make_report(book)["puzzles"], pypdfium2.PdfDocument(book.interior_pdf())
    for puzzle in puzzles:
        text = pdf[puzzle["answer_page"] - 1].get_textpage()
        left, bottom, right, top = puzzle["answer_box"]
        assert text.get_text_bounded(left, bottom, right, top).strip() == puzzle["answer"]
        assert text.get_text_bounded(0, bottom, left, top).startswith(puzzle["pupil"])


def test_a_puzzle_with_nothing_to_write_follows_the_table_as_a_picture():
    book = built_book({"lesson": {"spell": "cat"}}, TINY, answers=TABLE)
    spelt, plain = make_report(book)["puzzles"]
    assert plain["answer_page"] == spelt["answer_page"] + 1
    assert list(check(book, "book", saved(book.interior_pdf(), "book.pdf"))) == []


def test_a_row_whose_name_does_not_tell_its_pupil_has_their_place_in_the_list():
    book = built_book(
        {"lesson": {"spell": "cat"}}, pupils=["Sam", "山田", "Sam", "Al"], answers=TABLE
    )
    table = page_texts(book.interior_pdf())[-1]
    assert re.findall(r"Sam \(\d\)|\(\d\)|Al", table) == ["Sam (1)", "(2)", "Sam (3)", "Al"]


def test_a_groups_size_is_for_the_mazes_of_a_mixed_book():
    book = {"pupils": [{"name": "Ada", "group": "red"}], "groups": {"red": {"size": 5}}}
    maze, sudoku = reported({}, {"puzzle": "sudoku", "difficulty": 1}, **book)
    assert (len(maze["cells"]), len(sudoku["rows"])) == (25, 9)


def test_a_lesson_that_is_not_under_lesson_is_pointed_there():
    [message] = mistakes({"pages": [{}], "groups": {"red": {"math": "add"}}})
    assert "it belongs under lesson" in message
