"""A scene's hero and goal as a maze's markers. They stand beside their arrows if there is room."""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from puzzlebook.art.scene import Figure
from puzzlebook.canvas.marks import Group
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box, step
from puzzlebook.kinds.interface import BookStyle, Staging
from puzzlebook.kinds.maze.drawing.approaches import Approach, ApproachStyle
from puzzlebook.kinds.maze.drawing.look import Markers
from puzzlebook.kinds.maze.drawing.markers import (
    ENDS,
    HALO,
    OUTLINE_SLACK,
    PICTURE_IN_ROOM,
    MarkerLayout,
    PlacedMarker,
    Surroundings,
)
from puzzlebook.kinds.maze.drawing.signs import MarkerSymbol, character_sign, on_card
from puzzlebook.kinds.maze.engine.grid import Door

GOAL_SHARE = 0.78  # of the hero's size
WORD_SIZE = 48  # points, the most that words and dots are sized by

ARROW, GAP = 0.24, 0.075  # as shares of the hero's size
ARROW_HEIGHT = 0.3  # of a figure's height, at which a bent arrow meets it
SHORTEST_ARROW, NARROWEST_GAP = 9, 2  # points
UPRIGHT = 0.6  # the least upward part of a door's heading, for a figure to stand beside it
SHARPEST_BEND = 0.3  # the most of a door's heading that an arrow may turn back against
LIFTS = 6  # gaps by which it may be moved off the maze
PATH_RISE = 1.15  # path widths from a door to the middle of a path that runs along the maze

FARTHEST_CORNER = 1.3  # hero's sizes from a door, for a figure to stand round it
SINKING = 0.3  # of that figure's height, by which it then moves along the maze's side


class Stand(NamedTuple):
    """Where a figure stands beside a bent arrow."""

    inwards: int  # 1 towards the maze's middle, or -1 away from it
    is_round_corner: bool = False


STANDS = Stand(-1), Stand(1), Stand(-1, is_round_corner=True)


