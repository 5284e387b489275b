"""The crossword as a kind of puzzle. The rest of it is imported when a book has one."""

from collections.abc import Iterator, Sequence

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.crossword.spec_keys import CrosswordKeys
from puzzlebook.kinds.interface import Bookwide, EntryItem, HeroAndGoal, Kind, PuzzleSettings, Slot
from puzzlebook.kinds.shared.word_lists.spec_keys import WORD_LIST_FLAGS


class CrosswordKind(Kind[CrosswordKeys]):
    keys = CrosswordKeys
    instructions = "crossword_instructions"
    other_words = ("solve_clues", "fill_in", "word_length", "across", "down", "example_words")
    flags = WORD_LIST_FLAGS

    def conflicts(
        self, items: Sequence[EntryItem[CrosswordKeys]], defaults: CrosswordKeys
    ) -> Iterator[Problem]:
        from puzzlebook.kinds.crossword.settling import word_conflicts
        from puzzlebook.kinds.shared.word_lists.picking import list_conflicts

        for item in items:
            yield from list_conflicts(item)
            yield from word_conflicts(item)

    def settle(self, item: EntryItem[CrosswordKeys], book: Bookwide) -> PuzzleSettings:
        from puzzlebook.kinds.crossword.settling import settle_crossword

        return settle_crossword(item, book)

    def example(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        from puzzlebook.kinds.crossword.settling import solved_example

        return solved_example(seed, slot)


KIND = CrosswordKind()
