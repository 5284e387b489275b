"""The cells that a winding maze is laid on, and the one way in which its corridors wander."""

from dataclasses import dataclass
from itertools import accumulate

from puzzlebook.core.geometry import Point, distance
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.trees import Exits


@dataclass(frozen=True)
class Ground:
    centres: list[Point]
    neighbours: Exits  # with a weave's tunnels, and without the ways that its bridges block

    def __len__(self) -> int:
        return len(self.centres)

    def next_cell(self, behind: int, options: list[int], rng: Rng) -> int:
        """A random step that tends to keep its direction, so that corridors flow.

        The route and the wrong turns both wander by it, and so look alike.
        """
        if len(options) == 1:
            return options[0]
        x, y = self.centres[behind]

        def appeal(cell: int) -> float:
            dx, dy = self.centres[cell][0] - x, self.centres[cell][1] - y
            return rng.random() * (dx * dx + dy * dy)

        return max(options, key=appeal)


def retreats(points: list[Point]) -> list[float]:
    """For each point of a route, the farthest from its last point that it has yet to go.

    A solver who heads for the finish tries every wrong turn that looks nearer than that.
    """
    backwards = (distance(point, points[-1]) for point in reversed(points))
    return list(accumulate(backwards, max))[::-1]


def lures(points: list[Point]) -> list[float]:
    """For each point of a route, how tempting a wrong turn is there, from either end."""
    return list(map(min, retreats(points), retreats(points[::-1])[::-1]))
