"""One attempt at joining words: each in turn goes where it crosses most and spreads least."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.shared.cell_grids import Cell
from puzzlebook.kinds.shared.word_lists.words import Letters

ACROSS, DOWN = (0, 1), (1, 0)

CROSSING_WORTH = 0.25  # the share by which a box may grow, for one more crossing
RANDOM_WORTH = 0.15  # the most that chance adds to it, so that a few words give many grids
OBLONG_COST = 0.4  # cells of area, for each squared cell by which its sides differ
LOOSENED = 0.1  # the share of the inner words that a reworking takes out
DISORDER = 3  # letters that are added at random to the words' lengths, which order them


class Spot(NamedTuple):
    """Where a word lies."""

    row: int
    column: int
    step: tuple[int, int]

    def cells(self, length: int) -> list[Cell]:
        down, across = self.step
        return [(self.row + i * down, self.column + i * across) for i in range(length)]


class Extent(NamedTuple):
    """The outermost rows and columns that are used."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def of(cls, spot: Spot, length: int) -> "Extent":
        row, column, (down, across) = spot
        return cls(row, column, row + down * (length - 1), column + across * (length - 1))

    @property
    def size(self) -> Size:
        return Size(self.right - self.left + 1, self.bottom - self.top + 1)

    def union(self, other: "Extent") -> "Extent":
        top, left, bottom, right = other
        return Extent(
            min(self.top, top),
            min(self.left, left),
            max(self.bottom, bottom),
            max(self.right, right),
        )


class Weave:
    def __init__(self, most: Size) -> None:
        self.spots: dict[Letters, Spot] = {}
        self.letters: dict[Cell, str] = {}
        self.extent = Extent(0, 0, 0, 0)
        self._most = most
        self._open: dict[str, dict[Cell, tuple[int, int]]] = defaultdict(dict)  # ways to cross

    @property
    def density(self) -> float:
        """The share of its box that is filled."""
        columns, rows = self.extent.size
        return len(self.letters) / (columns * rows)

    @property
    def excess(self) -> int:
        """The rows and columns by which it is too large."""
        return self._excess_of(self.extent.size)

    def add_all(self, words: Sequence[Letters], rng: Rng) -> list[Letters]:
        """Returns those that found no place."""
        waiting = sorted(words, key=lambda word: -len(word) - DISORDER * rng.random())
        while waiting:
            left = [word for word in waiting if not self._add(word, rng)]
            if len(left) == len(waiting):
                break
            waiting = left
        return waiting

    def reworked(self, rng: Rng) -> "Weave | None":
        """A weave with the words along one side, and a few others, placed anew, if they can be."""
        side = rng.below(len(self.extent))
        kept = [
            word
            for word, spot in self.spots.items()
            if Extent.of(spot, len(word))[side] != self.extent[side] and rng.random() > LOOSENED
        ]
        other = Weave(self._most)
        while kept and (word := next((w for w in kept if other._holds(w, self.spots[w])), None)):
            other._write(word, self.spots[word])
            kept.remove(word)
        loose = [word for word in self.spots if word not in other.spots]
        return None if other.add_all(loose, rng) else other

    def _excess_of(self, size: Size) -> int:
        return max(0, size.columns - self._most.columns) + max(0, size.rows - self._most.rows)

    def _holds(self, word: Letters, spot: Spot) -> bool:
        return not self.spots or bool(self._crossings(word, spot))

    def _add(self, word: Letters, rng: Rng) -> bool:
        costs = []
        for spot in self._offers(word):
            if (crossings := self._crossings(word, spot)) is None:
                continue
            columns, rows = size = self._extent_with(word, spot).size
            area = columns * rows + OBLONG_COST * (columns - rows) ** 2
            worth = 1 + CROSSING_WORTH * crossings + RANDOM_WORTH * rng.random()
            costs.append((self._excess_of(size), area / worth, spot))
        if costs:
            self._write(word, min(costs)[-1])
        return bool(costs)

    def _offers(self, word: Letters) -> Iterator[Spot]:
        if not self.spots:
            yield from (Spot(0, 0, step) for step in (ACROSS, DOWN))
        for index, letter in enumerate(word):
            for (row, column), (down, across) in self._open[letter].items():
                yield Spot(row - index * down, column - index * across, (down, across))

    def _crossings(self, word: Letters, spot: Spot) -> int | None:
        """None if the word would clash with another, run into one, or lie alongside one."""
        letters, (row, column, (down, across)) = self.letters, spot
        if (row - down, column - across) in letters:
            return None
        crossings = 0
        for letter in word:
            if (row, column) in letters:
                if self._open[letter].get((row, column)) != spot.step:
                    return None
                crossings += 1
            elif (row - across, column - down) in letters or (
                row + across,
                column + down,
            ) in letters:
                return None
            row, column = row + down, column + across
        return None if (row, column) in letters else crossings

    def _extent_with(self, word: Letters, spot: Spot) -> Extent:
        own = Extent.of(spot, len(word))
        return self.extent.union(own) if self.spots else own

    def _write(self, word: Letters, spot: Spot) -> None:
        self.extent = self._extent_with(word, spot)
        self.spots[word] = spot
        for cell, letter in zip(spot.cells(len(word)), word, strict=True):
            if cell in self.letters:
                del self._open[letter][cell]
            else:
                self._open[letter][cell] = DOWN if spot.step == ACROSS else ACROSS
            self.letters[cell] = letter
