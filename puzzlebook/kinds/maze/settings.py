"""A maze before it is carved, as the book sees it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.kinds.interface import GenerationError, HeroAndGoal, PuzzleSettings, Slot
from puzzlebook.kinds.maze import size_advice
from puzzlebook.kinds.maze.choosing import choose_maze
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.drawing.look import MazeLook
from puzzlebook.kinds.maze.drawing.renderer import MazeRenderer
from puzzlebook.kinds.maze.engine.shaping import TooFewCellsError
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.puzzle import MazePuzzle
from puzzlebook.kinds.maze.sizes import fair_level
from puzzlebook.kinds.maze.spec_keys import MazeKeys
from puzzlebook.kinds.maze.warnings import narrow_corridors

FAMILY_LEVELS = 50  # levels within so many hundredths reach much the same mazes


@dataclass(frozen=True, eq=False)
class MazeSettings(PuzzleSettings):
    keys: MazeKeys
    params: MazeParams
    look: MazeLook

    @property
    def family(self) -> Hashable:
        params = self.params
        plain = replace(params, level=None, lesson=None)
        return plain, (params.level or 0) // FAMILY_LEVELS, params.lesson is None

    @property
    def cells(self) -> int:
        return self.params.cells

    @property
    def level(self) -> int | None:
        params = self.params
        was_resized = (params.shape or params.lesson) and not self.keys.size
        if params.level and was_resized:
            return fair_level(params.level, params.kept_cells, self.keys.per_page)
        return params.level

    @property
    def characters(self) -> HeroAndGoal:
        return HeroAndGoal(self.look.markers.start, self.look.markers.finish)

    @property
    def has_answer(self) -> bool:
        return self.look.has_route

    @property
    def has_written_answer(self) -> bool:
        return self.params.lesson is not None

    @property
    def size_place(self) -> SourcePlace:
        return size_advice.size_place(self.keys)

    def seed_key(self) -> object:
        return self.params.seed_key()

    def roominess(self, slot: Slot) -> float:
        return self._layout(slot).roominess(self.params.extent)

    def misfit(self, slot: Slot) -> Problem:
        return size_advice.too_fine(self._layout(slot), self.keys)

    def slot_warnings(self, slot: Slot) -> Iterator[Problem]:
        return narrow_corridors(self._layout(slot), self.keys)

    def generate(self, seed: str) -> MazePuzzle:
        try:
            solved = choose_maze(self.params, seed)
        except TooFewCellsError as error:
            raise GenerationError(str(error)) from error
        return MazePuzzle(self.keys, seed, MazeRenderer(self.params, self.look, solved))

    def explain(self, error: GenerationError) -> Problem:
        return size_advice.too_few_cells(self.params, self.keys, purpose=str(error))

    def _layout(self, slot: Slot) -> MazeLayout:
        return MazeLayout(self.params, self.look, slot)
