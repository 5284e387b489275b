"""A scene as the art of a page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf

from puzzlebook.art.arrangement import Shown
from puzzlebook.art.backdrop import Stage
from puzzlebook.art.close_ups import ZOOM, in_close_up
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.painting import ScenePainter
from puzzlebook.art.paths import road_under, winding_path
from puzzlebook.art.scene import BLACK_AND_WHITE, FOOT, Figure, Palette, Prop, Scene
from puzzlebook.book.pages.horizons import horizon_behind, surface_over
from puzzlebook.book.pages.page import ArtFrame
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Clip, Marks, Stroke
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box, Point
from puzzlebook.kinds.interface import DrawnPuzzle, Staging

# As shares of the scene's unit.
FOREGROUND = 0.4
BEHIND_GUEST = 0.8  # from the foreground's edge to the nearest tree
TREES_ON_HORIZON = 0.35  # the depth of the ground on which trees may always stand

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
    palette, ground = palette_of(scene, icons), ground_of(scene, icons)
    return Staging(palette, ground, hero, goal, size, scene.is_open, scene.material)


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
    has_path: bool = False  # under those characters

    def __call__(self, frame: ArtFrame, content: Marks, puzzles: list[DrawnPuzzle]) -> Marks:
        if puzzles and all(puzzle.giant for puzzle in puzzles) and not self.scene.is_open:
            near = replace(self, scene=in_close_up(self.scene), unit=ZOOM * self.unit)
            return near._paint(frame, content, puzzles)
        return self._paint(frame, content, puzzles)

    def _paint(self, frame: ArtFrame, content: Marks, puzzles: list[DrawnPuzzle]) -> Marks:
        stage = self._stage(frame, puzzles)
        characters = [*self.characters, *(each for puzzle in puzzles for each in puzzle.characters)]
        cast = [figure.icon for figure, _ in characters]
        guests = tuple(guest for guest in self.guests if guest.figure.icon not in cast)
        scene = self.scene.without([*cast, *(guest.figure.icon for guest in guests)])
        if standing := self._standing_guest:
            scene = scene.scaled_to(standing)
        shown = Shown(
            marks=content,
            characters=characters,
            giants=[puzzle.giant for puzzle in puzzles if puzzle.giant],
            guests=guests,
            kept_clear=[way for puzzle in puzzles for way in _ways_to_characters(puzzle)],
            nooks=[puzzle.box for puzzle in puzzles if puzzle.has_gaps],
            paths=[path for path in self._paths(puzzles, stage) if path],
        )
        outline = figures.rectangle(frame.box, frame.radius)
        art = Clip(outline, ScenePainter(scene, stage, self.icons, self.seed).paint(shown))
        if not frame.radius or self.icons.ink == COLOR:
            return (art,)
        return art, Stroke(outline, FRAME_LINE)

    @property
    def _standing_guest(self) -> Figure | None:
        return next((guest.figure for guest in self.guests if guest.place == FOOT), None)

    def _stage(self, frame: ArtFrame, puzzles: list[DrawnPuzzle]) -> Stage:
        foot = self.foot or frame.safe.bottom + FOREGROUND * self.unit
        if self.has_path:  # in black ink, it would melt into the foreground
            foot = frame.box.bottom - self.unit
        horizon = self.horizon or max(foot, self._usual_horizon(puzzles, frame.box))
        treeline = min(self._treeline(puzzles, foot), horizon - TREES_ON_HORIZON * self.unit)
        return Stage(frame.box, frame.safe, self.unit, horizon, foot, treeline=treeline)

    def _paths(self, puzzles: list[DrawnPuzzle], stage: Stage) -> Iterator[tuple[Point, ...]]:
        if self.has_path:
            yield winding_path([box for _, box in self.characters], stage)
        if self.scene.is_open:
            return
        for puzzle in puzzles:
            if puzzle.giant and puzzle.giant.feet and puzzle.giant.has_wheels:
                yield road_under(puzzle.giant.feet, [box for _, box in puzzle.characters], stage)

    def _treeline(self, puzzles: list[DrawnPuzzle], foot: float) -> float:
        """Trees keep behind a poster's large heroes, a guest, and the nearest goal's house."""
        if self.characters:
            return inf
        if self._standing_guest:
            return foot + BEHIND_GUEST * self.unit
        if not (puzzles and (nearest := puzzles[-1].goal)):
            return -inf
        figure, box = nearest
        return box.top if figure.is_large else -inf

    def _usual_horizon(self, puzzles: list[DrawnPuzzle], frame: Box) -> float:
        others = [box for _, box in self.characters]
        if self.scene.is_open:
            return surface_over(puzzles, others, self.unit, frame.top)
        return horizon_behind(puzzles, others, self.unit)


def _ways_to_characters(puzzle: DrawnPuzzle) -> Iterator[Box]:
    """Each of its characters together with the arrow that belongs to it."""
    for _, box in puzzle.characters:
        near = box.inset(-ARROW_REACH * max(box.width, box.height))
        yield box.union(*(marker for marker in puzzle.markers if marker.overlaps(near)))
