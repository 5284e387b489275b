"""Choosing the dots: each new one goes where the joined dots stray farthest from the edge."""

from collections.abc import Container, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from puzzlebook.core.geometry import Point, distance, distance_to_line, lines_cross, mean

EVENNESS = 0.1  # what a long gap counts for, beside straying, so that straight edges get dots too
EVENING_PASSES, SLIGHT = 3, 2  # over the dots, and the pixels that nobody sees a line stray
CLEARANCE = 0.45  # between a dot and another's line, as a share of the least gap between dots


def choose_dots(edge: Sequence[Point], count: int, gap: float, banned: Container[int]) -> list[int]:
    """Their indexes in the edge, in order. They are fewer if no more lie a gap apart."""
    allowed = [index for index in range(len(edge)) if index not in banned]
    centre = mean(list(edge))
    first = max(allowed, key=lambda index: distance(centre, edge[index]))
    second = max(allowed, key=lambda index: distance(edge[first], edge[index]))
    outline = _Outline(edge, gap, banned)
    outline.begin(*sorted((first, second)))
    while len(outline.following) < count and outline.grow():
        pass
    for _ in range(EVENING_PASSES):
        outline.even_out()
    return sorted(outline.following)


class _Outline:
    """A ring of dots whose lines never cross."""

    def __init__(self, edge: Sequence[Point], gap: float, banned: Container[int]) -> None:
        self._edge, self._gap, self._banned = edge, gap, banned
        self.following: dict[int, int] = {}  # each dot's successor
        self._offers: list[tuple[float, int, int, int]] = []  # a heap of merit, point, line's ends

    def begin(self, first: int, second: int) -> None:
        self._join(first, second)
        self._join(second, first)

    def grow(self) -> bool:
        """Whether there was a place for one more dot."""
        while self._offers:
            _, index, start, end = heappop(self._offers)
            if self.following[start] == end and self._suits(index, start, end):
                self._join(start, index)
                self._join(index, end)
                return True
        return False

    def even_out(self) -> None:
        """Move each dot that marks no corner to midway between its neighbours."""
        length = len(self._edge)
        start = min(self.following)
        for _ in range(len(self.following)):
            old = self.following[start]
            end = self.following[start] = self.following.pop(old)
            new = (start + (end - start) % length // 2) % length
            allowed = max(SLIGHT, self._straying(start, old, end))
            is_better = new not in self._banned and self._straying(start, new, end) <= allowed
            kept = new if is_better and self._suits(new, start, end) else old
            self.following |= {start: kept, kept: end}
            start = kept

    def _straying(self, *indexes: int) -> float:
        """The farthest that the edge lies from the lines through these points."""
        edge, length = self._edge, len(self._edge)
        return max(
            distance_to_line(edge[(start + steps) % length], edge[start], edge[end])
            for start, end in pairwise(indexes)
            for steps in range((end - start) % length)
        )

    def _join(self, start: int, end: int) -> None:
        self.following[start] = end
        a, b, length = self._edge[start], self._edge[end], len(self._edge)
        for steps in range(1, (end - start) % length):
            index = (start + steps) % length
            point = self._edge[index]
            room = min(distance(point, a), distance(point, b))
            if room >= self._gap and index not in self._banned:
                merit = distance_to_line(point, a, b) + EVENNESS * room
                heappush(self._offers, (-merit, index, start, end))

    def _suits(self, index: int, start: int, end: int) -> bool:
        edge, clearance = self._edge, CLEARANCE * self._gap
        point, ends = edge[index], (edge[start], edge[end])
        if any(distance(point, edge[other]) < self._gap for other in self.following):
            return False
        others = [edge[other] for other in self.following if other not in (start, end)]
        lines = [(edge[a], edge[b]) for a, b in self.following.items() if a != start]
        return not (
            any(distance_to_line(point, *line) < clearance for line in lines)
            or any(
                distance_to_line(other, point, at) < clearance for other in others for at in ends
            )
            or any(lines_cross(point, at, *line) for line in lines for at in ends)
        )
