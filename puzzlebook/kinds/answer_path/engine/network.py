"""Which box leads to which, and the right way through them.

The paths are laid first. The right way is then a walk that takes each exit by the toss of a coin,
so nothing in the layout favours it. Boxes are numbered in reading order, from the start.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng

Exits = list[list[int]]  # for each box, those that it leads to

FEWEST_EXITS = 2
WAYS_COMPARED, MOST_LAYOUTS = 80, 300
WALKS = 24  # through each layout
WANDER = 3  # the most by which chance outweighs a box's age, in choosing the next


class Network(NamedTuple):
    exits: Exits
    way: list[int]  # from the start to the finish


def make_network(size: Size, steps: int, most_exits: int, rng: Rng) -> Network | None:
    """Of several ways of so many steps, that on which a rule of thumb helps least.

    Fixing the length would otherwise tilt it, as towards the finish for a short one.
    """
    found: list[Network] = []
    for _ in range(MOST_LAYOUTS):
        if exits := _layout(size, most_exits, rng):
            ways = (_walk(exits, rng) for _ in range(WALKS))
            found += (Network(exits, way) for way in ways if len(way) == steps + 1)
        if len(found) >= WAYS_COMPARED:
            break
    return min(found, key=_tilt, default=None)


def _tilt(network: Network) -> int:
    """By how much the way prefers or shuns boxes that are near the finish, low down, or busy."""
    exits, way = network
    entries = [
        [box for box, onward in enumerate(exits) if to in onward] for to in range(len(exits))
    ]
    measures = (
        _distances(entries),
        range(len(exits)),
        list(map(len, exits)),
        list(map(len, entries)),
    )
    leanings = (
        sum(
            (measure[taken] > measure[other]) - (measure[taken] < measure[other])
            for box, taken in pairwise(way)
            for other in exits[box]
        )
        for measure in measures
    )
    return sum(leaning * leaning for leaning in leanings)


def _distances(entries: Exits) -> list[int]:
    """The fewest steps from each box to the finish."""
    order, steps = [len(entries) - 1], {len(entries) - 1: 0}
    for box in order:
        fresh = [other for other in entries[box] if other not in steps]
        steps |= dict.fromkeys(fresh, steps[box] + 1)
        order += fresh
    return [steps[box] for box in range(len(entries))]


def _walk(exits: Exits, rng: Rng) -> list[int]:
    """To the finish. It is given up at a box that leads back, which would be plainly wrong."""
    way = [0]
    while onward := exits[way[-1]]:
        if any(box in way for box in onward):
            return []
        way.append(rng.pick(onward))
    return way


def _layout(size: Size, most_exits: int, rng: Rng) -> Exits | None:
    """Boxes are added from the finish backwards, each leading to some that are there already."""
    near = _neighbours(size, rng)
    finish = len(near) - 1
    last = rng.pick(near[finish])  # it has only the finish before it, so one path must lead back
    detour = rng.pick([box for box in near[last] if box != finish])
    near[detour].remove(last)
    exits = {finish: [], last: [finish, detour]}
    while len(exits) < len(near):
        ages = {box: age for age, box in enumerate(reversed(exits))}
        box = _next_box(near, ages, rng)
        if box is None:
            return None
        exits[box] = _newest(near[box], exits, ages)[:most_exits]
    listed = [sorted(exits[box]) for box in range(len(near))]
    return listed if len(reached(listed)) == len(near) else None


def _next_box(near: Exits, ages: dict[int, int], rng: Rng) -> int | None:
    """One beside the newest, so that ways are long, which cuts no other off from the start."""
    left = [box for box in range(len(near)) if box not in ages]
    beside = {box: [ages[other] for other in near[box] if other in ages] for box in left}
    ready = [box for box in left[1:] or left if len(beside[box]) >= FEWEST_EXITS]
    for box in sorted(ready, key=lambda each: min(beside[each]) + WANDER * rng.random()):
        if box == 0 or len(reached(near, avoiding={box, *ages})) == len(left) - 1:
            return box
    return None


def _newest(others: list[int], exits: dict[int, list[int]], ages: dict[int, int]) -> list[int]:
    """Any that nothing leads to yet comes first. The newest are the farthest from the finish."""
    entered = {box for onward in exits.values() for box in onward}
    return sorted((box for box in others if box in exits), key=lambda b: (b in entered, ages[b]))


def reached(exits: Exits, avoiding: Iterable[int] = ()) -> list[int]:
    """The boxes that can be reached from the start, the nearest first."""
    order, seen = [0], {0, *avoiding}
    for box in order:
        order += (other for other in exits[box] if other not in seen)
        seen.update(exits[box])
    return order


def _neighbours(size: Size, rng: Rng) -> Exits:
    """Along the rows and columns, and along one diagonal of each square, so that none cross."""
    columns, rows = size
    pairs = [(box, box + 1) for box in range(columns * rows) if (box + 1) % columns]
    pairs += [(box, box + columns) for box in range(columns * (rows - 1))]
    # The two spare corners need a third path, to have one in and two out.
    cornered = {(0, columns - 2), (rows - 2, 0)}
    for row in range(rows - 1):
        for column in range(columns - 1):
            box, rises = row * columns + column, (row, column) in cornered or rng.below(2)
            pairs.append((box + 1, box + columns) if rises else (box, box + columns + 1))
    near: Exits = [[] for _ in range(columns * rows)]
    for a, b in pairs:
        near[a].append(b)
        near[b].append(a)
    return near
