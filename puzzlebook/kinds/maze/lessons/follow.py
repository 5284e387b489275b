"""The lesson whose route is marked by one sign, among others that look like it."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.branches import label_in_order, writable
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.maze.lessons.screening import LabelScreen
from puzzlebook.kinds.maze.lessons.strips import LessonStrip, tally_strip
from puzzlebook.kinds.maze.solved import SolvedMaze
from puzzlebook.kinds.shared.lessons.following import Following
from puzzlebook.kinds.shared.lessons.labels import COUNT_SAMPLE

MOST_SIGNS = 30  # on the route


@dataclass(frozen=True)
class FollowLesson(Lesson):
    name = "follow"

    following: Following
    language: str  # whose rude words are kept out; it enters no seed

    @property
    def spec(self) -> dict[str, object]:
        return self.following.spec

    @property
    def entry_keys(self) -> dict[str, object]:
        return super().entry_keys | {"language": self.language}

    @property
    def seed_key(self) -> object:
        return "follow"

    @property
    def samples(self) -> list[str]:
        return self.following.samples

    @property
    def widest_answer(self) -> str:
        return COUNT_SAMPLE

    @property
    def rivals(self) -> list[tuple[str, str]]:
        return self.following.rivals

    @property
    def pictures(self) -> set[Icon]:
        return self.following.pictures

    def caption(self, words: Mapping[str, str]) -> str:
        return self.following.caption(words)

    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        right, *others = self.following.icons
        count = min(MOST_SIGNS, len(writable(candidate.maze, candidate.route)))
        labels = label_in_order(candidate, [right] * count, lambda _: rng.pick(others), rng)
        if labels and not self.pictures:
            screen = LabelScreen(
                candidate, self.following.rude_words(self.language), lambda _: others
            )
            labels = screen.cleaned(labels)
        return SolvedMaze.of(candidate, labels, str(count)) if labels else None

    def icon_of(self, text: str) -> Icon:
        return self.following.icons.get(text, text)

    def task_strip(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        return tally_strip(slot, place)
