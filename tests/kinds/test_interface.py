"""A second kind works in every command with no edit beyond its registration and its name."""

import json
import subprocess
import sys
from pathlib import Path

from tests.support import fingerprints, page_texts, saved

MIXED = """
title: Both
instructions: true
cover: true
defaults: {size: 5, faces: 4, per_page: 2}
pages:
  - {puzzle: dice-roll, count: 3}
  - {count: 2}
"""


def run_with_dice(*arguments):
    command = [sys.executable, Path(__file__).with_name("dice.py"), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


def test_a_book_of_two_kinds():
    said = run_with_dice("build", saved(MIXED), "-o", "a.pdf", "--report", "a.json")
    assert "Wrote a.pdf: 5 puzzles (3 dice-rolls and 2 mazes)" in said
    assert any("Roll 1" in text and "Count the pips." in text for text in page_texts("a.pdf"))
    assert ["Look closely." in text for text in page_texts("a.pdf")[1:3]] == [True, False]
    assert "Never cross a wall" in " ".join(page_texts("a.pdf")[2].split())
    puzzles = json.loads(Path("a.json").read_text())["puzzles"]
    rolls, mazes = puzzles[:3], puzzles[3:]
    assert len({roll["pips"] for roll in rolls}) == 3
    assert all(roll["spec"]["faces"] == 4 and roll["answer_page"] for roll in rolls)
    assert [maze["fingerprint"] for maze in mazes] == fingerprints({"size": 5, "count": 2})


def test_check_asks_the_kind_for_its_proof():
    run_with_dice("build", saved("pages: [{puzzle: dice-roll, faces: 20, seed: 1}]"), "-o", "a.pdf")
    assert "passes" in run_with_dice("check", "book.yaml", "--pdf", "a.pdf")
    saved("pages: [{puzzle: dice-roll, faces: 20, seed: 3}]")
    assert "in dice-roll 1 there are" in run_with_dice("check", "book.yaml", "--pdf", "a.pdf")


def test_export_names_files_by_their_kind():
    run_with_dice("export", saved("pages: [{puzzle: dice-roll}, {size: 3}]"), "-o", "out")
    names = sorted(path.stem for path in Path("out").iterdir())
    assert names == ["answer-001", "answer-002", "dice-roll-001", "maze-002"]


def test_its_keys_reach_the_schema_and_the_flags():
    assert "faces" in json.loads(run_with_dice("schema"))["$defs"]["DiceRollEntry"]["properties"]
    run_with_dice("sheet", "--puzzle", "dice-roll", "--faces", "3", "--report", "a.json")
    assert json.loads(Path("a.json").read_text())["puzzles"][0]["spec"]["faces"] == 3


def test_a_language_of_ones_own_needs_no_words_for_kinds_that_are_not_used():
    assert "dice-roll" not in run_with_dice("build", saved("language: xx\npages: [{}]"))
    spec = saved("language: xx\npages: [{puzzle: dice-roll}]")
    assert "dice-roll, how_to_roll" in run_with_dice("build", spec)


def test_mistakes_are_located_and_in_the_kinds_own_words():
    spec = "pages: [{puzzle: dice-roll, grid: hex}, {puzzle: dise-roll}]"
    said = run_with_dice("build", saved(spec))
    assert '1:29: unknown key "grid"' in said
    assert 'did you mean "dice-roll"' in said
    said = run_with_dice("build", saved("pages: [{puzzle: dice-roll}]\nchanges: {1: {weave: on}}"))
    assert 'unknown key "weave"; it belongs with puzzle: maze' in said
    for faces, message in ((0, "too few faces"), (99, "too many faces")):
        spec = f"pages: [{{puzzle: dice-roll, faces: {faces}}}]"
        assert run_with_dice("build", saved(spec)).startswith(
            f"book.yaml:1:9: size 1 has {message}"
        )
