"""All that changes a maze's drawing, and not the maze."""

from dataclasses import dataclass

from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.kinds.maze.drawing.wall_styles import WALL_STYLES, WallStyle

WHOLE_SPEC = SourcePlace("spec")


@dataclass(frozen=True)
class Markers:
    """How the start and the finish are shown."""

    style: str  # arrows, dots, gaps, none, or entrance: gaps with an arrow into the first
    start: Icon | None = None  # beside its arrow, in place of the word
    finish: Icon | None = None
    size: float | None = None  # in points, if the user has set it
    takes_pictures: bool = False  # a scene's, at an end that has none

    def icon(self, end: str) -> Icon | None:
        """The picture of "start" or of "finish"."""
        return self.start if end == "start" else self.finish

    def has_arrow(self, end: str) -> bool:
        """Whether an arrow stands at "start" or at "finish"."""
        return self.style == "arrows" or (self.style == "entrance" and end == "start")


@dataclass(frozen=True)
class MazeLook:
    markers: Markers
    wall_style: WallStyle = WALL_STYLES["lines"]
    wall_width: float | None = None  # in points, if the user has set it
    wall_color: Color | None = None
    place: SourcePlace = WHOLE_SPEC  # to blame, if a lesson's text does not fit

    @property
    def has_route(self) -> bool:
        """Whether the maze has a way in and a way out."""
        return self.markers.style != "none"
