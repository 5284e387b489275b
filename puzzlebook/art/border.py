"""A scene's border: plants that overlap in thickets, down a page's sides and along its foot.

It is backdrop, so it runs off the page. It keeps clear of all that the page holds.
"""

from collections.abc import Iterator
from itertools import chain, cycle, islice, product
from math import sin, tau
from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import Margin
from puzzlebook.art.icons import IconPainter
from puzzlebook.art.scene import LEFT, RIGHT, Figure, Scene
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

TALL = 1  # the size from which a plant stands at the back of a thicket
TRIES = 2  # tall plants that are tried for one place, and low ones

# As shares of the stage's unit.
DEPTH, SWAY, SWAY_LENGTH = 1, 0.5, 2.6  # of the thickets at the sides, which swell and narrow
CORNER_DEPTH, CORNER_HEIGHT = 1.1, 1.3  # how much deeper they are at each end, and for how far
FOOT_HEIGHT, FOOT_RISE = 0.42, 0.5  # of those at the foot, and how much higher at its ends
ROOTING = 0.05  # how far within its ground a plant stands
THICKET_GAP, STEPS_FORWARD = 0.04, (0.05, 0.12)  # between thickets, and between their plants
FIRST_REACH = 0.3  # from the far edge of the ground, for the foot of the first thicket
SMALLEST_BACKED, BACKING_DEPTH = 0.36, 0.05  # of a prop with a plant behind it, and how far
DISTANT_STEPS = (0.5, 1)
BARE_STEP = 0.15  # to the next place that is tried, where nothing fits

# As shares of a plant's own size.
FAR, NEAR = 0.8, 1.12  # at the top of the page, and at the bottom
SIZE_RANGE = (0.88, 1.1)
SHRINKS = (1, 0.86, 0.74)
TAPER = (1, 0.9, 0.8, 0.7)  # of the plants in a row, towards the middle of the page
SHOWN_AT_SIDE = (0.62, 0.9)  # of its width
LEAST_OF_TALL, LEAST_OF_LOW = 0.56, 0.36  # the same; a tree's trunk must be on the page
SHOWN_AT_FOOT, LEAST_SHOWN_AT_FOOT = (0.7, 0.92), 0.45  # of its height
OVERLAPS = (0.3, 0.5)  # with its neighbour
SECOND_SIZE = 0.85  # of a thicket's second tall plant
STEPS_ALONG_FOOT = (0.66, 0.86)
DISTANT_SIZES = (0.4, 1.6)  # in the middle of the page, and at its sides
BACKING_SIZES = (0.8, 0.62)
BACKING_STEP = 0.7  # from its prop, where 1 would set them side by side

# The plants of a grove, from the back, as shares of its room from the bottom left.
GROVE = (Box(0.12, 0.1, 0.88, 1), Box(0.06, 0.04, 0.58, 0.6), Box(0.44, 0, 0.92, 0.48))


class Plant(NamedTuple):
    figure: Figure
    box: Box
    is_mirrored: bool


class _Side(NamedTuple):
    x: float
    inwards: int
    margin: Margin

    def box(self, depth: float, bottom: float, shape: Box) -> Box:
        """A box of that shape, which reaches so far into the page."""
        middle = self.x + self.inwards * (depth - shape.width / 2)
        return Box.at((middle, bottom + shape.height / 2), shape.width, shape.height)

    def depth_of(self, box: Box) -> float:
        return self.inwards * (box.centre[0] - self.x) + box.width / 2


