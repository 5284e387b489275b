"""A maze before it is carved, as the book sees it."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.geometry import Size
from puzzlebook.kinds.interface import GenerationError, HeroAndGoal, PuzzleSettings, SizeFault, Slot
from puzzlebook.kinds.maze import size_faults
from puzzlebook.kinds.maze.choosing import choose_maze, grid_and_ends
from puzzlebook.kinds.maze.drawing.layout import NARROWEST_IN_KEY, MazeLayout
from puzzlebook.kinds.maze.drawing.look import MazeLook
from puzzlebook.kinds.maze.drawing.renderer import MazeRenderer
from puzzlebook.kinds.maze.engine.errors import TooFewCellsError
from puzzlebook.kinds.maze.engine.openings import CENTER
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.puzzle import MazePuzzle
from puzzlebook.kinds.maze.resizing import fitting_sizes
from puzzlebook.kinds.maze.sizes import fair_level
from puzzlebook.kinds.maze.spec_keys import MazeKeys
from puzzlebook.kinds.maze.warnings import markers_in_lesson, narrow_corridors, other_level
from puzzlebook.kinds.shared.lessons.warnings import look_alikes

FAMILY_LEVELS = 50  # levels within so many hundredths reach much the same mazes


@dataclass(frozen=True, eq=False)
class MazeSettings(PuzzleSettings):
    keys: MazeKeys
    params: MazeParams
    look: MazeLook
    is_resized: bool = False  # to fit its slot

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
        is_overruled = params.shape or params.lesson or params.reveal or self.is_resized
        if params.level and is_overruled and not self.is_size_given:
            return fair_level(params.level, params.kept_cells, self.keys.per_page)
        return params.level

    @property
    def characters(self) -> HeroAndGoal:
        return HeroAndGoal(self.look.markers.start, self.look.markers.finish)

    @property
    def pictures(self) -> set[Icon]:
        reveal, lesson = self.params.reveal, self.params.lesson
        return ({reveal.icon} if reveal else set()) | (lesson.pictures if lesson else set())

    @property
    def outline_picture(self) -> Icon | None:
        return self.params.shape.icon if self.params.shape else None

    @property
    def is_in_picture(self) -> bool:
        return self.params.has_picture

    @property
    def starts_at_top(self) -> bool:
        return self.params.places[0].startswith("top")

    @property
    def has_goal_within(self) -> bool:
        return self.params.places[1] == CENTER

    @property
    def has_ends(self) -> bool:
        return True

    @property
    def takes_characters(self) -> bool:
        return self.look.markers.takes_pictures

    @property
    def has_answer(self) -> bool:
        return self.look.has_route

    @property
    def widest_answer(self) -> str:
        return self.params.lesson.widest_answer if self.params.lesson else ""

    def seed_key(self) -> object:
        return self.params.seed_key()

    def generate(self, seed: str) -> MazePuzzle:
        params = self.params.drawn(seed)
        with self._as_generation_error():
            solved = choose_maze(params, seed)
        return MazePuzzle(self.keys, seed, MazeRenderer(params, self.look, solved))

    def try_generating(self, seed: str) -> None:
        # Once there is a grid with two ends, only a lesson or a hidden picture can fail.
        attempt = choose_maze if self.params.lesson or self.params.reveal else grid_and_ends
        with self._as_generation_error():
            attempt(self.params.drawn(seed), seed)

    def roominess(self, slot: Slot) -> float:
        layout, extent = self._layout(slot), self.params.extent
        roominess = layout.roominess(extent)
        is_size_settled = self.is_size_given or self.is_resized
        if roominess < 1 and is_size_settled and not slot.is_answer and layout.fits_tightly(extent):
            return 1
        return roominess

    def misfit(self, slot: Slot) -> SizeFault:
        return size_faults.too_fine(self.params, self.keys)

    def is_comfortable(self, slot: Slot) -> bool:
        return super().is_comfortable(slot) and self._layout(slot).corridor >= NARROWEST_IN_KEY

    def slot_warnings(self, slot: Slot) -> Iterator[Problem]:
        yield from narrow_corridors(self._layout(slot), self.keys)
        yield from other_level(self.params, self.level, self.keys)
        if self.params.lesson:
            yield from look_alikes(self.params.lesson.rivals, slot, self.keys.place("lesson"))
            yield from markers_in_lesson(self.params.lesson, self.look.markers, self.keys)

    @property
    def written_size(self) -> str:
        return self.params.written_size

    @property
    def size_place(self) -> SourcePlace:
        return size_faults.size_place(self.keys)

    def other_sizes(self, slot: Slot) -> list[Size]:
        return fitting_sizes(self._layout(slot), prefers_smaller=self.is_size_given)

    def resized(self, size: Size) -> "MazeSettings | None":
        if not self.params.tiling.allows(size):
            return None
        return replace(self, params=replace(self.params, size=size), is_resized=True)

    @contextmanager
    def _as_generation_error(self) -> Iterator[None]:
        try:
            yield
        except TooFewCellsError as error:
            fault = size_faults.too_few_cells(self.params, self.keys, purpose=str(error))
            raise GenerationError(fault) from error

    def _layout(self, slot: Slot) -> MazeLayout:
        return MazeLayout(self.params, self.look, slot)
