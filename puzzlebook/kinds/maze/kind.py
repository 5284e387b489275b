"""The maze as a kind of puzzle."""

from collections.abc import Iterator, Sequence

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.errors import Problem
from puzzlebook.kinds.interface import Bookwide, EntryItem, HeroAndGoal, Kind, Slot
from puzzlebook.kinds.maze.conflicts import maze_conflicts
from puzzlebook.kinds.maze.controls import FLAGS, maze_choices
from puzzlebook.kinds.maze.ornaments import MazeOrnaments, solved_example
from puzzlebook.kinds.maze.settings import MazeSettings
from puzzlebook.kinds.maze.settling import settle_maze
from puzzlebook.kinds.maze.spec_keys import MazeKeys


class MazeKind(Kind[MazeKeys]):
    keys = MazeKeys
    instructions = "instructions"
    optional_words = ("reveal", "count_between", "quiz_letters", "follow", "follow_first")
    flags = FLAGS

    @property
    def ornaments(self) -> MazeOrnaments:
        return MazeOrnaments(self.example)

    def choices(self) -> dict[str, dict[str, str]]:
        return maze_choices()

    def conflicts(
        self, items: Sequence[EntryItem[MazeKeys]], defaults: MazeKeys
    ) -> Iterator[Problem]:
        return maze_conflicts(items, defaults)

    def settle(self, item: EntryItem[MazeKeys], book: Bookwide) -> MazeSettings:
        return settle_maze(item, book.paper, book.words)

    def example(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        return solved_example(seed, characters, slot)


KIND = MazeKind()
