import re
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise

import pytest

from puzzlebook.text.rude_words import FOLDER, plain
from puzzlebook.text.words import LANGUAGES, built_in
from tests.kinds.solvers import filled, finds, spelling
from tests.support import mistakes, reported, warnings_of

DIRECTIONS = {1: 2, 2: 3, 3: 4, 4: 6, 5: 8}  # how many each level has


def searches(**keys):
    return reported({"puzzle": "word-search", **keys}, answers=False)


def refusal(**keys):
    [message] = mistakes({"pages": [{"puzzle": "word-search", **keys}]})
    return message


@cache
def at_level(level):
    return searches(difficulty=level, count=8)


def assert_each_is_there_once(puzzle):
    for word in puzzle["words"]:
        cells = list(map(tuple, word["cells"]))
        assert finds(puzzle["rows"], word["word"]) == {frozenset(cells)}
        assert "".join(puzzle["rows"][r][c] for r, c in cells).upper() == spelling(word["word"])


def direction(word):
    (r, c), (next_r, next_c), *_ = word["cells"]
    return next_r - r, next_c - c


def lines_of(rows):
    lines = defaultdict(str)
    for (r, c), letter in filled(rows).items():
        for line in ("row", r), ("column", c), ("rising", r + c), ("falling", r - c):
            lines[line] += plain(letter)
    return " ".join(lines.values())


@pytest.mark.parametrize("level", DIRECTIONS)
def test_words_are_there_once_and_cross_and_spread_evenly(level):
    for puzzle in at_level(level):
        assert_each_is_there_once(puzzle)
        uses = Counter(map(direction, puzzle["words"]))
        assert len(uses) == DIRECTIONS[level]
        assert max(uses.values()) - min(uses.values()) <= 1
        cells = [tuple(cell) for word in puzzle["words"] for cell in word["cells"]]
        assert len(set(cells)) < len(cells)


def test_each_level_scores_higher():
    scores = [sorted(each["score"] for each in at_level(level)) for level in DIRECTIONS]
    assert all(easier[-1] < harder[0] for easier, harder in pairwise(scores))


@pytest.mark.parametrize(
    "words",
    [
        ["level", "noon", "racecar"],
        ["ball", "baseball", "base"],
        ["ice cream", "T-Rex", "o'clock", "R2-D2"],
        ["ab", "ac", "bc"],
        ["Straße", "Käse", "été", "żółw"],
        ["кіт", "собака", "м'яч", "їжак"],
        ["γάτα", "σκύλος", "ψάρι"],
    ],
    ids=str,
)
def test_awkward_words_stay_as_typed_and_are_found_once(words):
    for puzzle in searches(word_list=words, difficulty="1..5", count=5):
        assert [word["word"] for word in puzzle["words"]] == words
        assert_each_is_there_once(puzzle)
        is_latin = {letter < "Ͱ" for letter in filled(puzzle["rows"]).values()}
        assert len(is_latin) == 1


def test_a_word_that_would_be_found_twice_is_named():
    message = refusal(word_list=["ball", "baseball", "football"])
    assert '"ball" could be found 2 times, within "baseball" and "football"' in message


def test_a_word_that_reads_backward_in_another_is_warned_of():
    entry = {"puzzle": "word-search", "word_list": ["star", "rats"], "difficulty": 1}
    assert "lies backward within another word" in warnings_of(entry)[0]


@pytest.mark.parametrize(
    "keys",
    [
        {"word_list": ["cat", "hippopotamus"], "size": 8},
        {"word_list": "ocean", "pick": 30, "size": 9},
        {"word_list": "farm", "pick": 12, "size": 9, "shape": "star"},
    ],
)
def test_a_size_that_is_too_small_names_a_word_and_a_size_that_does(keys):
    size = re.search(r'has no room for "[\w ]+"; size: (\w+) would do', refusal(**keys))[1]
    assert_each_is_there_once(*searches(**keys | {"size": size}))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_rude_word(language):
    files = (FOLDER / f"{name}.txt" for name in (language, "en"))
    listed = {plain(word) for file in files for word in file.read_text("utf-8").split()}
    words = built_in(language)["example_words"].split()
    rude = re.compile("|".join(re.escape(w) + "|" + re.escape(w[::-1]) for w in listed))
    for puzzle in searches(word_list=words, language=language, size=20, count=8):
        assert not rude.findall(lines_of(puzzle["rows"]))


def test_a_rude_stretch_of_an_own_word_is_nowhere_else():
    for puzzle in searches(word_list=["grass", "salsa", "saw"], size=14, count=10):
        assert len(finds(puzzle["rows"], "ass")) == 1


def test_the_unused_letters_spell_the_message():
    for puzzle in searches(word_list="farm", message="Well done, you!", count=3):
        used = {tuple(cell) for word in puzzle["words"] for cell in word["cells"]}
        unused = (letter for cell, letter in filled(puzzle["rows"]).items() if cell not in used)
        assert "".join(unused).startswith("WELLDONEYOU")
        assert_each_is_there_once(puzzle)


@pytest.mark.parametrize("shape", ["heart", "🐟", {"text": "O"}], ids=str)
def test_a_shape_leaves_cells_out(shape):
    [puzzle] = searches(shape=shape, difficulty="easy")
    assert_each_is_there_once(puzzle)
    assert puzzle["rows"][-1][0] == ""


@pytest.mark.parametrize(
    ("typed", "steps"),
    [(["up", "left"], {(-1, 0), (0, -1)}), ("across, diagonal", {(0, 1), (1, 1), (-1, 1)})],
)
def test_directions_are_one_value(typed, steps):
    [puzzle] = searches(directions=typed)
    assert set(map(direction, puzzle["words"])) == steps


def test_case_changes_no_letter():
    [upper], [lower] = searches(), searches(case="lower")
    assert [[letter.lower() for letter in row] for row in upper["rows"]] == lower["rows"]


def test_the_limit_of_its_size():
    assert "over the limit of 60 cells a side" in refusal(size=61)
