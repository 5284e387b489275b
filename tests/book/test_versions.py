"""A format version is a table of defaults."""

import json
import re
from pathlib import Path

import pytest

import puzzlebook
from puzzlebook.kinds.interface import VERSIONS
from puzzlebook.spec.values import LATEST_VERSION
from tests.support import (
    CONFIGS,
    built_book,
    fingerprints,
    mistakes,
    page_texts,
    puzzles_of,
    run,
    saved,
    warnings_of,
)


def test_every_version_has_its_table():
    assert list(VERSIONS) == list(range(1, LATEST_VERSION + 1))


@pytest.mark.parametrize(
    ("entry", "first", "second"),
    [
        ({"size": 5}, ("wilson", "square"), ("wilson", "square")),
        ({"difficulty": 1}, ("wilson", "square"), ("winding", "square")),
        ({"difficulty": 1, "algorithm": "wilson"}, ("wilson", "square"), ("wilson", "square")),
        ({"shape": "heart", "size": 6}, ("wilson", "square"), ("wilson", "organic")),
        ({"shape": "heart", "size": 9, "grid": "hex"}, ("wilson", "hex"), ("wilson", "hex")),
        ({"shape": "heart", "size": 9, "weave": True}, ("wilson", "square"), ("wilson", "square")),
    ],
)
def test_the_algorithm_and_the_grid(entry, first, second):
    for book, expected in (({}, first), ({"version": 1}, first), ({"version": 2}, second)):
        [puzzle] = puzzles_of(entry, **book)
        assert (puzzle.params.algorithm, puzzle.params.grid) == expected


def test_a_pupils_level_counts_as_a_difficulty():
    pupils = ["Ada", {"name": "Ben", "difficulty": 1}]
    puzzles = puzzles_of({"size": 5}, pupils=pupils, version=2)
    assert [puzzle.params.algorithm for puzzle in puzzles] == ["wilson", "winding"]


def test_seeds_are_derived_alike():
    entry = {"difficulty": 1, "shape": "heart"}
    spelled_out = entry | {"algorithm": "winding", "grid": "organic"}
    assert fingerprints(entry, version=2) == fingerprints(spelled_out)


@pytest.mark.parametrize(("made_in", "pasted_in"), [(1, 2), (2, 1)])
def test_a_reports_spec_gives_its_maze_in_the_other_version(made_in, pasted_in):
    spec = {"version": made_in, "pages": [{"difficulty": 1, "shape": ["diamond", "none"]}]}
    made = puzzlebook.build(spec, "a.pdf").report()["puzzles"]
    again = fingerprints(*(puzzle["spec"] for puzzle in made), version=pasted_in)
    assert again == [puzzle["fingerprint"] for puzzle in made]


def test_a_list_under_defaults():
    defaults = {"grid": ["hex", "circle", "square"], "size": 4}
    entries = {}, {"count": 3}, {"markers": ["dots", "gaps"], "grid": "triangle"}, {"count": 1}

    def initials(version):
        puzzles = puzzles_of(*entries, defaults=defaults, version=version)
        return "".join(puzzle.params.grid[0] for puzzle in puzzles)

    assert (initials(1), initials(2)) == ("hcs" + "hcs" + "tt" + "h", "h" + "csh" + "tt" + "h")
    [warning] = warnings_of(*entries, defaults=defaults)
    assert "a list under defaults makes this entry 3 mazes; write count: 3" in warning
    assert warnings_of(*entries, defaults=defaults, version=2) == []


def test_titles_and_numbers():
    entry = {"size": 4, "title": ["Lunch", "Level {n}", ""], "caption": "No. {n} {x}"}

    def headings(version):
        built = built_book(entry, version=version, answers=False)
        return [text.splitlines()[:2] for text in page_texts(built.interior_pdf())]

    assert headings(1)[:2] == [["Lunch", "No. {n} {x}"], ["Level {n}", "No. {n} {x}"]]
    first, second, untitled = headings(2)
    assert (first, second) == (["1. Lunch", "No. 1 {x}"], ["Level 2", "No. 2 {x}"])
    assert untitled[0] == "No. 3 {x}"


@pytest.mark.parametrize("line", ["", "version:", "version: 2"])
def test_an_edition_has_the_version_of_its_base(line):
    saved("version: 2\npages: [{difficulty: 1}]", "base.yaml")
    [puzzle] = puzzlebook.build(saved(f"extends: base.yaml\n{line}"), "a.pdf").report()["puzzles"]
    assert puzzle["spec"]["algorithm"] == "winding"


@pytest.mark.parametrize(("base", "own", "kept"), [("", 2, 1), ("version: 2", 1, 2)])
def test_an_edition_may_not_name_another(base, own, kept):
    saved(f"{base}\npages: [{{}}]", "base.yaml")
    [mistake] = mistakes(f"extends: base.yaml\nversion: {own}")
    assert mistake.startswith("book.yaml:2:10: an edition has the version")
    assert f"which is {kept}" in mistake


def test_a_version_that_is_no_number_is_blamed_where_it_stands():
    saved("version: [2]\npages: [{}]", "base.yaml")
    [mistake] = mistakes("extends: base.yaml\nversion: 2")
    assert "base.yaml:1:10: version takes one number" in mistake


def test_a_sheets_seed_carries_its_version():
    def sheet(*flags):
        said = run("sheet", "--difficulty", "1", "--report", "r.json", *flags).stdout
        [puzzle] = json.loads(Path("r.json").read_bytes())["puzzles"]
        return re.search(r"--seed (\S+)", said)[1], puzzle

    seed, fresh = sheet()
    assert (seed[:3], fresh["spec"]["algorithm"]) == ("v2:", "winding")
    assert sheet("--seed", seed) == (seed, fresh)
    assert fingerprints({"difficulty": 1}, seed=seed[3:], version=2) == [fresh["fingerprint"]]
    for old in (seed[3:], "v1:5"):
        assert (
            sheet("--seed", old)[1]["fingerprint"] == fingerprints({"difficulty": 1}, seed=old)[0]
        )


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.name)
def test_the_examples_have_the_latest(path):
    assert f"\nversion: {LATEST_VERSION}" in path.read_text(encoding="utf-8")
