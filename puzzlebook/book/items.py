"""One puzzle's share of its entry: its turn of each list, and its point on each ramp."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import TypeVar

from puzzlebook.book.entries import Entry, Insert, MarkerKeys
from puzzlebook.book.keys import BookSpec
from puzzlebook.core.geometry import Size
from puzzlebook.kinds.maze.lessons.keys import LessonKeys
from puzzlebook.kinds.shared.silhouettes import Shape

T = TypeVar("T")


@dataclass(frozen=True)
class EntryItem:
    keys: Entry
    index: int  # within the entry
    total: int
    number: int  # as printed

    def changed(self, book: BookSpec) -> "EntryItem":
        change = book.changes.get(self.number)
        return replace(self, keys=self.keys.overlaid(change)) if change else self

    def of(self, options: tuple[T, ...]) -> T:
        return options[self.index % len(options)]

    @property
    def algorithm(self) -> str:
        return self.of(self.keys.algorithm)

    @property
    def grid(self) -> str:
        return self.of(self.keys.grid)

    @property
    def shape(self) -> Shape | None:
        return self.of(self.keys.shape)

    @property
    def markers(self) -> str | MarkerKeys:
        return self.of(self.keys.markers)

    @property
    def lesson(self) -> LessonKeys | None:
        return self.of(self.keys.lesson)

    @property
    def size(self) -> Size | None:
        ramp = self.keys.size
        return Size(*map(self._along, ramp.first, ramp.last)) if ramp else None

    @property
    def level(self) -> int | None:
        ramp = self.keys.difficulty
        return self._along(ramp.first, ramp.last) if ramp else None

    def _along(self, first: int, last: int) -> int:
        steps = max(1, self.total - 1)
        return first + (2 * (last - first) * self.index + steps) // (2 * steps)


def entry_items(book: BookSpec) -> Iterator[EntryItem | Insert]:
    """The book in order, before its `changes`."""
    numbers = count(1)
    for entry in book.entries:
        if isinstance(entry, Entry):
            total = entry.puzzle_count
            yield from (EntryItem(entry, index, total, next(numbers)) for index in range(total))
        else:
            yield entry
