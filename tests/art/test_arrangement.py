"""Where a scene's ground, plants and props go."""

from itertools import combinations, pairwise, permutations

import pytest
from PIL import ImageChops, ImageFilter

from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.scene import FOOT, HORIZON, MIDDLE, SKY
from puzzlebook.art.scene_files import bundled_scene
from puzzlebook.canvas.sketching import sketch
from puzzlebook.core.colors import BLACK
from tests.support import built_book, drawn_puzzles, rendered

pytestmark = pytest.mark.long

PAGE = {"bleed": True, "answers": False, "ink": "color"}
ON_LAND = {"scene": ["farm", "halloween", "dinosaurs", "castle"], "size": 5, "walls": "trail"}


def widened_ink(plant):
    figure, box = plant
    marks = IconPainter(COLOR).silhouette(figure.icon, box, BLACK, figure.is_mirrored)
    return sketch(marks, (612, 792), 1).getchannel("A").filter(ImageFilter.MaxFilter(3))


@pytest.mark.parametrize("name", ["ocean", "space", "farm"])
def test_every_plant_has_its_foot_on_solid_ground(name, arranged):
    entry = {"scene": name, "size": 5, "count": 3, "grid": ["square", "circle", "hex"]}
    built_book(entry, {"chapter": "Two"}, entry, **PAGE)
    assert any(page.plants.groves if name == "farm" else page.plants.distant for page in arranged)
    for backdrop, plants, _, _ in arranged:
        assert any(not backdrop.frame.covers(plant.box) for plant in plants.border)
        for _, box in (*plants.distant, *plants.near):
            assert box.bottom <= backdrop.ground_at(box.centre[0])


def test_no_low_plant_meets_its_twin_or_hides_the_foot_of_a_trunk(arranged):
    built_book(ON_LAND | {"count": 16, "size": "3x6"}, **PAGE)
    trunks = 0
    for backdrop, plants, _, _ in arranged:
        for low, other in permutations(plants.border, 2):
            if low.figure.is_tall or not low.box.inset(-25).overlaps(other.box):
                continue
            assert low.figure.icon != other.figure.icon
            foot = IconPainter(COLOR).foot(other.figure.icon, other.box, other.figure.is_mirrored)
            if other.figure.icon in ("oak", "apple-tree", "palm", "autumn-tree", "willow"):
                trunks += 1
                point = foot.centre[0], foot.bottom
                assert not (low.box.contains(point) and backdrop.frame.contains(point))
    assert trunks > 5


@pytest.mark.parametrize("name", ["jungle", "ocean", "christmas", "easter"])
def test_in_line_art_no_plant_touches_another(name, arranged):
    built_book({"scene": name, "size": "3x6", "count": 2}, **PAGE | {"ink": "black"})
    pairs = [pair for page in arranged for pair in combinations(page.plants.near, 2)]
    near = [(a, b) for a, b in pairs if a.box.inset(-10).overlaps(b.box)]
    assert near
    for one, other in near:
        assert not ImageChops.darker(widened_ink(one), widened_ink(other)).getbbox()


def test_line_art_has_no_silhouettes(arranged):
    built_book({"scene": "ocean", "walls": "pipes"}, **PAGE | {"ink": "black"})
    assert arranged[0].plants.border and not arranged[0].plants.distant


def test_no_plant_is_mostly_hidden_by_another(arranged):
    built_book(ON_LAND, **PAGE)
    for backdrop, plants, _, _ in arranged:
        assert len(plants.border) > 10
        for back, front in combinations(plants.border, 2):
            shown = back.box.within(backdrop.frame)
            hidden = shown.within(front.box)
            assert max(0, hidden.width) * max(0, hidden.height) < 0.7 * shown.width * shown.height


