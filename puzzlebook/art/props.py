"""Finding places for a scene's props, groves and specks, on the ground that a page leaves free."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.icons import IconPainter
from puzzlebook.art.scene import FOOT, HORIZON, MIDDLE, SKY, Figure, Prop, Scene
from puzzlebook.art.specks import Speck
from puzzlebook.art.vacancies import Vacancies
from puzzlebook.art.zones import Zone, zones_of
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
PROP_GAP, SPECK_GAP = 0.09, 0.04
APART = 0.6  # nearer props would form a row
APART_IN_SKY = (0.22, 1)  # sideways, and up or down
FROM_CHARACTER = (0.9, 0.4)  # sideways, and up or down; a nearer prop would vie with it
NEAR_PLANT = (0.4, 0.14)  # how near a plant's foot that is: sideways, and up or down
OVER_PLANT = 0.15  # and under it; of two things that stood nearer, one would perch on the other
LARGEST_COMMON = 0.6
ALOFT = 1.3  # over the foot of an open scene, for what swims or floats
HIGH_SKY = 0.9  # its depth, from the top of the page
FROM_HORIZON = 1.1  # on land; any nearer to it, a bench would be as large as the houses there
ELBOW_ROOMS = (0.6, 0.3, 0.12, 0)  # a place that has more of it is taken first
GROVE_SIZES = ((1.9, 1.6), (1.5, 1.3), (1.2, 1.1), (1.05, 1), (1.2, 0.7), (1.2, 0.7))
SPECK_ROOMS = (0.3, 0.16)

# As shares of a character's longer side; any nearer, a house or a small tree would look a toy.
HOUSE_FROM_CHARACTER, GROVE_FROM_CHARACTER = (2.6, 0.5), (0.3, 0.6)  # sideways, and up or down

# As shares of a prop's own size.
SIZE_RANGE = (0.9, 1.15)
SHRINKS = (1, 0.85)  # what is tried, where there is little room
NOOK_SHRINKS = (1, 0.8)
TWIN_DISTANCE = 3  # that is kept between two of one picture

LEAST_OF_COMMON = 2  # the `most` of a prop that may fill gaps
MOST_AWAY_FROM_PLANTS = 1  # props on a page
ANYWHERE = -1  # as a set of pixels, since all its bits are set

SPECK_SIZE_RANGE = (0.65, 1.15)


class Placed(NamedTuple):
    figure: Figure
    box: Box
    place: str


class Arranger:
    """Hands out places, no two of which touch. One is taken only when its prop is yielded."""

    def __init__(
        self,
        scene: Scene,
        stage: Stage,
        backdrop: Backdrop,
        grid: PixelGrid,
        vacancies: Vacancies,
        icons: IconPainter,
        rng: Rng,
    ) -> None:
        self._icons, self._middle = icons, stage.safe.centre[0]
        self._scene, self._unit, self._grid, self._rng = scene, stage.unit, grid, rng
        self._vacancies, self._safe = vacancies, grid.in_box(stage.safe)
        self._zones = zones_of(scene, stage, backdrop, grid)
        self._twins: dict[Icon, int] = defaultdict(int)  # the pixels near each picture
        self._aloft = grid.in_box(stage.frame.above(stage.foot + ALOFT * stage.unit))
        self._high = grid.in_box(stage.safe.above(stage.safe.top - HIGH_SKY * stage.unit))
        self._near = grid.in_box(stage.frame.below(stage.horizon - FROM_HORIZON * stage.unit))
        # The pixels that are closed to props of the sky and the horizon.
        self._barred_to_far = grid.grown(vacancies.taken, PROP_GAP * stage.unit)
        self._crowded = 0  # the pixels too near a character, or a prop that stands
        self._barred_to_houses = self._barred_to_groves = 0  # where a character would dwarf one

    def reserve(self, boxes: Iterable[Box]) -> None:
        self._vacancies.reserve(boxes, beside=SPECK_GAP, over=OVER_PLANT)

    def keep_props_from(self, boxes: Iterable[Box]) -> None:
        for box in boxes:
            self._crowded |= self._pixels_near(box, FROM_CHARACTER, self._unit)

    def keep_miniatures_from(self, characters: Iterable[Box]) -> None:
        for box in characters:
            size = max(box.width, box.height)
            self._barred_to_houses |= self._pixels_near(box, HOUSE_FROM_CHARACTER, size)
            self._barred_to_groves |= self._pixels_near(box, GROVE_FROM_CHARACTER, size)

    def props_among(self, plants: list[Box], wanted: tuple[Prop, ...]) -> list[Placed]:
        """Props look at home at the feet of plants. Several on open ground look like stickers."""
        if self._scene.is_open:
            return list(self.props(wanted, self._aloft))
        if not plants:
            return list(self.props(wanted, self._near))
        reach, depth = (share * self._unit for share in NEAR_PLANT)
        homes = self._grid.in_boxes(box.below(box.bottom).inset(-reach, -depth) for box in plants)
        at_home = list(self.props(wanted, homes & self._near))
        shown = {prop.figure.icon for prop in at_home}
        others = tuple(prop for prop in wanted if prop.figure.icon not in shown)
        strays = self.props(others, self._near)
        return [*at_home, *islice(strays, MOST_AWAY_FROM_PLANTS)]

    def props(self, wanted: tuple[Prop, ...], places: int = ANYWHERE) -> Iterator[Placed]:
        """One of each in turn, for as long as there is room and more are wanted."""
        left = {prop: prop.most for prop in wanted}
        while left:
            for prop in left:
                if box := self._best_place_for(prop, places):
                    left[prop] -= 1
                    yield self._placed_prop(prop, box)
                else:
                    left[prop] = 0
            left = {prop: count for prop, count in left.items() if count > 0}

    def in_nooks(self, wanted: tuple[Prop, ...], nooks: list[Box]) -> Iterator[Placed]:
        """Some more of the common ones, smaller if need be, in any gaps within the nooks."""
        for nook in nooks:
            yield from self._fill(
                nook, [prop for prop in wanted if prop.place == MIDDLE and _is_common(prop)]
            )

    def rooms_for_groves(self) -> Iterator[Box]:
        """Room for thickets on any wide stretch of bare ground, the largest first."""
        far, near = self._zones[HORIZON], self._zones[MIDDLE]
        zone = Zone(far.body & ~self._barred_to_groves, far.feet | near.feet)
        for width, height in GROVE_SIZES:
            if box := self._vacancies.find(
                width * self._unit, height * self._unit, zone, ELBOW_ROOMS
            ):
                self._vacancies.take(box, OVER_PLANT)
                yield box

    def specks(self, speck: Speck, place: str) -> Iterator[Box]:
        zone = self._zones[place]
        for _ in range(speck.most):
            side = speck.size * self._unit * self._rng.within(*SPECK_SIZE_RANGE)
            box = self._vacancies.find(
                side, side, Zone(zone.body & zone.feet, zone.feet), SPECK_ROOMS
            )
            if not box:
                return
            self._vacancies.take(box, SPECK_GAP)
            yield box

    def _pixels_near(self, box: Box, reaches: tuple[float, float], unit: float) -> int:
        return self._grid.in_box(box.inset(*(-share * unit for share in reaches)))

    def _fill(self, nook: Box, props: list[Prop]) -> Iterator[Placed]:
        body, feet = self._zones[MIDDLE]
        zone = Zone(body & self._grid.in_box(nook), feet)
        for prop in props:
            if box := self._place_for(prop, zone, NOOK_SHRINKS):
                yield self._placed_prop(prop, box)

    def _placed_prop(self, prop: Prop, box: Box) -> Placed:
        """It faces the middle of the page."""
        return Placed(prop.figure.facing(self._middle - box.centre[0]), box, prop.place)

    def _best_place_for(self, prop: Prop, places: int) -> Box | None:
        """The sun, or whatever else the sky has one of, is high in it if it can be."""
        body, feet = self._zones[prop.place]
        is_high = prop.place == SKY and prop.is_unique
        high = self._place_for(prop, Zone(body & self._high, feet), SHRINKS) if is_high else None
        return high or self._place_for(prop, Zone(body, feet & places), SHRINKS)

    def _place_for(self, prop: Prop, zone: Zone, shrinks: tuple[float, ...]) -> Box | None:
        icon = prop.figure.icon
        body = zone.body & zone.feet if prop.figure.is_flat else zone.body
        is_near = prop.place in (MIDDLE, FOOT)
        body &= self._safe & ~(self._crowded if is_near else self._barred_to_far)
        shunned = self._twins[icon] | (self._barred_to_houses if prop.place == HORIZON else 0)
        zone = Zone(body, zone.feet & ~shunned)
        size = prop.figure.size * self._unit * self._rng.within(*SIZE_RANGE)
        for shape in self._icons.legible_boxes(icon, (shrink * size for shrink in shrinks)):
            if box := self._vacancies.find(shape.width, shape.height, zone, ELBOW_ROOMS):
                self._vacancies.take(box, PROP_GAP)
                if is_near:
                    self._crowded |= self._grid.in_box(box.inset(-APART * self._unit))
                else:  # one over another would look like a totem pole
                    self._barred_to_far |= self._pixels_near(box, APART_IN_SKY, self._unit)
                self._twins[icon] |= self._grid.in_box(box.inset(-TWIN_DISTANCE * size))
                return box
        return None


def _is_common(prop: Prop) -> bool:
    """Whether it is small, and comes often enough that one more does no harm."""
    return prop.most >= LEAST_OF_COMMON and prop.figure.size <= LARGEST_COMMON
