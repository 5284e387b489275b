"""Laying words on a board, crossing one another and evenly in each direction."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.shared.word_lists.words import Letters
from puzzlebook.kinds.word_search.engine.board import (
    Board,
    Cells,
    members,
    moved,
    run,
    set_of,
    starts,
)

SPOTS_COMPARED = 3  # for each word, of which the least crowded is taken


class Placer:
    """One attempt at a layout."""

    def __init__(self, board: Board, directions: Sequence[str], rng: Rng) -> None:
        self.letters: dict[int, str] = {}  # by their cells' indexes
        self.crossings = 0
        self._board, self._rng = board, rng
        self._free = board.cells
        self._places: dict[str, Cells] = defaultdict(int)  # of each letter
        self._along: dict[int, Cells] = defaultdict(int)  # the words' cells, by their step's length
        self._uses = Counter({board.steps[name]: 0 for name in directions})

    @property
    def is_even(self) -> bool:
        return max(self._uses.values()) - min(self._uses.values()) <= 1

    def place(self, word: Letters, should_cross: bool, is_packing: bool = False) -> range | None:
        """Its cells, in a direction that is least used. `is_packing` saves room, not looks."""
        steps = self._rng.shuffled(self._uses)
        options = [(step, self._starts(word, step)) for step in steps]
        if should_cross:
            crossing = [(step, cells & self._crossing(word, step)) for step, cells in options]
            options = crossing + options
        options = [(step, cells) for step, cells in options if cells]
        if not options:
            return None
        step, cells = min(options, key=lambda option: self._uses[option[0]])
        spots = list(members(cells))
        runs = [run(self._rng.pick(spots), step, len(word)) for _ in range(SPOTS_COMPARED)]
        chosen = (max if is_packing else min)(runs, key=self._crowding)
        self._write(word, chosen)
        return chosen

    def _starts(self, word: Letters, step: int) -> Cells:
        """Words may cross, but never run along each other."""
        open_cells = ~self._along[abs(step)]
        return starts([(self._free | self._places[letter]) & open_cells for letter in word], step)

    def _crossing(self, word: Letters, step: int) -> Cells:
        shared = (moved(self._places[letter], -i * step) for i, letter in enumerate(word))
        return reduce(or_, shared)

    def _crowding(self, indexes: range) -> int:
        return (self._board.around(set_of(indexes)) & self._board.cells & ~self._free).bit_count()

    def _write(self, word: Letters, indexes: range) -> None:
        cells = set_of(indexes)
        self.crossings += (cells & ~self._free).bit_count()
        self._free &= ~cells
        self._along[abs(indexes.step)] |= cells
        self._uses[indexes.step] += 1
        for index, letter in zip(indexes, word, strict=True):
            self.letters[index] = letter
            self._places[letter] |= 1 << index