@dataclass(frozen=True)
class CharacterLayout(MarkerLayout):
    figures: tuple[Figure | None, ...]  # at the start and the finish
    ground: Color | None
    approach: ApproachStyle
    may_bend: bool  # its arrows; beside small figures they stay straight
    stands: tuple[Stand | None, ...] = (None, None)  # with none, in line with its arrow

    @classmethod
    def staged(
        cls, markers: Markers, style: BookStyle, size: float, staging: Staging, way: ApproachStyle
    ) -> "CharacterLayout":
        plain = MarkerLayout.of(markers, style, min(size, WORD_SIZE)).signs
        signs = {end: on_card(sign) if staging.ground else sign for end, sign in plain.items()}
        figures = staging.hero, staging.goal
        layout = cls(
            markers,
            style,
            size,
            signs,
            figures,
            staging.ground,
            way,
            bool(staging.size or markers.size),
        )
        own = {end: layout._sign(end) for end in ENDS if layout._figure(end)}
        return replace(layout, signs=signs | own)

    @property
    def arrow_length(self) -> float:
        return max(SHORTEST_ARROW, ARROW * self.size) if self.markers.has_arrow("start") else 0

    @property
    def gap(self) -> float:
        return max(NARROWEST_GAP, GAP * self.size)

    def arrangements(self) -> tuple[MarkerLayout, ...]:
        if not (self.may_bend and any(self.figures)):
            return (self,)
        return *(replace(self, stands=stands) for stands in product(STANDS, repeat=2)), self

    def _figure(self, end: str) -> Figure | None:
        return self.figures[ENDS.index(end)]

    def _sign(self, end: str, way: float = 0) -> MarkerSymbol:
        figure = self._figure(end)
        assert figure
        share = figure.size * (1 if end == "start" else GOAL_SHARE)
        size = self.markers.size or share * self.size
        return character_sign(figure, self.style, size, self.ground, way)

    def _sign_within(self, end: str, span: float) -> MarkerSymbol:
        if figure := self._figure(end):
            size = PICTURE_IN_ROOM * span
            return character_sign(figure, self.style, size, self.approach.floor)
        return super()._sign_within(end, span)

    def _at_door(self, end: str, door: Door, around: Surroundings) -> list[PlacedMarker]:
        if not self._figure(end):
            return super()._at_door(end, door, around)
        is_on_left = door.point[0] < around.unit * around.grid.box.centre[0]
        inwards, stand = 1 if is_on_left else -1, self.stands[ENDS.index(end)]
        is_upright = abs(door.heading[1]) >= UPRIGHT
        if stand and is_upright:
            way = stand.inwards * inwards
            if found := self._beside_arrow(end, door, way, stand.is_round_corner, around):
                return found
        width = self.approach.path_width(around)
        door = door if width else self._past_walls(door, around)
        far = step(*door, self.gap + self.arrow_length)
        approach = Approach(door, far, far, is_inward=end == "start")
        lead = self._way(approach, around, width)
        around = around.with_markers(lead)
        facing = -door.heading[0] if abs(door.heading[0]) > SHARPEST_BEND else inwards
        placed = self._beside(self._sign(end, facing), door, around)
        if is_upright:
            placed = _slid_over_maze(placed, around, HALO * self.gap)
        return [*lead, replace(placed, figure=self._figure(end))]

    def _way(self, approach: Approach, around: Surroundings, width: float) -> list[PlacedMarker]:
        arrow = self.approach.arrow(approach, self.gap, self.arrow_length, width)
        return [*self.approach.path(approach, around), arrow]

    def _arrow(self, door: Door, inward: bool) -> PlacedMarker:
        far = step(*door, self.gap + self.arrow_length)
        return self.approach.arrow(Approach(door, far, far, inward), self.gap, self.arrow_length)

    def _beside_arrow(
        self, end: str, door: Door, way: int, is_round_corner: bool, around: Surroundings
    ) -> list[PlacedMarker] | None:
        """A bent arrow, and the figure to its right or left, unless the maze is in their way."""
        sign, gap, width = self._sign(end, -way), self.gap, self.approach.path_width(around)
        upwards = 1 if door.heading[1] > 0 else -1
        rise = max(self.arrow_length, PATH_RISE * width)
        reach, below_arrow = max(self.arrow_length, width), ARROW_HEIGHT * sign.height
        if is_round_corner:
            reach = max(reach, _way_to_corner(door, way, around) + gap - width / 2)
            below_arrow += SINKING * sign.height
        else:
            rise = below_arrow = max(rise, below_arrow)
        if reach > FARTHEST_CORNER * self.size or way * door.heading[0] < -SHARPEST_BEND:
            return None
        for lift in range(LIFTS):
            corner = step(*door, (gap + rise + lift * gap) / abs(door.heading[1]))
            far = corner[0] + way * reach, corner[1]
            x = far[0] + way * (gap + (width + sign.width) / 2)
            y = far[1] + upwards * (sign.height / 2 - below_arrow)
            box = Box.at((x, y), sign.width, sign.height)
            bend = Box.around([corner, far]).inset(-gap - width / 2)
            if all(map(around.is_clear, (box.inset(-HALO * gap - around.wall / 2), bend))):
                approach = Approach(door, corner, far, is_inward=end == "start")
                figure = PlacedMarker((Group(sign.marks, box.centre),), box, self._figure(end))
                return [*self._way(approach, around, width), figure]
        return None


def _way_to_corner(door: Door, way: int, around: Surroundings) -> float:
    """How far it is to the maze's right or left edge, and a little past it."""
    maze = around.grid.box.inset(-OUTLINE_SLACK).scaled(around.unit).inset(-around.wall)
    return maze.right - door.point[0] if way > 0 else door.point[0] - maze.left


def _slid_over_maze(placed: PlacedMarker, around: Surroundings, halo: float) -> PlacedMarker:
    """The marker, moved sideways so that it does not stick out past the maze, if it can be."""
    box, maze = placed.box, around.grid.box.scaled(around.unit)
    shift = max(0, maze.left - box.left) + min(0, maze.right - box.right)
    if not around.is_clear(box.moved(shift, 0).inset(-halo)):
        return placed
    return PlacedMarker((Group(placed.marks, (shift, 0)),), box.moved(shift, 0))
