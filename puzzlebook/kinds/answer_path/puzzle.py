"""A finished answer path, as the book sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.answer_path.drawing.layout import PathLayout
from puzzlebook.kinds.answer_path.engine.board import Board
from puzzlebook.kinds.answer_path.tasks import Task
from puzzlebook.kinds.interface import DrawnPuzzle, Puzzle, Slot
from puzzlebook.kinds.shared.written import fingerprint_of, written_level, written_seed


class PathParams(NamedTuple):
    task: Task
    size: Size
    level: int | None  # in hundredths; it only sets defaults
    language: str  # of the code word; it enters no seed

    @property
    def written_size(self) -> str:
        return self.size.written


@dataclass(frozen=True, eq=False)
class AnswerPath(Puzzle):
    params: PathParams
    seed: str
    board: Board
    lesson: dict[str, object]

    @property
    def fingerprint(self) -> str:
        return fingerprint_of("answer-path", [stop[:2] for stop in self.board.stops])

    @property
    def score(self) -> int:
        """The choices that are made on the way."""
        return len(self.board.way) - 1

    @property
    def written_answer(self) -> str:
        return self.board.answer

    def as_entry(self) -> dict[str, object]:
        return {
            "puzzle": "answer-path",
            "lesson": self.lesson,
            "size": self.params.written_size,
            "difficulty": written_level(self.params.level),
            "language": self.params.language,
            "seed": written_seed(self.seed),
        }

    def describe(self) -> dict[str, Any]:
        boxes = [
            {"ask": stop.ask, "exits": list(map(list, stop.exits)), "letter": stop.letter}
            for stop in self.board.stops
        ]
        way = list(self.board.way)
        ends = {"start": way[0], "finish": way[-1]}
        return {"boxes": boxes, **ends, "solution": way, "answer": self.board.answer}

    def draw(self, slot: Slot) -> DrawnPuzzle:
        return self._layout(slot).draw(self.board)

    def verify(self, page: PrintedPage, slot: Slot, box: Box) -> Iterator[str]:
        from puzzlebook.kinds.shared.proof_sheets import ProofSheet  # only `check` needs it

        layout = self._layout(slot)
        changed = ProofSheet.of(page, layout.box, box).changed(layout.parts(self.board))
        return (f"{name} is wrong" for name in islice(changed, 1))

    def _layout(self, slot: Slot) -> PathLayout:
        return self.params.task.layout(self.params.size, slot, self.board)
