"""The edges of a backdrop's layers. Each runs from x = 0 to a length, and from y = 0 to about 1."""

from bisect import bisect
from collections.abc import Callable, Iterator
from math import ceil, cos, pi, sin, sqrt, tau

from puzzlebook.core.geometry import Point
from puzzlebook.core.rng import Rng

Edge = Callable[[float, Rng], list[Point]]

STEPS = 240  # along an edge that curves
HILL_WAVES = ((1.25, 0.33), (2.7, 0.17))  # each how often it fits the length, and its height
WAVE_LENGTH = 5.5
PEAK_ROUNDING = 0.12
BANK_WIDTH = 0.4  # as a share of the length

# Each is the least and the most of something that is chosen at random.
PEAK_GAPS, PEAK_HEIGHTS, PEAK_SLOPES = (1.1, 2.2), (0.55, 1.0), (0.75, 1.0)
BUSH_RADII, BUSH_GAPS, BUSH_RISES = (0.4, 0.75), (1.1, 1.5), (-0.1, 0.25)
FIR_GAPS, FIR_HEIGHTS = (0.32, 0.55), (0.6, 1.0)
FIR_VALLEY = 0.22
BANK_HEIGHTS = (0.6, 1.0)
HOUSE_WIDTHS, HOUSE_HEIGHTS = (0.35, 0.7), (0.3, 0.85)
ROOF_SHARE, ROOF_RISE = 0.35, 0.2  # how many houses have a gable, and how high it is
MERLON_WIDTH, MERLON_HEIGHT, RAMPART_HEIGHT = 0.26, 0.2, 0.5
MERLONS_BETWEEN_TOWERS, MERLONS_ON_A_TOWER = 9, 3


def _hills(length: float, rng: Rng) -> list[Point]:
    waves = [(tau * count / length, height, tau * rng.random()) for count, height in HILL_WAVES]
    return _sampled(length, lambda x: 1 / 2 + sum(h * sin(k * x + phase) for k, h, phase in waves))


def _waves(length: float, rng: Rng) -> list[Point]:
    phase = tau * rng.random()
    return _sampled(length, lambda x: (1 + cos(tau * x / WAVE_LENGTH + phase)) / 2)


def _mountains(length: float, rng: Rng) -> list[Point]:
    peaks = [
        (x, rng.within(*PEAK_HEIGHTS), rng.within(*PEAK_SLOPES))
        for x in _spaced(length, PEAK_GAPS, rng)
    ]

    def height(x: float) -> float:
        drops = ((top, slope * (x - at)) for at, top, slope in peaks)
        return max(
            0, *(top + PEAK_ROUNDING - sqrt(drop**2 + PEAK_ROUNDING**2) for top, drop in drops)
        )

    return _sampled(length, height)


def _bushes(length: float, rng: Rng) -> list[Point]:
    discs, x = [], -rng.random()
    while x < length + 1:
        radius = rng.within(*BUSH_RADII)
        discs.append((x, rng.within(*BUSH_RISES), radius))
        x += radius * rng.within(*BUSH_GAPS)

    def height(x: float) -> float:
        first, past = (bisect(discs, (x + way * BUSH_RADII[1],)) for way in (-1, 1))
        near = ((y, r * r - (x - at) ** 2) for at, y, r in discs[first:past] if abs(x - at) < r)
        return max((y + sqrt(rise) for y, rise in near), default=0)

    return _sampled(length, height, steps=2 * STEPS)


def _valley(length: float, rng: Rng) -> list[Point]:
    """A bank at each end, and level ground between them."""
    left, right = rng.within(*BANK_HEIGHTS), rng.within(*BANK_HEIGHTS)

    def height(x: float) -> float:
        descent = min(1, min(x, length - x) / (BANK_WIDTH * length))
        return (left if x < length / 2 else right) * (1 + cos(pi * descent)) / 2

    return _sampled(length, height)


def _firs(length: float, rng: Rng) -> list[Point]:
    points: list[Point] = []
    for x in _spaced(length, FIR_GAPS, rng):
        if points:
            points.append(((points[-1][0] + x) / 2, FIR_VALLEY))
        points.append((x, rng.within(*FIR_HEIGHTS)))
    return points


def _rooftops(length: float, rng: Rng) -> list[Point]:
    points: list[Point] = []
    left = -rng.random()
    while left < length:
        right, top = left + rng.within(*HOUSE_WIDTHS), rng.within(*HOUSE_HEIGHTS)
        gable = ROOF_RISE if rng.random() < ROOF_SHARE else 0
        points += [(left, top), ((left + right) / 2, top + gable), (right, top)]
        left = right
    return points


def _battlements(length: float, rng: Rng) -> list[Point]:
    """Merlons and the gaps between them, in turn. Every so often some stand higher, as a tower."""
    on_tower = 2 * MERLONS_ON_A_TOWER - 1
    period = on_tower + 2 * MERLONS_BETWEEN_TOWERS + 1
    first, points = rng.below(period), []
    for index in range(ceil(length / MERLON_WIDTH)):
        turn = (first + index) % period
        top = 1 if turn < on_tower else RAMPART_HEIGHT
        y = top - MERLON_HEIGHT * (turn % 2)
        points += [(index * MERLON_WIDTH, y), ((index + 1) * MERLON_WIDTH, y)]
    return points


def _sampled(length: float, height: Callable[[float], float], steps: int = STEPS) -> list[Point]:
    return [(x, height(x)) for x in (length * step / steps for step in range(steps + 1))]


def _spaced(length: float, gaps: tuple[float, float], rng: Rng) -> Iterator[float]:
    """Places from before the start to past the end."""
    x = -rng.within(*gaps)
    yield x
    while x < length:
        x += rng.within(*gaps)
        yield x


EDGES: dict[str, Edge] = {
    "hills": _hills,
    "waves": _waves,
    "mountains": _mountains,
    "bushes": _bushes,
    "valley": _valley,
    "firs": _firs,
    "rooftops": _rooftops,
    "battlements": _battlements,
}
