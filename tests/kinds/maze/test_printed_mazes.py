"""The printed mazes, read back from the report and the rendered pixels alone.

Every cell floods the open pixels around it. Two cells whose floods meet have a passage between
them, and the route takes that passage if they meet on the route's grey.
"""

import heapq
import math
from dataclasses import dataclass
from functools import partial
from itertools import combinations, pairwise, product

import pytest
from PIL import Image

import puzzlebook
from tests.support import rendered

PDF = "book.pdf"
SEED = 1
SCALE = 3  # pixels to a point, as rendered
WIDTH = 200  # of a maze in pixels, as read
WHITE = 255
OPEN_SHADES = range(110, WHITE + 1)  # any darker shade is a wall
ROUTE_SHADES = range(120, 136)
FLOOR_SHADES = range(224, 231)  # the inside of a puzzle's pipes

# In steps, where a step is the distance between the two nearest cells.
FLOOD_REACH = 2  # past any cell's corners, but not around the outside from start to finish
TUNNEL_MOUTH = 0.45  # from a cell's centre: past the end of a closed pipe, short of a bridge
SQUARE_HANDICAP = math.sqrt(2) - 1  # how much nearer a square's sides are than an octagon's
RING_HANDICAP = 1  # keeps a cell of a circle out of the other rings

# The octagons' size is odd, so that every odd cell is a square.
SIZES = {"square": 8, "hex": 7, "triangle": "11x7", "octagon": 7, "circle": 5}
MAZES = {
    f"{grid}-{walls}": {"grid": grid, "size": size, "walls": walls}
    for (grid, size), walls in product(SIZES.items(), ("lines", "pipes"))
}
WEAVES = {
    f"weave-{walls}": {"grid": "square", "weave": True, "size": 9, "walls": walls}
    for walls in ("lines", "pipes")
}


@dataclass(frozen=True)
class Print:
    """One maze as sets of pixels, with its cells' centres."""

    space: set[tuple[int, int]]  # all that is not wall
    paper: set[tuple[int, int]]
    floor: set[tuple[int, int]]
    route: set[tuple[int, int]]
    centres: list[tuple[float, float]]

    @property
    def step(self):
        return min(math.dist(a, b) for a, b in combinations(self.centres, 2))


def read(page, box, cells):
    """A puzzle and its answer come out at the same size."""
    left, bottom, right, top = (SCALE * edge for edge in box)
    sheet = rendered(PDF, page, SCALE).convert("L")
    image = sheet.crop((left, sheet.height - top, right, sheet.height - bottom))
    width, height = WIDTH, round(WIDTH * (top - bottom) / (right - left))
    return Print(
        space=pixels_in(image, OPEN_SHADES, width, height),
        paper=pixels_in(image, [WHITE], width, height),
        floor=pixels_in(image, FLOOR_SHADES, width, height),
        route=pixels_in(image, ROUTE_SHADES, width, height),
        centres=[(x * width, (1 - y) * height) for x, y in cells],
    )


