import pytest

from puzzlebook.text.rude_words import FOLDER, RudeWords, plain
from puzzlebook.text.words import LANGUAGES


def lines_of(language):
    return (FOLDER / f"{language}.txt").read_text("utf-8").splitlines()


WORD = next(word for word in lines_of("en") if word.startswith("tw"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_listed_word_is_found_in_any_case_and_either_way(language):
    rude = RudeWords.of(language)
    assert len(lines_of(language)) > 30
    for word in lines_of(language) + lines_of("en"):
        assert word.isalpha() and len(word) >= 3
        for letters in (word, word[::-1], word.replace("ß", "ẞ").upper()):
            assert slice(1, len(word) + 1) in rude.find(["7", *letters, "7"])


def test_accents_make_no_difference():
    assert plain("ŁÓDŹ Ąž-Đé\u0303") == "lodzazde"
    assert list(RudeWords.of("en").find([letter + "\u0301" for letter in WORD])) == [slice(0, 4)]


@pytest.mark.parametrize(("between", "found"), [("", 1), ("-", 1), ("7", 0), ("e", 0)])
def test_a_word_runs_across_gaps_but_not_other_characters(between, found):
    letters = [*WORD[:2], between, *WORD[2:]]
    assert list(RudeWords.of("en").find(letters)) == [slice(0, 5)] * found


def test_only_what_one_own_word_holds_forwards_is_excused():
    assert not list(RudeWords.of("en", ["cat", f"Ó{WORD.upper()}S"]).find(WORD))
    assert list(RudeWords.of("en", [WORD[::-1]]).find(WORD))
    assert list(RudeWords.of("en", [WORD[:2], WORD[2:]]).find(WORD))


def test_another_languages_words_are_not_screened():
    assert [word for word in lines_of("uk") if list(RudeWords.of("en").find(word))] == []


@pytest.mark.parametrize(
    ("language", "harmless"),
    [("en", "flange"), ("es", "martillo"), ("de", "Esel"), ("pt", "mesa"), ("uk", "диплом")],
)
def test_the_sources_harmless_words_are_not_listed(language, harmless):
    assert not list(RudeWords.of(language).find(harmless))
