"""A scene's border: plants that overlap in thickets, down a page's sides and along its foot.

It is backdrop, so it runs off the page. It keeps clear of all that the page holds.
"""

from collections.abc import Iterator
from itertools import chain, cycle, islice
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
BARE_STEP = 0.15  # to the next place that is tried, where nothing fits

# As shares of a plant's own size.
FAR, NEAR = 0.8, 1.12  # at the top of the page, and at the bottom
SIZE_RANGE = (0.88, 1.1)
SHRINKS = (1, 0.86, 0.74)
TAPER = (1, 0.85, 0.72)  # of the plants in a row, towards the middle of the page
SHOWN_AT_SIDE = (0.62, 0.9)  # of its width
LEAST_OF_TALL, LEAST_OF_LOW = 0.56, 0.36  # the same; a tree's trunk must be on the page
SHOWN_AT_FOOT, LEAST_SHOWN_AT_FOOT = (0.7, 0.92), 0.45  # of its height
OVERLAPS = (0.42, 0.58)  # with the plant behind it
STEPS_IN, STEPS_FORWARD = (0.6, 0.8), (0.06, 0.22)  # from its neighbour
STEM_WIDTH = 0.6
STEPS_ALONG_FOOT = (0.55, 0.8)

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
        tall = [figure for figure in scene.border if figure.size >= TALL]
        low = [figure for figure in scene.border if figure.size < TALL]
        # They take turns, so that no plant stands beside its twin.
        self._tall, self._low = cycle(rng.shuffled(tall or low)), cycle(rng.shuffled(low or tall))

    def plants(self, left: Margin, right: Margin, foot: Margin) -> list[Plant]:
        """From the back to the front."""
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

    def _down_side(self, side: _Side) -> Iterator[Plant]:
        """Each plant hides the foot of the one behind it, and has lower ones beside it."""
        top, phase = self._ground_at(side.x), tau * self._rng.random()
        y, last = top, None
        while y > self._stage.frame.bottom:
            if last := self._at_side(side, y, last):
                y = last.box.bottom
                yield last
                yield from self._inwards(side, last.box, self._depth(y, top, phase))
            else:
                y -= BARE_STEP * self._unit

    def _at_side(self, side: _Side, y: float, last: Plant | None) -> Plant | None:
        """A low plant follows a tall one, or else one tree would seem to stand on another."""
        is_after_tall = last and last.figure.size >= TALL
        tall = () if is_after_tall else islice(self._tall, TRIES)
        for figure in chain(tall, islice(self._low, TRIES)):
            for shape in self._shapes(figure, y):
                bottom = y
                if last:
                    overlap = self._rng.within(*OVERLAPS) * min(shape.height, last.box.height)
                    bottom += overlap - shape.height
                wanted = self._rng.within(*SHOWN_AT_SIDE) * shape.width
                bottom = self._rooted(side.box(wanted, bottom, shape))
                depth = min(wanted, side.margin.depth(bottom, bottom + shape.height))
                if depth >= (LEAST_OF_TALL if figure.size >= TALL else LEAST_OF_LOW) * shape.width:
                    return self._plant(figure, side.box(depth, bottom, shape))
        return None

    def _inwards(self, side: _Side, last: Box, deepest: float) -> Iterator[Plant]:
        """Ever smaller plants, each a little before the last, as far as there is room."""
        for share in TAPER:
            if not (plant := self._beside(side, last, deepest, share)):
                return
            yield plant
            last = plant.box

    def _beside(self, side: _Side, last: Box, deepest: float, share: float) -> Plant | None:
        figure = next(self._low)
        for shape in self._shapes(figure, last.bottom, share):
            stem = side.depth_of(last) - last.width / 2
            depth = stem + self._rng.within(*STEPS_IN) * (last.width + shape.width) / 2
            depth += shape.width / 2
            forward = last.bottom - self._rng.within(*STEPS_FORWARD) * shape.height
            bottom = self._rooted(side.box(depth, forward, shape))
            is_joined = bottom + shape.height > last.bottom
            if is_joined and depth <= min(
                deepest, side.margin.depth(bottom, bottom + shape.height)
            ):
                return self._plant(figure, side.box(depth, bottom, shape))
        return None

    def _along_foot(self, margin: Margin) -> Iterator[Plant]:
        x = self._stage.frame.left
        while x < self._stage.frame.right:
            if plant := self._at_foot(margin, x):
                yield plant
                x += self._rng.within(*STEPS_ALONG_FOOT) * plant.box.width
            else:
                x += BARE_STEP * self._unit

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
        """The bottom of the box, lowered if need be until its stem is on solid ground."""
        stem = box.inset((1 - STEM_WIDTH) * box.width / 2, 0)
        return min(box.bottom, self._ground_at(stem.left), self._ground_at(stem.right))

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
