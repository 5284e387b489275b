"""Every algorithm by name."""

from collections.abc import Callable, Iterator

from puzzlebook.core.geometry import Size
from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine import carvers, rectangle_carvers
from puzzlebook.kinds.maze.engine.grid import Grid, Link
from puzzlebook.kinds.maze.engine.trees import span

GROWING_TREE = "growing-tree"
WINDING = "winding"  # it needs the ends and the level too, so it is carved by winding/

ANY_GRID: dict[str, Callable[[Grid, Rng], list[Link]]] = {
    "wilson": carvers.wilson,
    "aldous-broder": carvers.aldous_broder,
    GROWING_TREE: carvers.growing_tree,
    "backtracker": carvers.backtracker,
    "hunt-and-kill": carvers.hunt_and_kill,
    "kruskal": carvers.kruskal,
    "prim": carvers.prim,
}
RECTANGLES_ONLY: dict[str, Callable[[Size, Rng], Iterator[Link]]] = {
    "division": rectangle_carvers.division,
    "eller": rectangle_carvers.eller,
    "sidewinder": rectangle_carvers.sidewinder,
    "binary-tree": rectangle_carvers.binary_tree,
}
FOR_ANY_GRID = (WINDING, *ANY_GRID)
ALGORITHMS = (*FOR_ANY_GRID, *RECTANGLES_ONLY)


def carve(
    algorithm: str, grid: Grid, rng: Rng, strategy: carvers.Strategy | None = None
) -> list[Link]:
    """The passages of a spanning tree of the grid. A strategy implies the growing tree."""
    if strategy:
        return carvers.growing_tree(grid, rng, strategy)
    if algorithm in ANY_GRID:
        return ANY_GRID[algorithm](grid, rng)
    # Merging a room's tiles closes loops in the rectangle's tree, and span() drops them.
    links = RECTANGLES_ONLY[algorithm](grid.size, rng)
    return span(len(grid), ((grid.cell_of[a], grid.cell_of[b]) for a, b in links))
