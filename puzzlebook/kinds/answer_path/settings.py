"""An answer path before it is made, as the book sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import Size
from puzzlebook.kinds.answer_path.puzzle import AnswerPath, PathParams
from puzzlebook.kinds.answer_path.spec_keys import LONGEST_SIDE, SHORTEST_SIDE, AnswerPathKeys
from puzzlebook.kinds.interface import GenerationError, PuzzleSettings, SizeFault, Slot
from puzzlebook.kinds.shared.lessons.warnings import look_alikes
from puzzlebook.kinds.shared.remedies import more_room


@dataclass(frozen=True, eq=False)
class PathSettings(PuzzleSettings):
    keys: AnswerPathKeys
    params: PathParams

    @property
    def cells(self) -> int:
        return self.params.size.cells

    @property
    def level(self) -> int | None:
        return self.params.level

    @property
    def pictures(self) -> set[Icon]:
        return self.params.task.pictures

    @property
    def widest_answer(self) -> str:
        return self.params.task.widest_answer(self.params.size)

    @property
    def written_size(self) -> str:
        return self.params.written_size

    def seed_key(self) -> object:
        return {
            "answer-path": self.params.task.seed_key(self.params.size),
            "size": self.params.size,
        }

    def generate(self, seed: str) -> AnswerPath:
        task, size, _, language = self.params
        made = task.make(size, language, seed) if task.suits(size) else None
        if not made:
            cause = f"does not suit a way of {task.steps(size)} steps"
            raise GenerationError(SizeFault(cause, "make the lesson shorter, or use larger paper"))
        return AnswerPath(self.params, seed, *made)

    def roominess(self, slot: Slot) -> float:
        return self.params.task.layout(self.params.size, slot).roominess

    def misfit(self, slot: Slot) -> SizeFault:
        remedy = f"shorten the lesson or its longest text, or {more_room(self.keys, slot)}"
        return SizeFault("gives boxes too small for their text", remedy)

    def slot_warnings(self, slot: Slot) -> Iterator[Problem]:
        task, place = self.params.task, self.keys.place("lesson")
        yield from look_alikes(task.rivals, slot, place)
        yield from (Problem(place, message) for message in task.warnings())

    def other_sizes(self, slot: Slot) -> list[Size]:
        task, sides = self.params.task, range(SHORTEST_SIDE, LONGEST_SIDE + 1)
        suited = filter(task.suits, (Size(*pair) for pair in product(sides, sides)))
        fitting = (size for size in suited if task.layout(size, slot).roominess >= 1)
        return sorted(fitting, key=self._unlikeness)

    def resized(self, size: Size) -> "PathSettings":
        return replace(self, params=self.params._replace(size=size))

    def _unlikeness(self, size: Size) -> int:
        return abs(size.cells - self.cells) + abs(size.columns - size.rows)
