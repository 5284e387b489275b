"""A scene's hero and goal as a maze's markers. They stand beside their arrows if there is room."""

from dataclasses import dataclass, replace
from itertools import product
from math import copysign
from typing import NamedTuple

from puzzlebook.art.scene import Figure
from puzzlebook.canvas.marks import Group
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Point, left_of, polar, step
from puzzlebook.kinds.interface import BookStyle, Staging
from puzzlebook.kinds.maze.drawing.approaches import Approach, ApproachStyle
from puzzlebook.kinds.maze.drawing.look import Markers
from puzzlebook.kinds.maze.drawing.markers import (
    ENDS,
    HALO,
    OUTLINE_SLACK,
    MarkerLayout,
    PlacedMarker,
    Surroundings,
    centre_to_edge,
)
from puzzlebook.kinds.maze.drawing.signs import MarkerSymbol, character_sign, on_card
from puzzlebook.kinds.maze.drawing.trail_ends import LIFTS, Terminus, TrailEnd
from puzzlebook.kinds.maze.engine.grid import Door

GOAL_SHARE = 0.78  # of the hero's size
FIGURE_IN_ROOM = 0.68  # of its span, so that a castle's corners keep clear of a round wall
WORD_SIZE = 48  # points, the most that words and dots are sized by

ARROW, GAP = 0.24, 0.075  # as shares of the hero's size
ARROW_HEIGHT = 0.3  # of a figure's height, at which a bent arrow meets it
SHORTEST_ARROW, NARROWEST_GAP = 9, 2  # points
UPRIGHT = 0.6  # the least upward part of a door's heading, for a figure to stand beside it
SHARPEST_BEND = 0.3  # the most of a door's heading that an arrow may turn back against
SHARPEST_ON_PATH = 0.45  # the same for one that a path leads round
NEAR_ARROW = 3  # gaps, past which a figure no longer seems to belong to it
LEGS_ASIDE = range(2, 13)  # gaps, past the bend of an arrow that turns aside
TURNS_ASIDE = (0.06, -0.06, 0.12, -0.12, 0.18, -0.18)  # its angles, in whole turns
ELBOW_ROOM = 1.4  # gaps, from a figure to the maze
BEFORE_NOSE = 1.7  # gaps, from a bent arrow to a figure
FROM_WALL = 2.5  # gaps, for a figure that stands over or under the maze
FARTHEST_SLIDE = 0.2  # of its own width, or its arrow would point past it
CLEARINGS = 0.4  # the room that they take besides, as a share of the hero's size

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
        cls,
        markers: Markers,
        style: BookStyle,
        size: float,
        staging: Staging,
        approach: ApproachStyle,
    ) -> "CharacterLayout":
        plain = MarkerLayout.of(markers, style, min(size, WORD_SIZE)).signs
        signs = {end: on_card(sign) if staging.ground else sign for end, sign in plain.items()}
        figures = staging.hero, staging.goal
        may_bend = bool(staging.size or markers.size)
        layout = cls(markers, style, size, signs, figures, staging.ground, approach, may_bend)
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

    def allowance(self, places: tuple[str, str]) -> Point:
        across, down = super().allowance(places)
        more = CLEARINGS * self.size if self.approach.has_path and any(self.figures) else 0
        return across + more, down + more

    def _figure(self, end: str) -> Figure | None:
        return self.figures[ENDS.index(end)]

    def _sign(self, end: str, way: float = 0) -> MarkerSymbol:
        figure = self._figure(end)
        assert figure
        share = figure.size * (1 if end == "start" else GOAL_SHARE)
        size = self.markers.size or share * self.size
        return character_sign(figure, self.style, size, self.ground or WHITE, way)

    def _sign_within(self, end: str, span: float) -> MarkerSymbol:
        if figure := self._figure(end):
            size = FIGURE_IN_ROOM * span
            return character_sign(figure, self.style, size, self.approach.floor)
        return super()._sign_within(end, span)

    def _at_door(self, end: str, door: Door, around: Surroundings) -> list[PlacedMarker]:
        if not self._figure(end):
            return super()._at_door(end, door, around)
        stand = self.stands[ENDS.index(end)]
        if stand and (found := self._bent(end, door, stand, around)):
            return found
        facing = _facing(door, door.heading, around)
        if self.approach.path_width(around):
            terminus = self._terminus(end, facing, around)
            return self._trail_end(end, door, around).straight(terminus)
        return self._in_line(end, door, facing, around)

    def _bent(
        self, end: str, door: Door, stand: Stand, around: Surroundings
    ) -> list[PlacedMarker] | None:
        """The figure to the right or the left of its door, unless the maze is in its way."""
        way = stand.inwards * _inwards(door, around)
        past_maze = _way_to_corner(door, way, around) if stand.is_round_corner else 0
        sharpest = SHARPEST_ON_PATH if self.approach.path_width(around) else SHARPEST_BEND
        turns_back = way * door.heading[0] < -sharpest
        if not _is_upright(door) or turns_back or past_maze > FARTHEST_CORNER * self.size:
            return None
        if self.approach.path_width(around):
            terminus = self._terminus(end, -way, around)
            return self._trail_end(end, door, around).bent(terminus, way, past_maze)
        return self._beside_arrow(end, door, way, past_maze, around)

    def _trail_end(self, end: str, door: Door, around: Surroundings) -> TrailEnd:
        return TrailEnd(door, end == "start", self.approach, around, self.gap, self.arrow_length)

    def _terminus(self, end: str, facing: float, around: Surroundings) -> Terminus:
        place = Terminus.afloat if self.approach.is_afloat else Terminus.on_ground
        return place(self._sign(end, facing), self.approach.path_width(around))

    def _in_line(
        self, end: str, door: Door, facing: float, around: Surroundings
    ) -> list[PlacedMarker]:
        door = self._past_walls(door, around)
        arrow = self._arrow(door, inward=end == "start")
        with_arrow = around.with_markers([arrow])
        placed = self._beside(self._sign(end, facing), door, with_arrow)
        is_far = not placed.box.inset(-NEAR_ARROW * self.gap).overlaps(arrow.box)
        if is_far or not self._is_clear_of_picture(placed.box, around):
            return self._to_one_side(end, door, around) or [arrow, placed]
        if _is_upright(door):
            slid = _slid_over_maze(placed, with_arrow, HALO * self.gap)
            placed = slid if self._is_clear_of_picture(slid.box, around) else placed
        return [arrow, placed]

    def _is_clear_of_picture(self, box: Box, around: Surroundings) -> bool:
        """Whether a figure there is well clear of a picture's ears, fins and wheels."""
        elbow_room = box.inset(-ELBOW_ROOM * self.gap - around.wall / 2)
        is_clear = around._replace(markers=()).is_clear(elbow_room)
        return is_clear and not _is_under_picture(box, around)

    def _to_one_side(self, end: str, door: Door, around: Surroundings) -> list[PlacedMarker] | None:
        """Past a bent arrow, where a picture's arm or ear is in the way straight ahead."""
        corner = step(*door, self.gap + self.arrow_length)
        for gaps, turn in product(LEGS_ASIDE, TURNS_ASIDE):
            ahead, aside = polar(1, turn)
            heading = step(step((0, 0), door.heading, ahead), left_of(door.heading), aside)
            sign = self._sign(end, _facing(door, heading, around))
            far = step(corner, heading, gaps * self.gap)
            centre = step(far, heading, self.gap + centre_to_edge(sign, heading))
            figure = PlacedMarker.of(sign, centre)
            boxes = figure.box.inset(-self.gap), Box.around([corner, far])
            if all(map(around.is_clear, boxes)) and self._is_clear_of_picture(figure.box, around):
                approach = Approach(door, corner, far, is_inward=end == "start")
                return [self.approach.arrow(approach, self.gap, self.arrow_length), figure]
        return None

    def _arrow(self, door: Door, inward: bool) -> PlacedMarker:
        far = step(*door, self.gap + self.arrow_length)
        return self.approach.arrow(Approach(door, far, far, inward), self.gap, self.arrow_length)

    def _beside_arrow(
        self, end: str, door: Door, way: int, past_maze: float, around: Surroundings
    ) -> list[PlacedMarker] | None:
        sign, gap = self._sign(end, -way), self.gap
        upwards = 1 if door.heading[1] > 0 else -1
        rise, below_arrow = self.arrow_length, ARROW_HEIGHT * sign.height
        if past_maze:
            below_arrow += SINKING * sign.height
        else:
            below_arrow = max(rise, below_arrow)
            rise = below_arrow + (FROM_WALL - 1) * gap
        reach = max(self.arrow_length, past_maze + gap)
        for lift in range(1, LIFTS + 1):
            corner = step(*door, (rise + lift * gap) / abs(door.heading[1]))
            far = corner[0] + way * reach, corner[1]
            x = far[0] + way * (BEFORE_NOSE * gap + sign.width / 2)
            y = far[1] + upwards * (sign.height / 2 - below_arrow)
            box, bend = Box.at((x, y), sign.width, sign.height), Box.around([corner, far])
            boxes = box.inset(-gap - around.wall / 2), bend.inset(-gap)
            if all(map(around.is_clear, boxes)) and self._is_clear_of_picture(box, around):
                approach = Approach(door, corner, far, is_inward=end == "start")
                figure = PlacedMarker.of(sign, box.centre)
                return [self.approach.arrow(approach, gap, self.arrow_length), figure]
        return None


