"""The ground that plants grow on. It joins a border's thickets into one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from puzzlebook.art.backdrop import Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.plants import Plant
from puzzlebook.core.geometry import Box

REACHES = (0.24, 0.16, 0.1, 0.04)  # past a plant, as shares of the stage's unit; tried in turn
HEIGHT = 0.6  # at the sides, as a share of its plant's


@dataclass(frozen=True)
class Undergrowth:
    stage: Stage
    grid: PixelGrid
    shunned: int  # the pixels near the page's own marks

    def ovals(
        self, border: Iterable[Plant], groves: Iterable[Plant], props: Iterable[Box]
    ) -> tuple[Box, ...]:
        """Under the plants, and under any prop that would stand half on those."""
        at_sides = (box for _, box in border if box.bottom > self.stage.frame.bottom)
        ovals = [self._widest(self._verge, box) for box in at_sides]
        ovals += (self._widest(_patch, box) for _, box in groves)
        on_them = [box for box in props if any(map(box.below(box.bottom).overlaps, ovals))]
        return *ovals, *(self._widest(_patch, box) for box in on_them)

    def _widest(self, oval_round: Callable[[Box, float], Box], standing: Box) -> Box:
        ovals = [oval_round(standing, reach * self.stage.unit) for reach in REACHES]
        clear = (oval for oval in ovals if not self.grid.in_box(oval) & self.shunned)
        return next(clear, ovals[-1])

    def _verge(self, plant: Box, reach: float) -> Box:
        """An oval round the plant's foot, of which half lies off the frame's side."""
        frame = self.stage.frame
        patch = plant.below(plant.bottom + HEIGHT * plant.height).inset(-reach)
        side = frame.left if plant.centre[0] < frame.centre[0] else frame.right
        depth = abs(plant.centre[0] - side) + (patch.width + reach) / 2
        return Box.at((side, patch.centre[1]), 2 * depth, patch.height)


def _patch(standing: Box, reach: float) -> Box:
    return standing.below(standing.bottom).inset(-reach, -reach / 2)
