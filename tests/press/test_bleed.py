"""Art that runs off the page, by each printer's rules."""

import io

import pypdf
import pytest

from puzzlebook.book.checking import check
from puzzlebook.book.publishing import OutputPaths
from puzzlebook.book.summary import summary
from tests.support import built_book, picture, rendered

SCENE = {"scene": "space", "size": 4, "count": 2}


@pytest.mark.parametrize(
    ("book", "size", "trims", "advice"),
    [
        ({"printer": "kdp"}, (441, 666), [(0, 9), (9, 9)], "with bleed"),
        ({"printer": "ingramspark"}, (441, 666), [(0, 9), (9, 9)], "with bleed"),
        ({"printer": "lulu"}, (450, 666), [(9, 9), (9, 9)], "0.125 in bleed included"),
        ({"printer": "kdp", "bleed": False}, (432, 648), [(0, 0), (0, 0)], "no bleed"),
        ({"bleed": True}, (432, 648), [(0, 0), (0, 0)], ""),
        ({}, (432, 648), [(0, 0), (0, 0)], ""),
    ],
    ids=str,
)
def test_the_page_its_trim_and_what_to_choose(book, size, trims, advice):
    built = built_book(SCENE, paper="6x9in", stock="premium-color", answers=False, **book)
    pdf = built.interior_pdf()
    for page, (x, y) in zip(pypdf.PdfReader(io.BytesIO(pdf)).pages, trims, strict=False):
        assert list(page.mediabox) == [0, 0, *size]
        assert list(page.trimbox) == [x, y, x + 432, y + 648]
    runs_off = book.get("bleed", "printer" in book)
    for image in (rendered(pdf, 1), rendered(pdf, 2)):
        corners = [(x, y) for x in (0, image.width - 1) for y in (0, image.height - 1)]
        assert [image.getpixel(at) != (255, 255, 255) for at in corners] == [runs_off] * 4
    assert advice in list(summary(built, OutputPaths.of("a", None)))[-1]
    assert [f for f in check(built, "a") if "too few" not in f.message] == []


def test_a_book_without_art_has_no_bleed():
    assert built_book({"size": 3}, printer="kdp").interior.drawings[0].width == 612


@pytest.mark.parametrize(("size", "fills"), [((430, 563), True), ((400, 400), False)])
def test_only_an_image_of_the_pages_shape_is_cropped_to_fill_it(size, fills):
    art = picture("art.png", size=size, ground="black")
    pdf = built_book({"image": art}, {"size": 3}, printer="kdp", bleed=True).interior_pdf()
    assert (rendered(pdf, 1).getpixel((2, 2)) == (0, 0, 0)) == fills
