"""An .otf font with PostScript outlines prints as it is drawn, and fonts keep their notices."""

from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import ImageOps

from puzzlebook.canvas.lettering import outlined
from puzzlebook.canvas.marks import Drawing, Text
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.core.colors import BLACK
from puzzlebook.text.font_files import FOLDER
from puzzlebook.text.fonts import read_face
from tests.support import built_book, mistakes, page_texts, rendered, run, saved


def arch(height):
    pen = T2CharStringPen(900, None)
    pen.moveTo((100, 0))
    pen.curveTo((100, height), (800, height), (800, 0))
    pen.closePath()
    return pen.getCharString()


def otf():
    """A font of two arches, for characters that no bundled font has."""
    glyphs = {".notdef": arch(100), "tall": arch(800), "low": arch(400)}
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("迷"): "tall", ord("路"): "low"})
    builder.setupCFF("Arches", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Arches", "styleName": "Regular", "psName": "Arches"})
    builder.setupOS2()
    builder.setupPost()
    builder.save("a.otf")
    return Path("a.otf")


@pytest.mark.parametrize("as_outlines", [False, True], ids=["pdf text", "svg outlines"])
@pytest.mark.parametrize(("character", "top"), [("迷", 40), ("路", 70)])
def test_a_character_is_printed_as_it_is_drawn(character, top, as_outlines):
    text = Text(character, (0, 10), read_face(otf()), 100, BLACK)
    marks = tuple(outlined(text)) if as_outlines else (text,)
    page = rendered(to_pdf([Drawing(100, 110, marks)], PdfOptions()), 1)
    ink = ImageOps.invert(page).getbbox()
    assert ink == pytest.approx((10, top, 80, 100), abs=1)  # an arch reaches 3/4 of its controls


def test_the_fonts_ink_is_known():
    assert read_face(otf()).ink("路") == pytest.approx((0.1, 0, 0.8, 0.4))


def test_a_book_in_the_font_passes_its_check():
    book = {"font": str(otf()), "title": "迷路"}
    assert "迷路" in page_texts(built_book({"size": 3}, **book).interior_pdf())[0]
    saved("font: a.otf\ntitle: 迷路\npages: [{size: 3}, {text: 路 迷}]")
    result = run("check", "book.yaml")
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("share", [0.05, 0.5, 0.9])
def test_part_of_a_font_is_refused(share):
    data = otf().read_bytes()
    saved(data[: int(share * len(data))], "a.otf")
    assert "not a .ttf or .otf font" in mistakes({"font": "a.otf", "pages": [{}]})[0]


@pytest.mark.parametrize("name", ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"])
def test_dejavus_licence_file_is_the_one_in_the_font(name):
    with TTFont(FOLDER / name) as font:
        licence = font["name"].getDebugName(13)
    assert (FOLDER / "DejaVu-LICENSE.txt").read_text(encoding="utf-8").split() == licence.split()
