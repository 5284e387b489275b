"""Where a title may break into lines, and how well each way reads."""

from collections.abc import Iterator
from itertools import combinations, pairwise

MOST_LINES = 4
MOST_WORDS = 14  # a longer title is wrapped like any text
LONGEST_LITTLE_WORD = 3  # letters, as in "of", "the", "und" or "de"
PUNCTUATION = ":!?,.–—"

# How well a break reads, where 1 is neither well nor badly.
AFTER_PUNCTUATION, AFTER_LITTLE_WORD, BESIDE_NUMBER, BEFORE_LITTLE_WORD = 1.2, 0.6, 0.7, 1.05


def title_breaks(title: str) -> Iterator[tuple[list[str], float]]:
    """Each way to break the title, with how well it reads. Its own line breaks overrule all."""
    words = title.split(" ")
    if "\n" in title:
        yield title.split("\n"), 1
    elif len(words) <= MOST_WORDS:
        for count in range(MOST_LINES):
            for cuts in combinations(range(1, len(words)), count):
                yield _lines(words, cuts), _sense(words, cuts)


def _lines(words: list[str], cuts: tuple[int, ...]) -> list[str]:
    return [" ".join(words[start:end]) for start, end in pairwise((0, *cuts, len(words)))]


def _sense(words: list[str], cuts: tuple[int, ...]) -> float:
    sense = 1.0
    for cut in cuts:
        is_first = cut == 1 or words[cut - 2][-1] in PUNCTUATION
        sense *= _sense_of_break(words[cut - 1], words[cut], is_first)
    return sense


def _sense_of_break(before: str, after: str, is_first: bool) -> float:
    if before[-1] in PUNCTUATION:
        return AFTER_PUNCTUATION
    if _is_little(before.lower() if is_first else before):
        return AFTER_LITTLE_WORD
    if after[0].isdigit() or (before.isdigit() and not is_first):
        return BESIDE_NUMBER
    return BEFORE_LITTLE_WORD if _is_little(after) else 1


def _is_little(word: str) -> bool:
    """Whether it belongs with the word after it, as an article or a preposition does."""
    return word == "&" or (word.islower() and len(word) <= LONGEST_LITTLE_WORD)
