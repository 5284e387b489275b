import math

import pytest
from PIL import Image, ImageDraw

from puzzlebook.core.geometry import Size
from puzzlebook.kinds.maze.engine.grid import OUTSIDE
from puzzlebook.kinds.maze.engine.shaping import make_grid
from puzzlebook.kinds.maze.engine.tilings import TILINGS
from puzzlebook.kinds.shared.silhouettes import NAMES, Shape
from tests.support import GRIDS, mistakes, picture, puzzles_of, reached, warnings_of


def share(puzzle, cell):
    """Where a cell lies, from (0, 0) at the bottom left to (1, 1)."""
    box, (x, y) = puzzle.maze.grid.box, puzzle.maze.grid.centres[cell]
    return (x - box.left) / box.width, (y - box.bottom) / box.height


def has_cell_near(puzzle, point):
    return any(math.dist(share(puzzle, c), point) < 0.05 for c in range(len(puzzle.maze.grid)))


@pytest.mark.parametrize("kind", GRIDS)
def test_a_tiling_knows_its_count_and_bounds(kind):
    size, tiling = Size(7, 7), TILINGS[kind]
    grid = make_grid(kind, size)
    assert len(grid) == tiling.count(size)
    assert grid.box == pytest.approx(tiling.bounds(size), abs=1e-6)
    assert (
        min(math.dist(grid.centres[w.left], grid.along(w, 0.5)) for w in grid.walls)
        >= tiling.inradius - 1e-6
    )


@pytest.mark.parametrize("level", ["easy", "medium", "expert"])
def test_an_omitted_size_gives_each_grid_similar_cells(level):
    square, *others = (len(p.maze.grid) for p in puzzles_of({"grid": GRIDS, "difficulty": level}))
    assert others == pytest.approx([square] * 4, rel=0.25)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("place", "x", "y"),
    [
        ("left", 0, None),
        ("right", 1, None),
        ("top-left", 0, 1),
        ("top-right", 1, 1),
        ("center", 0.5, 0.5),
    ],
)
def test_openings_lie_where_asked(grid, place, x, y):
    [puzzle] = puzzles_of({"grid": grid, "start": place})
    (start_x, start_y), (_, finish_y) = (
        share(puzzle, puzzle.route[0]),
        share(puzzle, puzzle.route[-1]),
    )
    near = 0.06 if place == "center" else 0.23
    assert start_x == pytest.approx(x, abs=near)
    assert y is None or start_y == pytest.approx(y, abs=near)
    assert finish_y < 0.18
    assert puzzle.maze.grid.walls[puzzle.ends[1].wall].right == OUTSIDE


def test_a_signature_depends_on_the_cells_alone():
    heart = Shape("name", "heart")
    grids = [make_grid(kind, Size(7, 7), room=room) for kind in GRIDS for room in (False, True)]
    assert len({grid.signature for grid in grids}) == len(grids)
    snug, wide = (make_grid("square", Size(columns, 12), heart) for columns in (16, 30))
    assert snug.signature == wide.signature


def test_any_runs_in_all_directions():
    puzzles = puzzles_of({"start": "any", "finish": "any", "size": 6, "count": 20})
    assert len({p.maze.grid.door(p.ends[0].wall, OUTSIDE).heading for p in puzzles}) == 4


@pytest.mark.parametrize(
    "keys",
    [{"grid": GRIDS}, {"shape": "heart"}, {"weave": True}, {"algorithm": ["division", "eller"]}],
)
def test_a_room_has_one_door_which_moves_from_maze_to_maze(keys):
    doors = set()
    for puzzle in puzzles_of({"finish": "center", "size": 11, "count": 10, **keys}):
        maze = puzzle.maze
        [door] = maze.exits()[maze.grid.room]
        doors.add(door)
        assert len(reached(maze.passages(), 0)) == len(maze.grid) == len(maze.passages()) + 1
    assert len(doors) > 3


def test_every_named_shape_is_one_piece_with_enough_cells():
    puzzles = puzzles_of({"shape": NAMES, "difficulty": "beginner"})
    for puzzle in puzzles:
        cells = len(puzzle.maze.grid)
        assert (
            len(reached(puzzle.maze.passages(), 0))
            == cells
            > 0.8 * puzzle.params.shape.fewest_cells
        )
    assert len({puzzle.maze.grid.signature for puzzle in puzzles}) == len(NAMES) >= 30


def test_a_words_route_runs_through_all_its_letters():
    for puzzle in puzzles_of({"shape": {"text": "HELLO"}, "grid": GRIDS}):
        assert share(puzzle, puzzle.route[0])[0] < 0.2 < 0.8 < share(puzzle, puzzle.route[-1])[0]


def test_a_word_is_warned_of_with_a_room_or_on_small_paper():
    [room] = warnings_of({"shape": {"text": "MOM"}, "finish": "center"})
    [small] = warnings_of({"shape": {"text": "TRAVEL"}}, paper="5x8in")
    assert "finish: the center lies in one letter" in room
    assert "narrow for a pencil" in small
    assert warnings_of({"shape": {"text": "TRAVEL"}}) == []


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("a.png", {}),
        ("a.jpg", {}),
        ("a.png", {"ground": None, "ink": "yellow"}),
        ("a.png", {"ground": "#ccc"}),
    ],
)
def test_a_pictures_parts_are_joined_and_its_specks_dropped(name, keys):
    picture(name, (10, 150, 160, 300), (240, 150, 390, 300), (198, 5, 204, 11), **keys)
    [puzzle] = puzzles_of({"shape": {"image": name}})
    grid = puzzle.maze.grid
    assert grid.box.width / grid.box.height == pytest.approx(380 / 150, rel=0.1)
    assert len(reached(puzzle.maze.passages(), 0)) == len(grid)
    assert has_cell_near(puzzle, (0.2, 0.5))
    assert has_cell_near(puzzle, (0.8, 0.5))
    assert not has_cell_near(puzzle, (0.5, 0.95))


@pytest.mark.parametrize(("width", "is_filled"), [(4, True), (100, False)])
def test_a_line_drawing_is_filled_and_a_ring_keeps_its_hole(width, is_filled):
    image = Image.new("L", (400, 400), 255)
    ImageDraw.Draw(image).ellipse((10, 10, 390, 390), outline=0, width=width)
    image.save("ring.png")
    assert has_cell_near(puzzles_of({"shape": {"image": "ring.png"}})[0], (0.5, 0.5)) == is_filled


@pytest.mark.parametrize("ground", ["white", None])
def test_an_empty_picture_is_refused(ground):
    picture("empty.png", ground=ground)
    [message] = mistakes("pages:\n  - shape: {image: empty.png}")
    assert message.startswith("book.yaml:2:")
    assert "shows no dark figure" in message


def test_a_coarse_shape_is_refused_with_a_size_that_works_or_warned_of():
    [message] = mistakes("pages: [{shape: fish, size: 4}]")
    assert puzzles_of({"shape": "fish", "size": message.split("size: ")[1].split()[0]})
    assert "hard to recognise" in warnings_of({"shape": "fish", "size": 14})[0]
