"""Making a word search: layouts are tried until one holds every word and can be filled."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.shared.levels import at_level
from puzzlebook.kinds.shared.word_lists.words import Letters, NoRoomError
from puzzlebook.kinds.word_search.engine.board import Board
from puzzlebook.kinds.word_search.engine.filling import Filler, Grid
from puzzlebook.kinds.word_search.engine.nesting import nests_of
from puzzlebook.kinds.word_search.engine.placing import Placer
from puzzlebook.text.rude_words import RudeWords

# For each level, as shares of the words.
CROSSING = (0.35, 0.45, 0.55, 0.65, 0.75)  # those that look for another to cross
NEAR_MISSES = (0, 0, 0, 0.25, 0.5)  # those whose beginning also lies in the filler

FEWEST_CROSSINGS = 0.2  # for each word, in a good layout
CHOOSY_ATTEMPTS = 16  # after which any layout will do, and words are packed tightly
MOST_PLACINGS = 3000  # of single words, in all the attempts together
MOST_FILLINGS = 40  # layouts that are tried with filler
SHORTEST_NEAR_MISS, LONGEST_NEAR_MISS = 3, 5  # letters


class Request(NamedTuple):
    board: Board
    words: Sequence[Letters]  # each may lie within another once
    directions: Sequence[str]
    level: int  # in hundredths
    message: Letters
    rude: RudeWords


class Hiding(NamedTuple):
    grid: Grid
    runs: dict[Letters, list[int]]  # each word's cells, from its first letter


def hide(request: Request, rng: Rng) -> Hiding:
    """Raises NoRoomError."""
    nests = nests_of(request.words)
    hosts = [word for word in nests if not nests[word]]
    for word in hosts:
        if not any(request.board.holds(len(word), name) for name in request.directions):
            raise NoRoomError(word)
    for placer, runs in islice(_layouts(request, hosts, rng), MOST_FILLINGS):
        for word, places in nests.items():
            for host, offsets in places:
                runs[word] = [runs[host][offset] for offset in offsets]
        _add_near_misses(placer, hosts, request.level, rng)
        filler = Filler(request.board, runs, request.rude, rng)
        if grid := filler.filled(placer.letters, request.message):
            return Hiding(grid, runs)
    raise NoRoomError(None)


def _layouts(
    request: Request, words: list[Letters], rng: Rng
) -> Iterator[tuple[Placer, dict[Letters, list[int]]]]:
    """The good ones first. Raises NoRoomError if there is none at all."""
    crossing, attempts = at_level(CROSSING, request.level), MOST_PLACINGS // len(words)
    left_out: Counter[Letters] = Counter()
    poorer = []
    for attempt in range(attempts):
        is_packing = attempt >= CHOOSY_ATTEMPTS
        placer, runs = Placer(request.board, request.directions, rng), {}
        for word in words:
            if not (cells := placer.place(word, is_packing or rng.random() < crossing, is_packing)):
                left_out[word] += 1
                break
            runs[word] = list(cells)
        else:
            is_good = placer.is_even and placer.crossings >= FEWEST_CROSSINGS * (len(words) - 1)
            if is_good:
                yield placer, runs
            else:
                poorer.append((placer, runs))
        if is_packing:
            yield from sorted(poorer, key=lambda each: (not each[0].is_even, -each[0].crossings))
            poorer.clear()
    if left_out.total() == attempts:
        raise NoRoomError(max(left_out, key=left_out.__getitem__))


def _add_near_misses(placer: Placer, words: list[Letters], level: int, rng: Rng) -> None:
    long = [word for word in words if len(word) > SHORTEST_NEAR_MISS]
    for word in rng.shuffled(long)[: round(at_level(NEAR_MISSES, level) * len(words))]:
        placer.place(word[: min(LONGEST_NEAR_MISS, len(word) - 1)], should_cross=False)