def _inwards(door: Door, around: Surroundings) -> int:
    """1 if the maze's middle lies to the right of the door, and otherwise -1."""
    return 1 if door.point[0] < around.unit * around.grid.box.centre[0] else -1


def _facing(door: Door, heading: Point, around: Surroundings) -> float:
    """For a figure that lies that way from the door: back to it, or from over it to the middle."""
    return -heading[0] if abs(heading[0]) > SHARPEST_BEND else _inwards(door, around)


def _is_upright(door: Door) -> bool:
    return abs(door.heading[1]) >= UPRIGHT


def _is_under_picture(box: Box, around: Surroundings) -> bool:
    """Whether it is between legs or wheels, where a figure would seem about to be run over."""
    own = box.scaled(1 / around.unit)
    if not own.bottom < around.grid.box.bottom + own.height or not own.overlaps(around.grid.box):
        return False
    level = [x for x, y in around.grid.outline if y < own.top]
    return bool(level) and min(level) < own.left and own.right < max(level)


def _way_to_corner(door: Door, way: int, around: Surroundings) -> float:
    """How far it is to the maze's right or left edge, and a little past it."""
    maze = around.grid.box.inset(-OUTLINE_SLACK).scaled(around.unit).inset(-around.wall)
    return maze.right - door.point[0] if way > 0 else door.point[0] - maze.left


def _slid_over_maze(placed: PlacedMarker, around: Surroundings, halo: float) -> PlacedMarker:
    """The marker, moved sideways so that it does not stick out past the maze, if it can be."""
    box, maze = placed.box, around.grid.box.scaled(around.unit)
    shift = max(0, maze.left - box.left) + min(0, maze.right - box.right)
    shift = copysign(min(abs(shift), FARTHEST_SLIDE * box.width), shift)
    if not around.is_clear(box.moved(shift, 0).inset(-halo)):
        return placed
    return replace(placed, marks=(Group(placed.marks, (shift, 0)),), box=box.moved(shift, 0))
