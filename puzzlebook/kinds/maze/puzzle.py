"""A carved maze, as the book sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle, Puzzle, Slot
from puzzlebook.kinds.maze.drawing.renderer import MazeRenderer
from puzzlebook.kinds.maze.report import maze_as_data, maze_as_entry
from puzzlebook.kinds.maze.spec_keys import MazeKeys
from puzzlebook.kinds.maze.warnings import maze_warnings


@dataclass(frozen=True, eq=False)
class MazePuzzle(Puzzle):
    keys: MazeKeys
    seed: str
    renderer: MazeRenderer

    @property
    def fingerprint(self) -> str:
        return self.renderer.solved.maze.fingerprint

    @property
    def score(self) -> int | None:
        return self.renderer.solved.score if self.renderer.look.has_route else None

    @property
    def written_answer(self) -> str:
        return self.renderer.solved.answer

    def as_entry(self) -> dict[str, object]:
        return maze_as_entry(self.renderer.params, self.seed)

    def describe(self) -> dict[str, Any]:
        return maze_as_data(self.renderer.drawn, self.renderer.look)

    def draw(self, slot: Slot) -> DrawnPuzzle:
        return self.renderer.draw(slot)

    def verify(self, page: PrintedPage, slot: Slot, box: Box) -> Iterator[str]:
        from puzzlebook.kinds.maze.proof.proving import proof_faults  # only `check` needs it

        return proof_faults(self.renderer.drawn, self.renderer.layout_in(slot), page, box)

    def warnings(self) -> Iterator[Problem]:
        return maze_warnings(self.renderer.params, self.renderer.solved.maze, self.keys)
