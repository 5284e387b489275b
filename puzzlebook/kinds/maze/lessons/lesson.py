"""What every lesson does: write labels in a maze's cells, and draw them and its task."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import hypot
from typing import ClassVar

from puzzlebook.art.icons import IconPainter
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Fill, Marks
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box, Point
from puzzlebook.core.rng import Rng
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.strips import LessonStrip, written_answer
from puzzlebook.kinds.maze.solved import Label, SolvedMaze
from puzzlebook.kinds.shared.lessons.following import is_picture
from puzzlebook.kinds.shared.lessons.labels import diagonal_of, roundest

PICKED_UP = Color.grey(0.76)
FEWEST_CELLS = 20
LONG_LABEL = 5  # letters, from which shortening one is worth advising
EASY_TYPE = 16  # points
EMOJI_SCALE = 1.1  # an emoji does not fill the corners of its box, so it can be larger


@dataclass(frozen=True)
class LabelSpace:
    """The room for one label, in points."""

    at: Point
    radius: float  # the most that touches no wall
    text_radius: float  # enough for the lesson's widest text
    lettering: TextStyle
    is_picked_up: bool  # whether a drawn route passes through it
    icons: IconPainter
    floor: Color | None  # its colour, if it is not paper
    smallest_type: float

    def disc(self, radius: float) -> Marks:
        """The ground that hides the route behind a label, if the route is there."""
        return (Fill(figures.circle(self.at, radius), PICKED_UP),) if self.is_picked_up else ()

    def text(self, text: str) -> Marks:
        label = roundest(text, self.lettering, self.smallest_type)
        return self.disc(self.text_radius) + label.draw(self.at)

    def grown_for(self, text: str) -> "LabelSpace":
        """With larger type if this text is short, and the lesson's longest has made it small."""
        size = self.lettering.size
        reach = diagonal_of(roundest(text, self.lettering, self.smallest_type)) / 2
        growth = max(1, min(self.radius / reach, EASY_TYPE / size))
        lettering = replace(self.lettering, size=growth * size)
        text_radius = min(self.radius, max(self.text_radius, growth * reach))
        return replace(self, lettering=lettering, text_radius=text_radius)

    def picture(self, icon: Icon) -> Marks:
        """As large as the cell allows."""
        width, height = self.icons.proportions(icon)
        scale = 2 * self.radius / hypot(width, height)
        ground: Marks = ()  # a user's picture has its own
        if isinstance(icon, str):
            scale *= EMOJI_SCALE
            ground = self.disc(self.radius)
        box = Box.at(self.at, width * scale, height * scale)
        return *ground, self.icons.draw(icon, box, self.floor)


class Lesson(ABC):
    """A lesson chooses its maze by cells alone: never by paper or font."""

    name: ClassVar[str]  # its key under `lesson`, and that of its caption among the words

    @property
    @abstractmethod
    def spec(self) -> dict[str, object]:
        """The lesson as it is written in an entry."""

    @property
    def entry_keys(self) -> dict[str, object]:
        """The keys of an entry that give this lesson in any book."""
        return {"lesson": self.spec}

    @property
    @abstractmethod
    def seed_key(self) -> object:
        """The part of it that a derived seed is hashed from, which may never change."""

    @property
    def fewest_cells(self) -> int:
        """The fewest cells that a maze with no `size` gets."""
        return FEWEST_CELLS

    @property
    def ample_cells(self) -> int:
        """The fewest that it gets if the labels leave room."""
        return self.fewest_cells

    @property
    @abstractmethod
    def samples(self) -> list[str]:
        """Labels as wide as any that it can write."""

    @property
    @abstractmethod
    def widest_answer(self) -> str:
        """A text as wide as its answer can be."""

    @property
    def rivals(self) -> list[tuple[str, str]]:
        """Right and wrong labels that must be told apart."""
        return []

    def drawn(self, seed: str) -> "Lesson":
        """The lesson with whatever it leaves to chance, such as its questions, settled."""
        return self

    @property
    def pictures(self) -> set[Icon]:
        """Those that it asks about."""
        return set()

    @abstractmethod
    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        """The maze with its labels and answer, or None if the lesson does not fit it."""

    def caption(self, words: Mapping[str, str]) -> str:
        return words[self.name]

    def warnings(self, grid: str) -> Iterator[str]:
        """What cannot be shown of it on this grid."""
        yield from ()

    def savings(self) -> Iterator[str]:
        """Advice on how it could take less room."""
        longest = max((text for pair in self.rivals for text in pair), key=len, default="")
        if len(longest) >= LONG_LABEL and not longest.isdigit():
            yield f"shorten {quoted(longest)}"

    def draw_label(self, label: Label, space: LabelSpace) -> Marks:
        icon = self.icon_of(label.text)
        return space.picture(icon) if is_picture(icon) else space.text(label.text)

    def icon_of(self, text: str) -> Icon:
        """What a label's text stands for."""
        return text

    def task_strip(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        """What stands under the puzzle. Text that does not fit is blamed on `place`."""
        return LessonStrip()

    def answer_strip(self, answer: str, slot: Slot, place: SourcePlace) -> LessonStrip:
        """What stands under its answer. Until the maze is carved, `answer` is empty."""
        return written_answer(answer, slot, place)
