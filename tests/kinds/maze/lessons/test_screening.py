from collections import Counter
from unittest import mock

import pytest

from puzzlebook.book.generating import make_puzzles
from puzzlebook.book.loading import load
from puzzlebook.book.planning import plan_copies, plans_of
from puzzlebook.kinds.maze.lessons.screening import NO_LETTER, LabelScreen
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.text.words import LANGUAGES, built_in
from tests.proofreader import bare, listed, rude_words_in
from tests.support import GRIDS, mistakes, reached, warnings_of

WORDS = {
    "en": "ship", "es": "niño", "fr": "ÉCOLE", "de": "Straße", "it": "città", "pt": "maçã",
    "nl": "fiets", "pl": "SZKOŁA", "lt": "katė", "uk": "їжак", "sr": "ШКОЛА",
}  # fmt: skip
SMALL = [
    *({"grid": grid, "size": 4 if grid == "circle" else 6} for grid in GRIDS),
    {"weave": True, "size": 6},
]


def sheets(*entries, **book):
    """Each puzzle as the report has it."""
    spec = load({"pages": entries, **book}, ParseContext())
    puzzles, failures = make_puzzles(plans_of(*plan_copies(spec, {})))
    assert not failures
    return [{"spec": puzzle.as_entry(), **puzzle.describe()} for puzzle in puzzles.values()]


def unscreened(*entries, **book):
    with mock.patch.object(LabelScreen, "cleaned", lambda _, labels: labels):
        return sheets(*entries, **book)


def spelling(word, count, **keys):
    return {"lesson": {"spell": word}, "count": count, **keys}


def assert_only_the_route_spells(sheet):
    labels, route = dict(sheet["labels"]), sheet["solution"]
    word = list(sheet["spec"]["lesson"]["spell"])
    assert [labels[cell] for cell in route if cell in labels] == word
    branches = [link for link in sheet["passages"] if not set(link) <= set(route)]
    for cell in route:
        word = word[1:] if cell in labels else word
        assert word[:1] not in ([labels.get(n)] for n in reached(branches, cell) if n != cell)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.long
def test_only_decoys_at_fault_change_and_no_rude_word_is_left(language):
    entries = [spelling(WORDS[language], 31, **keys) for keys in SMALL]
    before, after = unscreened(*entries, language=language), sheets(*entries, language=language)
    pairs = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    assert pairs
    assert [sheet["spec"] for sheet in after if rude_words_in(sheet, language)] == []
    for old, new in pairs:
        assert old | {"labels": new["labels"]} == new
        assert_only_the_route_spells(new)
        for was, now in zip(old["labels"], new["labels"], strict=True):
            if was != now:
                assert now[1].isalpha()
                assert is_at_fault(was, old, language)


def is_at_fault(label, sheet, language):
    """Whether some rude word on the sheet holds this label's letter."""
    return any(bare(label[1]) in word for word in rude_words_in(sheet, language))


def test_a_class_set_of_phonics():
    entry = {"per_page": 4, "lesson": {"spell": ["ship", "shut", "shop", "fish"]}}
    pupils = [f"Pupil {number}" for number in range(28)]
    assert any(rude_words_in(sheet, "en") for sheet in unscreened(entry, pupils=pupils))
    assert not any(rude_words_in(sheet, "en") for sheet in sheets(entry, pupils=pupils))


def test_the_words_own_letters_are_parted_where_they_line_up_rudely():
    entries = [spelling(word, 60, grid="circle", size=3) for word in ("TINT", "STATISTICS")]
    remedies = Counter()
    for old, new in zip(unscreened(*entries), sheets(*entries), strict=True):
        assert not rude_words_in(new, "en")
        assert_only_the_route_spells(new)
        was, now = dict(old["labels"]).keys(), dict(new["labels"]).keys()
        if old["passages"] != new["passages"]:
            remedies["another maze"] += 1
        elif was != now:
            remedies["a new decoy" if was < now else "a letter moved"] += 1
    assert remedies.keys() == {"another maze", "a new decoy", "a letter moved"}


def test_a_word_that_is_rude_backwards_keeps_its_mazes():
    word = next(word for word in listed("en") if word.startswith("tw"))
    entry = spelling(word[::-1], 20, size=5)
    for old, new in zip(unscreened(entry), sheets(entry), strict=True):
        assert old["passages"] == new["passages"]
        assert rude_words_in(new, "en") == {word}
        assert_only_the_route_spells(new)


def test_a_decoy_is_a_dot_where_no_letter_will_do():
    made = sheets(spelling("XY", 5, size=8))
    assert not any(rude_words_in(sheet, "en") for sheet in made)
    assert NO_LETTER in {text for sheet in made for _, text in sheet["labels"]}


def test_the_language_changes_only_labels_and_travels_with_the_reports_spec():
    entry = spelling("pato", 20, size=8)
    english, spanish = sheets(entry), sheets(entry, language="Spanish")
    assert [s["passages"] for s in english] == [s["passages"] for s in spanish]
    assert [s["labels"] for s in english] != [s["labels"] for s in spanish]
    assert sheets(entry | {"language": "es"}, language="de") == spanish
    assert sheets(*(sheet["spec"] for sheet in spanish)) == spanish
    assert sheets(*(sheet["spec"] for sheet in english), language="es") == english


def test_a_book_in_a_language_of_its_own_is_screened_for_english():
    entry = spelling("ship", 10, size=8)
    assert sheets(entry, language="no", words=built_in("en")) == sheets(entry)


def test_a_misplaced_or_unknown_language_is_named():
    assert "belongs to the whole book" in mistakes({"defaults": {"language": "es"}, "pages": {}})[0]
    assert "choose de, en" in mistakes({"pages": spelling("CAT", 1, language="Germn")})[0]
    assert "to translate the book" in warnings_of({"size": 4, "language": "es"})[0]
    assert not warnings_of(spelling("CAT", 1, size=5, language="es"))
