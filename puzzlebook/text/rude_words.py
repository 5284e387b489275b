"""Finding rude words among letters that were drawn at random."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path

from puzzlebook.text.words import LANGUAGES

FOLDER = Path(__file__).parent / "rude_words"
ALWAYS_SCREENED = "en"

# Unicode does not count a stroke as an accent. The eye passes over the punctuation.
PLAIN_FORMS = str.maketrans("łđøґ", "ldoг", " -'\N{RIGHT SINGLE QUOTATION MARK}.")


@cache
def plain(text: str) -> str:
    """The text in lower case, without its accents, spaces and the punctuation of a word."""
    parts = unicodedata.normalize("NFD", text.lower())
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(PLAIN_FORMS)


@dataclass(frozen=True)
class RudeWords:
    """The words that a puzzle must not show, forwards or backwards."""

    readings: frozenset[str]  # each in its plain form, both ways round
    parts: frozenset[str]  # every stretch of a listed word, likewise

    @classmethod
    def of(cls, language: str, own_words: Iterable[str] = ()) -> "RudeWords":
        """Those of a built-in language and of English, but for any that an own word holds."""
        own = " ".join(map(plain, own_words))
        words = [word for word in _listed(language) if word not in own]
        return cls(_both_ways(words), _parts(language))

    def find(self, letters: Sequence[str]) -> Iterator[slice]:
        """Each stretch of the letters that reads as a rude word, whatever their case and accents.

        An empty string among them is a gap, which a word runs across.
        """
        forms = [plain(letter) for letter in letters]
        text = "".join(forms)
        indexes = [index for index, form in enumerate(forms) for _ in form]
        for start in range(len(text)):
            for last in range(start, len(text)):
                stretch = text[start : last + 1]
                if not self.is_part(stretch):
                    break
                if self.is_rude(stretch):
                    yield slice(indexes[start], indexes[last] + 1)

    def is_rude(self, text: str) -> bool:
        """Whether the whole of this plain text is a rude word."""
        return text in self.readings

    def is_part(self, text: str) -> bool:
        """Whether this plain text lies within a listed word. If not, a search can stop there."""
        return text in self.parts


def is_rude_anywhere(text: str) -> bool:
    """Whether the whole text is a rude word in any built-in language."""
    return any(plain(text) in _listed(language) for language in LANGUAGES)


@cache
def _listed(language: str) -> frozenset[str]:
    """The plain forms of a language's list and of the English one."""
    files = (FOLDER / f"{name}.txt" for name in (language, ALWAYS_SCREENED))
    return frozenset(plain(word) for file in files for word in file.read_text("utf-8").split())


@cache
def _parts(language: str) -> frozenset[str]:
    return _both_ways(
        word[start:end]
        for word in _listed(language)
        for start, end in combinations(range(len(word) + 1), 2)
    )


def _both_ways(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(reading for text in texts for reading in (text, text[::-1]))
