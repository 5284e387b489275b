"""The scene round a picture that holds a maze."""

from dataclasses import replace

import pytest

from puzzlebook.art import painting
from puzzlebook.art.backdrop import Stage
from puzzlebook.art.giants import Giant
from puzzlebook.art.paths import road_under
from puzzlebook.art.scene import NAMES, SKY
from puzzlebook.art.scene_files import bundled_scene
from puzzlebook.book.pages.horizons import surface_over
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.interface import DrawnPuzzle
from tests.support import built_book, drawn_puzzles

pytestmark = pytest.mark.long

PAGE = {"version": 2, "bleed": True, "answers": False, "ink": "color"}
ON_LAND = [name for name in NAMES if not bundled_scene(name).is_open]


def drawn(shape, scene, **keys):
    return drawn_puzzles(
        built_book({"shape": shape, "scene": scene, "difficulty": 1} | keys, **PAGE)
    )


def surface_of(page):
    return [y for _, y in page.backdrop.bands[0].edge]


def test_on_land_it_rises_against_the_sky_and_has_no_tree_or_house_to_dwarf(arranged):
    puzzles = drawn("apple", ON_LAND, count=len(ON_LAND))
    for page, puzzle in zip(arranged, puzzles, strict=True):
        (hero, _), (_, goal) = puzzle.characters
        assert hero.flies
        assert goal.bottom < page.backdrop.ground_at(goal.centre[0]) < puzzle.giant.box.top - 100
        assert page.plants.near and not any(plant.figure.is_tall for plant in page.plants.near)
        assert {prop.place for prop in page.props} == {SKY}


def test_a_hero_without_wings_still_has_ground_to_stand_on(arranged):
    [puzzle] = drawn("apple", "farm", markers={"start": "🐄", "finish": "🌽"})
    for _, box in puzzle.characters:
        assert box.bottom < arranged[0].backdrop.ground_at(box.centre[0])


def test_a_leaf_flies_where_an_apple_stands():
    leaf, apple = (each.giant for each in drawn(["leaf", "apple"], "farm"))
    assert apple.feet and not leaf.feet


def test_what_leans_has_ground_on_to_under_its_middle():
    outline = [(0, 0), (10, 0), (100, 100), (90, 100)]
    assert Giant.of("🌽", Box.around(outline), outline).feet == Box(0, 0, 50, 0)


def test_no_grass_grows_between_its_towers(arranged):
    [puzzle] = drawn("castle", "castle")
    tufts = [box for _, boxes in arranged[0].specks for box in boxes]
    assert tufts and not any(map(puzzle.giant.box.overlaps, tufts))


@pytest.mark.parametrize("shape", ["whale", "ship"])
def test_what_floats_has_its_hero_over_the_sea_and_its_goal_under_it(shape, arranged):
    for page, puzzle in zip(arranged, drawn(shape, "ocean", count=3), strict=True):
        (_, hero), (_, goal) = puzzle.characters
        assert goal.top < min(surface_of(page)) and max(surface_of(page)) < hero.bottom
        assert max(surface_of(page)) < puzzle.giant.box.top - 100


def test_what_swims_has_a_swimming_hero_and_the_whole_page_of_sea(arranged):
    puzzles = drawn("🐙", "ocean", count=5)
    for page, puzzle in zip(arranged, puzzles, strict=True):
        assert not puzzle.characters[0][0].flies
        assert min(surface_of(page)) >= page.backdrop.frame.top


@pytest.mark.parametrize("keys", [{"start": "bottom", "finish": "top"}, {"per_page": 2}])
def test_no_bird_sets_out_under_water(keys):
    puzzles = drawn("whale", "ocean", count=2, **keys)
    assert not any(figure.flies for puzzle in puzzles for figure, _ in puzzle.characters)


def test_of_two_whales_on_a_page_neither_floats(arranged):
    drawn("whale", "ocean", count=2, per_page=2, markers="arrows")
    [page] = arranged
    assert min(surface_of(page)) >= page.backdrop.frame.top


def test_the_seas_surface_drops_under_a_word_that_is_on_the_waterline():
    box, word = Box(0, 0, 100, 100), Box(110, 60, 140, 70)
    whale = DrawnPuzzle((), box, box, giant=Giant.of("🐳", box, [(0, 0), (100, 100)]))
    assert word.bottom < surface_over([whale], [], unit=10, top=200) < word.top
    assert 50 < surface_over([replace(whale, markers=(word,))], [], unit=10, top=200) < word.bottom


def test_no_goal_stands_between_a_trucks_wheels():
    under = 0
    for puzzle in drawn("truck", "town", count=12):
        (_, goal), feet = puzzle.characters[1], puzzle.giant.feet
        if feet.left < goal.left and goal.right < feet.right:
            under += 1
            assert goal.top < feet.bottom + 5
    assert under


def test_a_truck_has_a_road_under_it(monkeypatch):
    shown, arrange = [], painting.arrange
    monkeypatch.setattr(
        painting, "arrange", lambda *given: shown.append(given[2]) or arrange(*given)
    )
    puzzles = drawn(["truck", "apple"], "town", count=8)
    assert any(page.paths for page in shown[::2]) and not any(page.paths for page in shown[1::2])
    for page, puzzle in zip(shown, puzzles, strict=True):
        for road in map(Box.around, page.paths):
            assert road.covers(puzzle.giant.feet)


def test_there_is_no_road_if_the_goal_would_stand_in_it():
    page, wheels, goal = Box(0, 0, 600, 800), Box(100, 200, 400, 200), Box(450, 210, 500, 260)
    stage = Stage(page, page, unit=100, horizon=400, foot=50)
    assert not road_under(wheels, [goal], stage)
    assert road_under(wheels, [goal.moved(0, -100)], stage)
