"""Algorithms that carve a spanning tree from any grid, knowing only who neighbours whom.

The busiest loops spell out `rng.pick` and keep methods in locals, to save a call at each step.
"""

from bisect import bisect
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import accumulate

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.grid import Grid, Link
from puzzlebook.kinds.maze.engine.trees import span

Strategy = tuple[tuple[str, float], ...]  # names of PICKS with their weights

# Which of the growing tree's live cells goes next, given how many there are.
PICKS: dict[str, Callable[[int, Rng], int]] = {
    "newest": lambda live, rng: live - 1,
    "oldest": lambda live, rng: 0,
    "random": lambda live, rng: rng.below(live),
    "middle": lambda live, rng: live // 2,
}
DEFAULT_STRATEGY: Strategy = (("newest", 90.0), ("random", 10.0))


def wilson(grid: Grid, rng: Rng) -> list[Link]:
    """Loop-erased random walks. Every spanning tree is equally likely."""
    neighbours, random = grid.neighbours, rng.random
    in_tree = [False] * len(grid)
    last_exit = [0] * len(grid)
    in_tree[len(grid) // 2] = True
    passages = []
    for first in range(len(grid)):
        cell = first
        while not in_tree[cell]:  # keeping only a cell's last exit is what erases the loops
            near = neighbours[cell]
            last_exit[cell] = near[int(random() * len(near))]
            cell = last_exit[cell]
        cell = first
        while not in_tree[cell]:
            in_tree[cell] = True
            passages.append((cell, last_exit[cell]))
            cell = last_exit[cell]
    return passages


def aldous_broder(grid: Grid, rng: Rng) -> list[Link]:
    """One random walk that carves on each first visit. Uniform too, but slower."""
    cell, fresh = _plant(grid, rng)
    passages: list[Link] = []
    for _ in range(len(grid) - 1):
        while not fresh[cell]:
            last, cell = cell, rng.pick(grid.neighbours[cell])
        fresh[cell] = False
        passages.append((last, cell))
    return passages


def growing_tree(grid: Grid, rng: Rng, strategy: Strategy = DEFAULT_STRATEGY) -> list[Link]:
    """Grows from a list of live cells. The strategy weighs the ways to pick the next of them."""
    picks = [PICKS[name] for name, _ in strategy]
    *thresholds, total = accumulate(weight for _, weight in strategy)
    first, fresh = _plant(grid, rng)
    live = [first]
    passages = []
    while live:
        pick = picks[bisect(thresholds, rng.random() * total)]
        index = pick(len(live), rng)
        if options := [cell for cell in grid.neighbours[live[index]] if fresh[cell]]:
            cell = rng.pick(options)
            fresh[cell] = False
            passages.append((live[index], cell))
            live.append(cell)
        else:
            del live[index]
    return passages


def backtracker(grid: Grid, rng: Rng) -> list[Link]:
    """Depth first: long winding corridors and few dead ends."""
    neighbours, random = grid.neighbours, rng.random
    first, fresh = _plant(grid, rng)
    cell, passages = first, []
    forks = []  # the cells that may be worth coming back to
    while True:
        options = []
        for other in neighbours[cell]:  # a comprehension is slower
            if fresh[other]:
                options.append(other)
        if options:
            if len(options) > 1:
                forks.append(cell)
            last, cell = cell, options[int(random() * len(options))]
            fresh[cell] = False
            passages.append((last, cell))
        elif forks:
            cell = forks.pop()
        else:
            return passages


def hunt_and_kill(grid: Grid, rng: Rng) -> list[Link]:
    """Walks until stuck, then starts again from the first new cell beside the tree."""
    cell, fresh = _plant(grid, rng)
    beside: list[int] = []  # a heap, which spares the hunt from scanning the grid
    passages = []
    for _ in range(len(grid) - 1):
        if options := [other for other in grid.neighbours[cell] if fresh[other]]:
            for other in options:
                heappush(beside, other)
            last, cell = cell, rng.pick(options)
        else:
            while not fresh[cell]:
                cell = heappop(beside)
            last = rng.pick([other for other in grid.neighbours[cell] if not fresh[other]])
        fresh[cell] = False
        passages.append((last, cell))
    return passages


def kruskal(grid: Grid, rng: Rng) -> list[Link]:
    """Opens the walls in random order, except those that would close a loop."""
    return span(len(grid), rng.shuffled(grid.pairs()))


def prim(grid: Grid, rng: Rng) -> list[Link]:
    """The minimum spanning tree under random weights, each drawn when its link is first seen."""
    cell, fresh = _plant(grid, rng)
    frontier: list[tuple[float, int, int]] = []
    passages = []
    for _ in range(len(grid) - 1):
        for other in grid.neighbours[cell]:
            if fresh[other]:
                heappush(frontier, (rng.random(), cell, other))
        while not fresh[cell]:
            _, last, cell = heappop(frontier)
        fresh[cell] = False
        passages.append((last, cell))
    return passages


def _plant(grid: Grid, rng: Rng) -> tuple[int, list[bool]]:
    """A random first cell, and which cells are still outside the tree."""
    first = rng.below(len(grid))
    fresh = [True] * len(grid)
    fresh[first] = False
    return first, fresh
