from itertools import permutations

import pytest

from puzzlebook.art.scene import NAMES as SCENES
from puzzlebook.book.building import build_book
from puzzlebook.book.loading import load
from puzzlebook.kinds.shared.word_lists.topics import bundled_topic, topic_names
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.text.rude_words import RudeWords
from tests.spec.workbooks import xlsx
from tests.support import built_book, mistakes, page_texts, reported, run, saved, warnings_of

WORDS = [("cat", None), ("ice cream", None), ("T-Rex", None)]
CLUED = [("cat", "Soft, and purrs"), ("ice cream", "Cold"), ("T-Rex", "🦖")]


def read(word_list):
    """The words and clues of each topic."""
    entry = {"puzzle": "word-search", "word_list": word_list}
    [keys] = load({"pages": [entry]}, ParseContext()).entries
    return {t.title: [(word.text, word.clue) for word in t.words] for t in keys.word_list}


def words_of(puzzles):
    return [word["word"] for puzzle in puzzles for word in puzzle["words"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\nice cream\nT-Rex", WORDS),
        ("\ufeffWords\r\n cat \r\n\r\nice  cream\r\nT-Rex\r\n", WORDS),
        ("cat, ice cream, T-Rex", WORDS),
        ("cat, ice cream,\nT-Rex", WORDS),
        (
            "cat, Soft, and purrs\nice cream, it is very cold",
            [CLUED[0], ("ice cream", "it is very cold")],
        ),
        ("1. cat\n2) ice cream\n• T-Rex", WORDS),
        ("1,cat\n2,ice cream\n3,T-Rex", WORDS),
        ('cat,"Soft, and purrs"\nice cream,Cold\nT-Rex,🦖', CLUED),
        ("cat\tSoft, and purrs\nice cream\tCold\nT-Rex\t🦖", CLUED),
        ("cat: Soft, and purrs\nice cream - Cold\nT-Rex = 🦖", CLUED),
        ("Week 3;;\nClue;Notes;Answer\nSoft, and purrs;;cat\nCold;x;ice cream\n🦖;;T-Rex", CLUED),
    ],
)
def test_a_list_as_people_save_or_paste_it(text, expected):
    assert read(str(saved(text, "words.csv"))) == read(text) == {None: expected}


def test_a_list_in_the_spec_itself():
    assert read([word for word, _ in WORDS]) == {None: WORDS}
    assert read(dict(CLUED)) == read([{word: clue} for word, clue in CLUED]) == {None: CLUED}


def test_a_workbook():
    rows = enumerate([("Word", "Clue"), *CLUED], 1)
    path = xlsx({f"{at}{n}": text for n, row in rows for at, text in zip("AB", row, strict=True)})
    assert read(str(path)) == {None: CLUED}


def test_a_topic_column_gives_a_titled_puzzle_each():
    saved("topic,word\nPets,cat\n,dog\nFruit,apple\npets,fish\nFruit,pear", "words.csv")
    entry = {"puzzle": "word-search", "word_list": "words.csv"}
    assert words_of(reported(entry)) == ["cat", "dog", "fish", "apple", "pear"]
    book = built_book(entry, version=2)
    assert [text.split("\r")[0] for text in page_texts(book.interior_pdf())[:2]] == [
        "1. Pets",
        "2. Fruit",
    ]
    assert book.notes == ("Read words.csv: 5 words, in 2 topics",)


@pytest.mark.parametrize(
    ("word_list", "message"),
    [
        ("oceen", 'did you mean "ocean"?'),
        ("zzz", "give words with commas between, a file, or one of"),
        ("missing.csv", "there is no such file"),
        ([], "there are no words in this list"),
        (["cat", "a"], '"a" has 1 letter; a word has 2 to 40'),
        (["cat", "🐱"], "has 0 letters"),
        ("aa,bb,cc\ndd,ee,ff", "it cannot be told which of these 3 columns are words"),
        ({"cat": ["a", "b"], "dog": "x"}, 'the clue for "cat" must be one text'),
        ({"cat": "gone.png", "dog": "x"}, 'a clue cannot be "gone.png"'),
        ([f"word{n}" for n in range(100, 201)], "over the limit of 100 in one puzzle; add pick"),
        (["cat", "猫猫"], "no font has"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_mistakes(word_list, message):
    [said] = mistakes({"pages": [{"puzzle": "word-search", "word_list": word_list}]})
    assert message in said


def test_a_second_column_that_may_be_words_is_warned_of():
    [warning] = warnings_of({"puzzle": "word-search", "word_list": "cat,dog\ncow,pig"})
    assert '"dog" was read as a clue to "cat"' in warning


def test_a_word_listed_twice_is_warned_of():
    [warning] = warnings_of({"puzzle": "word-search", "word_list": ["cat", "dog", "Cat"]})
    assert '"Cat" is listed twice' in warning


def test_english_words_are_not_put_in_another_language_unasked():
    [said] = mistakes({"language": "fr", "pages": [{"puzzle": "crossword"}]})
    assert "the bundled words are English" in said


def test_an_edition_replaces_a_list_whole():
    saved("defaults: {word_list: {cat: a, tea: b}}\npages: [{puzzle: crossword}]", "base.yaml")
    spec = saved("extends: base.yaml\ndefaults: {word_list: {gato: a, té: b}}")
    [puzzle] = build_book(spec, ParseContext()).puzzles.values()
    assert puzzle.as_entry()["word_list"] == {"gato": "a", "té": "b"}


def test_no_word_repeats_until_its_list_runs_out():
    size = len(bundled_topic("ocean").words)
    entries = [
        {"puzzle": kind, "word_list": "ocean", "pick": 8} for kind in ("word-search", "crossword")
    ]
    words = words_of(reported(*entries * (size // 16), answers=False))
    assert len(set(words)) == len(words) == size


def test_the_bundled_topics():
    assert len(topic_names()) >= 30
    assert set(SCENES) <= set(topic_names())
    assert "model-written" in run("list", "topics").output
    rude = RudeWords.of("en")
    for words in (bundled_topic(name).words for name in topic_names()):
        assert len(words) >= 30
        assert not any(any(rude.find(word.letters)) for word in words)
        for one, other in permutations((word.spelling for word in words), 2):
            assert one not in other and one[::-1] not in other


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("noun, verb, word, title", ["noun", "verb", "word", "title"]),
        ("1776, 1812, war", ["1776", "1812", "war"]),
        ("1066\n1492\n1776", ["1066", "1492", "1776"]),
    ],
)
def test_no_word_is_taken_for_a_heading_or_a_row_number(text, words):
    assert words_of(reported({"puzzle": "word-search", "word_list": text})) == words


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Week three\n1. cat\n2. dog", '"Week three" is passed over'),
        ("fox,sly\nword,clue\ncat,purrs\ndog,barks", '"fox, sly" is passed over'),
        ("Boston\nWashington, D.C.\nDenver", '"D.C." was read as a clue to "Washington"'),
    ],
)
def test_nothing_is_left_out_in_silence(text, warning):
    [said] = warnings_of({"puzzle": "word-search", "word_list": text})
    assert warning in said
