"""A user's own scene."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import puzzlebook
from tests.support import built_book, mistakes, page_texts, rendered, run, saved

HEROES = "heroes: [{hero: 🐟, goal: 🐙}]\n"


def book_in(scene, **book):
    saved(HEROES + scene, "mine.yaml")
    return built_book({"scene": "mine.yaml", "size": "3x6"}, bleed=True, answers=False, **book)


def test_a_copied_scene_is_the_bundled_one_until_it_is_edited():
    assert run("new", "--scene", "ocean").exit_code == 0
    assert "exists already" in run("new", "--scene", "ocean").output

    def pdf(scene):
        puzzlebook.build({"ink": "color", "pages": [{"scene": scene, "size": 4}]}, "a.pdf")
        return Path("a.pdf").read_bytes()

    assert pdf("ocean.yaml") == pdf("ocean")
    text = Path("ocean.yaml").read_text(encoding="utf-8")
    saved(text.replace("Help the fish find its friend.", "Go, Finn!"), "ocean.yaml")
    assert "Go, Finn!" in page_texts(pdf("ocean.yaml"))[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("heroes: [{hero: 🐟, goal: 🐙}]\ncolors: {floor: navy}", "mine.yaml:2:17: floor cannot"),
        ("heroes: [{hero: oakk, goal: 🐙}]", 'did you mean "oak"'),
        ("heroes: [{hero: lobstr, goal: 🐙}]", 'a name from "puzzlebook list scenery"'),
        ("props: []", "mine.yaml:1:"),
        ("- 1", "it is not a scene"),
    ],
)
def test_a_mistake_in_a_scene_is_named_at_its_line(text, said):
    saved(text, "mine.yaml")
    assert said in "\n".join(mistakes("pages: [{scene: mine.yaml}]"))


def test_a_scene_is_not_taken_for_a_book():
    run("new", "--scene", "ocean")
    [said] = mistakes(Path("ocean.yaml").read_text(encoding="utf-8"))
    assert "this is a scene, not a book" in said


def test_a_plant_may_be_only_a_name_or_an_emoji(arranged):
    book_in("border: [oak, 🌵]")
    assert {plant.figure.icon for plant in arranged[0].plants.border} == {"oak", "🌵"}


def test_a_very_thin_plant_is_not_planted_in_thousands(arranged):
    Image.new("RGB", (2, 2000)).save("reed.png")
    book_in("border: [{picture: reed.png, size: 60%}]")
    assert 10 < len(arranged[0].plants.border) < 150


def test_a_plant_too_small_to_print_is_left_out(arranged):
    book_in("border: [{picture: oak, size: 1%}]")
    assert arranged[0].plants.near == ()


@pytest.mark.parametrize("middle", ["ground", "open"])
def test_with_no_backdrop_the_sky_is_still_above_all_else(middle, arranged):
    props = "props: [{picture: cloud, where: sky, size: 50%, most: 6}]"
    built = book_in(f"middle: {middle}\n{props}")
    [placement] = built.interior.placements
    assert min(prop.box.bottom for prop in arranged[0].props) > placement.slot.box.centre[1]


def test_in_black_ink_a_plant_shows_through_the_clear_parts_of_the_one_before_it(arranged):
    disc = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(disc).ellipse((0, 0, 199, 199), "black")
    disc.save("disc.png")
    built = book_in("border: [disc.png]")
    page, [group] = rendered(built.interior_pdf(), 1).convert("L"), built.interior.drawings[0].marks
    whole = [p.box for p in arranged[0].plants.near if arranged[0].backdrop.frame.covers(p.box)]
    assert len(whole) > 3
    for box in whole:
        left, bottom, right, top = box.inset(0.17 * box.width).moved(*group.at)
        inside = page.crop((left, page.height - top, right, page.height - bottom))
        assert inside.getextrema()[1] < 128
