"""A maze is its passages."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, compress
from operator import attrgetter
from typing import NamedTuple

from puzzlebook.kinds.maze.engine.grid import Grid, Link
from puzzlebook.kinds.maze.engine.trees import exits_of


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
        opened, links, neighbours = bytearray(len(grid.walls)), grid.links, grid.neighbours
        for a, b in passages:
            near = neighbours[a]
            if b in near:  # a tunnel opens no wall
                opened[links[a][near.index(b)]] = 1
        return cls(grid, bytes(opened), tunnels)

    def passages(self) -> list[Link]:
        return list(self._links())

    def exits(self) -> list[list[int]]:
        return exits_of(len(self.grid), self._links())

    def _links(self) -> Iterator[Link]:
        level = map(attrgetter("right", "left"), compress(self.grid.walls, self.opened))
        return chain(level, ((a, b) for a, b, _ in self.tunnels))

    @property
    def fingerprint(self) -> str:
        tunnels = str(sorted(map(tuple, self.tunnels))).encode()
        return hashlib.sha256(self.grid.signature + self.opened + tunnels).hexdigest()[:12]
