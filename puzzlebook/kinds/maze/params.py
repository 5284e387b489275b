"""Everything that decides a maze, and nothing else."""

from dataclasses import dataclass, replace

from puzzlebook.canvas.pictures import file_or_text
from puzzlebook.core.geometry import Point, Size
from puzzlebook.kinds.maze.engine.algorithms import GROWING_TREE
from puzzlebook.kinds.maze.engine.carvers import DEFAULT_STRATEGY, Strategy
from puzzlebook.kinds.maze.engine.openings import CENTER
from puzzlebook.kinds.maze.engine.shaping import coverage, extent
from puzzlebook.kinds.maze.engine.tilings import TILINGS, Tiling
from puzzlebook.kinds.maze.lessons.lesson import Lesson
from puzzlebook.kinds.shared.silhouettes import Shape

# Derived seeds leave out what is at these values, so they are part of format version 1.
DEFAULTS = {
    "algorithm": "wilson",
    "strategy": dict(DEFAULT_STRATEGY),
    "grid": "square",
    "difficulty": "none",
    "shape": "none",
    "lesson": "none",
    "weave": False,
    "loops": 0,
    "start": "top",
    "finish": "bottom",
}


@dataclass(frozen=True)
class MazeParams:
    size: Size
    seed: str = "0"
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

    @property
    def tiling(self) -> Tiling:
        return TILINGS[self.grid]

    @property
    def extent(self) -> Point:
        return extent(self.grid, self.size, self.shape)

    @property
    def cells(self) -> int:
        """Before a shape is cut from them."""
        return self.tiling.count(self.size)

    @property
    def kept_cells(self) -> float:
        """About how many the shape leaves."""
        return self.cells * coverage(self.grid, self.shape)

    @property
    def has_room(self) -> bool:
        return CENTER in (self.start, self.finish)

    @property
    def is_word(self) -> bool:
        return self.shape is not None and self.shape.kind == "text"

    @property
    def places(self) -> tuple[str, str]:
        """A word is entered at its first letter and left at its last."""
        if self.is_word:
            into = {"top": "top-left", "bottom": "bottom-left", "any": "top-left"}
            out = {"top": "top-right", "bottom": "bottom-right", "any": "bottom-right"}
            return into.get(self.start, self.start), out.get(self.finish, self.finish)
        return self.start, self.finish

    def resized(self, factor: float) -> "MazeParams":
        return replace(self, size=Size(*(max(2, round(side * factor)) for side in self.size)))

    def as_entry(self) -> dict[str, object]:
        """Pasted into any book this gives the same maze, so it leaves nothing to `defaults`."""
        is_number = self.seed.removeprefix("-").isdecimal() and self.seed.isascii()
        strategy = self.strategy or DEFAULT_STRATEGY
        weights = {name: _plain(weight) for name, weight in strategy}
        entry = {
            "algorithm": self.algorithm,
            "strategy": weights if self.algorithm == GROWING_TREE else None,
            "grid": self.grid,
            "size": self.tiling.describe(self.size),
            "difficulty": _plain(self.level / 100) if self.level else "none",
            "seed": int(self.seed) if is_number and len(self.seed) < 16 else self.seed,
            "shape": _shape_entry(self.shape),
            "weave": self.weave,
            "loops": _plain(self.loops),
            "start": self.start,
            "finish": self.finish,
            "lesson": self.lesson.spec if self.lesson else "none",
        }
        return {name: value for name, value in entry.items() if value is not None}

    def seed_key(self) -> dict[str, object]:
        """The maze-shaping keys that differ from their defaults: what a derived seed comes from."""
        keys = {k: v for k, v in self.as_entry().items() if v != DEFAULTS.get(k) and k != "seed"}
        if self.lesson:
            keys["lesson"] = self.lesson.seed_key
        if self.shape and self.shape.kind == "image":
            keys["shape"] = "image"  # so that moving the file changes no maze
        return keys


def _shape_entry(shape: Shape | None) -> object:
    if shape is None:
        return "none"
    source = file_or_text(shape.source)
    return {shape.kind: source} if shape.kind in ("text", "image") else source


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