def test_nothing_is_so_small_that_its_line_art_clogs(arranged):
    built_book(ON_LAND, **PAGE | {"ink": "black", "paper": "a5"})
    boxes = [each.box for page in arranged for each in (*page.plants.near, *page.props)]
    assert min(max(box.width, box.height) for box in boxes) > 30


def test_all_props_but_one_stand_by_a_plant(arranged):
    built_book({"scene": ["farm", "meadow", "easter", "town"], "size": "3x8", "count": 8}, **PAGE)
    for _, plants, props, _ in arranged:
        near = [box.below(box.bottom).inset(-48, -20) for _, box in plants.near]
        feet = [(box.centre[0], box.bottom) for _, box, place in props if place == MIDDLE]
        assert len(feet) >= 2
        assert sum(not any(box.contains(foot) for box in near) for foot in feet) <= 1


def test_props_form_no_row_on_the_ground_and_no_column_in_the_sky(arranged):
    built_book({"scene": "scenes", "size": 7, "count": 6}, **PAGE)
    assert sum(len(page.props) for page in arranged) > 20
    for page in arranged:
        near = [prop.box for prop in page.props if prop.place in (MIDDLE, FOOT)]
        far = [prop.box for prop in page.props if prop.place in (SKY, HORIZON)]
        assert not any(a.inset(-50).overlaps(b) for a, b in combinations(near, 2))
        assert not any(a.inset(0, -50).overlaps(b) for a, b in combinations(far, 2))


@pytest.mark.parametrize("name", ["ocean", "space"])
def test_what_swims_or_flies_keeps_off_the_floor(name, arranged):
    built = built_book({"scene": name, "size": "4x6", "count": 4}, **PAGE)
    for page, drawn in zip(arranged, drawn_puzzles(built), strict=True):
        _, goal = drawn.characters[1]
        assert page.backdrop.ground_at(goal.centre[0]) < goal.bottom - 5
        assert min(box.bottom for _, box, place in page.props if place == MIDDLE) > 140


def test_the_sea_never_grazes_the_foot_of_a_title(arranged):
    built = built_book({"scene": "ocean", "difficulty": "1..3", "count": 4}, **PAGE)
    for page, placement in zip(arranged, built.interior.placements, strict=True):
        surface = page.backdrop.bands[0].height_at(page.backdrop.frame.centre[0])
        assert abs(surface - placement.slot.box.top) > 15


def test_nothing_of_the_sky_lies_on_the_ground(arranged):
    built_book({"scene": ["winter", "halloween"], "size": 8}, answers=False)
    for backdrop, _, _, specks in arranged:
        boxes = [box for sort, boxes in specks if sort.place == SKY for box in boxes]
        assert boxes and all(box.bottom > backdrop.ground_at(box.centre[0]) for box in boxes)


def test_on_land_a_prop_keeps_away_from_the_houses_of_the_horizon(arranged):
    built_book({"scene": "town", "size": 4, "walls": "trail", "count": 6}, **PAGE)
    depths = [
        page.backdrop.ground_at(prop.box.centre[0]) - prop.box.bottom
        for page in arranged
        for prop in page.props
        if prop.place == MIDDLE
    ]
    assert len(depths) > 4 and min(depths) > 100


@pytest.mark.parametrize("ink", ["color", "black"])
def test_a_verge_runs_down_each_side_and_never_under_a_maze(ink, arranged):
    built = built_book({"scene": "town", "size": 6, "count": 6}, **PAGE | {"ink": ink})
    for page, drawn in zip(arranged, drawn_puzzles(built), strict=True):
        left, right = page.plants.verges
        level = drawn.box.bottom, drawn.box.top
        frame = page.backdrop.frame
        assert max(x for x, y in left if level[0] < y < level[1]) > frame.left + 20
        assert min(x for x, y in right if level[0] < y < level[1]) < frame.right - 20
        assert not any(map(drawn.box.contains, left + right))


