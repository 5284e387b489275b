"""The styles of cover, and what stands on them."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops, ImageDraw, ImageStat

from puzzlebook.book.checking import check
from puzzlebook.book.report import make_report
from puzzlebook.canvas.display_lettering import DisplayStyle
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Text, walk
from puzzlebook.canvas.sketching import sketch
from puzzlebook.core.colors import BLACK
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.text import fonts
from puzzlebook.text.typeface import Typeface
from tests.support import built_book, mistakes, page_texts, picture, rendered

STYLES = ["scene", "pattern", "classic"]
BOOK = {"title": "Ocean Mazes", "author": "Ann Author", "paper": "6x9in", "printer": "kdp"}
LETTERING = DisplayStyle(TextStyle(Typeface().with_headings_in(fonts.ROUNDED), 100, bold=True))


def cover_of(entry=None, **keys):
    return built_book(entry or {"scene": "ocean", "size": 4}, cover=keys or True, **BOOK)


def letters_of(title):
    marks, _ = LETTERING.set(title, Box(0, 0, 500, 260), 7, SourcePlace("spec"))
    return [[mark for mark, _ in walk((line,)) if isinstance(mark, Text)] for line in marks]


@pytest.mark.parametrize("title", ["Mazes", "Puzzles"])
def test_a_titles_outline_has_no_pinhole_between_two_letters(title):
    outlined = replace(LETTERING, outline=BLACK)
    (line,), _ = outlined.set(title, Box(20, 0, 580, 180), 7, SourcePlace("spec"))
    outlines = tuple(mark for mark in line.marks if not isinstance(mark, Text))
    covered = sketch(outlines, (1200, 400), 2).getchannel("A")
    ImageDraw.floodfill(covered, (0, 0), 255)
    assert covered.getextrema() == (255, 255)


def test_the_styles_look_like_different_books_and_a_scenes_is_its_default():
    covers = [rendered(cover_of(style=style).cover_pdf(), 1, 0.2) for style in STYLES]
    for a, b in combinations(covers, 2):
        assert max(ImageStat.Stat(ImageChops.difference(a, b)).mean) > 60
    assert rendered(cover_of().cover_pdf(), 1, 0.2) == covers[0]


@pytest.mark.parametrize("style", STYLES)
def test_the_title_badges_and_volume_are_text_in_the_safe_area(style):
    built = cover_of(style=style, badges=["Ages 4 to 8", "Large print", "New"], volume=2)
    text = "".join(page_texts(built.cover_pdf())[0].split())
    assert text.count("OceanMazes") == 2
    assert all(words in text for words in ("Ages4to8", "Largeprint", "New", "Book2", "AnnAuthor"))
    assert [fault for fault in check(built, "a") if "too few" not in fault.message] == []


@pytest.mark.parametrize("keys", [{"style": style} for style in STYLES] + [{"panel": False}])
def test_the_users_art_shows_between_the_letters(keys):
    art = picture("art.png", size=(300, 450), ground="red")
    entry = {"size": 4} if "panel" in keys else None
    cover = rendered(cover_of(entry, image=art, **keys).cover_pdf(), 1)
    top = cover.crop((cover.width - 400, 40, cover.width - 50, 130))
    red = sum(count for count, color in top.getcolors(10**6) if color == (255, 0, 0))
    assert 0.15 < red / (top.width * top.height) < 0.9


def test_the_back_shows_the_samples_that_are_asked_for():
    def shown(samples):
        text = page_texts(cover_of({"size": 4, "count": 9}, samples=samples).cover_pdf())[0]
        return [number for number in range(1, 10) if f"Maze {number}" in text]

    assert (shown([2, 7]), shown("none")) == ([2, 7], [])


@pytest.mark.parametrize(
    ("cover", "said"),
    [
        ({"style": "scene"}, "the book has no scene"),
        ({"samples": [1, 5]}, "there is no puzzle 5"),
        ({"badges": list("abcd")}, "room for 3 badges"),
    ],
)
def test_what_a_cover_cannot_show_is_refused(cover, said):
    [mistake] = mistakes({"title": "T", "cover": cover, "pages": [{}]})
    assert said in mistake


@pytest.mark.parametrize(
    "lines",
    [
        ["The Big Book", "of Mazes"],
        ["Fun Mazes", "for Kids"],
        ["Dinosaurs:", "A Maze Book"],
        ["Das große Buch", "der Labyrinthe"],
        ["Mazes"],
    ],
)
def test_a_title_breaks_where_it_reads_well(lines):
    found = letters_of(" ".join(lines))
    assert ["".join(letter.text for letter in line) for line in found] == lines


def test_a_title_is_kerned():
    [[first, second]] = letters_of("To")
    assert second.at[0] - first.at[0] < 0.95 * first.face.width("T") * first.size


@pytest.mark.parametrize("style", ["scene", "pattern", "classic"])
def test_a_pack_opens_with_its_cover_and_a_copyright_page(style):
    keys = {"title": "Spring Pack", "copyright": "© Ann", "layout": "worksheet", "footer": "a.org"}
    book = built_book({"size": 4, "scene": "farm"}, cover={"inside": True, "style": style}, **keys)
    pdf = book.interior_pdf()
    cover, rights, sheet, *_ = page_texts(pdf)
    assert ("Spring" in cover, "a.org" in cover, "© Ann" in rights) == (True, False, True)
    assert ("Name" in sheet, make_report(book)["puzzles"][0]["page"]) == (True, 3)
    assert rendered(pdf, 1).getpixel((0, 0)) != (255, 255, 255)
    assert (book.cover_pdf(), check(book, "book")) == (None, [])


def test_a_cover_inside_takes_the_title_pages_place():
    plain, covered = (
        built_book({"size": 4}, title="T", cover=c) for c in (False, {"inside": True})
    )
    assert make_report(plain) == make_report(covered)


def test_a_print_shop_takes_no_cover_inside():
    [message] = mistakes({"pages": [{}], "printer": "ingramspark", "cover": {"inside": True}})
    assert "takes the cover as a file of its own" in message