def pixels_in(image, shades, width, height):
    """Those pixels of the reduced image that are wholly of the shades, as no soft edge is."""
    mask = image.point(lambda shade: WHITE * (shade in shades))
    shares = mask.resize((width, height), Image.Resampling.BOX).tobytes()
    return {(at % width, at // width) for at, share in enumerate(shares) if share == WHITE}


def sources_of(puzzle, answer):
    """Where each flood begins. A pipe may bend past a cell's centre, so its floor is sought."""
    if not puzzle.floor:
        return [(int(x), int(y)) for x, y in puzzle.centres]
    floor = puzzle.floor & answer.space
    return [min(floor, key=partial(math.dist, centre)) for centre in puzzle.centres]


def around(x, y):
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def ring_of(point, rings):
    radius = WIDTH / 2
    return int(rings * math.dist(point, (radius, radius)) / radius)


def handicap(entry, cell, centre, pixel):
    """The steps added to a distance, so that cells of unlike sizes meet in their doorway."""
    if entry["grid"] == "octagon" and cell % 2:
        return SQUARE_HANDICAP
    if entry["grid"] == "circle" and ring_of(pixel, entry["size"]) != ring_of(
        centre, entry["size"]
    ):
        return RING_HANDICAP
    return 0


def flood(maze, sources, entry):
    """The cell that each open pixel belongs to: the nearest that can reach it."""
    dry, step = set(maze.space), maze.step
    queue = [(0, cell, pixel) for cell, pixel in enumerate(sources)]
    owners = {}
    while queue:
        _, cell, (x, y) = heapq.heappop(queue)
        if (x, y) not in dry:
            continue
        dry.remove((x, y))
        owners[x, y] = cell
        centre = maze.centres[cell]
        for pixel in dry.intersection(around(x, y)):
            steps = math.dist(pixel, centre) / step + handicap(entry, cell, centre, pixel)
            if steps < FLOOD_REACH:
                heapq.heappush(queue, (steps, cell, pixel))
    return owners


def meetings(owners):
    """The pairs of cells that own pixels side by side."""
    pairs = (
        {cell, owners.get(pixel, cell)}
        for (x, y), cell in owners.items()
        for pixel in ((x + 1, y), (x, y + 1))
    )
    return {tuple(sorted(pair)) for pair in pairs if len(pair) > 1}


def tunnels(maze, owners, columns):
    """The pairs of cells that both run up to the cell between them, and do not enter it."""
    met = meetings(owners)

    def dives(cell, bridge):
        ends = zip(maze.centres[cell], maze.centres[bridge], strict=True)
        mouth = tuple(int(here + TUNNEL_MOUTH * (there - here)) for here, there in ends)
        return owners.get(mouth) == cell and tuple(sorted((cell, bridge))) not in met

    return {
        (bridge - stride, bridge + stride)
        for bridge in range(columns, len(maze.centres) - columns)
        for stride in (1, columns)
        if dives(bridge - stride, bridge) and dives(bridge + stride, bridge)
    }


def links(maze, owners, entry):
    under = tunnels(maze, owners, entry["size"]) if "weave" in entry else set()
    return meetings(owners) | under


def count_pieces(pixels):
    left, pieces = set(pixels), 0
    while left:
        pieces += 1
        edge = {left.pop()}
        while edge:
            edge = left.intersection(near for pixel in edge for near in around(*pixel))
            left -= edge
    return pieces


def leaking(maze, owners):
    """The cells whose flood runs out of the pipes and onto bare paper."""
    return {owners[pixel] for pixel in maze.paper & owners.keys()} if maze.floor else set()


def built(entry):
    """The entry's part of the report."""
    spec = {"paper": "a5", "seed": SEED, "pages": [entry], "answers": {"per_page": 1}}
    [report] = puzzlebook.build(spec, PDF).report()["puzzles"]
    return report


def steps_of(solution):
    return {tuple(sorted(step)) for step in pairwise(solution)}


@pytest.mark.parametrize("name", MAZES | WEAVES)
def test_the_pixels_show_the_reported_passages_and_route(name):
    entry = (MAZES | WEAVES)[name]
    report = built(entry)
    puzzle = read(report["page"], report["box"], report["cells"])
    answer = read(report["answer_page"], report["answer_box"], report["cells"])
    sources = sources_of(puzzle, answer)
    in_puzzle, in_answer = flood(puzzle, sources, entry), flood(answer, sources, entry)
    passages = set(map(tuple, report["passages"]))
    assert links(puzzle, in_puzzle, entry) == passages
    assert links(answer, in_answer, entry) == passages
    assert leaking(puzzle, in_puzzle) <= {report["start"], report["finish"]}

    route = {pixel: in_answer.get(pixel) for pixel in answer.route}
    assert set(route.values()) == set(report["solution"])
    steps = steps_of(report["solution"])
    assert links(answer, route, entry) == steps
    dives = steps - meetings(route)
    assert count_pieces(answer.route) == 1 + len(dives)
    assert not puzzle.route


@pytest.mark.parametrize("name", WEAVES)
def test_the_weaves_that_are_read_have_a_tunnel_on_their_route(name):
    entry = WEAVES[name]
    steps = steps_of(built(entry)["solution"])
    assert any(b - a not in (1, entry["size"]) for a, b in steps)