def test_on_a_poster_no_tree_stands_level_with_the_heroes(arranged):
    built_book({"scene": "meadow", "size": 4}, title="Woods", **PAGE)
    poster, puzzle = (
        [box.bottom for figure, box in page.plants.near if figure.is_tall] for page in arranged
    )
    assert min(puzzle) < 100 < min(poster)


def test_no_house_or_grove_stands_where_a_hero_would_dwarf_it(arranged):
    built = built_book({"scene": "town", "size": "3x6", "walls": "trail", "count": 8}, **PAGE)
    assert any(prop.place == HORIZON for page in arranged for prop in page.props)
    for page, drawn in zip(arranged, drawn_puzzles(built), strict=True):
        _, hero = drawn.characters[0]
        houses = [prop.box for prop in page.props if prop.place == HORIZON]
        assert all(abs(box.centre[0] - hero.centre[0]) > 3 * hero.width for box in houses)
        assert not any(hero.inset(0, -30).overlaps(box) for _, box in page.plants.groves)


def test_a_skyline_keeps_under_a_title(arranged):
    built = built_book({"scene": "town", "size": 5, "count": 4}, **PAGE)
    for number, page in enumerate(arranged, 1):
        image = rendered(built.interior_pdf(), number)
        roofs = page.backdrop.frame.top - max(y for _, y in page.backdrop.bands[0].edge)
        just_over = (image.getpixel((x, roofs - 4)) for x in range(256, 356))
        assert page.backdrop.sky.hex in {"#{:02x}{:02x}{:02x}".format(*each) for each in just_over}


def test_no_kelp_rises_out_of_the_sea(arranged):
    built_book({"scene": "ocean", "shape": "ship"}, version=2, title="Sea", cover=True, **PAGE)
    for page in arranged:
        surface = max(y for _, y in page.backdrop.bands[0].edge)
        assert all(box.top < surface for _, box in (*page.plants.distant, *page.plants.near))


def test_no_tree_in_the_foreground_is_shrunk_to_a_toy(arranged):
    built_book(ON_LAND | {"count": 12, "size": "3x6"}, **PAGE)
    plants = [plant for page in arranged for plant in page.plants.near]
    trees = [(figure, box) for figure, box in plants if figure.is_tall and box.bottom < 200]
    shares = [max(box.width, box.height) / (100 * tree.size) for tree, box in trees]
    assert len(shares) > 10 and min(shares) > 0.8


def test_no_tree_stands_in_front_of_a_building_that_is_the_goal(arranged):
    built = built_book({"scene": "castle", "size": 5, "count": 4}, **PAGE)
    is_behind = {}
    for page, drawn in zip(arranged, drawn_puzzles(built), strict=True):
        goal, box = drawn.characters[1]
        nearest = min(box.bottom for figure, box in page.plants.near if figure.is_tall)
        is_behind[goal.icon] = nearest >= box.top
    assert is_behind["castle"] and is_behind["tower"] and not all(is_behind.values())


def test_no_silhouette_lies_behind_a_maze(arranged):
    built = built_book({"scene": "ocean", "size": "4x6", "count": 4}, **PAGE)
    assert any(page.plants.distant for page in arranged)
    for page, drawn in zip(arranged, drawn_puzzles(built), strict=True):
        assert not any(drawn.box.overlaps(box) for _, box in page.plants.distant)


def test_no_tree_stands_just_under_its_twin(arranged):
    built_book({"scene": "dinosaurs", "size": 12, "count": 6}, **PAGE | {"ink": "black"})
    pairs = 0
    for page in arranged:
        frame = page.backdrop.frame
        at_edge = [p for p in page.plants.border if p.box.right > frame.right and p.box.bottom > 0]
        for upper, lower in pairwise(at_edge):
            if upper.figure.is_tall and upper.box.bottom - lower.box.top < 35:
                pairs += 1
                assert upper.figure.icon != lower.figure.icon
    assert pairs > 5


