import re
from itertools import islice

import pytest

from puzzlebook.text.words import LANGUAGES
from tests.kinds.solvers import filled, fillings, runs_of, spelling
from tests.support import built_book, mistakes, page_texts, picture, reached, reported

CLUES = {"planet": "It circles a star", "T-Rex": "A big hunter", "ice cream": "A cold treat"}


def crosswords(**keys):
    return reported({"puzzle": "crossword", **keys}, answers=False)


def refusal(**keys):
    [message] = mistakes({"pages": [{"puzzle": "crossword", **keys}]})
    return message


def assert_is_sound(puzzle):
    """In one piece, with no stray word, and numbered in reading order."""
    letters, runs = filled(puzzle["rows"]), runs_of(puzzle["rows"])
    firsts = sorted({run[0] for run in runs})
    assert sorted(runs) == sorted(list(map(tuple, word["cells"])) for word in puzzle["words"])
    for word in puzzle["words"]:
        assert "".join(letters[r, c] for r, c in word["cells"]) == spelling(word["word"])
        assert word["number"] == firsts.index(tuple(word["cells"][0])) + 1
    links = [(run[0], cell) for run in runs for cell in run]
    assert set(reached(links, firsts[0])) == set(letters)


def solutions(puzzle, is_helped=True):
    words = {spelling(word["word"]) for word in puzzle["words"]}
    given = {(r, c): puzzle["rows"][r][c] for r, c in puzzle["givens"] if is_helped}
    return list(islice(fillings(runs_of(puzzle["rows"]), words, given), 2))


def test_every_level_is_sound_and_has_one_solution():
    puzzles = crosswords(difficulty="1..5", count=15)
    for puzzle in puzzles:
        assert_is_sound(puzzle)
        assert solutions(puzzle) == [filled(puzzle["rows"])]
    scores = [puzzle["score"] for puzzle in puzzles[::7]]
    assert scores == sorted(set(scores))


def test_twenty_words_fill_their_box_and_need_no_given_letter():
    for puzzle in crosswords(pick=20, count=12):
        rows = puzzle["rows"]
        assert len(filled(rows)) >= 0.37 * len(rows) * len(rows[0])
        assert len(solutions(puzzle, is_helped=False)) == 1


def test_words_that_could_swap_get_a_given_letter():
    [puzzle] = crosswords(word_list=["cat", "cup"])
    assert [len(solutions(puzzle, is_helped)) for is_helped in (False, True)] == [2, 1]


def test_so_do_words_with_one_clue():
    alike, unlike = (crosswords(word_list={"cat": "A pet", "cub": b})[0] for b in ("A pet", "Bear"))
    assert (len(alike["givens"]), len(unlike["givens"])) == (1, 0)


def test_clues_are_printed_under_their_numbers_and_answers_are_not():
    entry = {"puzzle": "crossword", "word_list": CLUES}
    [puzzle], text = reported(entry), page_texts(built_book(entry).interior_pdf())[0]
    assert_is_sound(puzzle)
    assert {word["word"]: word["clue"] for word in puzzle["words"]} == CLUES
    assert all(f"{word['number']} {word['clue']}" in text for word in puzzle["words"])
    assert "planet" not in text


def test_a_beginner_has_a_word_bank():
    entry = {"puzzle": "crossword", "word_list": CLUES, "difficulty": "beginner"}
    books = built_book(entry), built_book(entry | {"word_bank": False})
    assert ["T-Rex" in page_texts(book.interior_pdf())[0] for book in books] == [True, False]


def test_a_clue_may_be_an_emoji_or_a_file():
    [puzzle] = crosswords(word_list={"cat": "🐱", "dot": picture("dot.png", (9, 9, 390, 390))})
    assert sorted(word["clue"].split("/")[-1] for word in puzzle["words"]) == ["dot.png", "🐱"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["table", "chair", "zoo", "lamp"], '"zoo" cannot join the other words'),
        (["ax", "bx", "cx"], "cannot join the other words"),
        ({"cat": "A pet", "tiger": None}, '"tiger" has no clue'),
        (["alone"], "at least 2 words"),
    ],
)
def test_refusals(words, message):
    assert message in refusal(word_list=words)


def test_a_size_that_is_too_small_names_one_that_does():
    size = re.search(r"has no room for .*; size: (\w+) would do", refusal(word_list=CLUES, size=5))
    assert_is_sound(*crosswords(word_list=CLUES, size=size[1]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_can_be_made_in_every_language(language):
    entry = {"puzzle": "crossword", "word_list": CLUES}
    book = built_book(entry, language=language, instructions=True)
    words = book.book.vocabulary["example_words"].split()
    assert all(word in page_texts(book.interior_pdf())[0] for word in words)
