"""The dot-to-dot as a kind of puzzle. The rest of it is imported when a book has one."""

from collections.abc import Iterator, Sequence

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.dot_to_dot.spec_keys import DotToDotKeys
from puzzlebook.kinds.interface import (
    Bookwide,
    EntryItem,
    Flag,
    HeroAndGoal,
    Kind,
    PuzzleSettings,
    Slot,
)


class DotToDotKind(Kind[DotToDotKeys]):
    keys = DotToDotKeys
    instructions = "dot_to_dot_instructions"
    other_words = ("join_dots",)
    flags = (
        Flag("dots", "How many a dot-to-dot has."),
        Flag("labels", "A dot-to-dot's: numbers, letters, or a step such as 2."),
    )

    def conflicts(
        self, items: Sequence[EntryItem[DotToDotKeys]], defaults: DotToDotKeys
    ) -> Iterator[Problem]:
        from puzzlebook.kinds.dot_to_dot.settling import label_conflicts

        return (problem for item in items for problem in label_conflicts(item))

    def settle(self, item: EntryItem[DotToDotKeys], book: Bookwide) -> PuzzleSettings:
        from puzzlebook.kinds.dot_to_dot.settling import settle_dots

        return settle_dots(item, book)

    def example(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        from puzzlebook.kinds.dot_to_dot.settling import solved_example

        return solved_example(seed, slot)


KIND = DotToDotKind()
