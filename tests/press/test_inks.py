"""IngramSpark's files: their inks as Ghostscript's plates show them, and PDF/X."""

import io
import os
import random
import shutil
import subprocess
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageCms

from puzzlebook.book.checking import check
from puzzlebook.canvas.inks import LIMIT, inks_of, most_ink
from puzzlebook.canvas.pictures import read_picture
from puzzlebook.canvas.profiles import PRESS_PROFILE, in_srgb
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.spec.values import isbn
from tests.support import (
    ISBN,
    built_book,
    mistakes,
    page_texts,
    picture,
    rendered,
    saved,
    warnings_of,
)

NAVY = "#10204a"
INGRAM = {"printer": "ingramspark", "paper": "6x9in", "stock": "premium-color", "seed": 1}
COVER = {"spine": "0.15in", "isbn": ISBN}
TINY = {"size": 4}


def ghostscript(pdf, output, *options):
    if not shutil.which("gs"):
        assert not os.environ.get("PUZZLEBOOK_REQUIRE_TOOLS")
        pytest.skip("Ghostscript is not on the PATH")
    subprocess.run(["gs", "-q", *options, "-o", output, saved(pdf, "in.pdf")], check=True)


def plates(pdf):
    """The first page's four inks, as a press would get them."""
    ghostscript(pdf, "plates.tif", "-sDEVICE=tiff32nc", "-r72", "-sPageList=1")
    return Image.open(io.BytesIO(Path("plates.tif").read_bytes()))


def cover_with(art, **keys):
    return built_book(
        TINY, cover=COVER | {"image": art, "text": False, **keys}, **INGRAM
    ).cover_pdf()


def on_front(image):
    return image.getpixel((image.width - 50, 50))


@pytest.mark.parametrize("name", ["art.png", "art.jpg"])
@pytest.mark.parametrize("color", [NAVY, "#2e9e44"])
def test_a_fill_and_a_picture_of_one_colour_get_the_same_inks(color, name):
    image = plates(cover_with(picture(name, ground=color), color=color))
    assert on_front(image) == pytest.approx(image.getpixel((2, 2)), abs=6)


def test_a_green_stays_green():
    levels = tuple(round(255 * ink) for ink in inks_of(Color.of_hex("#4caf50")))
    printed = in_srgb(Image.new("CMYK", (1, 1), levels)).getpixel((0, 0))
    assert printed[:3] == pytest.approx((0x4C, 0xAF, 0x50), abs=12)


@pytest.mark.parametrize("inks", [(237, 211, 87, 60), (153, 102, 102, 255)])
def test_a_pictures_own_inks_are_kept(inks):
    Image.new("CMYK", (200, 300), inks).save("art.jpg", quality=95)
    assert on_front(plates(cover_with("art.jpg"))) == pytest.approx(inks, abs=1)


@pytest.mark.parametrize(("mode", "name"), [("RGB", "a.png"), ("RGB", "a.jpg"), ("CMYK", "a.jpg")])
def test_no_pixel_of_a_dark_busy_picture_has_too_much_ink(mode, name):
    rng = random.Random(1)
    levels = bytes(rng.choice([0, 10, 30, 255]) for _ in range(len(mode) * 100 * 150))
    Image.frombytes(mode, (100, 150), levels).resize((300, 450), Image.Resampling.NEAREST).save(
        name
    )
    assert 0.9 * LIMIT < most_ink(plates(cover_with(name))) <= LIMIT


def test_text_walls_and_a_grey_picture_are_black_ink_alone():
    art = picture("art.png", (50, 50, 300, 300))
    pdf = built_book(TINY | {"markers": {"start": art}}, **INGRAM).interior_pdf()
    assert plates(pdf).getextrema() == ((0, 0), (0, 0), (0, 0), (0, 255))


