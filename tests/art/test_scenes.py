"""Scenes, as data and on the page."""

from itertools import combinations, product
from math import hypot

import pytest
from PIL import ImageChops, ImageDraw, ImageFilter

from puzzlebook.art.scene import LEFT, NAMES, RIGHT
from puzzlebook.art.scene_files import bundled_scene
from puzzlebook.book.checking import check
from puzzlebook.book.report import make_report
from puzzlebook.canvas.marks import Clip, Drawing, Group, Stroke
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.errors import SpecError
from puzzlebook.core.geometry import Box
from puzzlebook.text.words import LANGUAGES
from tests.support import (
    LESSONS,
    built_book,
    drawn_puzzles,
    page_texts,
    picture,
    rendered,
    warnings_of,
)

ENTRIES = [
    {"difficulty": 1, "walls": "trail"},
    {"difficulty": 1.5, "shape": "🎃"},
    {"difficulty": 2, "grid": "circle", "finish": "center"},
    {"difficulty": 1, "per_page": 4, "count": 4, "start": "left", "finish": "right"},
    {"size": 6, "lesson": LESSONS[0]},
    {"size": 7, "weave": True, "markers": "dots"},
]


def icons_of(arrangement):
    return {each.figure.icon for each in (*arrangement.props, *arrangement.plants.near)}


def without_art(page):
    """The page with only its own marks, all of which follow the art's frame."""
    [group] = page.marks
    art, *marks = group.marks
    assert isinstance(art, Clip)
    bare = Drawing(page.width, page.height, (Group(tuple(marks), group.at),))
    return rendered(to_pdf([bare], PdfOptions()), 1).convert("L")


@pytest.mark.parametrize("name", NAMES)
def test_a_scene_has_four_heroes_in_every_language(name):
    scene = bundled_scene(name)
    assert len({story.hero.icon for story in scene.stories}) >= 4
    for story in scene.stories if not scene.is_open else ():  # one sort of tree looks stamped
        left = scene.without([story.hero.icon, story.goal.icon, *story.without]).border
        assert sum(plant.is_tall for plant in left) >= 2
    assert scene.backdrop and len(scene.border) >= 4 and len(scene.props) >= 8
    for story in scene.stories + scene.picture_stories:
        assert len({story.caption(language) for language in LANGUAGES} - {""}) == len(LANGUAGES)


@pytest.mark.parametrize("index", range(len(NAMES)))
def test_props_and_plants_touch_nothing_and_the_puzzle_is_proved(index, arranged):
    entry = ENTRIES[index % len(ENTRIES)] | {"scene": NAMES[index]}
    built = built_book(entry, version=2, ink="color", bleed=index % 4 < 2, answers=False)
    [(_, plants, placed, _)], [page] = arranged, built.interior.drawings
    planted = plants.near
    assert placed and len({round(plant.box.height) for plant in planted}) >= 5
    assert not any(prop.box.overlaps(plant.box) for prop, plant in product(placed, planted))
    assert not any(a.box.overlaps(b.box) for a, b in combinations(placed, 2))
    near_ink = without_art(page).filter(ImageFilter.MinFilter(5))
    frame = Box.around(page.marks[0].marks[0].path.polylines(1)[0])
    for each in (*placed, *planted):
        left, bottom, right, top = each.box.within(frame).moved(*page.marks[0].at)
        under = near_ink.crop((left, page.height - top, right, page.height - bottom))
        assert under.getextrema()[0] > 250
    assert check(built, "book") == []


def test_a_scene_changes_no_puzzle():
    fitted = {"difficulty": 5, "per_page": 9, "grid": "hex"}
    entries = [*ENTRIES, fitted, {"lesson": LESSONS[3], "per_page": 2}]
    same = ("spec", "fingerprint", "cells", "solution", "page")

    def puzzles(**defaults):
        report = make_report(built_book(*entries, version=2, paper="a5", defaults=defaults))
        return [[puzzle[name] for name in same] for puzzle in report["puzzles"]]

    assert puzzles(scene="scenes") == puzzles()


def test_pages_of_one_scene_differ_and_its_heroes_take_turns():
    pdf = built_book({"scene": "farm", "size": 4, "count": 4}, language="de").interior_pdf()
    captions = [story.caption("de") for story in bundled_scene("farm").stories]
    assert all(caption in text for caption, text in zip(captions, page_texts(pdf), strict=False))
    feet = [rendered(pdf, page).crop((0, 680, 612, 730)) for page in (1, 2, 3, 4)]
    assert all(ImageChops.difference(a, b).getbbox() for a, b in combinations(feet, 2))


