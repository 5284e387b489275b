"""Words that lie within others, as BALL does in BASEBALL.

To be found only once, such a word is not hidden apart: it shares the longer one's cells.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.kinds.shared.word_lists.words import Letters


class Nest(NamedTuple):
    host: Letters
    offsets: range  # of the word's letters in the host; they fall if it reads backward


def nests_of(words: Sequence[Letters]) -> dict[Letters, list[Nest]]:
    """For each word, the longest first, its places in those that lie within no other."""
    nests: dict[Letters, list[Nest]] = {}
    hosts: list[Letters] = []
    for word in sorted(words, key=lambda word: (-len(word), word)):
        nests[word] = [Nest(host, offsets) for host in hosts for offsets in _within(word, host)]
        if not nests[word]:
            hosts.append(word)
    return nests


def _within(word: Letters, host: Letters) -> Iterator[range]:
    text, backward = "".join(host), word[::-1]
    if "".join(word) not in text and "".join(backward) not in text:
        return
    for start in range(len(host) - len(word) + 1):
        offsets = range(start, start + len(word))
        if host[start : offsets.stop] == word:
            yield offsets
        elif host[start : offsets.stop] == backward:
            yield offsets[::-1]
