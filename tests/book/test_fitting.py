"""A size that the program chose is fitted, and a size that it advises works."""

import copy
import random
import re
from itertools import product

import pytest
import yaml

from puzzlebook import SpecError
from puzzlebook.book.building import build_book
from puzzlebook.book.checking import check
from puzzlebook.book.fitting import fit_book
from puzzlebook.book.loading import load
from puzzlebook.book.pages.layout import PageLayout
from puzzlebook.kinds.shared.silhouettes import NAMES
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.values import LEVELS
from tests.support import GRIDS, LESSONS, built_book, mistakes, warnings_of

ADVISED_SIZE = re.compile(r"(?:size: |nearest size that fits is )(\d+(?:x\d+)?)")
PAPERS = ["6x9in", "7x10in", "8.5x8.5in", "letter", "a4", "letter landscape"]
OPTIONAL_ENTRY_KEYS = {
    "lesson": LESSONS,
    "grid": GRIDS,
    "shape": NAMES,
    "walls": ["pipes", "sketch"],
    "markers": ["themes", "dots", "gaps"],
    "finish": ["center", "right", "any"],
}
OPTIONAL_BOOK_KEYS = {"text_size": ["12pt", "14pt"], "layout": ["worksheet"]}


def random_spec(seed):
    """One maze with no size. Each optional key is given one time in three."""
    rng = random.Random(seed)

    def some(keys):
        return {name: rng.choice(values) for name, values in keys.items() if rng.random() < 1 / 3}

    entry = {"difficulty": rng.choice(LEVELS), "per_page": rng.choice([1, 2, 4])}
    book = {"seed": seed, "paper": rng.choice(PAPERS), **some(OPTIONAL_BOOK_KEYS)}
    return book | {"pages": [entry | some(OPTIONAL_ENTRY_KEYS)]}


def with_size(spec, size):
    sized = copy.deepcopy(spec)
    sized["pages"][0]["size"] = size
    return sized


def fitted(spec):
    """The spec's fingerprints and what fitting had to say, or None and the refusal."""
    book = load(spec, ParseContext())
    try:
        found = fit_book(PageLayout(book, book.paper), False)
    except SpecError as error:
        return None, str(error)
    return [p.fingerprint for p in found.puzzles.values()], "\n".join(map(str, found.warnings))


@pytest.mark.parametrize(
    "text",
    [
        "{paper: 6x9in, pages: [{lesson: {count_by: 5}, difficulty: medium}]}",
        "{text_size: 14pt, pages: [{lesson: {count_by: 5}, difficulty: medium}]}",
        "{pages: [{lesson: {spell: RAIN}, difficulty: hard, walls: pipes}]}",
        "{pages: [{lesson: {count_by: 5}, per_page: 4, walls: pipes}]}",
        "{layout: worksheet, pages: [{shape: guitar, per_page: 6, lesson: {collect: 🍎}}]}",
        "{paper: 3x3in, pages: [{difficulty: expert, grid: triangle, count: 2}]}",
        "{pages: [{lesson: {spell: ABCDEFGHIJKLMNOP}, algorithm: sidewinder, difficulty: 1,"
        " start: top-left, finish: top-right}]}",
        "{paper: 6x9in, pupils: [A, B, C], pages: [{lesson: {count_by: 5}, difficulty: hard}]}",
    ],
)
def test_an_omitted_size_is_fitted_and_the_warning_pins_it(text):
    spec = yaml.safe_load(text)
    mazes, warning = fitted(spec)
    [size] = re.findall(r"size: (\S+) pins it", warning)
    assert fitted(with_size(spec, size)) == (mazes, "")
    assert check(build_book(spec, ParseContext()), "book") == []


def test_only_the_entry_that_does_not_fit_is_resized():
    roomy, cramped = {"difficulty": 3}, {"lesson": {"count_by": 5}, "difficulty": 3}
    both, _ = fitted({"paper": "6x9in", "pages": [cramped, roomy]})
    assert (both[1:], "") == fitted({"paper": "6x9in", "pages": [roomy]})


