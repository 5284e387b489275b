"""A word of a puzzle, and a list of them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from puzzlebook.canvas.pictures import Icon, file_or_text
from puzzlebook.core.errors import SourcePlace
from puzzlebook.text.scripts import runs_right_to_left

Letters = tuple[str, ...]  # in capitals, one for each cell

SHORTEST_WORD, LONGEST_WORD = 2, 40  # letters
MOST_WORDS = 100  # in one puzzle
LONGEST_SIDE = 60  # of its grid, in cells
APOSTROPHES = re.compile("[ʹʻʼ]")  # those that Unicode counts as letters


@dataclass(frozen=True)
class Word:
    text: str  # as typed
    clue: Icon | None = None  # a text, an emoji or a picture
    place: SourcePlace = field(default=SourcePlace("word_list"), compare=False)

    @cached_property
    def letters(self) -> Letters:
        return letters_of(self.text)

    @cached_property
    def spelling(self) -> str:
        """The same for words that fill their cells alike."""
        return "".join(self.letters)

    @property
    def written_clue(self) -> str | None:
        return file_or_text(self.clue) if self.clue else None


class Topic(NamedTuple):
    """The words that one puzzle draws from."""

    words: tuple[Word, ...]
    title: str | None = None
    is_bundled: bool = False

    def longest(self, count: int) -> tuple[Word, ...]:
        return tuple(sorted(self.words, key=lambda word: -len(word.letters))[:count])

    @property
    def puzzle_title(self) -> str | None:
        return None if self.is_bundled else self.title

    @property
    def list_heading(self) -> str:
        """A bundled topic is named over its words, and leaves the puzzle's title alone."""
        return self.title if self.title and self.is_bundled else ""


class NoRoomError(Exception):
    def __init__(self, word: Letters | None) -> None:
        """The word that most often found no place, or None if the trouble came after them all."""
        self.word = word


def run_from_the_right(words: Iterable[Word]) -> bool:
    return all(runs_right_to_left(word.text) for word in words)


@lru_cache(maxsize=4096)
def letters_of(text: str) -> Letters:
    """The text's letters and digits, each with its accents. Spaces and signs get no cell."""
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", APOSTROPHES.sub("", text).upper()):
        if character.isalnum():
            letters.append(character)
        elif letters and unicodedata.combining(character):
            letters[-1] += character
    return tuple(letters)
