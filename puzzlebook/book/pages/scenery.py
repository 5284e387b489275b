"""A scene as the art of a page."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlebook.art.arrangement import Shown
from puzzlebook.art.backdrop import Stage
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.painting import ScenePainter
from puzzlebook.art.scene import BLACK_AND_WHITE, Figure, Palette, Prop, Scene
from puzzlebook.book.pages.page import ArtFrame
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Clip, Marks, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle, Staging

# As shares of the scene's unit.
HEADROOM = 0.2  # of ground, behind the farthest thing that stands on it
DEPTH = 0.12  # of water over the highest thing that swims, and of ground behind a path
FOREGROUND = 0.4

ARROW_REACH = 1  # of a character's size, within which a marker belongs to it
FRAME_LINE = 1.5  # points


def palette_of(scene: Scene | None, icons: IconPainter) -> Palette:
    return scene.palette if scene and icons.ink == COLOR else BLACK_AND_WHITE


def ground_of(scene: Scene, icons: IconPainter) -> Color | None:
    """About the colour of the scene's middle, unless that is plain paper."""
    if icons.ink != COLOR:
        return None
    middle = [layer.color for layer in scene.backdrop if 0 <= layer.at < 1]
    return middle[-1] if middle else scene.palette.sky


def staging_of(
    scene: Scene, icons: IconPainter, hero: Figure | None, goal: Figure | None, size: float
) -> Staging:
    return Staging(
        palette_of(scene, icons), ground_of(scene, icons), hero, goal, size, scene.is_open
    )


@dataclass(frozen=True)
class Scenery:
    scene: Scene
    icons: IconPainter
    seed: object  # any data that JSON can hold
    unit: float  # the size of a hero, in points
    characters: tuple[tuple[Figure, Box], ...] = ()  # that stand on the page outside its puzzles
    guests: tuple[Prop, ...] = ()  # that are placed before the scene's own props
    horizon: float | None = None  # if it is not to follow the puzzles and the characters
    foot: float | None = None  # the same for the edge of the foreground

    def __call__(self, frame: ArtFrame, content: Marks, puzzles: list[DrawnPuzzle]) -> Marks:
        characters = self._all_characters(puzzles)
        foot = self.foot or frame.safe.bottom + FOREGROUND * self.unit
        horizon = self.horizon or max(foot, self._horizon_behind(puzzles))
        stage = Stage(frame.box, frame.safe, self.unit, horizon, foot)
        cast = [figure.icon for figure, _ in characters]
        guests = tuple(guest for guest in self.guests if guest.figure.icon not in cast)
        scene = self.scene.without([*cast, *(guest.figure.icon for guest in guests)])
        painter = ScenePainter(scene, stage, self.icons, self.seed)
        outline = figures.rectangle(frame.box, frame.radius)
        shown = Shown(
            marks=content,
            characters=characters,
            giants=[puzzle.giant for puzzle in puzzles if puzzle.giant],
            guests=guests,
            kept_clear=[way for puzzle in puzzles for way in _ways_to_characters(puzzle)],
            nooks=[puzzle.box for puzzle in puzzles if puzzle.has_gaps],
        )
        art = Clip(outline, painter.paint(shown))
        if not frame.radius or self.icons.ink == COLOR:
            return (art,)
        return art, Stroke(outline, FRAME_LINE)

    def _all_characters(self, puzzles: list[DrawnPuzzle]) -> list[tuple[Figure, Box]]:
        return [*self.characters, *(each for puzzle in puzzles for each in puzzle.characters)]

    def _horizon_behind(self, puzzles: list[DrawnPuzzle]) -> float:
        """The lowest that leaves nothing standing in the sky, or swimming in it."""
        characters = self._all_characters(puzzles)
        if self.scene.is_open:
            tops = (puzzle.giant.top if puzzle.giant else puzzle.box.top for puzzle in puzzles)
            markers = (box for puzzle in puzzles for box in puzzle.markers)
            under_water = (*markers, *(box for _, box in characters))
            return max([0, *tops, *(box.top for box in under_water)]) + DEPTH * self.unit
        feet = max(
            [0, *(puzzle.box.top for puzzle in puzzles), *(box.bottom for _, box in characters)]
        )
        arrows = [box for puzzle in puzzles for box in _arrows_of(puzzle)]
        return max([feet + HEADROOM * self.unit, *(box.top + DEPTH * self.unit for box in arrows)])


def _ways_to_characters(puzzle: DrawnPuzzle) -> Iterator[Box]:
    """Each of its characters together with the arrow that belongs to it."""
    for _, box in puzzle.characters:
        near = box.inset(-ARROW_REACH * max(box.width, box.height))
        yield box.union(*(marker for marker in puzzle.markers if marker.overlaps(near)))


def _arrows_of(puzzle: DrawnPuzzle) -> set[Box]:
    return set(puzzle.markers) - {box for _, box in puzzle.characters}
