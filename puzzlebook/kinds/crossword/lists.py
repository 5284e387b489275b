"""What is printed beside a crossword: its clues, or the words of a fill-in."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import ceil

from puzzlebook.canvas.pictures import Picture
from puzzlebook.kinds.crossword.engine.grid import CrosswordGrid
from puzzlebook.kinds.crossword.params import CrosswordParams
from puzzlebook.kinds.shared.list_panels import ListItem, Section
from puzzlebook.kinds.shared.word_lists.words import Word
from puzzlebook.text.rude_words import plain
from puzzlebook.text.typeface import is_emoji

FULLER_HALF = 0.55  # the share of the clues that is reckoned with on one side


def sections_of(
    params: CrosswordParams, grid: CrosswordGrid, heading: str, built_in: Mapping[str, str]
) -> list[Section]:
    if not params.has_clues:
        return [_by_length(params.words, heading, built_in)]
    return [
        Section(
            built_in["across" if is_across else "down"],
            tuple(_clue(answer.number, params.word_of(answer.letters)) for answer in answers),
        )
        for is_across, answers in groupby(grid.answers, key=lambda answer: answer.is_across)
    ]


def likely_sections(
    params: CrosswordParams, heading: str, built_in: Mapping[str, str]
) -> list[Section]:
    """Sections that take about as much room, before it is known which words run which way."""
    if not params.has_clues:
        return [_by_length(params.words, heading, built_in)]
    words = sorted(params.words, key=lambda word: -len(word.written_clue or ""))
    mixed = words[::2] + words[1::2]
    items = tuple(_clue(len(words), word) for word in mixed[: ceil(FULLER_HALF * len(words))])
    return [Section(built_in[way], items) for way in ("across", "down")]


def alphabetical(words: Iterable[Word]) -> list[Word]:
    return sorted(words, key=lambda word: plain(word.text))


def _clue(number: int, word: Word) -> ListItem:
    assert word.clue
    if isinstance(word.clue, Picture) or is_emoji(word.clue):
        return ListItem(label=str(number), picture=word.clue)
    return ListItem(word.clue, str(number))


def _by_length(words: Sequence[Word], heading: str, built_in: Mapping[str, str]) -> Section:
    """The first word of each length has that length over it."""
    items = []
    by_length = sorted(alphabetical(words), key=lambda word: len(word.letters))
    for length, (first, *others) in groupby(by_length, key=lambda word: len(word.letters)):
        subheading = built_in["word_length"].replace("{n}", str(length))
        items += [
            ListItem(first.text, subheading=subheading),
            *(ListItem(word.text) for word in others),
        ]
    return Section(heading, tuple(items))
