"""The lesson whose route passes pictures to count."""

from dataclasses import dataclass, replace

from puzzlebook.canvas.pictures import Icon, file_or_text
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.branches import cells_to_hold, writable, wrong_branches
from puzzlebook.kinds.maze.lessons.lesson import FEWEST_CELLS, Lesson
from puzzlebook.kinds.maze.lessons.strips import LessonStrip, tally_strip
from puzzlebook.kinds.maze.solved import Label, SolvedMaze
from puzzlebook.kinds.shared.lessons.following import label_of
from puzzlebook.kinds.shared.lessons.labels import COUNT_SAMPLE, PICTURE_SAMPLE

FEWEST_PICTURES, MOST_PICTURES = 3, 10  # on the route, where they take at most every other cell
FEWEST_DECOYS = 2
CELLS_PER_DECOY = 3
AMPLE_ROOM = 1.5  # cells of the route for each picture, so that they are not one unbroken row


@dataclass(frozen=True)
class CollectLesson(Lesson):
    name = "collect"

    icon: Icon
    counts: range | None = None  # from which that on the route is drawn

    @property
    def spec(self) -> dict[str, object]:
        between = {"between": f"{self.counts[0]}..{self.counts[-1]}"} if self.counts else {}
        return {self.name: file_or_text(self.icon), **between}

    @property
    def seed_key(self) -> object:
        return "collect"  # another picture changes no maze

    @property
    def fewest_cells(self) -> int:
        return max(FEWEST_CELLS, cells_to_hold(self._most))

    @property
    def ample_cells(self) -> int:
        return max(FEWEST_CELLS, cells_to_hold(int(AMPLE_ROOM * self._most)))

    @property
    def samples(self) -> list[str]:
        return [PICTURE_SAMPLE]

    @property
    def widest_answer(self) -> str:
        return COUNT_SAMPLE

    @property
    def pictures(self) -> set[Icon]:
        return {self.icon}

    def drawn(self, seed: str) -> Lesson:
        """The count is drawn before the maze, or short routes would favour small ones."""
        if not self.counts:
            return self
        count = Rng("collect", seed).pick(self.counts)
        return replace(self, counts=range(count, count + 1))

    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        route = writable(candidate.maze, candidate.route)
        most = max(FEWEST_PICTURES, min(MOST_PICTURES, len(route) // 2))
        count = rng.pick(self.counts or range(FEWEST_PICTURES, most + 1))
        astray = [cell for _, cells in wrong_branches(candidate) for cell in cells]
        if len(route) < count or len(astray) < FEWEST_DECOYS:
            return None
        decoy_count = max(FEWEST_DECOYS, min(2 * count, len(astray) // CELLS_PER_DECOY))
        decoys = rng.shuffled(astray)[:decoy_count]
        chosen = rng.shuffled(route)[:count]
        on_route = [cell for cell in route if cell in chosen]
        labels = tuple(Label(cell, label_of(self.icon)) for cell in [*on_route, *decoys])
        return SolvedMaze.of(candidate, labels, str(count))

    def icon_of(self, text: str) -> Icon:
        return self.icon

    def task_strip(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        return tally_strip(slot, place)

    @property
    def _most(self) -> int:
        return self.counts[-1] if self.counts else 0
