"""A scene's border: plants that overlap in thickets, down a page's sides and along its foot.

It is backdrop, so it runs off the page. It keeps clear of all that the page holds.
"""

from collections.abc import Iterator
from itertools import chain, count, islice
from math import sin, tau

from puzzlebook.art.free_space import Margin, Margins
from puzzlebook.art.plants import Plant, Planting, trunk_of
from puzzlebook.art.scene import LEFT, RIGHT, Figure
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.geometry import Box

TRIES = 2  # tall plants that are tried for one place, and then low ones
MOST_HIDDEN, MOST_OF_TRUNK_HIDDEN = 0.24, 0.35  # by one plant: of another's box, and of its foot

# As shares of the stage's unit.
DEPTH, SWAY, SWAY_LENGTH = 1, 0.5, 2.6  # of the thickets at the sides, which swell and narrow
CORNER_DEPTH, CORNER_HEIGHT = 1.1, 1.3  # how much deeper they are at each end, and for how far
FOOT_HEIGHT, FOOT_RISE = 0.42, 0.5  # of the plants at the foot, and how much higher at its ends
THICKET_GAPS, LOW_THICKET_GAPS = (0.17, 0.27), (0.2, 0.7)  # close low ones would form a column
STEPS_FORWARD = (0.04, 0.09)  # from one plant of a thicket to the next
FIRST_REACH = 0.3  # from the far edge of the ground, for the foot of the first thicket
BETWEEN_TWINS, UNDER_TWIN = 0.3, 0.45  # for low plants, and for trees
PERCH = 0.16  # of bare ground that must show under a plant
SLIDE = 0.07  # inwards at a time, for a plant that tangles with its thicket
BARE_STEP = 0.15  # the least from one place that is tried to the next

# As shares of a plant's own size.
SECOND_SIZE = 0.85  # of a thicket's second tall plant
TAPER = (1, 0.85)  # of a thicket's low plants, towards the middle of the page
OVERLAPS = (0.25, 0.42)  # with its neighbour in a thicket
FOOT_ENDS = 0.15  # of its foot, at each end, which a neighbour may cover
SHOWN_AT_SIDE, LEAST_SHOWN_AT_SIDE = (0.62, 0.9), 0.52  # of its width; a trunk must be on the page
SHOWN_AT_FOOT, LEAST_SHOWN_AT_FOOT = (0.74, 0.94), 0.55  # of its height
STEPS_ALONG_FOOT = (0.7, 0.88)


def border_in(margins: Margins, planting: Planting) -> list[Plant]:
    """Its plants, from the back to the front."""
    frame = planting.stage.frame
    left_trees, right_trees = planting.tall_ones_apart()
    at_sides = [
        *_Side(frame.left, RIGHT, margins.left, left_trees, planting).plants(),
        *_Side(frame.right, LEFT, margins.right, right_trees, planting).plants(),
    ]
    plants = (*at_sides, *_along_foot(margins.foot, at_sides, planting))
    shown: list[Plant] = []
    # Where two clash, the tall one is kept, and otherwise the nearer.
    for plant in sorted(plants, key=lambda plant: (not plant.figure.is_tall, plant.box.bottom)):
        if _is_tall_enough(plant.box, frame) and _fits_among(plant, shown, planting):
            shown.append(plant)
    return sorted(shown, key=lambda plant: -plant.box.bottom)


def _fits_among(plant: Plant, others: list[Plant], planting: Planting) -> bool:
    if not planting.is_in_bounds(*plant) or planting.tangles(plant, others):
        return False
    if not plant.figure.is_tall and _has_twin_beside(plant, others, planting.stage.unit):
        return False
    reach = plant.box.inset(0, -PERCH * planting.stage.unit)
    return not any(_clash(plant, each, planting) for each in others if each.box.overlaps(reach))