class Planter:
    def __init__(
        self, scene: Scene, stage: Stage, backdrop: Backdrop, icons: IconPainter, rng: Rng
    ) -> None:
        self._stage, self._backdrop = stage, backdrop
        self._icons, self._rng, self._unit = icons, rng, stage.unit
        self._has_plants = bool(scene.border)
        tall = [figure for figure in scene.border if figure.size >= TALL]
        low = [figure for figure in scene.border if figure.size < TALL]
        # They take turns, so that no plant stands beside its twin.
        self._tall, self._low = cycle(rng.shuffled(tall or low)), cycle(rng.shuffled(low or tall))

    def border(self, left: Margin, right: Margin, foot: Margin) -> list[Plant]:
        """From the back to the front."""
        if not self._has_plants:
            return []
        frame = self._stage.frame
        plants = [
            *self._down_side(_Side(frame.left, RIGHT, left)),
            *self._down_side(_Side(frame.right, LEFT, right)),
            *self._along_foot(foot),
        ]
        shown = (
            plant
            for plant in plants
            if plant.box.top - frame.bottom >= LEAST_SHOWN_AT_FOOT * plant.box.height
        )
        return sorted(shown, key=lambda plant: -plant.box.bottom)

    def distant(self) -> Iterator[Plant]:
        """Tall plants beyond the far edge of the ground, which are tallest at the page's sides."""
        frame = self._stage.frame
        x = frame.left
        while self._has_plants and x < frame.right:
            figure, off_centre = next(self._tall), abs(2 * (x - frame.centre[0]) / frame.width)
            least, most = DISTANT_SIZES
            size = (least + off_centre * (most - least)) * self._rng.within(*SIZE_RANGE)
            for shape in self._icons.shapes(figure.icon, (size * figure.size * self._unit,)):
                box = shape.moved(x - shape.width / 2, self._ground_at(x))
                yield self._plant(figure, box.moved(0, self._rooted(box) - box.bottom))
            x += self._rng.within(*DISTANT_STEPS) * self._unit

    def grove(self, room: Box) -> list[Plant]:
        """A thicket that stands by itself, within the room and on its floor."""
        back = self._tall if room.height >= TALL * self._unit else self._low
        way, plants = self._rng.pick((LEFT, RIGHT)), []
        for figures, shares in zip((back, self._low, self._low), GROVE, strict=True):
            figure, part = next(figures), room.part(shares)
            box = part.fitted(*self._icons.proportions(figure.icon))
            x = room.centre[0] + way * (box.centre[0] - room.centre[0])
            plants.append(
                self._plant(figure, box.moved(x - box.centre[0], part.bottom - box.bottom))
            )
        return plants

    def backings(self, prop: Box) -> Iterator[Plant]:
        """A low plant that could stand just behind a prop, to one side and then to the other."""
        if not self._has_plants or max(prop.width, prop.height) < SMALLEST_BACKED * self._unit:
            return
        figure, ways = next(self._low), self._rng.shuffled((LEFT, RIGHT))
        sizes = (share * figure.size * self._unit for share in BACKING_SIZES)
        for shape, way in product(self._icons.shapes(figure.icon, sizes), ways):
            x = prop.centre[0] + way * BACKING_STEP * (prop.width + shape.width) / 2
            box = shape.moved(x - shape.width / 2, prop.bottom + BACKING_DEPTH * self._unit)
            yield self._plant(figure, box)

    def _down_side(self, side: _Side) -> Iterator[Plant]:
        """Ground shows under each thicket, or it would seem to grow from the treetops below."""
        top, phase = self._ground_at(side.x), tau * self._rng.random()
        y, is_first = top, True
        while y > self._stage.frame.bottom:
            if back := self._back_plant(side, y, stands_there=is_first):
                deepest = self._depth(back.box.bottom, top, phase)
                thicket = [back, *self._round(side, back, deepest)]
                yield from thicket
                y, is_first = min(plant.box.bottom for plant in thicket), False
                y -= THICKET_GAP * self._unit
            else:
                y -= BARE_STEP * self._unit
                is_first = is_first and top - y < FIRST_REACH * self._unit

    def _back_plant(self, side: _Side, y: float, stands_there: bool) -> Plant | None:
        """One at the page's side, tall if that fits, with its foot or else its top at y."""
        for figure in chain(islice(self._tall, TRIES), islice(self._low, TRIES)):
            least = LEAST_OF_TALL if figure.size >= TALL else LEAST_OF_LOW
            for shape in self._shapes(figure, y):
                wanted = self._rng.within(*SHOWN_AT_SIDE) * shape.width
                box = side.box(wanted, y if stands_there else y - shape.height, shape)
                bottom = self._rooted(box)
                depth = min(wanted, side.margin.depth(bottom, bottom + shape.height))
                if depth >= least * shape.width:
                    return self._plant(figure, side.box(depth, bottom, shape))
        return None

    def _round(self, side: _Side, back: Plant, deepest: float) -> Iterator[Plant]:
        """A second tall plant if there is room, and a row of ever smaller ones before them."""
        floor = back.box.bottom
        if second := self._beside(side, back.box, next(self._tall), SECOND_SIZE, deepest):
            floor = second.box.bottom
            yield second
        last = Box.at((side.x, floor), 0, 0)
        for share in TAPER:
            if not (plant := self._beside(side, last, next(self._low), share, deepest)):
                return
            yield plant
            last = plant.box

    def _beside(
        self, side: _Side, last: Box, figure: Figure, share: float, deepest: float
    ) -> Plant | None:
        """The figure at a share of its size, farther in than the last and a little before it."""
        for shape in self._shapes(figure, last.bottom, share):
            overlap = self._rng.within(*OVERLAPS) * min(shape.width, last.width or shape.width)
            depth = side.depth_of(last) - overlap + shape.width
            forward = last.bottom - self._rng.within(*STEPS_FORWARD) * self._unit
            bottom = self._rooted(side.box(depth, forward, shape))
            if depth <= min(deepest, side.margin.depth(bottom, bottom + shape.height)):
                return self._plant(figure, side.box(depth, bottom, shape))
        return None

    def _along_foot(self, margin: Margin) -> Iterator[Plant]:
        step = BARE_STEP * self._unit
        x = self._stage.frame.left - step
        while x < self._stage.frame.right - step:
            if plant := self._at_foot(margin, x):
                yield plant
                x += self._rng.within(*STEPS_ALONG_FOOT) * plant.box.width
            else:
                x += step

    def _at_foot(self, margin: Margin, left: float) -> Plant | None:
        figure, foot = next(self._low), self._stage.frame.bottom
        for shape in self._shapes(figure, foot):
            wanted = self._rng.within(*SHOWN_AT_FOOT) * shape.height
            highest = self._foot_height(left + shape.width / 2)
            height = min(wanted, highest, margin.depth(left, left + shape.width))
            if height >= LEAST_SHOWN_AT_FOOT * shape.height:
                return self._plant(figure, shape.moved(left, foot + height - shape.height))
        return None

    def _depth(self, y: float, top: float, phase: float) -> float:
        """How far the thickets at a side may reach in, at this height."""
        from_end = min(top - y, y - self._stage.safe.bottom) / self._unit
        in_corner = min(1, max(0, 1 - from_end / CORNER_HEIGHT))
        swell = sin(phase + tau * y / (SWAY_LENGTH * self._unit))
        return (DEPTH + SWAY * swell + CORNER_DEPTH * in_corner) * self._unit

    def _foot_height(self, x: float) -> float:
        safe = self._stage.safe
        off_centre = min(1, abs(x - safe.centre[0]) / (safe.width / 2))
        return (FOOT_HEIGHT + FOOT_RISE * off_centre**2) * self._unit

    def _rooted(self, box: Box) -> float:
        """The bottom of the box, lowered if need be until all of it is on solid ground."""
        return min(box.bottom, *map(self._ground_at, (box.left, box.centre[0], box.right)))

    def _ground_at(self, x: float) -> float:
        """The highest place at which a plant can take root."""
        return self._backdrop.ground_at(x) - ROOTING * self._unit

    def _shapes(self, figure: Figure, y: float, share: float = 1) -> Iterator[Box]:
        """Its boxes at the origin, from the largest. It is smaller the farther back it stands."""
        frame = self._stage.frame
        nearness = min(1, (frame.top - y) / frame.height)
        size = share * figure.size * self._unit * self._rng.within(*SIZE_RANGE)
        size *= FAR + nearness * (NEAR - FAR)
        return self._icons.shapes(figure.icon, (shrink * size for shrink in SHRINKS))

    def _plant(self, figure: Figure, box: Box) -> Plant:
        return Plant(figure, box, figure.is_mirrored_to_face(self._rng.pick((LEFT, RIGHT))))
