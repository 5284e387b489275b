"""The proof of walls that curve: each is followed from end to end, and each door is measured."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil

from puzzlebook.core.geometry import Point, between, distance, heading_to, left_of, step
from puzzlebook.kinds.maze.proof.maze_proof import MazeProof

READING_PIXELS = 2.5  # the most along a line between two places where it is sought

# In grid units.
READING_STEP = 0.12  # the same, where pixels are coarse
PENCIL = 0.3  # the narrowest gap that counts as a door

STRAY_IN_WOBBLES = 1.6  # how far from its place a sketched line is sought
DOOR_SHARES = (0.5, 0.35, 0.65, 0.2, 0.8)  # where a way through a door is sought


class LineProof(MazeProof):
    """What the proofs of curves and of trails have in common."""

    def _is_followed(self, course: Sequence[Point]) -> bool:
        """Whether there is a line all along these points."""
        for start, end in pairwise(course):
            steps = ceil(distance(start, end) / min(READING_STEP, READING_PIXELS * self.pixel))
            across = left_of(heading_to(start, end))
            places = (between(start, end, (i + 1 / 2) / steps) for i in range(steps))
            if not all(self._has_line(place, across) for place in places):
                return False
        return True

    def _has_line(self, place: Point, across: Point) -> bool:
        """Whether a short cut across the place meets ink."""
        reach = self.pixel + STRAY_IN_WOBBLES * self.style.wobble
        return self.darkest(step(place, across, -reach), step(place, across, reach)) < self.inked


class CurveProof(LineProof):
    def _is_unbroken(self, index: int, cells: list[int]) -> bool:
        return self._is_followed(self.grid.course(index))

    def _is_clear(self, index: int, cells: list[int]) -> bool:
        """Whether a pencil fits through a door, and can go on to the middle of each cell."""
        start, end, _, _ = self.grid.walls[index]
        open_from = self.inked if self.route.isdisjoint(cells) else self.under_route
        shades = self.along(start, end)
        stretches = groupby(shades, key=lambda shade: shade >= open_from)
        widest = max((len(list(pixels)) for is_open, pixels in stretches if is_open), default=0)
        if widest / len(shades) * distance(start, end) < PENCIL:
            return False
        way = self.grid.door(index, cells[0]).point
        places = [way, *(between(start, end, share) for share in DOOR_SHARES)]
        return all(self._is_reached(cell, places, open_from) for cell in cells)

    def _is_reached(self, cell: int, places: list[Point], open_from: int) -> bool:
        """Whether the cell's middle is blank, and in plain view from one of the places."""
        middle = self.grid.centres[cell]
        return cell in self.busy or (
            self.darkest(middle, middle) >= self.inked
            and any(self.darkest(place, middle) >= open_from for place in places)
        )