def _has_twin_beside(plant: Plant, others: list[Plant], unit: float) -> bool:
    """Trees of one sort make a wood, but bushes of one sort look stamped."""
    near = plant.box.inset(-BETWEEN_TWINS * unit)
    return any(figure.icon == plant.figure.icon and box.overlaps(near) for figure, box in others)


class _Side:
    """One side of the page. A depth is a distance from it, inwards."""

    def __init__(
        self, x: float, inwards: int, margin: Margin, trees: Iterator[Figure], planting: Planting
    ) -> None:
        self._x, self._inwards, self._margin, self._planting = x, inwards, margin, planting
        self._rng, self._unit, self._top = planting.rng, planting.stage.unit, planting.ground_at(x)
        self._backs, self._seconds = trees, planting.tall_ones()
        self._low, self._sway_phase = planting.low_ones(), tau * planting.rng.random()

    def plants(self) -> Iterator[Plant]:
        """Ground shows under each thicket, or it would seem to grow from the treetops below."""
        y, is_at_far_edge = self._top, True
        last: Plant | None = None  # the same again, just under it, would look stamped
        while y > self._planting.stage.frame.bottom:
            is_just_under = last and last.box.bottom - y < UNDER_TWIN * self._unit
            shunned = last.figure.icon if last and is_just_under else None
            if back := self._back_plant(y, stands_there=is_at_far_edge, shunned=shunned):
                thicket, last = self._thicket(back), back
                yield from thicket
                gaps = THICKET_GAPS if back.figure.is_tall else LOW_THICKET_GAPS
                y = min(plant.box.bottom for plant in thicket)
                y -= self._rng.within(*gaps) * self._unit
            else:
                y -= BARE_STEP * self._unit
            is_at_far_edge = (
                is_at_far_edge and not back and self._top - y < FIRST_REACH * self._unit
            )

    def _back_plant(self, y: float, stands_there: bool, shunned: Icon | None) -> Plant | None:
        """One at the very side, tall if that fits, with its foot or else its top at y."""
        tried = chain(islice(self._backs, TRIES), islice(self._low, TRIES))
        for figure in (each for each in tried if each.icon != shunned):
            for shape in self._planting.sizes(figure, y):
                wanted = self._rng.within(*SHOWN_AT_SIDE) * shape.width
                box = self._box(wanted, y if stands_there else y - shape.height, shape)
                depth = min(wanted, self._margin.depth(box.bottom, box.top))
                is_shown = depth >= LEAST_SHOWN_AT_SIDE * shape.width
                if is_shown and self._planting.is_in_bounds(figure, box):
                    pushed_out = box.moved(self._inwards * (depth - wanted), 0)
                    return self._planting.plant(figure, pushed_out)
        return None

    def _thicket(self, back: Plant) -> list[Plant]:
        """The plant, a second tall one if there is room, and a row of ever smaller ones in front.

        The row begins beside the first one's trunk, or else off the page.
        """
        thicket = [back]
        if second := self._beside(back.box, next(self._seconds), SECOND_SIZE, thicket):
            thicket.append(second)
        off_page = back.box.moved(-self._inwards * self._depth_of(back.box), 0)
        last = (trunk_of(back, self._planting.icons) or off_page).above(thicket[-1].box.bottom)
        for share in TAPER:
            if not (plant := self._beside(last, next(self._low), share, thicket)):
                break
            thicket.append(plant)
            last = plant.box
        return thicket

    def _beside(
        self, last: Box, figure: Figure, share: float, thicket: list[Plant]
    ) -> Plant | None:
        """The figure at a share of its size, farther in than the last and a little before it."""
        deepest = self._deepest(thicket[0].box.bottom)
        for shape in self._planting.sizes(figure, last.bottom, share):
            overlap = self._rng.within(*OVERLAPS) * min(shape.width, last.width)
            bottom = last.bottom - self._rng.within(*STEPS_FORWARD) * self._unit
            figure = self._planting.plant(figure, shape).figure
            for depth in count(self._depth_of(last) - overlap + shape.width, SLIDE * self._unit):
                plant = Plant(figure, self._box(depth, bottom, shape))
                if depth > min(deepest, self._margin.depth(plant.box.bottom, plant.box.top)):
                    break
                if not self._planting.tangles(plant, thicket):
                    return plant
        return None

    def _deepest(self, y: float) -> float:
        """How far a thicket may reach in, at this height."""
        from_end = min(self._top - y, y - self._planting.stage.safe.bottom) / self._unit
        in_corner = min(1, max(0, 1 - from_end / CORNER_HEIGHT))
        swell = sin(self._sway_phase + tau * y / (SWAY_LENGTH * self._unit))
        return (DEPTH + SWAY * swell + CORNER_DEPTH * in_corner) * self._unit

    def _box(self, depth: float, bottom: float, shape: Box) -> Box:
        """A box of that shape which reaches so far in, lowered onto solid ground."""
        middle = self._x + self._inwards * (depth - shape.width / 2)
        return self._planting.rooted(shape.moved(middle - shape.width / 2, bottom))

    def _depth_of(self, box: Box) -> float:
        return self._inwards * (box.centre[0] - self._x) + box.width / 2


