"""Organic walls and trails, read from the report and the pixels alone.

A closed maze with one route between any two cells is one piece of ink. A gap in a wall would cut
that in two, and two trails that ran together would enclose a second piece.
"""

import math
import re
from itertools import pairwise, product

import pytest
from PIL import ImageFilter

import puzzlebook
from puzzlebook.core.geometry import on_cubic
from puzzlebook.kinds.maze.drawing.trails import middle_curves
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from tests.support import GRIDS, built_book, reached, rendered

SCALE = 1.5
BORDER = 12  # points


class Print:
    def __init__(self, entry, **book):
        spec = {"paper": "a5", "answers": False, "pages": [entry], **book}
        [self.puzzle] = puzzlebook.build(spec, "book.pdf").report()["puzzles"]
        left, bottom, right, top = self.puzzle["box"]
        page = rendered("book.pdf", 1, SCALE).convert("L")
        x, y = (left - BORDER) * SCALE, page.height - (top + BORDER) * SCALE
        width, height = (right - left) * SCALE, (top - bottom) * SCALE
        edge = BORDER * SCALE
        self.image = page.crop((x, y, x + width + 2 * edge, y + height + 2 * edge))
        self.cells = [(edge + a * width, edge + (1 - b) * height) for a, b in self.puzzle["cells"]]
        self.cell_side = (width * height / len(self.cells)) ** 0.5


def pieces(image, is_wanted):
    """The connected pieces of the wanted pixels, each a set of runs: (row, start, end)."""
    data = image.point(lambda shade: ord("1") if is_wanted(shade) else 0).tobytes()
    rows = [data[y * image.width : (y + 1) * image.width] for y in range(image.height)]
    runs = [[(y, *run.span()) for run in re.finditer(b"1+", row)] for y, row in enumerate(rows)]
    pairs = [(a, b) for above, below in pairwise(runs) for a in above for b in below]
    touching = [(a, b) for a, b in pairs if a[1] <= b[2] and b[1] <= a[2]]
    left, found = {run for row in runs for run in row}, []
    while left:
        found.append(set(reached(touching, left.pop())))
        left -= found[-1]
    return found


def holds(piece, point):
    return any(y == int(point[1]) and start <= point[0] < end for y, start, end in piece)


SHAPES = ("none", "duck", "castle", "🦀")
ORGANIC = [{"grid": "organic", "shape": shape, "picture": False} for shape in SHAPES]
TRAILS = [{"grid": grid, "walls": "trail"} for grid in (*GRIDS, "organic")]


@pytest.mark.parametrize("entry", ORGANIC + TRAILS, ids=str)
@pytest.mark.parametrize("algorithm", ["winding", "kruskal"])
@pytest.mark.long
def test_walls_are_closed_and_a_pencil_reaches_every_cell(entry, algorithm):
    maze = Print(entry | {"algorithm": algorithm, "difficulty": 1.7, "markers": "none"})
    assert len(pieces(maze.image, lambda shade: shade < 128)) == 1
    assert_a_pencil_stays_in_and_reaches_every_cell(maze)


@pytest.mark.parametrize("shape", [*SHAPES[1:], "🎃", "car"])
def test_a_pictures_details_shut_no_way_and_open_none(shape):
    entry = {"grid": "organic", "shape": shape, "difficulty": 1.7, "markers": "none"}
    assert_a_pencil_stays_in_and_reaches_every_cell(Print(entry))


@pytest.mark.parametrize("shape", ["🐖", "snowman"])
def test_no_gate_lies_right_beside_a_leg_or_a_scarf(shape):
    [puzzle] = built_book({"shape": shape, "difficulty": 1.6}, version=2).puzzles.values()
    grid = puzzle.renderer.drawn.maze.grid
    doors = [grid.door(gate, OUTSIDE).point for gate in grid.gates]
    assert min(math.dist(*pair) for pair in product(doors, grid.picture.outline)) > 1


def test_the_middle_of_a_cell_keeps_clear_of_all_its_walls_at_once():
    built = built_book(
        {"grid": "organic", "shape": "car", "difficulty": 1.7, "count": 6}, paper="a5"
    )
    for puzzle in built.puzzles.values():
        maze = puzzle.renderer.drawn.maze
        for side, is_open in zip(maze.grid.sides, maze.opened, strict=True):
            if not is_open and side.right != OUTSIDE:
                middles = (maze.grid.centres[cell] for cell in (side.left, side.right))
                assert min(math.dist(*pair) for pair in product(middles, side.points)) > 0.43


def assert_a_pencil_stays_in_and_reaches_every_cell(maze):
    pencil = 2 * round(maze.cell_side / 14) + 1
    room = pieces(maze.image.filter(ImageFilter.MinFilter(pencil)), lambda shade: shade > 128)
    [inside] = [piece for piece in room if holds(piece, maze.cells[0])]
    assert all(holds(inside, cell) for cell in maze.cells)
    assert not holds(inside, (1, 1))


def test_a_trail_is_the_same_maze_as_its_lines():
    entry = {"difficulty": 2, "algorithm": "winding"}
    lines, trail = (Print(entry | {"walls": walls}).puzzle for walls in ("lines", "trail"))
    same = ("fingerprint", "passages", "solution", "spec")
    assert [lines[name] for name in same] == [trail[name] for name in same]
    assert lines["cells"] != trail["cells"]


@pytest.mark.parametrize("entry", [ORGANIC[1], TRAILS[0], TRAILS[-1]], ids=str)
def test_the_route_touches_no_wall(entry):
    entry = entry | {"algorithm": "winding", "difficulty": 2, "markers": "gaps"}
    walls = Print(entry).image
    solved = Print(entry | {"show_solution": True}).image
    near_walls = walls.filter(ImageFilter.MinFilter(3)).tobytes()
    pixels = zip(walls.tobytes(), solved.tobytes(), near_walls, strict=True)
    route = [near for before, after, near in pixels if before > 200 and 120 < after < 136]
    assert len(route) > 1000
    assert sum(near < 128 for near in route) == 0


@pytest.mark.parametrize("grid", GRIDS)
def test_trails_that_do_not_meet_keep_apart(grid):
    built = built_book({"grid": grid, "difficulty": 1.7, "count": 6, "walls": "trail"})
    for puzzle in built.puzzles.values():
        drawn, width = puzzle.renderer.drawn, puzzle.renderer.look.wall_style.corridor_width
        exits, curves = drawn.maze.exits(), middle_curves(drawn.maze, drawn.ends)
        middles = [[on_cubic(curve, i / 2) for curve in own for i in range(3)] for own in curves]
        for a, b in drawn.maze.grid.pairs():
            if not {a, *exits[a]} & {b, *exits[b]}:
                assert (
                    min(math.dist(*pair) for pair in product(middles[a], middles[b])) > 1.2 * width
                )
