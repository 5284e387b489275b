"""Editions in another language, through the file that a translator fills in."""

import csv
import io
from pathlib import Path

import pytest

import puzzlebook
from tests.spec.workbooks import xlsx
from tests.support import mistakes, page_texts, run, saved

BOOK = """
version: 2
title: Fun
dedication: "For Ann,\\nwho \\"never\\" gets lost"
pages:
  - chapter: "=Warm-up"
  - {count: 2, size: 5, title: "Level {n}", caption: Go on}
  - {lesson: {spell: cat, clue: 🐱}}
  - {lesson: {quiz: bank.csv}}
  - {puzzle: crossword, word_list: {planet: It circles a star, tale: A story}}
  - {puzzle: word-search, word_list: [rain, snow]}
  - {shape: {text: HI}}
"""
SPANISH = {
    "Fun": "Diversión",
    'For Ann,\nwho "never" gets lost': "Para Ann,\nque nunca se pierde",
    "'=Warm-up": "'=Calentamiento",
    "Level {n}": "Nivel {n}",
    "Go on": "Vamos",
    "cat": "gato",
    "planet": "planet",
    "It circles a star": "Gira",
    "tale": "tale",
    "A story": "Un cuento",
    "rain": "lluvia",
    "snow": "nieve",
    "HI": "HOLA",
    "Half of 8": "La mitad de 8",
}


@pytest.fixture(autouse=True)
def book():
    saved(BOOK)
    saved("Half of 8,4,2", "bank.csv")
    saved("extends: book.yaml\nlanguage: es\nauthor: Ana\ntranslations: es.csv", "es.yaml")


def rows_of(name):
    return list(csv.reader(io.StringIO(Path(name).read_text("utf-8-sig"))))


def filled_in(pairs, delimiter=","):
    with Path("es.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("text", "translation"), *pairs.items()])


def test_every_text_is_exported_once_and_none_as_a_formula():
    result = run("export", "book.yaml", "--format", "text")
    head, *rows = rows_of("output/book/text.csv")
    assert (head, result.stdout) == (
        ["text", "translation"],
        "Wrote 14 texts to output/book/text.csv\n",
    )
    assert sorted(rows) == sorted([text, ""] for text in SPANISH)


@pytest.mark.parametrize("delimiter", ",;")
def test_an_edition_changes_only_the_puzzles_that_are_made_of_its_words(delimiter):
    filled_in(SPANISH, delimiter)
    first, edition = (puzzlebook.build(name) for name in ("book.yaml", "es.yaml"))
    pairs = zip(*(result.report()["puzzles"] for result in (first, edition)), strict=True)
    assert [a["fingerprint"] == b["fingerprint"] for a, b in pairs] == [
        *(True, True, False, True, True, False, False)
    ]
    text = " ".join(page_texts(edition.files[0].read_bytes()))
    shown = [
        "Diversión",
        "Para Ann,\r\nque",
        "=Calentamiento",
        "Nivel 2",
        "La mitad",
        "Gira",
        "nieve",
    ]
    assert ([each for each in shown if each not in text], "'=" in text) == ([], False)
    assert edition.warnings == ()


def test_the_build_names_what_is_still_untranslated():
    filled_in(SPANISH | {"Go on": ""})
    [warning] = puzzlebook.build("es.yaml").warnings
    assert warning == 'book.yaml:7:54: "Go on" is not translated in es.csv'


def test_exporting_again_keeps_what_was_translated():
    saved("text;translation;notes\nFun;Diversión;ask Ana\nTyped over;;", "es.csv")
    assert run("export", "es.yaml", "--format", "text", "-o", "es.csv").stderr == ""
    rows = rows_of("es.csv")
    assert rows[1:3] == [["Fun", "Diversión", "ask Ana"], ["Typed over", "", ""]]
    assert (rows[-1], len(rows)) == (["Half of 8", "", ""], 16)


def test_exporting_replaces_no_other_table():
    result = run("export", "book.yaml", "--format", "text", "-o", "bank.csv")
    assert (result.exit_code, Path("bank.csv").read_text()) == (1, "Half of 8,4,2")


def test_a_spreadsheet_may_have_other_columns():
    xlsx({"A1": "Notes", "B1": "Translation", "C1": "Text", "B2": "Hola", "C2": "Hello"})
    spec = {"translations": "class.xlsx", "title": "Hello", "pages": [{"size": 4}]}
    assert page_texts(puzzlebook.build(spec).files[0].read_bytes())[0].startswith("Hola")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fun,Diversión", 'es.csv: it needs columns headed "text" and "translation"'),
        ("text,translation\nFun,A\nFun,B", 'es.csv:3:1: "Fun" has another translation on line 2'),
        ("text,translation\nFun,#NAME?", "es.csv:2:1: the spreadsheet has made #NAME? of this"),
        (
            "text,translation\nHI,el mar Mediterráneo",
            'book.yaml:12:20: text cannot be "HI"; its tran',
        ),
        ("text,translation\nFun,山", "es.csv:2:1: no font has"),
    ],
)
def test_a_mistake_in_the_file(text, expected):
    saved(text, "es.csv")
    [message] = mistakes({"extends": "es.yaml"})
    assert message.startswith(expected)


def test_a_book_that_extends_only_a_house_style_has_all_its_text_named():
    filled_in({"Fun": "Diversión"})
    saved("author: House", "house.yaml")
    spec = saved("extends: house.yaml\ntranslations: es.csv\npages: [{size: 4, caption: I}]")
    named = [warning.split('"')[1] for warning in puzzlebook.build(spec).warnings]
    assert named == ["I", "House"]