def test_scenes_take_turns_by_the_page():
    names, entry = ["ocean", "space", "farm", "town"], {"size": 3, "count": 4, "per_page": 2}
    built = built_book(entry, entry, defaults={"scene": names}, version=2)
    scenes = map(bundled_scene, names)
    assert [plan.cast.scene for plan in built.puzzles] == [s for s in scenes for _ in range(2)]


def test_the_hero_faces_its_arrow():
    built = built_book({"scene": "meadow", "size": 5, "count": 16, "start": "any"})
    for drawn in drawn_puzzles(built):
        (figure, box), arrow = drawn.characters[0], drawn.markers[0]
        *_, [sign], _ = (m.marks for m in drawn.marks[0].marks if isinstance(m, Group))
        assert sign.is_mirrored == figure.is_mirrored
        faces = -figure.faces if sign.is_mirrored else figure.faces
        assert faces == (RIGHT if arrow.centre[0] > box.centre[0] else LEFT)


@pytest.mark.parametrize("walls", ["trail", "pipes", "lines"])
@pytest.mark.parametrize("ends", [{}, {"start": "left", "finish": "right"}, {"grid": "circle"}])
def test_a_path_runs_unbroken_from_under_the_hero_to_under_the_goal(walls, ends):
    entry = {"scene": "town", "walls": walls, "size": 4, **ends}
    paper = "letter landscape" if "start" in ends else "letter"  # upright, there is no room for it
    built = built_book(entry, ink="color", answers=False, paper=paper)
    page, [placement] = rendered(built.interior_pdf(), 1), built.interior.placements
    hero, goal = (
        (round(box.centre[0]), round(page.height - box.bottom + 8))
        for box in placement.markers[2::3]  # each after its trail and its arrow
    )
    ImageDraw.floodfill(page, hero, (1, 2, 3), thresh=90)
    assert page.getpixel(goal) == (1, 2, 3)
    assert check(built, "book") == []


def test_a_trail_in_the_water_stops_short_of_a_swimmer():
    built = built_book({"scene": "ocean", "walls": "trail", "size": 4, "count": 4})
    for drawn in drawn_puzzles(built):
        trails, swimmers = drawn.markers[::3], drawn.markers[2::3]
        assert not any(a.inset(5).overlaps(b) for a, b in zip(trails, swimmers, strict=True))


@pytest.mark.parametrize(("name", "lines"), [("town", 0), ("winter", 0), ("ocean", 1)])
def test_in_black_ink_the_backdrop_has_no_line_but_the_seas(name, lines, arranged):
    built_book({"scene": name, "size": 5}, answers=False)
    [page] = arranged
    marks = list(page.backdrop.in_greys(1))
    greys = [mark.color.lightness for mark in marks if not isinstance(mark, Stroke)]
    assert len(marks) - len(greys) == lines and min(greys) > 0.8


@pytest.mark.parametrize("ink", ["color", "black"])
def test_round_a_card_the_stars_are_over_all_that_grows(ink, arranged):
    built_book({"scene": "halloween", "size": 5}, ink=ink, bleed=True)
    _, answers = arranged
    (_, stars), (_, grass), _ = answers.specks
    rooted = [*grass, *(plant.box for plant in answers.plants.near)]
    assert max(box.bottom for box in rooted) < min(box.bottom for box in stars)


@pytest.mark.parametrize("walls", ["trail", "pipes"])
def test_the_edges_of_a_path_end_well_before_the_hero_and_the_goal(walls):
    entry = {"scene": ["winter", "halloween", "easter"], "walls": walls, "size": 4, "count": 6}
    built = built_book(entry, answers=False)
    for drawn in drawn_puzzles(built):
        trails = zip(drawn.markers[1::3], drawn.markers[2::3], strict=True)
        for arrow, figure in trails:
            assert not arrow.inset(-12, 0).overlaps(figure)


@pytest.mark.parametrize("ink", ["color", "black"])
def test_an_arrow_on_a_path_leaves_the_door_clear(ink):
    entry = {"scene": ["farm", "ocean"], "walls": "trail", "difficulty": 1, "count": 4}
    assert check(built_book(entry, version=2, ink=ink, answers=False), "book") == []


def test_a_hero_stays_by_its_arrow_between_the_points_of_a_picture():
    entry = {"scene": "castle", "shape": ["👑", "leaf"], "difficulty": 1.8, "start": "top-right"}
    for drawn in drawn_puzzles(built_book(entry, version=2, answers=False)):
        arrow, hero = drawn.markers[:2]
        assert hero.inset(-20).overlaps(arrow)


