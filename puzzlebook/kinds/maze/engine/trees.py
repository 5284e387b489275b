"""Spanning trees: growing one from candidate links, and walking one."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.core.disjoint_sets import DisjointSets
from puzzlebook.kinds.maze.engine.grid import Link

Exits = Sequence[Sequence[int]]  # for each cell, the cells one step away
UNREACHED = -1


def span(cells: int, links: Iterable[Link]) -> list[Link]:
    """The links in their order, without each one that would close a loop."""
    join = DisjointSets(cells).join
    return [link for link in links if join(*link)]


def exits_of(cells: int, passages: Iterable[Link]) -> list[list[int]]:
    """For each cell, the cells that a passage joins it to."""
    exits: list[list[int]] = [[] for _ in range(cells)]
    for a, b in passages:
        exits[a].append(b)
        exits[b].append(a)
    return exits


class SearchTree(NamedTuple):
    """Shortest ways from the roots to every cell that can be reached."""

    parent: list[int]  # a root is its own parent
    order: list[int]  # nearest first

    def route_to(self, cell: int) -> list[int]:
        """The cells from the nearest root to this one."""
        return _route_to(cell, self.parent)

    def depths(self) -> list[int]:
        """For each cell, how many cells its route has. A root's depth is 1."""
        depths = [0] * len(self.parent)
        for cell in self.order:
            depths[cell] = depths[self.parent[cell]] + 1
        return depths

    def roots(self) -> list[int]:
        """For each cell that is reached, the root that is nearest to it."""
        roots = list(range(len(self.parent)))
        for cell in self.order:
            roots[cell] = roots[self.parent[cell]]
        return roots

    def branch_sizes(self) -> list[int]:
        """For each cell of a tree with one root, how many cells lie at or beyond it."""
        parent = self.parent
        sizes = [1] * len(parent)
        for cell in reversed(self.order[1:]):
            sizes[parent[cell]] += sizes[cell]
        return sizes


class Branches(NamedTuple):
    """The ways from one root, and for each cell how many cells lie at or beyond it."""

    parent: list[int]
    sizes: list[int]

    @classmethod
    def of(cls, exits: Exits, root: int) -> "Branches":
        tree = search(exits, root)
        return cls(tree.parent, tree.branch_sizes())

    def route_to(self, cell: int) -> list[int]:
        return _route_to(cell, self.parent)

    def move_root(self, root: int) -> None:
        """Turn the way to another root round. Without loops, that equals a search from there."""
        parent, sizes = self
        way = self.route_to(root)
        whole = sizes[way[0]]
        for cell, onward in pairwise(way):
            parent[cell], sizes[cell] = onward, whole - sizes[onward]
        parent[root], sizes[root] = root, whole


def _route_to(cell: int, parent: list[int]) -> list[int]:
    route = [cell]
    while parent[cell] != cell:
        cell = parent[cell]
        route.append(cell)
    return route[::-1]


def search(exits: Exits, *roots: int) -> SearchTree:
    """A breadth-first search from all the roots at once."""
    parent = [UNREACHED] * len(exits)
    order = list(roots)  # also the queue: it grows while it is read
    for root in roots:
        parent[root] = root
    for cell in order:
        for other in exits[cell]:
            if parent[other] == UNREACHED:
                parent[other] = cell
                order.append(other)
    return SearchTree(parent, order)
