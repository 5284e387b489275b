"""No letter overhangs a margin, or a cover's safe area."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import ImageOps

from puzzlebook.book.checking import check
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Drawing
from puzzlebook.canvas.overhang import with_text_inside
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.geometry import Box
from puzzlebook.text.typeface import Typeface
from tests.support import built_book, rendered

ZOOM = 4
KDP = {"printer": "kdp", "margin": "0.25in", "paper": "6x9in", "seed": 1}
STYLE = TextStyle(Typeface(), 40)


def swash_font():
    """Its letters and digits are half an em wide, and overhang that on every side."""
    pen = TTGlyphPen(None)
    pen.moveTo((-600, -600))
    for corner in [(-600, 1400), (1100, 1400), (1100, -600)]:
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "swash"])
    builder.setupCharacterMap(dict.fromkeys(range(ord("!"), ord("z") + 1), "swash"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "swash": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "swash": (500, -600)})
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Swash", "styleName": "Regular", "psName": "Swash"})
    builder.setupOS2()
    builder.setupPost()
    builder.save("swash.ttf")
    return "swash.ttf"


def printed_ink(pdf, page=1):
    image = rendered(pdf, page, ZOOM)
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    return Box(left, image.height - bottom, right, image.height - top).scaled(1 / ZOOM)


def ink_of(marks):
    return printed_ink(to_pdf([Drawing(300, 200, marks)], PdfOptions("rgb")))


def placement_faults(built):
    return [str(fault) for fault in check(built, "book") if "move it" in str(fault)]


@pytest.mark.parametrize("text", ["jolly elf", "Ẳ g", "ϊ 🐭", " a\xa0"])
def test_a_line_knows_where_its_ink_is_printed(text):
    [line] = STYLE.line(text, (50, 80))
    assert tuple(line.ink) == pytest.approx(tuple(ink_of((line,))), abs=0.5)


def test_only_a_line_that_overhangs_moves_and_no_further_than_it_must():
    area = Box(50, 20, 250, 180)
    inside, outside = STYLE.line("holly", (51, 120)), STYLE.line("jolly 🐭", (50, 60))
    kept, moved = with_text_inside(inside + outside, area)
    assert (kept,) == inside
    before = ink_of(outside)
    assert before.left < 49
    assert ink_of((moved,)) == pytest.approx(before.moved(50 - before.left, 0), abs=0.5)


def test_a_line_whose_ink_is_wider_than_the_area_shrinks_to_it():
    area = Box(50, 20, 50 + STYLE.width("jiff"), 180)
    ink = ink_of(with_text_inside(STYLE.line("jiff", (50, 60)), area))
    assert (ink.left, ink.right) == pytest.approx((area.left, area.right), abs=0.5)


@pytest.mark.parametrize("title", ["jolly maze", "Ẳ Ỗ"])
def test_a_title_keeps_out_of_the_least_margin(title):
    built = built_book({"title": title, "size": 4, "count": 2}, answers=False, **KDP)
    assert placement_faults(built) == []


def test_every_kind_of_page_holds_a_font_that_overhangs():
    words = "Some words that run on " * 4
    quiz = {"quiz": [{"ask": words, "answer": "a", "wrong": "b"}]}
    built = built_book(
        {"chapter": "Chapters", "text": words},
        {"title": "Text", "text": words},
        {"size": 4, "title": "", "start": "left", "finish": "right"},
        {"size": 4, "lesson": quiz, "caption": words},
        font=swash_font(),
        **dict.fromkeys(["title", "subtitle", "author", "copyright", "dedication"], "Wonderful"),
        **dict.fromkeys(["contents", "instructions", "belongs_to", "certificate"], True),
        cover={"spine": "0.4in"},
        **KDP,
    )
    assert placement_faults(built) == []


def test_a_worksheet_holds_a_font_that_overhangs():
    built = built_book({"size": 4}, pupils=["Ada"], title="Title", font=swash_font(), margin="1cm")
    assert placement_faults(built) == []


def test_a_spine_holds_a_font_that_overhangs():
    built = built_book(
        {"blank": 80}, title="Title", font=swash_font(), cover={"spine": "0.5in"}, **KDP
    )
    assert placement_faults(built) == []
