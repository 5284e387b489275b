"""The letters round the words, which repeat none of them and spell nothing rude."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.shared.word_lists.words import Letters
from puzzlebook.kinds.word_search.engine.board import Board, Cells
from puzzlebook.text.rude_words import RudeWords

# One of each joins the words' own letters, if they are of that alphabet, so that few words will do.
COMMON_LETTERS = ("AEIOUBDHLMNPRST", "АЕИОУВДКЛМНПРСТ", "ΑΕΗΙΟΥΚΛΜΝΠΡΣΤ", "0123456789")
MOST_ROUNDS = 40  # of drawing again the letters that are at fault

Grid = dict[int, str]  # the letters, by their cells' indexes


def letter_pool(words: Sequence[Letters]) -> list[str]:
    """Letters to draw from, as frequent as they are in the words."""
    own = [letter for word in words for letter in word]
    alphabets = (letters for letters in COMMON_LETTERS if set(letters) & set(own))
    return own + [letter for letters in alphabets for letter in letters]


class Filler:
    def __init__(
        self, board: Board, hidden: Mapping[Letters, Sequence[int]], rude: RudeWords, rng: Rng
    ) -> None:
        self._board, self._rude, self._rng = board, rude, rng
        self._hidden = {word: frozenset(indexes) for word, indexes in hidden.items()}
        self._pool = letter_pool(list(hidden))

    def filled(self, letters: Grid, message: Letters) -> Grid | None:
        """The letters, then the message in the first free cells, then filler. None if none will do.

        Any of the letters that belong to no word are near misses, and may be drawn again.
        """
        in_words = frozenset[int]().union(*self._hidden.values())
        free = [index for index in self._board.indexes if index not in in_words]
        if len(free) < len(message):
            return None
        written = dict(zip(free, message, strict=False))
        filler = set(free[len(message) :])
        grid = {index: self._rng.pick(self._pool) for index in free} | letters | written
        own = [*self._hidden.values(), frozenset(written)]
        for _ in range(MOST_ROUNDS):
            faults = [*self._repeats(grid), *self._rude_stretches(grid, own)]
            if not faults:
                return grid
            for fault in faults:
                if not (choices := sorted(fault & filler)):
                    return None
                grid[self._rng.pick(choices)] = self._rng.pick(self._pool)
        return None

    def _repeats(self, grid: Grid) -> Iterator[frozenset[int]]:
        places = places_in(grid)
        for word, cells in self._hidden.items():
            yield from sorted(self._board.occurrences(word, places) - {cells}, key=sorted)

    def _rude_stretches(self, grid: Grid, own: list[frozenset[int]]) -> Iterator[frozenset[int]]:
        """But for any within one of the user's own words."""
        for line in self._board.lines:
            for stretch in self._rude.find([grid[index] for index in line]):
                cells = frozenset(line[stretch])
                if not any(cells <= word for word in own):
                    yield cells


def places_in(grid: Grid) -> dict[str, Cells]:
    """The cells of each letter."""
    places: dict[str, Cells] = defaultdict(int)
    for index, letter in grid.items():
        places[letter] |= 1 << index
    return places
