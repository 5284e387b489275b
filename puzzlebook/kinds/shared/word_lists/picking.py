"""Which words a puzzle gets, so that none comes again before its list runs out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from puzzlebook.core.errors import Problem
from puzzlebook.core.wording import counted
from puzzlebook.kinds.interface import Dealer, EntryItem
from puzzlebook.kinds.shared.spec_keys import size_along
from puzzlebook.kinds.shared.word_lists.spec_keys import ALL_WORDS, WordListKeys
from puzzlebook.kinds.shared.word_lists.topics import TOPICS_LANGUAGE, bundled_topic, topic_names
from puzzlebook.kinds.shared.word_lists.words import (
    LONGEST_SIDE,
    LONGEST_WORD,
    MOST_WORDS,
    Topic,
    Word,
)

Keys = TypeVar("Keys", bound=WordListKeys)

LIKED_LENGTHS = (5, 7, 10, 12, 12)  # for each level


class Wants(NamedTuple):
    """What a puzzle asks of the words that are picked for it."""

    number: int  # of a bundled topic's, unless its entry says
    liked_length: int  # words up to so long are taken first
    go_together: Callable[[Sequence[Word]], bool]  # asked as each is added to those before
    longest: int = LONGEST_WORD  # a bundled word that is longer is passed over


def picked(item: EntryItem[Keys], dealer: Dealer, wants: Wants) -> tuple[Topic, tuple[Word, ...]]:
    """The puzzle's topic, and those of its words that it gets, in their list's order."""
    topic = item.turn_of(item.keys.word_list) or bundled_topic(dealer.offered(topic_names())[0])
    count = item.keys.pick or (wants.number if topic.is_bundled else ALL_WORDS)
    words = topic.words
    if count < len(words):
        short = [word for word in words if len(word.letters) <= wants.longest]
        pool = short if topic.is_bundled and len(short) >= count else words
        chosen = _dealt(pool, count, dealer, wants)
        words = tuple(word for word in words if word in chosen)
    dealer.take([topic.list_heading.lower(), *(word.spelling for word in words)])
    return topic, words


def list_conflicts(item: EntryItem[Keys]) -> Iterator[Problem]:
    keys, topic = item.keys, item.turn_of(item.keys.word_list)
    if not keys.gives("word_list") and item.language != TOPICS_LANGUAGE:
        advice = "give your own with word_list, or write word_list: topics for English ones"
        yield Problem(keys.place(), f"the bundled words are English; {advice}")
    if topic and min(keys.pick or ALL_WORDS, len(topic.words)) > MOST_WORDS:
        size = counted(len(topic.words), "word")
        message = f"{size} are over the limit of {MOST_WORDS} in one puzzle; add pick: 20"
        yield Problem(keys.place("pick", "word_list"), message)
    if keys.size and max(size_along(item, keys.size)) > LONGEST_SIDE:
        message = f"this {keys.noun} is over the limit of {LONGEST_SIDE} cells a side"
        yield Problem(keys.place("size"), f"{message}; make it smaller")


def _dealt(pool: Sequence[Word], count: int, dealer: Dealer, wants: Wants) -> list[Word]:
    """The least used that go together. If too few do, others are added, for an error to name."""
    by_spelling = {word.spelling: word for word in pool}
    liked = (word.spelling for word in pool if len(word.letters) <= wants.liked_length)
    waiting = [by_spelling[spelling] for spelling in dealer.offered(by_spelling, liked)]
    chosen: list[Word] = []
    while len(chosen) < count:
        word = next((word for word in waiting if wants.go_together([*chosen, word])), waiting[0])
        waiting.remove(word)
        chosen.append(word)
    return chosen


def example_words(built_in: Mapping[str, str]) -> tuple[Word, ...]:
    return tuple(map(Word, built_in["example_words"].split()))
