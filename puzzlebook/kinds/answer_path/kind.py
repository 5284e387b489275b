"""The answer path as a kind of puzzle. The rest of it is imported when a book has one."""

from collections.abc import Iterator, Sequence

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.answer_path.spec_keys import AnswerPathKeys
from puzzlebook.kinds.interface import Bookwide, EntryItem, HeroAndGoal, Kind, PuzzleSettings, Slot


class AnswerPathKind(Kind[AnswerPathKeys]):
    keys = AnswerPathKeys
    instructions = "answer_path_instructions"
    other_words = ("follow_answers", "code_word")

    def conflicts(
        self, items: Sequence[EntryItem[AnswerPathKeys]], defaults: AnswerPathKeys
    ) -> Iterator[Problem]:
        from puzzlebook.kinds.answer_path.conflicts import path_conflicts

        return (problem for item in items for problem in path_conflicts(item))

    def settle(self, item: EntryItem[AnswerPathKeys], book: Bookwide) -> PuzzleSettings:
        from puzzlebook.kinds.answer_path.settling import settle_path

        return settle_path(item, book)

    def example(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        from puzzlebook.kinds.answer_path.settling import solved_example

        return solved_example(seed, slot)


KIND = AnswerPathKind()
