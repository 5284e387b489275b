"""The lesson whose route passes pictures to count."""

from dataclasses import dataclass
from math import hypot

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import fit
from puzzlebook.canvas.marks import Marks, Stroke
from puzzlebook.canvas.pictures import Icon, Picture, file_or_text
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.interface import Slot
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.lessons.branches import writable, wrong_branches
from puzzlebook.kinds.maze.lessons.lesson import LabelSpace, Lesson
from puzzlebook.kinds.maze.lessons.strips import (
    BLANK_LINE,
    LessonStrip,
    task_type,
)
from puzzlebook.kinds.maze.solved import Label, SolvedMaze

FEWEST_PICTURES, MOST_PICTURES = 3, 10  # on the route, where they take at most every other cell
FEWEST_DECOYS = 2
CELLS_PER_DECOY = 3
EMOJI_SCALE = 1.1  # an emoji does not fill the corners of its box, so it can be larger

# The line that asks how many, with its box to write in.
TALLY_EMS = 2.4  # its height
TALLY_GAP, BLANK_CORNER = 5, 4  # points
BLANK_ROOM, BLANK_LEFT, BLANK_RIGHT = 1.5, 0.3, 1.45  # past the words, as shares of the height


@dataclass(frozen=True)
class CollectLesson(Lesson):
    name = "collect"

    icon: Icon

    @property
    def spec(self) -> dict[str, object]:
        return {self.name: file_or_text(self.icon)}

    @property
    def seed_key(self) -> object:
        return "collect"  # another picture changes no maze

    @property
    def samples(self) -> list[str]:
        return ["M"]  # as wide as a picture

    @property
    def pictures(self) -> set[Icon]:
        return {self.icon}

    def label_maze(self, candidate: Candidate, rng: Rng) -> SolvedMaze | None:
        route = writable(candidate.maze, candidate.route)
        most = max(FEWEST_PICTURES, min(MOST_PICTURES, len(route) // 2))
        count = FEWEST_PICTURES + rng.below(most - FEWEST_PICTURES + 1)
        astray = [cell for _, cells in wrong_branches(candidate) for cell in cells]
        if len(route) < count or len(astray) < FEWEST_DECOYS:
            return None
        decoy_count = max(FEWEST_DECOYS, min(2 * count, len(astray) // CELLS_PER_DECOY))
        decoys = rng.shuffled(astray)[:decoy_count]
        chosen = rng.shuffled(route)[:count]
        on_route = [cell for cell in route if cell in chosen]
        text = self.icon.path.name if isinstance(self.icon, Picture) else self.icon
        labels = tuple(Label(cell, text) for cell in [*on_route, *decoys])
        return SolvedMaze.of(candidate, labels, str(count))

    def draw_label(self, label: Label, space: LabelSpace) -> Marks:
        width, height = space.icons.proportions(self.icon)
        scale = 2 * space.radius / hypot(width, height)
        ground: Marks = ()  # a user's picture has its own
        if isinstance(self.icon, str):
            scale *= EMOJI_SCALE
            ground = space.disc(space.radius)
        box = Box.at(space.at, width * scale, height * scale)
        return *ground, space.icons.draw(self.icon, box, space.floor)

    def task_strip(self, slot: Slot, place: SourcePlace) -> LessonStrip:
        """The words "How many?", and a box for the number."""
        style, box, lettering = slot.style, slot.box, task_type(slot)
        side = TALLY_EMS * lettering.size
        area = Box(box.left, -side - TALLY_GAP, box.right - BLANK_ROOM * side, -TALLY_GAP)
        block = fit(style.words["how_many"], lettering, style.smallest_type, area, place)
        text = Box.at((box.centre[0] - BLANK_ROOM / 2 * side, area.centre[1]), block.width, side)
        left, right = text.right + BLANK_LEFT * side, text.right + BLANK_RIGHT * side
        blank = figures.rectangle(Box(left, area.bottom + 1, right, area.top), BLANK_CORNER)
        return LessonStrip((*block.draw_centred(text), Stroke(blank, BLANK_LINE)), side + TALLY_GAP)
