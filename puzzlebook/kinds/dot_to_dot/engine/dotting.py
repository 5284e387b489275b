"""A shape's dots together with their labels' places. No seed has a part in them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt

from puzzlebook.core.geometry import Box, Point
from puzzlebook.kinds.dot_to_dot.engine.corners import choose_dots
from puzzlebook.kinds.dot_to_dot.engine.details import Details, details_of, inner_blots
from puzzlebook.kinds.dot_to_dot.engine.figure import Figure, figure_of
from puzzlebook.kinds.dot_to_dot.engine.labelling import LabelSize, label_box, place_labels
from puzzlebook.kinds.shared.silhouettes import Shape

LARGEST_EM, ROOMY_EM = 32, 170  # pixels; few dots may have the second over their square root
SMALLEST_EM = 4  # past which a shape has no room for its dots
EDGE_FOR_A_DOT = 0.7  # ems, beyond the widest label's width
DOT_GAP = 0.85  # ems, beyond half of that
BANNED_REACH = 2  # points of the edge to either side of a dot whose label had no room
ROUNDS, SHRINK = 4, 0.88  # of choosing dots, before the labels are made smaller


@dataclass(frozen=True, eq=False)
class Dotting:
    figure: Figure
    dots: list[Point]  # anticlockwise
    headings: list[Point]  # from each dot to its label
    size: LabelSize

    @cached_property
    def label_boxes(self) -> list[Box]:
        """Each as wide as the widest label."""
        pairs = zip(self.dots, self.headings, strict=True)
        return [label_box(dot, heading, self.size.widest, self.size.em) for dot, heading in pairs]

    @cached_property
    def details(self) -> Details:
        return details_of(self.figure, self.dots, self.label_boxes, self.size.em)

    @cached_property
    def box(self) -> Box:
        drawn = (point for line in (self.dots, *self.figure.lines) for point in line)
        return Box.around(drawn).inset(-self.size.em / 2).union(*self.label_boxes)


def first_em(figure: Figure, count: int, widest: float) -> float:
    """The labels' size if nothing is in their way."""
    largest = max(LARGEST_EM, ROOMY_EM / sqrt(count))
    return min(largest, figure.perimeter / count / (EDGE_FOR_A_DOT + widest))


@lru_cache(maxsize=256)
def dotting_of(shape: Shape, count: int, narrowest: float, widest: float) -> Dotting | None:
    """For labels whose widths in ems lie between these. None if the shape cannot hold so many."""
    figure = figure_of(shape)
    em = first_em(figure, count, widest)
    while em >= SMALLEST_EM:
        if dotting := _dotted(figure, count, LabelSize(em, narrowest, widest)):
            return dotting
        em *= SHRINK
    return None


def _dotted(figure: Figure, count: int, size: LabelSize) -> Dotting | None:
    edge, blots = figure.edge, [Box.around(blot) for blot in inner_blots(figure)]
    banned: set[int] = set()
    for _ in range(ROUNDS):
        chosen = choose_dots(edge, count, (DOT_GAP + size.widest / 2) * size.em, banned)
        if len(chosen) < count:
            break
        dots = [edge[index] for index in chosen]
        headings = place_labels(dots, blots, size)
        if len(headings) == count:
            return Dotting(figure, dots, [headings[index] for index in range(count)], size)
        for index in (at for place, at in enumerate(chosen) if place not in headings):
            near = range(index - BANNED_REACH, index + BANNED_REACH + 1)
            banned.update(each % len(edge) for each in near)
    return None