def test_a_goals_building_has_no_rival_on_the_horizon(arranged):
    built = built_book({"scene": "town", "size": 5, "count": 4}, **PAGE)
    for page, plan in zip(arranged, built.puzzles, strict=True):
        has_houses = any(prop.place == HORIZON for prop in page.props)
        assert has_houses == (plan.cast.goal.icon not in ("school", "cottage"))


def test_a_posters_flyers_are_in_the_sky_and_its_other_heroes_on_a_path(arranged):
    built = built_book({"scene": "halloween", "size": 4}, title="Boo", **PAGE)
    poster = arranged[0]
    flyers = [prop for prop in poster.props if prop.figure.icon in ("ghost", "bat")]
    assert flyers and all(box.bottom > poster.backdrop.ground_at(0) for _, box, _ in flyers)
    page = rendered(built.interior_pdf(), 1)
    foot = ["#{:02x}{:02x}{:02x}".format(*page.getpixel((x, 785))) for x in range(page.width)]
    assert foot.count(bundled_scene("halloween").palette.path.hex) > 100


def test_a_house_on_the_horizon_stands_behind_its_edge(arranged):
    built = built_book({"scene": "jungle", "size": 5, "count": 4}, **PAGE)
    temples = 0
    for number, page in enumerate(arranged, 1):
        image, shift = rendered(built.interior_pdf(), number), page.backdrop.frame
        for _, box, _ in (prop for prop in page.props if prop.place == HORIZON):
            temples += 1
            x, foot = box.centre[0], page.backdrop.ground_at(box.centre[0])
            over, under = (
                image.getpixel((x - shift.left, shift.top - y)) for y in (foot + 4, foot - 3)
            )
            ground = page.backdrop.color_at((x, foot - 3)).hex
            assert "#{:02x}{:02x}{:02x}".format(*under) == ground and over != under
    assert temples


def test_trees_shrink_with_a_building_that_is_the_goal(arranged):
    built = built_book({"scene": "farm", "size": "15x18"}, **PAGE)
    [drawn], [page] = drawn_puzzles(built), arranged
    barn, box = drawn.goal
    assert barn.icon == "barn"
    assert max(plant.box.height for plant in page.plants.near) < 1.35 * box.height


def test_a_border_with_one_sort_of_tree_still_lines_the_page(arranged, tmp_path):
    scene = tmp_path / "oaks.yaml"
    scene.write_text("border: [{picture: oak, size: 130%}]\nheroes: [{hero: puppy, goal: bone}]")
    built_book({"scene": str(scene), "size": 8, "count": 3}, **PAGE)
    built_book({"scene": str(scene), "shape": "apple", "difficulty": 1}, version=2, **PAGE)
    *wide, close_up = arranged
    assert all(sum(box.bottom > 50 for _, box in page.plants.border) >= 5 for page in wide)
    assert close_up.plants.border


def test_no_plant_dwarfs_a_hero_who_stands_by(arranged):
    built_book({"puzzle": "sudoku", "size": 4, "scene": "jungle", "count": 4}, **PAGE)
    for page in arranged:
        [guest] = [prop.box for prop in page.props if prop.place == FOOT]
        beside = [box for _, box in page.plants.near if box.bottom < guest.top]
        assert len(beside) > 5
        assert max(box.height for box in beside) < 1.1 * max(guest.width, guest.height)


def test_in_line_art_a_house_on_the_horizon_is_whole(arranged):
    built = built_book({"scene": "jungle", "size": 5}, **PAGE | {"ink": "black"})
    [page], image = arranged, rendered(built.interior_pdf(), 1).convert("L")
    [temple] = [prop.box for prop in page.props if prop.place == HORIZON]
    frame, base = page.backdrop.frame, page.backdrop.sunk(temple)
    column, row = round(base.centre[0] - frame.left), round(frame.top - base.bottom)
    assert image.crop((column, row - 4, column + 1, row + 2)).getextrema()[0] < 170