def test_a_picture_is_converted_by_its_profile():
    """Its profile is sRGB's with red and green changed over, so only that can make it green."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"gXYZ", b"rXYZ").replace(b"____", b"gXYZ")
    for profile, shown in ((swapped, (0, 255, 0)), (b"damaged", (255, 0, 0))):
        Image.new("RGB", (9, 9), "red").save("art.png", icc_profile=profile)
        pixel = read_picture(Path("art.png")).laid_on(WHITE).getpixel((0, 0))
        assert pixel == pytest.approx(shown, abs=4)


@pytest.mark.parametrize("keys", [{"stock": "white"}, {"bleed": True, "title": "Café"}])
def test_both_files_are_pdf_x_1a(keys):
    book = built_book(TINY, cover=COVER, **INGRAM | keys)
    for pdf in (book.interior_pdf(), book.cover_pdf()):
        reader = pypdf.PdfReader(io.BytesIO(pdf))
        info, [intent] = reader.metadata, reader.root_object["/OutputIntents"]
        assert pdf.startswith(b"%PDF-1.3")
        assert (info["/GTS_PDFXVersion"], info["/GTS_PDFXConformance"]) == (
            "PDF/X-1:2001",
            "PDF/X-1a:2001",
        )
        assert (info.title, info["/Trapped"]) == (keys.get("title", "Untitled"), "/False")
        assert info.creation_date == info.modification_date is not None
        assert reader.trailer["/ID"]
        assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 003")
        assert intent["/DestOutputProfile"].get_data() == PRESS_PROFILE.read_bytes()
        assert all(
            page["/BleedBox"] == page.mediabox and "/TrimBox" in page for page in reader.pages
        )


@pytest.mark.parametrize("printer", ["kdp", "ingramspark", "lulu"])
def test_the_barcode_has_its_full_height_and_its_hyphens(printer):
    cover = COVER | {"isbn": "ISBN 978-0-306 40615-7"}
    book = built_book(TINY, cover=cover, **INGRAM | {"printer": printer})
    zone, pdf = book.book.cover_geometry(book.page_count).barcode, book.cover_pdf()
    image = rendered(pdf, 1, 4).convert("L")
    rows = range(round(image.height - 4 * zone.top), round(image.height - 4 * zone.bottom))
    lines = [image.crop((4 * zone.left, y, 4 * zone.right, y + 1)).tobytes() for y in rows]
    assert lines.count(lines[len(lines) // 2]) / 4 * 25.4 / 72 == pytest.approx(22.85, abs=0.25)
    assert "ISBN 978-0-306-40615-7" in page_texts(pdf)[0]
    assert [fault for fault in check(book, "book") if "cover" in str(fault)] == []


def test_the_groups_under_a_barcode_are_not_taken_for_an_isbns_parts():
    assert isbn("9 780306 406157") == ISBN


def test_a_number_for_sheet_music_is_no_isbn():
    [message] = mistakes({"pages": [TINY], "cover": {"isbn": "979-0-2600-0043-8"}})
    assert "979-0 is for sheet music" in message


def test_an_unlikely_spine_draws_a_warning():
    entries, book = TINY | {"count": 40}, INGRAM | {"title": "Mazes"}
    assert warnings_of(entries, cover=COVER, **book) == []
    [warning] = warnings_of(entries, cover=COVER | {"spine": "1.5in"}, **book)
    assert "unlikely for 54 pages; about 0.13 in is likely" in warning


@pytest.mark.parametrize("paper", ["11x8.5in", "4.25x6.875in"])
def test_lulu_prints_these_too(paper):
    assert (
        check(built_book(TINY | {"count": 26}, printer="lulu", paper=paper, cover=True), "a") == []
    )


def test_a_file_whose_text_was_turned_into_outlines_still_passes():
    book = built_book({"lesson": {"spell": "quiz"}, "markers": "bee"}, title="Mazes")
    ghostscript(book.interior_pdf(), "out.pdf", "-sDEVICE=pdfwrite", "-dNoOutputFonts")
    assert page_texts(Path("out.pdf").read_bytes())[0] == ""
    assert check(book, "book", Path("out.pdf")) == []
