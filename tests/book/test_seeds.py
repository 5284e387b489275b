"""The promises under "What stays the same" in docs/spec.md."""

import json

import pytest

from puzzlebook.book.report import make_report
from tests.support import (
    LESSONS,
    built_book,
    fingerprints,
    mazes_in,
    picture,
    puzzles_of,
    warnings_of,
)

SMALL = {"size": 6, "count": 3}


def test_looks_change_no_maze():
    entry = {"count": 2, "difficulty": 2}
    dressed = entry | {
        "title": "Hi",
        "markers": "none",
        "walls": {"style": "pipes", "color": "red"},
    }
    book = {"title": "T", "language": "pl", "margin": "1in", "printer": "lulu", "paper": "a4"}
    assert fingerprints(entry) == fingerprints(dressed, text_size="14pt", **book)


def test_a_default_written_out_changes_nothing():
    spelled = {"algorithm": "wilson", "grid": "square", "loops": 0, "start": "top", "shape": "none"}
    assert fingerprints(SMALL) == fingerprints(SMALL | spelled, seed=0)


def test_other_entries_come_and_go():
    assert fingerprints({"size": 7}, {"chapter": "A"}, SMALL)[1:] == fingerprints(SMALL)


@pytest.mark.parametrize("seed", [None, 5])
def test_raising_a_count_appends(seed):
    longer = fingerprints(SMALL | {"count": 6, "seed": seed})
    assert longer[:3] == fingerprints(SMALL | {"seed": seed})
    assert len(set(longer)) == 6


def test_the_books_seed_feeds_only_entries_without_their_own():
    one, two = (fingerprints({"size": 6}, {"size": 6, "seed": 1}, seed=s) for s in ("a", "b"))
    assert (one[0] == two[0], one[1] == two[1]) == (False, True)


@pytest.mark.parametrize("size", ["6", "2x3"])
@pytest.mark.parametrize("change", [{"seed": "anew"}, {"size": 4}, {"grid": "hex"}])
def test_a_change_replaces_one_maze_and_no_other(size, change):
    entry = {"size": size, "count": 9}
    before, after = fingerprints(entry), fingerprints(entry, changes={2: change})
    assert [a == b for a, b in zip(before, after, strict=True)] == [True, False, *[True] * 7]


def test_a_change_of_opening_keeps_the_passages():
    assert fingerprints(SMALL, changes={2: {"start": "left"}}) == fingerprints(SMALL)


def test_changes_to_a_class_set_leave_each_other_alone():
    again = {"seed": "again"}
    one, both = (
        fingerprints(SMALL, pupils=["A"], changes=c) for c in ({3: again}, {1: again, 3: again})
    )
    assert [a == b for a, b in zip(one, both, strict=True)] == [False, True, True]


@pytest.mark.parametrize(
    ("before", "entry"),
    [({"lesson": {"spell": "CAT"}}, {"lesson": {"spell": "DOG"}}), ({"per_page": 4}, {})],
)
def test_near_twins_are_no_twins(before, entry):
    assert fingerprints(before, entry)[1:] == fingerprints(entry)


@pytest.mark.parametrize(
    "lessons",
    [
        [{"collect": icon} for icon in "🍬🍎"],
        [{"quiz": {"ask": ask, "answer": 4, "wrong": n}} for ask, n in (("2+2", 5), ("2×2", 3))],
    ],
)
def test_rewording_a_lesson_keeps_the_maze(lessons):
    assert fingerprints({"lesson": lessons[0]}) == fingerprints({"lesson": lessons[1]})


def test_a_change_of_title_keeps_the_maze():
    changed = puzzles_of(SMALL, changes={2: {"title": "Mine"}})
    assert [puzzle.maze.fingerprint for puzzle in changed] == fingerprints(SMALL)
    assert [puzzle.plan.title for puzzle in changed] == ["Maze 1", "Mine", "Maze 3"]


def test_a_derived_seed_that_repeats_is_drawn_again():
    assert len(set(fingerprints({"size": "2x3", "count": 15}))) == 15  # all that there are


