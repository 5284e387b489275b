"""The plants of one page: whose turn it is, how large each is, and where it can take root."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import NamedTuple

from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.scene import LEFT, RIGHT, Figure
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

WIDEST_TRUNK = 0.55  # as a share of its tree's width

# As shares of the stage's unit.
ROOTING = 0.09  # how far within its ground a plant stands, ...
ROOTING_IN_OPEN = 0.17  # ... and under water or space, where it would seem to teeter on the edge
LINE_ART_GAP = 0.055
UNDER_SURFACE = 0.3  # of the sea, at the least

# As shares of a plant's own size.
FAR, NEAR = 0.72, 1.16  # at the horizon, and at the foot of the page
FAR_AND_LOW = 0.5  # or a flower on the horizon would vie with a house
SIZE_RANGE = (0.88, 1.1)
SHRINKS = (1, 0.86, 0.74, 0.64)  # what is tried, where there is little room
SMALLEST_TREE = 0.8  # or it would look like a toy beside those behind it


class Plant(NamedTuple):
    figure: Figure
    box: Box


class Planting:
    """It needs at least one figure."""

    def __init__(
        self,
        figures: tuple[Figure, ...],
        stage: Stage,
        backdrop: Backdrop,
        icons: IconPainter,
        rng: Rng,
    ) -> None:
        self.stage, self.icons, self.rng, self.backdrop = stage, icons, rng, backdrop
        self._tall = [figure for figure in figures if figure.is_tall] or list(figures)
        self._low = [figure for figure in figures if not figure.is_tall] or list(figures)

    @property
    def may_overlap(self) -> bool:
        """In colour one plant may stand before another. In line art that only makes a tangle."""
        return self.icons.ink == COLOR

    def tall_ones(self) -> Iterator[Figure]:
        """In turn and without end, so that no plant stands beside its twin."""
        return cycle(self.rng.shuffled(self._tall))

    def tall_ones_apart(self) -> tuple[Iterator[Figure], Iterator[Figure]]:
        """Two such turns, one a step ahead, so that a page's sides do not mirror each other."""
        first, *others = self.rng.shuffled(self._tall)
        return cycle((first, *others)), cycle((*others, first))

    def low_ones(self) -> Iterator[Figure]:
        return cycle(self.rng.shuffled(self._low))

    def size_at(self, figure: Figure, y: float) -> float:
        """It is smaller the farther back it stands."""
        horizon = self.stage.horizon
        nearness = min(1, max(0, (horizon - y) / (horizon - self.stage.frame.bottom)))
        far = FAR if figure.is_tall else FAR_AND_LOW
        return figure.size * self.stage.unit * (far + nearness * (NEAR - far))

    def sizes(self, figure: Figure, y: float, share: float = 1) -> Iterator[Box]:
        """Its boxes at the origin, from the largest."""
        size = share * self.size_at(figure, y) * self.rng.within(*SIZE_RANGE)
        return self.icons.legible_boxes(figure.icon, self.shrinking(figure, size, y))

    def shrinking(self, figure: Figure, size: float, y: float) -> Iterator[float]:
        """The size and ever smaller ones, as far as the figure may shrink there."""
        is_tree = figure.is_tall and not self.backdrop.is_open
        least = SMALLEST_TREE * self.size_at(figure, y) if is_tree else 0
        return (shrink * size for shrink in SHRINKS if shrink * size >= least)

    def ground_at(self, x: float) -> float:
        """The highest place at which a plant can take root."""
        rooting = ROOTING_IN_OPEN if self.backdrop.is_open else ROOTING
        return self.backdrop.ground_at(x) - rooting * self.stage.unit

    def is_in_bounds(self, figure: Figure, box: Box) -> bool:
        """Whether it keeps under the sea's surface or, if it is a tree, behind the treeline."""
        if self.backdrop.is_open:
            return box.top <= self.stage.horizon - UNDER_SURFACE * self.stage.unit
        return box.bottom >= self.stage.treeline or not figure.is_tall

    def rooted(self, box: Box) -> Box:
        """The box, lowered if need be until all of its foot is on solid ground."""
        bottom = min(box.bottom, *map(self.ground_at, (box.left, box.centre[0], box.right)))
        return box.moved(0, bottom - box.bottom)

    def plant(self, figure: Figure, box: Box) -> Plant:
        return Plant(figure.facing(self.rng.pick((LEFT, RIGHT))), box)

    def contour(self, plant: Plant) -> list[Box]:
        return self.icons.contour(plant.figure.icon, plant.box, plant.figure.is_mirrored)

    def tangles(self, plant: Plant, others: Iterable[Plant]) -> bool:
        """Whether its lines would meet theirs."""
        if self.may_overlap:
            return False
        gap = LINE_ART_GAP * self.stage.unit
        reach = plant.box.inset(-gap)
        near = [other for other in others if other.box.overlaps(reach)]
        theirs = [part for other in near for part in self.contour(other) if part.overlaps(reach)]
        own = (part.inset(-gap) for part in self.contour(plant)) if theirs else ()
        return any(part.overlaps(other) for part in own for other in theirs)


def trunk_of(plant: Plant, icons: IconPainter) -> Box | None:
    """The foot of its trunk, if it is a tree."""
    figure, box = plant
    foot = icons.foot(figure.icon, box, figure.is_mirrored)
    return foot if figure.is_tall and foot.width < WIDEST_TRUNK * box.width else None
