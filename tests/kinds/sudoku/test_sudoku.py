from functools import cache
from statistics import median

import pytest

from puzzlebook.text.rude_words import RudeWords
from tests.kinds.solvers import falls_to_singles, filled, sudoku_peers, sudoku_solutions
from tests.support import mistakes, reported, warnings_of

TECHNIQUES = {
    1: {"single"},
    2: {"single"},
    3: {"locked candidates", "pair"},
    4: {"triple", "x-wing", "xy-wing"},
    5: {"triple", "x-wing", "xy-wing", "swordfish", "chain"},
}
SMALL = "12.. 34.. ...3 ..21"


@cache
def sudokus(size, level):
    return reported({"puzzle": "sudoku", "size": size, "difficulty": level, "count": 3})


def refusal(**keys):
    [message] = mistakes({"pages": [{"puzzle": "sudoku", **keys}]})
    return message


@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize("level", TECHNIQUES)
def test_one_solution_and_symmetric_givens(size, level):
    for puzzle in sudokus(size, level):
        givens = filled(puzzle["rows"])
        assert list(sudoku_solutions(givens, sudoku_peers(size))) == [filled(puzzle["solved"])]
        assert {(size - 1 - r, size - 1 - c) for r, c in givens} == set(givens)


@pytest.mark.parametrize("level", TECHNIQUES)
def test_the_level_is_the_hardest_technique(level):
    for puzzle in sudokus(9, level):
        assert puzzle["technique"] in TECHNIQUES[level]
        assert falls_to_singles(filled(puzzle["rows"]), sudoku_peers(9)) == (level <= 2)


@pytest.mark.parametrize("size", [4, 6])
def test_small_grids_have_fewer_givens_at_each_level(size):
    counts = [len(filled(sudokus(size, level)[0]["rows"])) for level in TECHNIQUES]
    assert counts == sorted(set(counts), reverse=True)


def test_the_score_rises_with_the_level():
    scores = [median(each["score"] for each in sudokus(9, level)) for level in TECHNIQUES]
    assert scores == sorted(set(scores))


def test_own_givens_are_scored_however_hard():
    digits = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    [puzzle] = reported({"puzzle": "sudoku", "givens": digits})
    assert "".join(text or "." for row in puzzle["rows"] for text in row) == digits
    assert puzzle["technique"] == "beyond short chains"
    assert puzzle["score"] > max(each["score"] for each in sudokus(9, 5))


@pytest.mark.parametrize(
    "typed", ["1200340000030021", "12..\n34..\n...3\n..21", "12__|34__|___3|__21"]
)
def test_givens_as_people_type_them(typed):
    entries = ({"puzzle": "sudoku", "givens": each} for each in (SMALL, typed))
    first, second = (reported(entry)[0]["rows"] for entry in entries)
    assert first == second


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"givens": "1" + "." * 80}, "more than one solution; give a digit for row"),
        ({"givens": "11" + "." * 14}, "repeats in its row, column or box"),
        ({"givens": "12.. .... ..3. ..4."}, "no solution"),
        ({"givens": "123"}, "it has 3 cells; give 16, 36 or 81"),
        ({"size": 5}, "4, 6 or 9"),
        ({"size": 6, "givens": SMALL}, "size is for 6x6 but givens is for 4x4"),
        ({"symbols": ["A", "B", "C", "A"]}, "they must all differ"),
    ],
)
def test_refusals(keys, message):
    assert message in refusal(**keys)


def test_the_report_has_digits_whatever_the_symbols():
    kinds = ("digits", "letters", ["🦕", "🥚", "🌋", "🌴"])
    entries = ({"puzzle": "sudoku", "size": 4, "seed": 1, "symbols": each} for each in kinds)
    assert len({str(reported(entry)[0]["rows"]) for entry in entries}) == 1


def test_letters_spell_nothing_rude():
    symbols, rude = "SHITAB", RudeWords.of("en")
    for puzzle in reported({"puzzle": "sudoku", "symbols": list(symbols), "count": 20}):
        rows = [[symbols[int(digit) - 1] for digit in row] for row in puzzle["solved"]]
        assert not any(any(rude.find(line)) for line in (*rows, *zip(*rows, strict=True)))


def test_pictures_that_look_alike_in_black_are_warned_of():
    entry = {"puzzle": "sudoku", "symbols": ["🍎", "🍏", "🐟", "🚗"]}
    assert "🍎 and 🍏 look alike in black" in warnings_of(entry)[0]
    assert warnings_of(entry, ink="color") == []


def test_a_grid_that_is_too_fine_is_advised_a_smaller_one():
    entry = {"puzzle": "sudoku", "size": 9, "per_page": 9}
    [said] = mistakes({"paper": "6x9in", "pages": [entry]})
    assert "the nearest size that fits is" in said