@pytest.mark.parametrize("middle", ["ground", "open"])
def test_a_scene_with_no_backdrop_has_a_place_for_every_prop(middle, arranged, tmp_path):
    scene = tmp_path / "bare.yaml"
    scene.write_text(
        f"middle: {middle}\nheroes: [{{hero: puppy, goal: bone}}]\nprops:\n"
        "- {picture: daisies, where: foot, size: 30%}\n- {picture: barn, where: horizon, size: 50%}"
    )
    built_book({"scene": str(scene), "size": "3x6"}, answers=False, ink="color", bleed=True)
    assert {prop.place for prop in arranged[0].props} == {"foot", "horizon"}


def test_a_centre_room_too_small_for_its_walls_does_not_crash(tmp_path):
    scene = tmp_path / "bare.yaml"
    scene.write_text("heroes: [{hero: 🐟, goal: 🐙}]", encoding="utf-8")
    entry = {"scene": str(scene), "size": 8, "start": "top", "finish": "center"}
    assert built_book(entry, version=2, paper="4x48in", ink="color", bleed=False).interior_pdf()


def test_a_goal_keeps_clear_of_a_round_rooms_wall():
    entry = {"scene": "castle", "grid": "circle", "finish": "center", "size": 8, "count": 4}
    built = built_book(entry, version=2, answers=False)
    for puzzle, drawn in zip(built.puzzles.values(), drawn_puzzles(built), strict=True):
        grid, goal = puzzle.renderer.drawn.maze.grid, drawn.markers[-1]
        radius = grid.nearest_wall(grid.room) * drawn.box.width / grid.box.width
        assert hypot(goal.width, goal.height) / 2 < 0.92 * radius


def test_only_a_puzzle_with_no_ends_has_a_hero_standing_by(arranged):
    heroes = {story.hero.icon for story in bundled_scene("farm").stories}
    entries = {"puzzle": "sudoku", "size": 4}, {"markers": "arrows", "size": 4}
    built_book(*entries, defaults={"scene": "farm"}, answers=False)
    assert [bool(heroes & icons_of(page)) for page in arranged] == [True, False]


def test_it_gives_way_as_puzzles_get_harder():
    built = built_book({"scene": "ocean", "difficulty": "1..4", "count": 3, "markers": "mouse"})
    heroes = [
        max(d.characters[0][1].width, d.characters[0][1].height) for d in drawn_puzzles(built)
    ]
    areas = [drawn.box.width * drawn.box.height for drawn in drawn_puzzles(built)]
    assert heroes[0] > 90 and heroes == sorted(heroes, reverse=True)
    assert areas[0] < areas[-1]


def test_a_puzzle_that_needs_the_whole_page_gets_it():
    entry = {"size": "94x110", "algorithm": "binary-tree", "markers": "gaps"}
    plain, staged = (built_book(entry | {"scene": s}, answers=False) for s in ("none", "town"))
    assert staged.interior.placements[0].box == plain.interior.placements[0].box
    [warning] = warnings_of(entry | {"scene": "town"}, answers=False)
    assert "its scene is left out" in warning


def test_nothing_in_the_scene_can_be_taken_for_part_of_the_puzzle(arranged):
    for size, collected in product((5, "30x36"), ("🔑", "🌻")):
        entry = {"scene": "farm", "lesson": {"collect": collected}, "size": size}
        built_book(entry, answers=False, bleed=True, ink="color")
        assert ("sunflowers" in icons_of(arranged[-1])) == (collected == "🔑")
    [plan] = built_book({"scene": "halloween", "shape": "🎃", "difficulty": 1}, version=2).puzzles
    assert plan.cast.goal.icon == "cauldron"


def test_nothing_beside_a_picture_maze_is_made_to_look_like_a_toy():
    entry = {"scene": "town", "shape": "apple", "difficulty": 1, "count": 4}
    bare = built_book(entry | {"picture": False}, version=2, answers=False)
    assert len({plan.cast.goal.icon for plan in bare.puzzles}) == 4
    built = built_book(entry, version=2, answers=False)
    assert [plan.cast.goal.icon for plan in built.puzzles] == ["birdhouse", "flowerpot"] * 2


@pytest.mark.parametrize(
    "keys", [{"size": 7, "finish": "center"}, {"size": 20}, {"size": 4, "per_page": 2}]
)
def test_no_building_is_the_goal_where_goals_are_small(keys):
    built = built_book({"scene": "castle", "count": 4} | keys)
    assert [plan.cast.goal.icon for plan in built.puzzles] == ["chest", "crown"] * 2


@pytest.mark.parametrize("keys", [{}, {"size": 20, "markers": {"finish": "🍎"}}])
def test_all_heroes_set_out_at_the_usual_size_or_for_the_users_goal(keys):
    built = built_book({"scene": "christmas", "count": 4} | keys, version=2, answers=False)
    heroes = [story.hero for story in bundled_scene("christmas").stories]
    assert [plan.cast.hero for plan in built.puzzles] == heroes


