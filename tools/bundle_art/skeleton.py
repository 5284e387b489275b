"""Lines that are one pixel thin, as chains of pixels."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

Pixel = tuple[int, int]


def chains_of(skeleton: np.ndarray, shortest: float) -> list[np.ndarray]:
    """Each stretch between two ends or forks, without the loose ones that are too short."""
    pixels = set(map(tuple, np.argwhere(skeleton).tolist()))
    chains = list(_stretches(pixels))
    meeting = Counter(end for chain in chains for end in (chain[0], chain[-1]))
    for chain in chains:
        if len(chain) < shortest:
            pixels -= _loose_part(chain, meeting)
    return [np.array(chain, float) for chain in _stretches(pixels)]


def _loose_part(chain: list[Pixel], meeting: Counter[Pixel]) -> set[Pixel]:
    forks = {end for end in (chain[0], chain[-1]) if meeting[end] > 1}
    is_held = all(end in forks for end in (chain[0], chain[-1]))
    return set() if is_held else set(chain) - forks


def _stretches(pixels: set[Pixel]) -> Iterator[list[Pixel]]:
    onward = _neighbours(pixels)
    stops = {pixel for pixel, near in onward.items() if len(near) != 2}
    for first in [*sorted(stops), *sorted(onward)]:  # the second round finds the closed loops
        while onward[first]:
            chain = [first]
            while onward[here := chain[-1]] and (len(chain) == 1 or here not in stops):
                chain.append(onward[here].pop())
                onward[chain[-1]].remove(here)
            yield chain


def _neighbours(pixels: set[Pixel]) -> dict[Pixel, list[Pixel]]:
    """A diagonal step counts only where no two straight ones make it."""
    onward = defaultdict(list)
    for y, x in sorted(pixels):
        for dy, dx in ((0, 1), (1, 0), (1, 1), (1, -1)):
            is_shortcut = dy and dx and ((y + dy, x) in pixels or (y, x + dx) in pixels)
            if (other := (y + dy, x + dx)) in pixels and not is_shortcut:
                onward[y, x].append(other)
                onward[other].append((y, x))
    return onward
