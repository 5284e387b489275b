"""Finding places for a scene's props and specks, on the ground that a page leaves free."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.icons import IconPainter
from puzzlebook.art.scene import (
    AT_FOOT,
    AT_HORIZON,
    AT_TOP,
    FOOT,
    HORIZON,
    MIDDLE,
    SKY,
    Figure,
    Prop,
    Scene,
)
from puzzlebook.art.specks import Speck
from puzzlebook.canvas.marks import Group
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.geometry import Box, Point
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
PROP_GAP, SPECK_GAP = 0.09, 0.04
FOOTING = 0.07  # how far within its ground a prop stands, ...
HORIZON_DEPTH = 0.17  # ... and the most for one on the horizon
KEEL_DEPTHS = (0.03, 0.06)  # the same two, for what floats on water
SKY_CLEARANCE = 0.2  # over the hills
LARGEST_COMMON = 0.6
ELBOW_ROOMS = (0.6, 0.3, 0.12, 0)  # a place that has more of it is taken first
SPECK_ROOMS = (0.3, 0.16)

# As shares of a prop's own size.
SIZE_RANGE = (0.82, 1.12)
SHRINKS = (1, 0.84, 0.7, 0.58)  # what is tried, where there is little room
NOOK_SHRINKS = (1, 0.8, 0.62)
CLUMP_SHRINK, CLUMP_REACH = 0.72, 2.9  # the second of a pair, and the width that both stand in
TWIN_DISTANCE = 1.6  # that is kept between two of one picture
COMMON = 3  # on a page
CLUMP_CHANCE = 0.5

SMALLEST_PROP = 20  # points
SPECK_SIZE_RANGE = (0.65, 1.15)


class Placed(NamedTuple):
    figure: Figure
    box: Box
    stands: bool

    @property
    def foot(self) -> Point:
        return self.box.centre[0], self.box.bottom


class _Zone(NamedTuple):
    """Sets of pixels."""

    body: int  # where all of a thing must lie
    feet: int  # where it must stand


class Arranger:
    """Hands out places, no two of which touch."""

    def __init__(
        self,
        scene: Scene,
        stage: Stage,
        backdrop: Backdrop,
        grid: PixelGrid,
        taken: int,
        icons: IconPainter,
        rng: Rng,
    ) -> None:
        self._icons = icons
        self._scene, self._unit, self._grid, self._rng = scene, stage.unit, grid, rng
        self._free = grid.in_box(stage.safe) & ~taken
        self._zones = _zones(scene, stage, backdrop, grid)
        self._placed: list[Box] = []
        self._spacious_by_room: dict[float, tuple[int, int]] = {}  # with how many were placed then
        self._twins: dict[Icon, int] = defaultdict(int)  # the pixels near each picture

    def props(self, wanted: tuple[Prop, ...], nooks: list[Box]) -> Iterator[Placed]:
        """One of each in turn, for as long as there is room and more are wanted.

        Then some more, smaller if need be, in any gaps within the nooks.
        """
        left = {prop: prop.most for prop in wanted}
        while left:
            for prop in left:
                if box := self._place_for(prop, self._zones[prop.place], SHRINKS):
                    clump = list(self._clump(prop, box))
                    left[prop] -= len(clump)
                    yield from clump
                else:
                    left[prop] = 0
            left = {prop: count for prop, count in left.items() if count > 0}
        for nook in nooks:
            yield from self._fill(
                nook, [prop for prop in wanted if prop.place == MIDDLE and _is_common(prop)]
            )

    def specks(self, speck: Speck, place: str) -> Iterator[Box]:
        zone = self._zones[place]
        for _ in range(speck.most):
            side = speck.size * self._unit * self._rng.within(*SPECK_SIZE_RANGE)
            box = self._find(side, side, _Zone(zone.body & zone.feet, zone.feet), SPECK_ROOMS)
            if not box:
                return
            self._take(box, SPECK_GAP)
            yield box

    def _fill(self, nook: Box, props: list[Prop]) -> Iterator[Placed]:
        body, feet = self._zones[MIDDLE]
        zone = _Zone(body & self._grid.in_box(nook), feet)
        for prop in props:
            if box := self._place_for(prop, zone, NOOK_SHRINKS):
                yield self._placed_at(prop, box)

    def _clump(self, prop: Prop, box: Box) -> Iterator[Placed]:
        """The prop and, if it is small and common, sometimes a smaller one beside it."""
        yield self._placed_at(prop, box)
        if _is_common(prop) and self._rng.random() < CLUMP_CHANCE:
            body, feet = self._zones[prop.place]
            beside = Box.at((box.centre[0], box.bottom), CLUMP_REACH * box.width, box.height)
            zone = _Zone(body, feet & self._grid.in_box(beside))
            if other := self._find(CLUMP_SHRINK * box.width, CLUMP_SHRINK * box.height, zone, (0,)):
                self._take(other, PROP_GAP)
                yield self._placed_at(prop, other)

    def _placed_at(self, prop: Prop, box: Box) -> Placed:
        return Placed(prop.figure, box, self._scene.stands(prop.figure, prop.place))

    def _place_for(self, prop: Prop, zone: _Zone, shrinks: tuple[float, ...]) -> Box | None:
        icon = prop.figure.icon
        body = zone.body & zone.feet if prop.figure.is_flat else zone.body
        zone = _Zone(body, zone.feet & ~self._twins[icon])
        size = prop.figure.size * self._unit * self._rng.within(*SIZE_RANGE)
        for side in (shrink * size for shrink in shrinks if shrink * size >= SMALLEST_PROP):
            shape = Box(0, 0, side, side).fitted(*self._icons.proportions(icon))
            if box := self._find(shape.width, shape.height, zone, ELBOW_ROOMS):
                self._take(box, PROP_GAP)
                self._twins[icon] |= self._grid.in_box(box.inset(-TWIN_DISTANCE * side))
                return box
        return None

    def _find(
        self, width: float, height: float, zone: _Zone, rooms: tuple[float, ...]
    ) -> Box | None:
        grid = self._grid
        feet = grid.feet(self._free & zone.body, width, height) & zone.feet
        if not feet:
            return None
        for room in rooms:
            if roomy := feet & grid.feet(self._spacious(room), width, height):
                x, y = grid.pick(roomy, self._rng)
                return Box(x - width / 2, y, x + width / 2, y + height)
        return None

    def _spacious(self, room: float) -> int:
        """The pixels that lie farther than so many units from all that is placed."""
        counted, pixels = self._spacious_by_room.get(room, (0, self._free))
        for box in self._placed[counted:]:
            pixels &= ~self._grid.in_box(box.inset(-room * self._unit))
        self._spacious_by_room[room] = len(self._placed), pixels
        return pixels

    def _take(self, box: Box, gap: float) -> None:
        self._placed.append(box)
        self._free &= ~self._grid.in_box(box.inset(-gap * self._unit))


def _is_common(prop: Prop) -> bool:
    """Whether it is small, and comes often enough that one more does no harm."""
    return prop.most >= COMMON and prop.figure.size <= LARGEST_COMMON


def _zones(scene: Scene, stage: Stage, backdrop: Backdrop, grid: PixelGrid) -> dict[str, _Zone]:
    def under(at: float, lowered: float, only_front: bool = False) -> int:
        """What the layers at a place cover, once they are lowered by so many units."""
        areas = backdrop.areas_at(at)[-1:] if only_front else backdrop.areas_at(at)
        return grid.under((Group(tuple(areas), (0, -lowered * stage.unit)),))

    everywhere = grid.in_box(stage.frame)
    has_horizon = bool(backdrop.areas_at(AT_HORIZON))

    def below_horizon(depth: float) -> int:
        return under(AT_HORIZON, depth, only_front=True) if has_horizon else everywhere

    least, most = KEEL_DEPTHS if scene.is_open else (FOOTING, HORIZON_DEPTH)
    below_top = everywhere & ~under(AT_TOP, FOOTING)
    sky = below_top & ~under(AT_HORIZON, -SKY_CLEARANCE) & ~under(AT_HORIZON, 0)
    middle = below_horizon(HORIZON_DEPTH) & ~under(AT_FOOT, -FOOTING)
    return {
        SKY: _Zone(sky, sky),
        HORIZON: _Zone(below_top, below_horizon(least) & ~below_horizon(most)),
        MIDDLE: _Zone(middle if scene.is_open else below_horizon(FOOTING), middle),
        FOOT: _Zone(below_top, under(AT_FOOT, FOOTING, only_front=True)),
    }
