"""A whole maze round a picture's route, with a background that looks just like it."""

from itertools import chain, pairwise, product

from puzzlebook.core.rng import Rng
from puzzlebook.kinds.maze.engine.grid import Grid, Link
from puzzlebook.kinds.maze.engine.hiding.blocks import Blocks, Place, beside, block_of
from puzzlebook.kinds.maze.engine.hiding.route import picture_walk
from puzzlebook.kinds.maze.engine.hiding.walks import (
    Walk,
    cells_along,
    stir,
    take_in,
    take_in_pairs,
)
from puzzlebook.kinds.maze.engine.maze import Maze
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.engine.trees import span

WRONG_TURN_BLOCKS = 24  # the most that one takes in, beside its spine
LONGEST_SPINE = 9
MISSED_IN_STRAYS = 4  # a cell missing from the picture is as bad as so many coloured outside it


def carve_hiding(
    grid: Grid, picture: tuple[Place, ...], choices: list[Ends], rng: Rng
) -> tuple[Maze, Ends] | None:
    """A square maze whose route fills the picture, with the ends that let it do so most truly."""
    blocks, inked = Blocks(grid.size), set(picture)

    def likeness(walk: Walk) -> int:
        drawn = sum(block_of(cell) in inked for cell in walk)
        return MISSED_IN_STRAYS * drawn - (len(walk) - drawn)

    places = ((blocks.place_of(start.cell), blocks.place_of(end.cell)) for start, end in choices)
    walks = [picture_walk(picture, start, finish, blocks, rng) for start, finish in places]
    found = [(walk, ends) for walk, ends in zip(walks, choices, strict=True) if walk]
    if not found:
        return None
    walk, ends = max(found, key=lambda pair: likeness(pair[0]))
    return _maze_round(walk, grid, blocks, rng), ends


def _maze_round(route: Walk, grid: Grid, blocks: Blocks, rng: Rng) -> Maze:
    stir(route, rng)
    on_route = {*route, *route.values()}
    background = _background(on_route, blocks, rng)
    walked = on_route.union(background, background.values())

    def lateness(link: Link) -> tuple[bool, bool]:
        """Left-over cells join each other first. Then wrong turns open from the route."""
        places = list(map(blocks.place_of, link))
        return not walked.isdisjoint(places), on_route.isdisjoint(places)

    steps = chain(route.items(), background.items())
    links = ((blocks.cell_at(a), blocks.cell_at(b)) for a, b in steps)
    spare = sorted(rng.shuffled(grid.pairs()), key=lateness)
    return Maze.of(grid, span(len(grid), chain(links, spare)))


def _background(route: set[Place], blocks: Blocks, rng: Rng) -> Walk:
    """Walks over the other cells, each made as the route was."""
    free = set(blocks.whole()).difference(map(block_of, route))
    walks: Walk = {}
    for block in rng.shuffled(blocks.whole()):
        if block in free:
            spine = _random_spine(block, free, rng)
            start = rng.pick(blocks.cells_of(block))
            walks.update(pairwise(cells_along(spine, spine, start, None, blocks)))
            take_in(walks, spine, free, WRONG_TURN_BLOCKS, blocks, rng)
    all_cells = product(range(blocks.size.columns), range(blocks.size.rows))
    take_in_pairs(walks, set(all_cells).difference(route, walks, walks.values()), rng)
    stir(walks, rng)
    return walks


def _random_spine(first: Place, free: set[Place], rng: Rng) -> list[Place]:
    """A few blocks in a chain, which are removed from `free`."""
    spine = [first]
    free.remove(first)
    for _ in range(rng.below(LONGEST_SPINE)):
        if options := [block for block in beside(spine[-1]) if block in free]:
            spine.append(rng.pick(options))
            free.remove(spine[-1])
    return spine
