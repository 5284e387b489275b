"""What every kind but the maze, which has tests of its own, must do in a book."""

import io
import json
from pathlib import Path

import pypdf
import pytest
from pypdf.generic import DecodedStreamObject, NameObject

from puzzlebook.book.checking import check
from puzzlebook.book.report import make_report
from puzzlebook.canvas.marks import Stroke, Text, walk
from puzzlebook.kinds.registry import MODULES
from tests.support import built_book, page_texts, reported, run, saved

CLUES = {"planet": "It circles a star", "rocket": "🚀", "comet": "It has a tail", "moon": "🌙"}
ENTRIES = {
    "word-search": {"word_list": "space", "message": "Lift off"},
    "sudoku": {"size": 6},
    "crossword": {"word_list": CLUES},
    "dot-to-dot": {"shape": "fish"},
    "answer-path": {"lesson": {"math": "multiply"}},
}
OTHER_DEFAULTS = {
    "difficulty": 5, "word_list": "farm", "pick": 3, "directions": "up", "message": "no",
    "symbols": "letters", "givens": "12..34.....3..21", "dots": 7, "labels": 3, "size": 30,
    "shape": "star", "lesson": {"count_by": 3},
}  # fmt: skip


@pytest.fixture(params=ENTRIES)
def entry(request):
    return {"puzzle": request.param, "difficulty": "easy", **ENTRIES[request.param]}


def fingerprints(*entries, **book):
    return [puzzle["fingerprint"] for puzzle in reported(*entries, **book)]


def faults(book, pdf):
    return [str(fault) for fault in check(book, "book", saved(pdf, "book.pdf"))]


def painted_over(pdf, page, box):
    writer, stream = pypdf.PdfWriter(clone_from=io.BytesIO(pdf)), DecodedStreamObject()
    target, (left, bottom, right, top) = writer.pages[page - 1], box
    patch = f" Q 1 g {left} {bottom} {right - left} {top - bottom} re f"
    stream.set_data(b"q " + target.get_contents().get_data() + patch.encode())
    target[NameObject("/Contents")] = writer._add_object(stream)
    writer.write(output := io.BytesIO())
    return output.getvalue()


def test_no_kind_is_left_out():
    assert {"maze", *ENTRIES} == set(MODULES)


def test_its_entry_in_the_report_gives_it_in_any_book(entry):
    *_, puzzle = reported(entry | {"count": 2})
    saved_entry = json.loads(json.dumps(puzzle["spec"]))
    other = {"version": 2, "seed": 9, "paper": "a4", "language": "de", "defaults": OTHER_DEFAULTS}
    [again] = reported(saved_entry, **other)
    unplaced = puzzle.keys() - {"number", "page", "box", "answer_page", "answer_box"}
    assert [key for key in unplaced if again[key] != puzzle[key]] == []


def test_a_scene_changes_nothing_and_passes_the_check(entry):
    book = built_book(entry | {"scene": "space"}, ink="color", printer="home")
    assert [p.fingerprint for p in book.puzzles.values()] == fingerprints(entry)
    assert faults(book, book.interior_pdf()) == []


def test_large_print_has_no_smaller_type_and_passes_the_check(entry):
    book = built_book(entry, text_size="18pt", instructions=True)
    marks = walk(tuple(mark for page in book.interior.drawings for mark in page.marks))
    assert min(mark.size * scale for mark, scale in marks if isinstance(mark, Text)) > 17.99
    assert faults(book, book.interior_pdf()) == []


@pytest.mark.parametrize("book", [{}, {"text_size": "18pt"}])
def test_the_instructions_have_an_example(entry, book):
    books = (built_book(entry, instructions=each, **book) for each in (True, "Text alone."))
    pages = [each.interior.drawings[0] for each in books]
    with_example, without = (
        sum(isinstance(mark, Stroke) for mark, _ in walk(page.marks)) for page in pages
    )
    assert with_example > without


def test_each_pupil_gets_another(entry):
    assert len(set(fingerprints(entry, pupils=["Ada", "Ben", "Cy"]))) == 3


def test_a_change_replaces_one_and_no_other(entry):
    entry |= {"count": 3}
    pairs = zip(fingerprints(entry), fingerprints(entry, changes={2: {"seed": "x"}}), strict=True)
    assert [old == new for old, new in pairs] == [True, False, True]


def test_export(entry):
    run("export", saved(json.dumps({"pages": [entry]}, ensure_ascii=False)), "-o", "out")
    puzzle, answer = (Path(f"out/{name}-001.svg") for name in (entry["puzzle"], "answer"))
    assert puzzle.read_bytes() != answer.read_bytes()


def test_the_check_fails_another_puzzle_and_its_answer(entry):
    book, other = (built_book(entry | {"seed": seed}) for seed in (1, 2))
    found = faults(book, other.interior_pdf())
    assert "page 1: in" in found[0]
    assert entry["puzzle"] == "dot-to-dot" or "page 2: in the answer to" in found[1]  # one picture


@pytest.mark.parametrize(("page", "box"), [("page", "box"), ("answer_page", "answer_box")])
def test_the_check_fails_a_blot(entry, page, box):
    book = built_book(entry)
    [puzzle] = make_report(book)["puzzles"]
    left, bottom, right, top = puzzle[box]
    strip = left, bottom + 0.45 * (top - bottom), right, bottom + 0.6 * (top - bottom)
    [fault] = faults(book, painted_over(book.interior_pdf(), puzzle[page], strip))
    assert f"page {puzzle[page]}: in " in fault


@pytest.mark.parametrize("paper", ["6x9in", "a4 landscape"])
@pytest.mark.long
def test_no_size_is_refused_that_the_program_chose(entry, paper):
    plain = {"puzzle": entry["puzzle"], "difficulty": "1..5", "count": 2}
    assert len(reported(*(plain | {"per_page": n} for n in (1, 2, 4)), paper=paper)) == 6


def test_a_mix_deals_its_kinds_in_turn():
    mix = [
        {"count": 3, "size": 5},
        {"puzzle": "sudoku", "size": 4, "count": 2},
        {"puzzle": "word-search"},
    ]
    book = built_book({"mix": mix, "difficulty": "easy"}, certificate=True, instructions=True)
    puzzles = make_report(book)["puzzles"]
    assert [p["kind"] for p in puzzles] == [
        "maze",
        "sudoku",
        "word-search",
        "maze",
        "sudoku",
        "maze",
    ]
    assert {p["spec"]["difficulty"] for p in puzzles} == {2}
    assert book.tally.startswith("6 puzzles (3 mazes, 2 sudokus and 1 word search)")
    texts = page_texts(book.interior_pdf())
    assert texts[1].startswith("How to play: Sudoku")
    assert any("every puzzle" in text for text in texts)


def test_size_and_shape_under_defaults_are_for_mazes_alone():
    entries = [{"puzzle": name, "difficulty": 1} for name in ENTRIES]
    assert fingerprints(*entries, defaults={"size": 20, "shape": "star"}) == fingerprints(*entries)
