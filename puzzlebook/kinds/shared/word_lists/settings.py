"""What the settings of every word puzzle have in common."""

from abc import ABC
from dataclasses import dataclass, replace
from typing import Self

from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Size
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.interface import PuzzleSettings, SizeFault, Slot
from puzzlebook.kinds.shared.remedies import more_room
from puzzlebook.kinds.shared.word_lists.words import LONGEST_SIDE, Letters, Topic, Word

TALL = 1.25  # rows for each column


@dataclass(frozen=True)
class WordGridParams:
    words: tuple[Word, ...]
    size: Size
    level: int | None  # in hundredths

    @property
    def written_size(self) -> str:
        return self.size.written

    def word_of(self, letters: Letters) -> Word:
        return next(word for word in self.words if word.letters == letters)


@dataclass(frozen=True, eq=False)
class WordGridSettings(PuzzleSettings, ABC):
    params: WordGridParams
    topic: Topic  # that its words are picked from

    @property
    def title(self) -> str | None:
        return self.topic.puzzle_title

    @property
    def cells(self) -> int:
        return self.params.size.cells

    @property
    def level(self) -> int | None:
        return self.params.level

    @property
    def written_size(self) -> str:
        return self.params.written_size

    @property
    def size_place(self) -> SourcePlace:
        return self.keys.place("size", "word_list", "per_page", "difficulty")

    def misfit(self, slot: Slot) -> SizeFault:
        remedy = f"pick fewer words, or {more_room(self.keys, slot)}"
        return SizeFault("gives cells that are too small, beside its list", remedy)

    def no_room_for(self, letters: Letters) -> SizeFault:
        cause = f"has no room for {quoted(self.params.word_of(letters).text)}"
        return SizeFault(cause, "remove that word, pick fewer words, or use larger paper")

    def other_sizes(self, slot: Slot) -> list[Size]:
        """Those that differ as much each way, the nearest first, and then taller ones."""
        columns, rows = self.params.size
        changes = sorted(range(-LONGEST_SIDE, LONGEST_SIDE + 1), key=abs)
        even = [Size(columns + change, rows + change) for change in changes]
        tall = [Size(size.columns, round(TALL * size.columns)) for size in even]
        return [size for size in even + tall if min(size) >= 2 and max(size) <= LONGEST_SIDE]

    def resized(self, size: Size) -> Self:
        """If the user gave this size, other words might be picked: it must hold the longest."""
        words = self.params.words
        if self.is_size_given and len(words) < len(self.topic.words):
            words = self.topic.longest(len(words))
        return replace(self, params=replace(self.params, size=size, words=words))
