"""The cells that a lesson can write in: along the route, and on the wrong branches."""

from collections.abc import Callable, Container, Iterator
from itertools import accumulate

from puzzlebook.core.geometry import spread
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.effort import Candidate
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.trees import search
from puzzlebook.kinds.maze.solved import Label

SQUARED_LABELS_PER_CELL = 7  # a route grows more slowly than its maze


def cells_to_hold(labels: int) -> int:
    """Those of a maze whose route is likely to have room for so many."""
    return 2 * labels + labels * labels // SQUARED_LABELS_PER_CELL


def writable(maze: Maze, cells: list[int]) -> list[int]:
    """The cells but the room, which holds a marker, and bridges, which belong to two passages."""
    taken = {maze.grid.room, *(tunnel.bridge for tunnel in maze.tunnels)}
    return [cell for cell in cells if cell not in taken]


def wrong_branches(candidate: Candidate) -> Iterator[tuple[int, list[int]]]:
    """For each, where along the route it leaves, and its writable cells, the nearest first."""
    tree = search(candidate.maze.exits(), *candidate.route)
    position = {cell: index for index, cell in enumerate(candidate.route)}
    mouth: dict[int, int] = {}  # for each cell, the first of its branch
    branches: dict[int, list[int]] = {}
    for cell in tree.order[len(candidate.route) :]:
        mouth[cell] = mouth.get(tree.parent[cell], cell)
        branches.setdefault(mouth[cell], []).append(cell)
    for first, cells in branches.items():
        yield position[tree.parent[first]], writable(candidate.maze, cells)


def texts_passed(candidate: Candidate, marked: Container[int]) -> dict[int, int]:
    """For each writable cell off the route, how many marked cells of the route lead up to it."""
    counts = list(accumulate(int(cell in marked) for cell in candidate.route))
    return {cell: counts[at] for at, cells in wrong_branches(candidate) for cell in cells}


def label_in_order(
    candidate: Candidate, texts: list[str], decoy: Callable[[int], str], rng: Rng
) -> tuple[Label, ...]:
    """The texts in order along the route, and decoys about as thick on every wrong branch.

    `decoy` is told how many texts the solver has passed, so that it never gives the next one.
    There are no labels if the route is too short or has no branch.
    """
    route, branches = writable(candidate.maze, candidate.route), list(wrong_branches(candidate))
    if len(route) < len(texts) or not branches:
        return ()
    marked = dict(zip(spread(route, len(texts)), texts, strict=True))
    labels = [Label(cell, text) for cell, text in marked.items()]
    passed = texts_passed(candidate, marked)
    for _, cells in branches:
        for index, cell in enumerate(cells):
            if index == 0 or rng.random() < len(texts) / len(route):
                labels.append(Label(cell, decoy(passed[cell])))
    return tuple(labels)
