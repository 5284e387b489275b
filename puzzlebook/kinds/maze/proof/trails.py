"""The proof of trails: each has an edge on both sides, half its width from its middle."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from puzzlebook.core.geometry import Point, distance, heading_to, left_of, on_cubic, polar, step
from puzzlebook.kinds.maze.drawing.trails import Clearing, clearing_of, middle_curves
from puzzlebook.kinds.maze.drawing.wall_styles import Trail
from puzzlebook.kinds.maze.engine.corridors import Curve
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.proof.curves import LineProof

EDGE_SHARES = (0.1, 0.3, 0.5, 0.7, 0.9)  # where along a cell's curve its edges are sought
TANGENT_STEP = 0.01  # of a curve
CLEARING_PLACES = 24
COVER_STEPS = 12  # the points of a curve that stand for it, in asking what it covers

# Where two edges meet in a corner, neither can be told from the other. In half widths:
CORNER_REACH = 1.06  # how near another stretch of trail passes to a place in such a corner, ...
OTHER_STRETCH = 0.6  # ... if it lies so far from the place's own stretch


class _Edge(NamedTuple):
    """A place where an edge belongs."""

    place: Point
    middle: Point  # of the trail or the clearing that it is the edge of


class TrailProof(LineProof):
    def _is_unbroken(self, index: int, cells: list[int]) -> bool:
        assert isinstance(self.style, Trail)
        is_outline = self.style.has_outline and self.grid.walls[index].right == OUTSIDE
        if is_outline and not self._is_followed(self.grid.course(index)):
            return False
        return self._unedged.isdisjoint(cells)

    @cached_property
    def _unedged(self) -> set[int]:
        """The cells in which some edge is missing."""
        return {
            cell
            for cell in range(len(self.grid))
            for edge in self._edges(cell)
            if not self._has_line(edge.place, heading_to(*edge)) and not self._is_hidden(edge, cell)
        }

    def _edges(self, cell: int) -> Iterator[_Edge]:
        half = self.style.corridor_width / 2
        for curve in self._curves[cell]:
            for share in EDGE_SHARES:
                middle = on_cubic(curve, share)
                across = left_of(heading_to(middle, on_cubic(curve, share + TANGENT_STEP)))
                yield from (_Edge(step(middle, across, side), middle) for side in (-half, half))
        if self._clearing and cell == self.grid.room:
            centre, radius = self._clearing
            spokes = (polar(1, i / CLEARING_PLACES) for i in range(CLEARING_PLACES))
            yield from (_Edge(step(centre, spoke, radius), centre) for spoke in spokes)
        elif len(self.doors[cell]) == 1:
            [(door, _, _, tip)] = self._curves[cell]
            yield _Edge(step(tip, heading_to(door, tip), half), tip)

    def _is_hidden(self, edge: _Edge, cell: int) -> bool:
        """Whether the clearing, or another stretch of the same trail, lies over the place."""
        place, own = edge
        half = self.style.corridor_width / 2
        clearing = self._clearing
        if (
            clearing
            and own != clearing.centre
            and distance(place, clearing.centre) < clearing.radius
        ):
            return True
        near = {far for other in self._exits[cell] for far in (other, *self._exits[other])}
        curves = (curve for other in near for curve in self._curves[other])
        shares = [i / COVER_STEPS for i in range(COVER_STEPS + 1)]
        for point in (on_cubic(curve, share) for curve in curves for share in shares):
            is_other = distance(point, own) > OTHER_STRETCH * half
            if distance(point, place) < (
                CORNER_REACH * half if is_other else half - self.pixel / 2
            ):
                return True
        return False

    @cached_property
    def _curves(self) -> list[list[Curve]]:
        return middle_curves(self.maze, self.ends)

    @cached_property
    def _exits(self) -> list[list[int]]:
        return self.maze.exits()

    @cached_property
    def _clearing(self) -> Clearing | None:
        return clearing_of(self.maze)
