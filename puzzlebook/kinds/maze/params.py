"""Everything but the seed that decides a maze, and nothing else."""

from dataclasses import dataclass, replace

from puzzlebook.core.geometry import Point, Size
from puzzlebook.kinds.maze.engine.carvers import DEFAULT_STRATEGY, Strategy
from puzzlebook.kinds.maze.engine.openings import CENTER
from puzzlebook.kinds.maze.engine.shaping import SHAPERS, Shaper
from puzzlebook.kinds.maze.engine.tilings import TILINGS, Tiling
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.written import shape_in_seed, whole_if_possible
from puzzlebook.spec.values import ONE_LEVEL

# A seed's key leaves out what is at these values, so they are part of format version 1.
UNSEEDED = {
    "algorithm": "wilson",
    "strategy": dict(DEFAULT_STRATEGY),
    "grid": "square",
    "weave": False,
    "loops": 0,
    "start": "top",
    "finish": "bottom",
}

MOST_SHORTFALL = 12  # times fewer cells than a shape needs to be recognised

# A word is entered at its first letter and left at its last.
WORD_STARTS = {"top": "top-left", "bottom": "bottom-left", "any": "top-left"}
WORD_FINISHES = {"top": "top-right", "bottom": "bottom-right", "any": "bottom-right"}


@dataclass(frozen=True)
class MazeParams:
    size: Size
    algorithm: str = "wilson"
    strategy: Strategy | None = None
    grid: str = "square"
    shape: Shape | None = None
    weave: bool = False
    loops: float = 0
    start: str = "top"
    finish: str = "bottom"
    level: int | None = None  # in hundredths
    lesson: Lesson | None = None
    reveal: Shape | None = None

    @property
    def tiling(self) -> Tiling:
        return TILINGS[self.grid]

    @property
    def shaper(self) -> Shaper:
        return SHAPERS[self.grid]

    @property
    def extent(self) -> Point:
        """The most width and height that the maze can have, in grid units."""
        return self.shaper.extent(self.size, self.shape)

    @property
    def cells(self) -> int:
        """How many there are before a shape is cut from them."""
        return self.tiling.count(self.size)

    @property
    def kept_cells(self) -> float:
        """About how many cells the shape leaves."""
        return self.cells * self.shaper.coverage(self.shape)

    @property
    def fewest_shape_cells(self) -> int:
        """Below so many a shape is refused, unless a lesson's labels need the cells to be large."""
        if self.shape is None or self.lesson:
            return 0
        return self.shaper.fewest_cells(self.shape) // MOST_SHORTFALL

    @property
    def has_room(self) -> bool:
        """Whether the middle cells are merged into one, to hold the start or the finish."""
        return CENTER in (self.start, self.finish)

    @property
    def has_picture(self) -> bool:
        return self.shape is not None and self.shape.has_picture

    @property
    def is_word(self) -> bool:
        return self.shape is not None and self.shape.kind == "text"

    @property
    def places(self) -> tuple[str, str]:
        """Where the start and the finish really go."""
        start, finish = self.start, self.finish
        if self.is_word or (self.reveal and self.reveal.letters):
            return WORD_STARTS.get(start, start), WORD_FINISHES.get(finish, finish)
        return start, finish

    @property
    def written_size(self) -> str:
        """The size as an entry gives it."""
        return self.tiling.describe(self.size)

    def drawn(self, seed: str) -> "MazeParams":
        """With whatever its lesson leaves to chance settled."""
        return replace(self, lesson=self.lesson.drawn(seed)) if self.lesson else self

    def seed_key(self) -> dict[str, object]:
        """What a derived seed is hashed from. No name or value in it may ever change."""
        weights = {name: whole_if_possible(weight) for name, weight in self.strategy or ()}
        keys = {
            "algorithm": self.algorithm,
            "strategy": weights or None,
            "grid": self.grid,
            "size": self.written_size,
            "difficulty": self.level and whole_if_possible(self.level / ONE_LEVEL),
            "shape": self.shape and shape_in_seed(self.shape),
            "picture": self.has_picture or None,
            "weave": self.weave,
            "loops": whole_if_possible(self.loops),
            "start": self.start,
            "finish": self.finish,
            "lesson": self.lesson and self.lesson.seed_key,
            "reveal": self.reveal and shape_in_seed(self.reveal),
        }
        given = {name: value for name, value in keys.items() if value is not None}
        return {name: value for name, value in given.items() if value != UNSEEDED.get(name)}
