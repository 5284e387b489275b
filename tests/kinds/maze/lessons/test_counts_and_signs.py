"""Counting between two ends, collecting between two counts, following a sign, and clues."""

from itertools import pairwise

import pytest

from tests.kinds.arithmetic import value
from tests.support import built_book, mistakes, page_texts, reported, warnings_of


def on_and_off_route(puzzle):
    labels = dict(puzzle["labels"])
    passed = [labels.pop(cell) for cell in puzzle["solution"] if cell in labels]
    return passed, list(labels.values())


@pytest.mark.parametrize(
    ("step", "first", "last"),
    [
        ("7", "7", "84"),
        ("-3", "9", "−9"),
        ("0.25", "1", "3"),
        ("0,5", "0", "4"),
        ("2/3", "2/3", "6"),
    ],
)
def test_a_count_has_both_its_ends_on_the_route_and_none_of_its_numbers_off_it(step, first, last):
    [puzzle] = reported({"lesson": {"count_by": step, "from": first, "to": last}})
    passed, decoys = on_and_off_route(puzzle)
    assert (passed[0], passed[-1]) == (first, last)
    assert {value(b) - value(a) for a, b in pairwise(passed)} == {value(step)}
    assert decoys
    assert not set(decoys) & set(passed)


@pytest.mark.parametrize(
    ("lesson", "expected"),
    [
        ({"count_by": 7, "from": 7, "to": 80}, "never reaches it; use 77 or 84"),
        ({"count_by": 2, "from": 20, "to": 2}, "leads away from it; use count_by: −2"),
        ({"count_by": 1000, "from": 995000}, "it would pass the limit of 1,000,000"),
        ({"count_by": 2, "from": "x"}, 'from cannot be "x"'),
        ({"spell": ["cat", "dog"], "clue": ["a", "b", "c"]}, "clue has 3 items for 2 lessons"),
        ({"count_by": 0}, "goes nowhere"),
        ({"count_by": "1,000"}, "that comma could mean thousands or decimals"),
        ({"spell": "cat", "between": "3..5"}, "between goes with collect, not with spell"),
        ({"follow": "b", "against": ["d", "b"]}, "take it out of against"),
        ({"follow": "igh"}, "is to be told from, with against"),
    ],
)
def test_a_mistake(lesson, expected):
    [message] = mistakes({"pages": [{"lesson": lesson}]})
    assert expected in message


def test_a_class_collects_all_over_the_range():
    pupils = [f"Pupil {n}" for n in range(28)]
    puzzles = reported({"lesson": {"collect": "🍎", "between": "3..12"}}, pupils=pupils)
    counts = {len(on_and_off_route(puzzle)[0]) for puzzle in puzzles}
    assert counts <= set(range(3, 13))
    assert len(counts) >= 8


def test_a_goal_that_could_be_counted_draws_a_warning():
    [warning] = warnings_of({"lesson": {"collect": "🍎"}, "markers": "horse"})
    assert "so it may be counted" in warning


@pytest.mark.parametrize(("sign", "others"), [("b", "d p q"), ("sh", "ch th wh")])
def test_only_the_route_has_the_sign_to_follow(sign, others):
    [puzzle] = reported({"lesson": {"follow": sign}})
    passed, decoys = on_and_off_route(puzzle)
    assert (set(passed), set(decoys)) == ({sign}, set(others.split()))
    assert warnings_of(puzzle["spec"]) == []


def test_clues_are_dealt_with_their_words_and_change_no_maze():
    words, clues = ["ship", "cat"], ["It sails", "It purrs"]
    book = built_book({"lesson": {"spell": words, "clue": clues}})
    first, second, _ = page_texts(book.interior_pdf())
    assert ("It sails" in first, "It purrs" in second, "on your path" in first) == (True,) * 3
    plain = reported({"lesson": {"spell": words}})
    assert [p.fingerprint for p in book.puzzles.values()] == [p["fingerprint"] for p in plain]
