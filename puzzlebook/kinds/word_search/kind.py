"""The word search as a kind of puzzle. The rest of it is imported when a book has one."""

from collections.abc import Iterator, Sequence

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.interface import (
    Bookwide,
    EntryItem,
    Flag,
    HeroAndGoal,
    Kind,
    PuzzleSettings,
    Slot,
)
from puzzlebook.kinds.shared.word_lists.spec_keys import WORD_LIST_FLAGS
from puzzlebook.kinds.word_search.spec_keys import DIRECTION, WordSearchKeys


class WordSearchKind(Kind[WordSearchKeys]):
    keys = WordSearchKeys
    instructions = "word_search_instructions"
    other_words = ("find_words", "find_message", "example_words")
    flags = (
        *WORD_LIST_FLAGS,
        Flag("directions", "Those of a word search: right,down."),
        Flag("message", "Spelled by a word search's unused letters."),
        Flag("case", "upper or lower, for a word search's letters."),
    )

    def choices(self) -> dict[str, dict[str, str]]:
        from puzzlebook.kinds.shared.word_lists.topics import topic_notes

        return {"topics": topic_notes(), "directions": dict.fromkeys(DIRECTION.names, "")}

    def conflicts(
        self, items: Sequence[EntryItem[WordSearchKeys]], defaults: WordSearchKeys
    ) -> Iterator[Problem]:
        from puzzlebook.kinds.shared.word_lists.picking import list_conflicts

        return (problem for item in items for problem in list_conflicts(item))

    def settle(self, item: EntryItem[WordSearchKeys], book: Bookwide) -> PuzzleSettings:
        from puzzlebook.kinds.word_search.settling import settle_search

        return settle_search(item, book)

    def example(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        from puzzlebook.kinds.word_search.settling import solved_example

        return solved_example(seed, slot)


KIND = WordSearchKind()