def test_a_trails_answer_fills_its_slot():
    built = built_book({"scene": "meadow", "walls": "trail", "size": "5x7", "count": 4})
    for placed in built.interior.placements_of(is_answer=True).values():
        assert placed.box.height > 0.65 * placed.slot.box.height


def test_heroes_that_are_meant_for_pictures_set_out_in_no_other_maze():
    built = built_book({"scene": "town", "size": 4, "count": 6})
    assert not any(plan.cast.hero.flies for plan in built.puzzles)


@pytest.mark.parametrize("name", ["farm", "ocean"])
def test_a_trail_from_side_to_side_is_not_squeezed_by_its_hero_and_goal(name):
    entry = {"scene": name, "walls": "trail", "size": 6, "start": "left", "finish": "right"}
    [drawn] = drawn_puzzles(built_book(entry, bleed=True, paper="letter"))
    assert drawn.box.width > 270


def test_an_answer_gives_up_its_hero_before_it_takes_a_whole_page():
    entry = {"shape": "rocket", "difficulty": 2.2, "count": 4}

    def answer_pages(**keys):
        report = make_report(built_book(entry | keys, version=2))
        return len({puzzle["answer_page"] for puzzle in report["puzzles"]})

    assert answer_pages(scene="space") == answer_pages() == 1


def test_a_castle_maze_has_no_little_castle_behind_it(arranged):
    entry = {"scene": "castle", "shape": ["castle", "shield"], "difficulty": 1, "count": 6}
    built_book(entry | {"picture": False}, version=2, answers=False, bleed=True)
    has_castle = ["castle" in icons_of(page) for page in arranged]
    assert any(has_castle[1::2]) and not any(has_castle[::2])


def test_no_prop_or_plant_looks_like_the_goal(arranged):
    built_book({"scene": "halloween", "size": 4, "walls": "trail", "count": 4}, answers=False)
    shown = [icons_of(page) for page in arranged]
    pumpkins = {"jack-o-lantern", "pumpkins"}
    assert not pumpkins & shown[0] and pumpkins & set().union(*shown)  # the first goal is a pumpkin


def test_the_other_pages_take_its_style():
    pages = [{"chapter": "One"}, {"text": "Once", "image": "🐳"}, {"scene": "ocean", "size": 4}]
    front = dict.fromkeys(("belongs_to", "contents", "instructions", "certificate"), True)
    built = built_book(*pages, title="Sea", ink="color", bleed=True, paper="a5", **front)
    pdf = built.interior_pdf()
    printed = [number for number, text in enumerate(page_texts(pdf), 1) if text]
    assert len(printed) == 9
    for page in printed:
        image = rendered(pdf, page, 0.25)
        assert image.getpixel((1, 1)) == (0xE3, 0xF6, 0xFF)  # the sky over the sea
    assert check(built, "book") == []


def test_a_text_too_long_for_a_poster_gets_a_plain_page():
    built = built_book(
        {"scene": "farm", "size": 3}, paper="4x6in", text_size="14pt", certificate=True
    )
    assert "Well done!" in page_texts(built.interior_pdf())[-1]


def test_a_color_that_a_scene_cover_cannot_show_is_named():
    entry = {"scene": "farm", "size": 4}
    assert "style: pattern" in warnings_of(entry, cover={"color": "red"})[0]
    assert warnings_of(entry, cover={"color": "red", "style": "pattern"}) == []


def test_several_puzzles_to_a_page_give_no_room_to_a_bystander():
    entry = {"puzzle": "sudoku", "size": 6, "per_page": 4, "count": 4, "scene": "halloween"}
    built = built_book(entry, paper="a4 landscape", answers=False)
    assert min(drawn.box.width for drawn in drawn_puzzles(built)) > 125


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"scene": "forest.PNG"}, 'write "background"'),
        ({"background": "Ocean"}, "write scene: ocean"),
        ({"ink": "black"}, "belongs to the whole book"),
    ],
)
def test_a_key_of_art_that_is_taken_for_another_gets_advice(keys, advice):
    picture("forest.PNG")
    with pytest.raises(SpecError, match=advice):
        built_book(keys)


@pytest.mark.parametrize("grid", ["octagon", "hex", "circle", "triangle"])
def test_dark_ground_at_a_small_opening_is_not_taken_for_a_wall(grid):
    entry = {"scene": "space", "grid": grid, "difficulty": 2.9, "per_page": 4, "count": 4}
    built = built_book(entry | {"start": "any"}, version=2, ink="color", answers=False, paper="a5")
    assert check(built, "book") == []
