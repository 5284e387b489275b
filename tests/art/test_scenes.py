"""Scenes, as data and on the page."""

from itertools import combinations, product
from pathlib import Path

import pytest
from PIL import ImageChops, ImageFilter

import puzzlebook
from puzzlebook.art import painting
from puzzlebook.art.props import Arranger
from puzzlebook.art.scene import FOOT, LEFT, MIDDLE, NAMES, RIGHT
from puzzlebook.art.scene_files import bundled_scene
from puzzlebook.book.checking import check
from puzzlebook.book.report import make_report
from puzzlebook.canvas.marks import Clip, Drawing, Group
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.geometry import Box
from puzzlebook.text.words import LANGUAGES
from tests.support import (
    LESSONS,
    built_book,
    mistakes,
    page_texts,
    rendered,
    run,
    saved,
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


@pytest.fixture
def props(monkeypatch):
    """For each page that is painted, the props that it gets."""
    return recorded(monkeypatch, lambda arrangement: arrangement.props)


@pytest.fixture
def plants(monkeypatch):
    """For each page that is painted, its plants, in the border and apart from it."""
    return recorded(monkeypatch, lambda arrangement: arrangement.plants.near)


def recorded(monkeypatch, part_of):
    pages, arrange = [], painting.arrange

    def recording(*arguments):
        arrangement = arrange(*arguments)
        pages.append(part_of(arrangement))
        return arrangement

    monkeypatch.setattr(painting, "arrange", recording)
    return pages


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
    assert scene.backdrop and len(scene.border) >= 4 and len(scene.props) >= 8
    for story in scene.stories:
        assert len({story.caption(language) for language in LANGUAGES} - {""}) == len(LANGUAGES)


@pytest.mark.parametrize("index", range(len(NAMES)))
def test_props_and_plants_touch_nothing_and_the_puzzle_is_proved(index, props, plants):
    entry = ENTRIES[index % len(ENTRIES)] | {"scene": NAMES[index]}
    built = built_book(entry, version=2, ink="color", bleed=index % 4 < 2, answers=False)
    [placed], [planted], [page] = props, plants, built.interior.drawings
    assert len(placed) >= 2 and len({round(plant.box.height) for plant in planted}) >= 8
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


def drawn_puzzles(built):
    placements = built.interior.placements_of(is_answer=False)
    return [built.puzzles[plan].draw(placed.slot) for plan, placed in placements.items()]


def test_the_hero_faces_its_arrow():
    built = built_book({"scene": "meadow", "size": 5, "count": 16, "start": "any"})
    for drawn in drawn_puzzles(built):
        (figure, box), arrow = drawn.characters[0], drawn.markers[0]
        [sign], _ = (m.marks for m in drawn.marks[0].marks[1:] if isinstance(m, Group))
        faces = -figure.faces if sign.is_mirrored else figure.faces
        assert faces == (RIGHT if arrow.centre[0] > box.centre[0] else LEFT)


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


def test_nothing_in_the_scene_can_be_taken_for_part_of_the_puzzle(plants):
    for collected in ("🔑", "🌻"):
        built_book({"scene": "farm", "lesson": {"collect": collected}, "size": 5}, answers=False)
    assert ["sunflowers" in {plant.figure.icon for plant in page} for page in plants] == [
        True,
        False,
    ]
    [plan] = built_book({"scene": "halloween", "shape": "🎃", "difficulty": 1}, version=2).puzzles
    assert plan.cast.goal.icon == "candy"


def test_no_prop_or_plant_looks_like_the_goal(props, plants):
    built_book({"scene": "halloween", "size": 4, "walls": "trail", "count": 2}, answers=False)
    shown = [{each.figure.icon for each in (*a, *b)} for a, b in zip(props, plants, strict=True)]
    pumpkins = {"jack-o-lantern", "pumpkins", "pumpkin-patch"}
    assert not pumpkins & shown[0] and pumpkins & shown[1]  # the first goal is a pumpkin


@pytest.mark.parametrize("name", ["ocean", "space", "farm"])
def test_every_plant_has_its_foot_on_solid_ground(name, monkeypatch):
    pages = recorded(monkeypatch, lambda arrangement: arrangement)
    entry = {"scene": name, "size": 5, "count": 3, "grid": ["square", "circle", "hex"]}
    built_book(entry, {"chapter": "Two"}, entry, ink="color", bleed=True, answers=False)
    for page in pages:
        assert any(not page.backdrop.frame.covers(plant.box) for plant in page.plants.border)
        for _, box, _ in (*page.plants.distant, *page.plants.border):
            assert all(box.bottom <= page.backdrop.ground_at(x) for x in (box.left, box.right))


@pytest.mark.parametrize("name", ["ocean", "space"])
def test_the_floor_dips_under_a_goal_that_swims_or_flies(name, monkeypatch):
    backdrops = recorded(monkeypatch, lambda arrangement: arrangement.backdrop)
    built = built_book({"scene": name, "size": 6, "count": 4}, bleed=True, answers=False)
    for backdrop, drawn in zip(backdrops, drawn_puzzles(built), strict=True):
        _, goal = drawn.characters[1]
        assert backdrop.ground_at(goal.centre[0]) < goal.bottom - 5


def test_props_on_the_ground_form_no_row(props):
    built_book({"scene": "scenes", "size": 7, "count": 6}, ink="color", bleed=True, answers=False)
    for page in props:
        near = [prop.box for prop in page if prop.place in (MIDDLE, FOOT)]
        assert not any(a.inset(-50).overlaps(b) for a, b in combinations(near, 2))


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


def test_a_color_that_a_scene_cover_cannot_show_is_named():
    entry = {"scene": "farm", "size": 4}
    assert "style: pattern" in warnings_of(entry, cover={"color": "red"})[0]
    assert warnings_of(entry, cover={"color": "red", "style": "pattern"}) == []


def test_nothing_of_the_sky_lies_on_the_ground(monkeypatch):
    heights, place = [], Arranger.specks

    def recorded(arranger, speck, where):
        boxes = list(place(arranger, speck, where))
        heights.extend(box.bottom for box in boxes if where == "sky")
        return boxes

    monkeypatch.setattr(Arranger, "specks", recorded)
    book = built_book({"scene": ["castle", "halloween"], "size": 8}, answers=False)
    assert min(heights) > book.interior.drawings[0].height / 2