def _along_foot(margin: Margin, at_sides: list[Plant], planting: Planting) -> list[Plant]:
    frame, low = planting.stage.frame, planting.low_ones()
    step = BARE_STEP * planting.stage.unit
    row: list[Plant] = []
    x = frame.left - step
    while x < frame.right - step:
        plant = _at_foot(next(low), x, margin, planting)
        if plant and not planting.tangles(plant, (*at_sides, *row)):
            row.append(plant)
            x += max(step, planting.rng.within(*STEPS_ALONG_FOOT) * plant.box.width)
        else:
            x += step
    return row


def _at_foot(figure: Figure, left: float, margin: Margin, planting: Planting) -> Plant | None:
    """The figure, rising from under the page. It rises higher towards the sides."""
    frame, safe, unit = planting.stage.frame, planting.stage.safe, planting.stage.unit
    for shape in planting.sizes(figure, frame.bottom):
        off_centre = min(1, abs(left + shape.width / 2 - safe.centre[0]) / (safe.width / 2))
        height = min(
            planting.rng.within(*SHOWN_AT_FOOT) * shape.height,
            (FOOT_HEIGHT + FOOT_RISE * off_centre**2) * unit,
            margin.depth(left, left + shape.width),
        )
        if height >= LEAST_SHOWN_AT_FOOT * shape.height:
            return planting.plant(figure, shape.moved(left, frame.bottom + height - shape.height))
    return None


def _is_tall_enough(box: Box, frame: Box) -> bool:
    """Whether enough of it shows over the foot of the page to tell what it is."""
    return box.top - frame.bottom >= LEAST_SHOWN_AT_FOOT * box.height


def _clash(one: Plant, other: Plant, planting: Planting) -> bool:
    front, back = sorted((one, other), key=lambda plant: plant.box.bottom)
    frame, hiding = planting.stage.frame, planting.contour(front)
    if any(map(_under_foot(back, planting).overlaps, hiding[len(hiding) // 2 :])):
        return True  # it would seem to stand on the other's crown
    trunk = trunk_of(back, planting.icons)
    if trunk and _share_hidden(trunk.within(frame), hiding) > MOST_OF_TRUNK_HIDDEN:
        return True  # the tree would seem to grow out of the other plant
    return _share_hidden(back.box.within(frame), hiding) > MOST_HIDDEN


def _under_foot(plant: Plant, planting: Planting) -> Box:
    foot = planting.icons.foot(plant.figure.icon, plant.box, plant.figure.is_mirrored)
    return foot.inset(FOOT_ENDS * foot.width, 0).above(foot.bottom - PERCH * planting.stage.unit)


def _share_hidden(box: Box, contour: list[Box]) -> float:
    hidden = (box.within(part) for part in contour if part.overlaps(box))
    area = box.width * box.height
    return sum(part.width * part.height for part in hidden) / area if area > 0 else 0
