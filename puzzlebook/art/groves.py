"""Plants that stand apart from a scene's border: in groves, or far off as silhouettes."""

from collections.abc import Iterable, Iterator
from math import copysign

from puzzlebook.art.free_space import Margins
from puzzlebook.art.plants import Plant, Planting
from puzzlebook.art.scene import LEFT, RIGHT, Figure
from puzzlebook.core.geometry import Box

# The plants of a grove, from the back, as shares of its room from the bottom left.
TREE = Box(0.12, 0.1, 0.88, 1)
UNDER_TREE = (Box(0, 0.04, 0.44, 0.46), Box(0.6, 0, 1, 0.38))
BUSHES = (Box(0, 0.1, 0.66, 1), Box(0.46, 0, 0.96, 0.72))

# As shares of a plant's own size.
LARGEST = 1.15  # in a grove, or a flower could be as tall as a tree
DISTANT_IN_MIDDLE, DISTANT_AT_SIDES = 0.6, 1.5

# As shares of the stage's unit.
LEAST_ROOM_FOR_TREE = 1  # its height
DISTANT_STEPS = (0.5, 1)  # from one to the next


def groves_in(rooms: Iterable[Box], planting: Planting) -> Iterator[Plant]:
    """In each room a tree with bushes under it, or in a low room only bushes."""
    tall, low = planting.tall_ones(), planting.low_ones()
    for room in rooms:
        stage = planting.stage
        has_tree = room.height >= LEAST_ROOM_FOR_TREE * stage.unit and room.bottom >= stage.treeline
        parts = [(next(tall), TREE)] if has_tree else []
        parts += ((next(low), shares) for shares in (UNDER_TREE if has_tree else BUSHES))
        way, grove = planting.rng.pick((LEFT, RIGHT)), list[Plant]()
        for figure, shares in parts:
            fitting = _fitted(figure, room.part(shares), room, way, planting)
            if plant := next((each for each in fitting if not planting.tangles(each, grove)), None):
                grove.append(plant)
        yield from grove


def _fitted(figure: Figure, part: Box, room: Box, way: int, planting: Planting) -> Iterator[Plant]:
    """The figure in its part of a room, and then ever smaller and nearer to the room's side."""
    side = LARGEST * planting.size_at(figure, part.bottom)
    whole = part.within(Box.at(part.centre, side, side))
    whole = whole.fitted(*planting.icons.proportions(figure.icon))
    off_centre = whole.centre[0] - room.centre[0]
    sizes = planting.shrinking(figure, max(whole.width, whole.height), part.bottom)
    for shape in planting.icons.legible_boxes(figure.icon, sizes):
        outwards = copysign((whole.width - shape.width) / 2, off_centre)
        x = room.centre[0] + way * (off_centre + outwards)
        y = max(room.bottom, min(part.bottom, planting.ground_at(x)))
        yield planting.plant(figure, shape.moved(x - shape.width / 2, y))


def distant_plants(planting: Planting, margins: Margins) -> Iterator[Plant]:
    """Tall ones all along the far edge of the ground, and tallest at the page's sides."""
    frame, tall = planting.stage.frame, planting.tall_ones()
    x = frame.left
    while x < frame.right:
        figure, y = next(tall), planting.ground_at(x)
        off_centre = abs(x - frame.centre[0]) / (frame.width / 2)
        share = DISTANT_IN_MIDDLE + off_centre * (DISTANT_AT_SIDES - DISTANT_IN_MIDDLE)
        boxes = (shape.moved(x - shape.width / 2, y) for shape in planting.sizes(figure, y, share))
        clear = (box for box in boxes if margins.hold(box, frame))
        if box := next((box for box in clear if planting.is_in_bounds(figure, box)), None):
            yield planting.plant(figure, planting.rooted(box))
        x += planting.rng.within(*DISTANT_STEPS) * planting.stage.unit
