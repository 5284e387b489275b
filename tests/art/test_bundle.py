"""The bundled pictures."""

import io
import subprocess
import sys
import zlib
from xml.etree import ElementTree
from zipfile import ZipFile

import pypdf
import pytest

from puzzlebook.art.bundle import ARCHIVE, CREDIT, artwork, scenery_names, shape_artwork
from puzzlebook.art.scene import NAMES
from puzzlebook.art.scene_files import bundled_scene
from puzzlebook.art.themes import THEMES
from puzzlebook.kinds.shared.art_ink import ArtInk
from puzzlebook.kinds.shared.silhouettes import NAMED_EMOJI
from puzzlebook.kinds.shared.tracing import COARSE
from puzzlebook.text.font_files import FOLDER
from tests.support import built_book, page_texts, rendered
from tools.bundle_art.sources import DRAWINGS, digest


def has_color(image):
    return any(max(pixel) - min(pixel) > 40 for _, pixel in image.getcolors(10**6))


def test_every_theme_and_named_shape_has_its_picture():
    wanted = {*"".join(THEMES.values()), *NAMED_EMOJI.values()}
    assert [emoji for emoji in wanted if not artwork(emoji)] == []


def test_an_emoji_by_itself_is_not_its_shape_with_all_the_extras():
    assert shape_artwork("🌙").floor and not artwork("🌙").floor
    assert shape_artwork("🦊") is artwork("🦊")


def test_it_adds_under_3_mb_to_the_wheel_with_its_fonts():
    added = [ARCHIVE, *FOLDER.glob("Nunito*"), *FOLDER.glob("Playfair*")]
    assert sum(len(zlib.compress(path.read_bytes())) for path in added) < 3e6


def test_a_plain_book_does_not_read_it():
    code = (
        "import puzzlebook; from puzzlebook.art import bundle;"
        "puzzlebook.build({'pages': [{'markers': 'mouse'}]}, 'a.pdf');"
        "print(bundle._archive.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"


@pytest.mark.parametrize(
    ("book", "scene", "is_colored"),
    [
        ({}, "ocean", False),
        ({"ink": "color"}, "ocean", True),
        ({"ink": "color"}, "none", True),
        ({"printer": "kdp", "stock": "premium-color"}, "ocean", True),
        ({"printer": "kdp", "stock": "premium-color"}, "none", False),
        ({"printer": "kdp", "stock": "premium-color", "ink": "black"}, "ocean", False),
    ],
)
def test_the_ink(book, scene, is_colored):
    built = built_book({"size": 4, "markers": "mouse", "scene": scene}, answers=False, **book)
    assert has_color(rendered(built.interior_pdf(), 1, 0.5)) == is_colored


@pytest.mark.parametrize("ink", ["black", "color"])
def test_a_picture_is_stored_once_and_as_vectors(ink):
    def symbols(count):
        built = built_book({"size": 3, "count": count, "markers": "mouse"}, ink=ink)
        pages = pypdf.PdfReader(io.BytesIO(built.interior_pdf())).pages
        assert not any(page.images for page in pages)
        forms = [form for page in pages for form in page["/Resources"]["/XObject"].values()]
        return len({form.idnum for form in forms if form.get_object()["/BBox"][2] == 10**4})

    assert symbols(1) == symbols(6) == 2


def test_its_notice_is_in_a_book_that_uses_it_and_in_no_other():
    def pages_with_it(entry, **book):
        texts = page_texts(built_book({"size": 4, **entry}, **book).interior_pdf())
        return [number for number, text in enumerate(texts, 1) if CREDIT in " ".join(text.split())]

    assert pages_with_it({"markers": "mouse"}) == []
    assert pages_with_it({"markers": "mouse"}, ink="black") == [2]
    assert pages_with_it({"shape": "fish"}, version=2) == [2]
    assert pages_with_it({"scene": "farm", "count": 2}, title="T", copyright="Mine") == [2]
    assert pages_with_it({"scene": "farm"}, answers=False, certificate=True) == [1]


def test_every_named_shape_is_drawn_in_the_scenes_style():
    drawn = [ElementTree.parse(path).getroot() for path in DRAWINGS.glob("shapes/*.svg")]
    assert set(NAMED_EMOJI.values()) <= {root.get("data-shows") for root in drawn}


def test_every_drawn_shape_has_its_maze_in_the_part_that_it_marks():
    for path in DRAWINGS.glob("shapes/*.svg"):
        art = shape_artwork(ElementTree.parse(path).getroot().get("data-shows"))
        ink = ArtInk(art, COARSE)
        assert art.floor, path.stem
        assert ink.floor().area > 0.9 * ink.without_details.area, path.stem


def test_it_was_made_from_the_drawings_as_they_are():
    with ZipFile(ARCHIVE) as archive:
        assert archive.comment == digest(), "run: python -m tools.bundle_art"


def test_no_scene_needs_an_emoji():
    for scene in map(bundled_scene, NAMES):
        cast = (
            figure
            for story in scene.stories + scene.picture_stories
            for figure in (story.hero, story.goal)
        )
        figures = (*scene.border, *(prop.figure for prop in scene.props), *cast)
        assert {figure.icon for figure in figures} <= set(scenery_names())
