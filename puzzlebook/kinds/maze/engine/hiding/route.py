"""The route of a hidden picture: thin leads across the background, and all of the picture."""

from collections.abc import Container
from heapq import heappop, heappush
from itertools import pairwise

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.hiding.blocks import Blocks, Place, beside, block_of
from puzzlebook.kinds.maze.engine.hiding.walks import Walk, cells_along, take_in, take_in_pairs

MOST_BLOCK_COST = 4  # the most that any block costs at random, so that spines differ
LEAD_COST = 30  # what a block of the background costs beyond that, at the least


def picture_walk(
    picture: tuple[Place, ...], start: Place, finish: Place, blocks: Blocks, rng: Rng
) -> Walk:
    """The steps from the start to the finish, or none if the route has walled itself in."""
    inked = set(picture)
    spine = _spine(inked, block_of(start), block_of(finish), blocks, rng)
    if not spine:
        return {}
    walk = dict(pairwise(cells_along(spine, inked, start, finish, blocks)))
    roots = rng.shuffled(block for block in spine if block in inked)
    take_in(walk, roots, inked.difference(spine), len(picture), blocks, rng)
    # A block cannot be taken in from the open side of one on the spine.
    cells = {cell for block in picture for cell in blocks.cells_of(block)}
    take_in_pairs(walk, cells.difference(walk, [finish]), rng)
    return walk


def _spine(inked: set[Place], first: Place, last: Place, blocks: Blocks, rng: Rng) -> list[Place]:
    """Blocks from the first to the last by way of each part of the picture, the nearest first."""
    spine, unvisited = [first], set(inked)
    while unvisited and (way := _cheapest_way(spine, unvisited, {last}, inked, blocks, rng)):
        spine += way
        unvisited -= _part_with(spine[-1], inked)
    way = _cheapest_way(spine, {last}, set(), inked, blocks, rng)
    return spine + way if way else []


def _cheapest_way(
    spine: list[Place],
    goals: Container[Place],
    barred: set[Place],
    inked: set[Place],
    blocks: Blocks,
    rng: Rng,
) -> list[Place]:
    """The blocks that lead on from the spine to the nearest goal, or none if there is no way."""
    used = barred.union(spine)
    came_from: dict[Place, Place] = {}
    waiting = [(0, spine[-1])]
    while waiting:
        cost, block = heappop(waiting)
        if block in goals and block in came_from:
            way = [block]
            while came_from[way[-1]] != spine[-1]:
                way.append(came_from[way[-1]])
            return way[::-1]
        for other in blocks.around(block):
            if other not in used and other not in came_from:
                came_from[other] = block
                toll = (
                    1
                    + rng.below(MOST_BLOCK_COST)
                    + (0 if other in inked else _lead_toll(other, blocks))
                )
                heappush(waiting, (cost + toll, other))
    return []


def _lead_toll(block: Place, blocks: Blocks) -> int:
    """It is least at the bottom, since letters that are joined at their feet read best."""
    height = 1 - 2 * block[1] / blocks.size.rows
    return round(LEAD_COST * (1 + height))


def _part_with(block: Place, inked: set[Place]) -> set[Place]:
    part, waiting = {block}, [block]
    while waiting:
        new = [other for other in beside(waiting.pop()) if other in inked and other not in part]
        part.update(new)
        waiting += new
    return part
