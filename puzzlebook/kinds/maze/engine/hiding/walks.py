"""Walks through cells: along a spine of blocks, and then taking in the ground beside them."""

from collections.abc import Container, Iterator
from itertools import pairwise, permutations

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.hiding.blocks import Blocks, Place, beside, block_of

Walk = dict[Place, Place]  # from each cell to the next

STRAIGHT_ON = 0.4  # the chance that a tree of blocks keeps its direction, if it can
STIRS_PER_CELL = 6
LONGEST_LOOP = 40  # cells that stirring may move from one place on a walk to another


def cells_along(
    spine: list[Place], filled: Container[Place], start: Place, finish: Place | None, blocks: Blocks
) -> Iterator[Place]:
    """All four cells of each block that is to be filled, and as few as will do of the others.

    With no finish, the walk ends wherever it has filled the last block.
    """
    entry = start
    for block, onward in pairwise(spine):
        exits = {
            c: n for c in blocks.cells_of(block) for n in beside(c) if n in blocks.cells_of(onward)
        }
        ways = [way for way in _ways_from(entry, blocks) if way[-1] in exits]
        way = max(ways, key=len) if block in filled else min(ways, key=len)
        yield from way
        entry = exits[way[-1]]
    ways = list(_ways_from(entry, blocks))
    yield from min((w for w in ways if w[-1] == finish), key=len) if finish else max(ways, key=len)


def _ways_from(entry: Place, blocks: Blocks) -> Iterator[tuple[Place, ...]]:
    """Every walk from a cell that stays within its block."""
    others = [cell for cell in blocks.cells_of(block_of(entry)) if cell != entry]
    walks = (
        (entry, *rest) for count in range(len(others) + 1) for rest in permutations(others, count)
    )
    return (walk for walk in walks if all(b in beside(a) for a, b in pairwise(walk)))


def take_in(
    walk: Walk, roots: list[Place], free: set[Place], most: int, blocks: Blocks, rng: Rng
) -> None:
    """Grow the walk round trees of up to `most` free blocks, from the blocks that it fills.

    The blocks that it takes are removed from `free`.
    """
    stack = [(root, root) for root in roots]  # each block, and the one that it grew from
    while stack and most:
        block, parent = stack[-1]
        options = [b for b in beside(block) if b in free and _step_beside(walk, block, b, blocks)]
        if not options:
            stack.pop()
            continue
        ahead = 2 * block[0] - parent[0], 2 * block[1] - parent[1]
        new = ahead if ahead in options and rng.random() < STRAIGHT_ON else rng.pick(options)
        _go_round(walk, block, new, blocks)
        free.remove(new)
        stack.append((new, block))
        most -= 1


def _step_beside(
    walk: Walk, block: Place, other: Place, blocks: Blocks
) -> tuple[Place, Place] | None:
    """The walk's step along the side of a block that faces another, if it has one."""
    a, b = (cell for cell in blocks.cells_of(block) if other in map(block_of, beside(cell)))
    return next(
        ((first, second) for first, second in ((a, b), (b, a)) if walk.get(first) == second), None
    )


def _go_round(walk: Walk, block: Place, new: Place, blocks: Blocks) -> None:
    """Replace the step beside the new block with a detour through its four cells."""
    step = _step_beside(walk, block, new, blocks)
    assert step
    dx, dy = new[0] - block[0], new[1] - block[1]
    (ax, ay), (bx, by) = step
    out = [(ax + dx * depth, ay + dy * depth) for depth in (0, 1, 2)]
    back = [(bx + dx * depth, by + dy * depth) for depth in (2, 1, 0)]
    walk.update(pairwise([*out, *back]))


def take_in_pairs(walk: Walk, free: set[Place], rng: Rng) -> None:
    """Bend the walk through every two free cells that lie side by side along one of its steps."""
    waiting = rng.shuffled(walk)
    while waiting:
        cell = waiting.pop()
        for near, far in _steps_alongside(cell, walk[cell]):
            if near in free and far in free:
                free -= {near, far}
                walk.update(pairwise([cell, near, far, walk[cell]]))
                waiting += cell, near, far
                break


def stir(walk: Walk, rng: Rng) -> None:
    """Reroute the walk at random over the same cells, so that no spine or block shows.

    Each move pinches off a loop where the walk passes itself, and lets it in at another such place.
    """
    cells = list(walk)
    for _ in range(STIRS_PER_CELL * len(cells)):
        cell = rng.pick(cells)
        passing = _passing(walk, cell)
        if passing and (loop := _stretch(walk, walk[cell], last=rng.pick(passing))):
            _swap_steps(walk, cell, loop[-1])
            inside = set(loop)
            meetings = [(a, b) for a in loop for b in _passing(walk, a) if b not in inside]
            _swap_steps(walk, *rng.pick(meetings))


def _steps_alongside(cell: Place, onward: Place) -> list[tuple[Place, Place]]:
    """The same step, one cell to its left and one to its right."""
    dx, dy = onward[0] - cell[0], onward[1] - cell[1]
    shifts = ((dy, -dx), (-dy, dx))
    return [((cell[0] + x, cell[1] + y), (onward[0] + x, onward[1] + y)) for x, y in shifts]


def _passing(walk: Walk, cell: Place) -> list[Place]:
    """The cells whose steps run back alongside this one's."""
    return [far for near, far in _steps_alongside(cell, walk[cell]) if walk.get(far) == near]


def _stretch(walk: Walk, first: Place, last: Place) -> list[Place]:
    """The cells from the first to the last, or none unless those are a few and make a loop."""
    cells = [first]
    while cells[-1] != last:
        if len(cells) == LONGEST_LOOP or cells[-1] not in walk:
            return []
        cells.append(walk[cells[-1]])
    return cells


def _swap_steps(walk: Walk, a: Place, b: Place) -> None:
    walk[a], walk[b] = walk[b], walk[a]
