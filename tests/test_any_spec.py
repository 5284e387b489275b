"""Any spec, valid or mangled, ends in a book that passes its proof or in a located message."""

import os
import re

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzlebook import SpecError
from puzzlebook.book.building import build_book
from puzzlebook.book.checking import check
from puzzlebook.book.choice_lists import choices
from puzzlebook.book.schema import json_schema
from puzzlebook.spec.nodes import ParseContext
from tests.support import LESSONS, saved

EXAMPLES = int(os.environ.get("PUZZLEBOOK_EXAMPLES", 80))  # raise it for a longer search
LEAST_SHARE_BUILT = 0.7  # of the combinations; about 0.85 build
seeded = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

OFFERED = {kind: st.sampled_from(list(names)) for kind, names in choices().items()}
TEXT = st.text("aWé Ж🐭<&\n-", max_size=40)


def some(**keys):
    """A few of the keys at a time, so that most specs are valid."""
    names = st.lists(st.sampled_from(list(keys)), max_size=5, unique=True)
    return names.flatmap(
        lambda chosen: st.fixed_dictionaries({name: keys[name] for name in chosen})
    )


def one(*values):
    return st.sampled_from(values)


ENTRY = some(
    algorithm=OFFERED["algorithms"],
    grid=OFFERED["grids"],
    shape=OFFERED["shapes"] | one("🐾", {"text": "i j"}),
    start=OFFERED["places"],
    finish=OFFERED["places"],
    markers=OFFERED["markers"] | OFFERED["themes"],
    walls=OFFERED["walls"] | one({"width": "3pt", "color": "orange"}),
    size=st.integers(2, 12) | one("2x30", "30x2", "3..9"),
    per_page=OFFERED["per_page"],
    count=st.integers(1, 3),
    loops=one(1, 50, 100),
    weave=st.booleans(),
    show_solution=st.booleans(),
    lesson=one(*LESSONS),
    title=TEXT,
    caption=TEXT,
    scene=OFFERED["scenes"],
    picture=st.booleans(),
)
INSERT = st.dictionaries(one("chapter", "text"), TEXT, min_size=1) | one({"blank": 1})
BOOK = some(
    **dict.fromkeys(("title", "subtitle", "author", "dedication", "copyright"), TEXT),
    **dict.fromkeys(
        ("contents", "belongs_to", "certificate", "instructions", "cover"), st.just(True)
    ),
    paper=one("a5", "letter landscape", "3x3in", "3x12in", "6x9in", "a3"),
    margin=one("0in", "0.5in", "1.2in"),
    text_size=one("7pt", "18pt", "30pt"),
    language=OFFERED["languages"],
    layout=OFFERED["layouts"],
    printer=one("kdp", "lulu"),
    sides=one("single"),
    version=one(2),
    ink=OFFERED["inks"],
    bleed=st.booleans(),
    footer=TEXT,
    fonts=st.fixed_dictionaries({"heading": OFFERED["fonts"], "body": OFFERED["fonts"]}),
    pupils=st.lists(TEXT, min_size=1, max_size=2),
    answers=one(False, {"per_page": 12}, {"style": "dashed"}),
    seed=st.integers(),
    changes=ENTRY.map(lambda keys: {1: {k: keys[k] for k in keys.keys() - {"count", "per_page"}}}),
)
SPEC = st.builds(
    lambda book, pages: {**book, "defaults": {"difficulty": 1.3}, "pages": pages},
    BOOK,
    st.lists(ENTRY | ENTRY | INSERT, min_size=1, max_size=2),
)

SCHEMA = json_schema()
KEYS = sorted({key for model in (SCHEMA, *SCHEMA["$defs"].values()) for key in model["properties"]})
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.floats()
    | st.text(max_size=6)
    | one("a.png", "."),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(one(*KEYS), inner, max_size=3),
    max_leaves=5,
)


def assert_book_or_message(data):
    """Returns whether it was a book."""
    try:
        built = build_book(saved(data), ParseContext())
    except SpecError as error:
        assert error.problems
        assert all(re.match(r"book\.yaml:\d+:\d+: \S", line) for line in map(str, error.problems))
        return False
    faults = check(built, "book")
    assert [f for f in faults if not re.search("too few|blank pages", f.message)] == []
    return True


def test_any_combination():
    built = []

    @seeded
    @given(SPEC)
    def attempt(spec):
        built.append(assert_book_or_message(yaml.safe_dump(spec, allow_unicode=True)))

    attempt()
    assert sum(built) / len(built) >= LEAST_SHARE_BUILT


@settings(seeded, max_examples=4 * EXAMPLES)
@given(st.data(), JUNK)
@pytest.mark.long
def test_any_value_under_any_key(data, value):
    nests = {
        "Entry": "pages",
        "Change": "changes",
        "PuzzleKeys": "defaults",
        "Cover": "cover",
        "Answers": "answers",
    }
    model = data.draw(one(None, *nests))
    keys = {data.draw(one(*(SCHEMA["$defs"][model] if model else SCHEMA)["properties"])): value}
    keys = {1: keys} if model == "Change" else keys
    assert_book_or_message(
        yaml.safe_dump({"pages": [{"size": 3}]} | ({nests[model]: keys} if model else keys))
    )


CLEAN = b"""title: Fun
defaults: &d {size: 4}
pages:
  - <<: *d
    grid: [hex, circle]
  - text: 'Hi'
"""


@settings(seeded, max_examples=4 * EXAMPLES)
@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 6),
    st.binary(max_size=2) | one(*(bytes([b]) for b in b"\t\n:-[]{}#&*!|>'\"%?,")),
)
def test_any_slip_of_the_fingers(at, removed, typed):
    assert_book_or_message(CLEAN[:at] + typed + CLEAN[at + removed :])
