"""A maze: a grid, the walls that are open in it, and any tunnels."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, compress
from operator import attrgetter
from typing import NamedTuple

from puzzlebook.kinds.maze.engine.grid import Grid, Link
from puzzlebook.kinds.maze.engine.trees import exits_of

FINGERPRINT_LENGTH = 12  # hex digits


class Tunnel(NamedTuple):
    """A passage between two cells that runs under a third."""

    a: int
    b: int
    bridge: int


@dataclass(frozen=True)
class Maze:
    grid: Grid
    opened: bytes  # for each wall of the grid, 1 if a passage goes through it
    tunnels: tuple[Tunnel, ...] = ()

    @classmethod
    def of(cls, grid: Grid, passages: Iterable[Link], tunnels: tuple[Tunnel, ...] = ()) -> "Maze":
        """The maze in which these passages are open."""
        links, neighbours = grid.links, grid.neighbours  # Grid.wall_between, inlined for speed
        opened = bytearray(len(grid.walls))
        for a, b in passages:
            near = neighbours[a]
            if b in near:  # a tunnel opens no wall
                opened[links[a][near.index(b)]] = 1
        return cls(grid, bytes(opened), tunnels)

    def passages(self) -> list[Link]:
        """Each pair of cells that an open wall or a tunnel joins."""
        return list(self._links())

    def exits(self) -> list[list[int]]:
        """For each cell, the cells one step away."""
        return exits_of(len(self.grid), self._links())

    def _links(self) -> Iterator[Link]:
        open_walls = compress(self.grid.walls, self.opened)
        through_walls = map(attrgetter("right", "left"), open_walls)
        through_tunnels = ((a, b) for a, b, _ in self.tunnels)
        return chain(through_walls, through_tunnels)

    @property
    def fingerprint(self) -> str:
        """A short hash that is the same for mazes with the same cells and passages."""
        tunnels = str(sorted(map(tuple, self.tunnels))).encode()
        digest = hashlib.sha256(self.grid.signature + self.opened + tunnels)
        return digest.hexdigest()[:FINGERPRINT_LENGTH]
