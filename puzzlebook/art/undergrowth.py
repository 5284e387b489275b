"""The ground that plants grow on. It joins a border's thickets into one."""

from collections.abc import Iterable, Iterator

from puzzlebook.art.backdrop import Stage
from puzzlebook.art.plants import Plant
from puzzlebook.core.geometry import Box

REACH = 0.24  # past a plant, as a share of the stage's unit
HEIGHT = 0.6  # at the sides, as a share of its plant's


def undergrowth(border: Iterable[Plant], groves: Iterable[Plant], stage: Stage) -> Iterator[Box]:
    """The boxes of its ovals."""
    reach = REACH * stage.unit
    at_sides = (box for _, box in border if box.bottom > stage.frame.bottom)
    yield from (_verge(box, stage.frame, reach) for box in at_sides)
    yield from (_patch(box, reach) for _, box in groves)


def widened(ovals: tuple[Box, ...], props: Iterable[Box], stage: Stage) -> tuple[Box, ...]:
    """With more under any prop that would stand half on it."""
    reach = REACH * stage.unit
    on_it = (box for box in props if any(map(box.below(box.bottom).overlaps, ovals)))
    return *ovals, *(_patch(box, reach) for box in on_it)


def _patch(standing: Box, reach: float) -> Box:
    return standing.below(standing.bottom).inset(-reach, -reach / 2)


def _verge(plant: Box, frame: Box, reach: float) -> Box:
    """An oval round the plant's foot, of which half lies off the frame's side."""
    patch = plant.below(plant.bottom + HEIGHT * plant.height).inset(-reach)
    side = frame.left if plant.centre[0] < frame.centre[0] else frame.right
    depth = abs(plant.centre[0] - side) + (patch.width + reach) / 2
    return Box.at((side, patch.centre[1]), 2 * depth, patch.height)