def test_a_level_that_runs_out_of_mazes_leaves_the_rest_to_others(monkeypatch):
    monkeypatch.setattr("puzzlebook.book.generating.REDRAWS", 40)
    mazes = fingerprints({"size": 3, "difficulty": 5, "count": 70}, {"size": 3, "count": 20})
    assert len(set(mazes[:70])) < 70
    assert len(set(mazes[70:]) - set(mazes[:70])) == 20


@pytest.mark.parametrize("entries", [[{"size": 2, "count": 9}], [{"seed": 1}] * 3])
def test_forced_repeats_draw_one_warning(entries):
    [warning] = warnings_of(*entries)
    assert "repeats" in warning


def test_lists_take_turns_and_ramps_run_across():
    puzzles = puzzles_of({"algorithm": ["prim", "eller"], "title": list("ABC"), "size": "4x6..8x8"})
    assert [(p.params.algorithm, p.plan.title, p.params.size) for p in puzzles] == [
        ("prim", "A", (4, 6)),
        ("eller", "B", (6, 7)),
        ("prim", "C", (8, 8)),
    ]


def test_a_reported_spec_gives_its_maze_in_any_book():
    built = built_book(
        {"size": "2x3", "count": 12, "per_page": 9},
        {"difficulty": "1.3..2", "count": 2, "per_page": 4, "start": "any", "finish": "center"},
        {"algorithm": "growing-tree", "strategy": {"oldest": 1.5, "random": 2}, "seed": "é"},
        {"shape": ["heart", "🐟", {"text": "NO"}, {"image": picture("a.png", (9, 9, 300, 200))}]},
        {"weave": True, "loops": 12.5, "seed": -3},
        {"lesson": LESSONS, "grid": ["hex", "circle"]},
    )
    puzzles = json.loads(json.dumps(make_report(built)))["puzzles"]
    defaults = {"difficulty": 4, "lesson": {"count_by": 2}, "shape": "star", "start": "left"}
    other = {"seed": "other", "paper": "a4 landscape", "defaults": defaults}
    again = puzzles_of(*(puzzle["spec"] for puzzle in puzzles), **other)
    assert [(p.maze.fingerprint, list(p.route), p.labels) for p in again] == [
        (p["fingerprint"], p["solution"], q.labels)
        for p, q in zip(puzzles, mazes_in(built.puzzles), strict=True)
    ]


@pytest.mark.parametrize("seed", [None, 4])
def test_pupils_come_and_go(seed):
    def mazes(*pupils):
        return fingerprints(SMALL | {"seed": seed}, pupils=pupils)

    three = mazes("Sam", "Ada", "Sam")
    assert len(set(three)) == 9
    assert mazes("Ada") == three[3:6]
    assert mazes("Sam", "Sam") == three[:3] + three[6:]


def test_a_pupils_level_overrides_the_sheets():
    puzzles = puzzles_of({"difficulty": "easy"}, pupils=["Ada", {"name": "Ben", "difficulty": 1}])
    assert [puzzle.params.size for puzzle in puzzles] == [(10, 12), (6, 7)]


def test_changes_with_one_seed_give_different_mazes():
    entry, again = {"size": 6, "count": 8}, {"seed": "again"}
    one = fingerprints(entry, changes={3: again})
    three = fingerprints(entry, changes={7: again, 3: again, 8: again})
    assert len(set(three)) == 8
    assert three[:6] == one[:6]


def test_raising_a_count_takes_over_the_later_twins_unless_they_have_a_seed():
    first, later = {"size": 5, "count": 3}, {"size": 5, "count": 2}
    raised, seeded = first | {"count": 5}, later | {"seed": 1}
    before, after = fingerprints(first, later), fingerprints(raised, later)
    assert after[:5] == before
    assert set(after[5:]).isdisjoint(before)
    assert fingerprints(first, seeded)[-2:] == fingerprints(raised, seeded)[-2:]