def test_one_maze_of_a_ramp_is_pinned_by_a_change():
    ramp = {"lesson": {"spell": "RAIN"}, "difficulty": "1..5", "count": 3, "walls": "pipes"}
    spec = {"paper": "6x9in", "pages": [ramp]}
    mazes, warning = fitted(spec)
    pin = yaml.safe_load(re.search(r"(changes: .*) pins it", warning)[1])
    assert list(pin["changes"]) == [2]
    assert fitted(spec | pin | {"margin": "0.3in"})[0][:2] == mazes[:2]


def test_the_stars_follow_a_fitted_size():
    [plan] = built_book({"difficulty": 5, "walls": "pipes"}, paper="3x3in", margin="0.6in").puzzles
    assert plan.stars < 5


@pytest.mark.long
def test_under_one_spec_in_a_hundred_is_refused_and_only_where_no_size_would_do():
    specs = [random_spec(seed) for seed in range(1000)]
    outcomes = list(map(fitted, specs))
    refused = [spec for spec, (mazes, _) in zip(specs, outcomes, strict=True) if not mazes]
    assert sum("pins it" in said for _, said in outcomes) > 60
    assert len(refused) < len(specs) / 100
    for spec in refused:
        is_round = spec["pages"][0].get("grid") == "circle"
        sizes = (f"{a}x{b}" for a, b in product(range(2, 9), repeat=2) if a == b or not is_round)
        assert not any(fitted(with_size(spec, size))[0] for size in sizes)


@pytest.mark.long
def test_every_piece_of_size_advice_gives_a_book():
    followed = 0
    for seed in range(60):
        spec = with_size(random_spec(seed), [2, 4, 30, 250][seed % 4])
        spec["pages"][0] |= {"count": 2, "grid": [GRIDS[seed % 5], GRIDS[seed % 3]]}
        mazes, said = fitted(spec)
        if not mazes and (advice := ADVISED_SIZE.search(said)):
            assert fitted(with_size(spec, advice[1]))[0], (spec, said)
            followed += 1
        else:
            assert mazes or "no other size would do" in said
    assert followed > 20


def test_advice_on_a_default_size_suits_every_entry():
    spec = {"defaults": {"size": 200}, "pages": [{}, {"per_page": 9}, {"walls": "pipes"}]}
    [mistake] = mistakes(spec)
    spec["defaults"]["size"] = ADVISED_SIZE.search(mistake)[1]
    assert fitted(spec)[0]


def test_no_size_is_advised_where_none_would_do():
    entry = {"per_page": 9, "lesson": {"quiz": {"ask": "?", "answer": "W" * 20, "wrong": "no"}}}
    for given in ({}, {"size": 6}):
        [mistake] = mistakes({"pages": [entry | given]})
        assert f'no other size would do; shorten "{"W" * 20}", or use larger paper' in mistake


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"shape": "fish", "difficulty": "beginner"}, "really medium, not beginner"),
        ({"lesson": {"count_by": 100}, "difficulty": "expert"}, "really medium, not expert"),
    ],
)
def test_a_maze_that_is_not_of_its_level_is_named(entry, words):
    [warning] = warnings_of(entry)
    assert words in warning


def test_a_shape_that_keeps_its_level_is_not():
    assert warnings_of({"shape": "fish", "difficulty": "medium"}) == []


def test_a_change_that_pins_one_of_several_mazes_says_so():
    ramp = {"lesson": {"count_by": 25}, "difficulty": "easy..expert", "count": 3}
    _, warning = fitted({"paper": "a5", "pages": [ramp]})
    assert "pins it alone, so add that and build again" in warning


def test_a_pinned_size_is_not_advised_away_again():
    entry = {"shape": "guitar", "per_page": 6, "lesson": {"collect": "🍎"}, "size": "7x5"}
    [warning] = warnings_of(entry, layout="worksheet")
    assert warning.endswith("leave out the shape, or use larger paper or fewer to a page")
