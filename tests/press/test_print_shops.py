import pytest

from puzzlebook.book.building import build_book
from puzzlebook.book.checking import check
from puzzlebook.book.report import make_report
from puzzlebook.press.barcode import modules
from puzzlebook.spec.nodes import ParseContext
from tests.support import ISBN, ROOT, built_book, page_texts, picture, rendered, warnings_of

TINY = {"size": 4}


@pytest.mark.parametrize(
    ("printer", "paper", "stock", "pages", "spine", "cover"),
    [
        ("kdp", "8.5x11in", "white", 120, 0.270, (17.520, 11.25)),
        ("kdp", "6x9in", "white", 200, 0.450, (12.700, 9.25)),
        ("kdp", "6x9in", "cream", 240, 0.600, (12.850, 9.25)),
        ("lulu", "6x9in", "white", 140, 9.53 / 25.4, (12.625, 9.25)),
        ("lulu", "6x9in", "white", 300, 18.69 / 25.4, (12.986, 9.25)),
    ],
)
def test_covers_match_the_vendors_calculators(printer, paper, stock, pages, spine, cover):
    geometry = built_book(TINY, printer=printer, paper=paper, stock=stock).book.cover_geometry(
        pages
    )
    assert geometry.spine_width / 72 == pytest.approx(spine, abs=0.001)
    assert (geometry.page.width / 72, geometry.page.height / 72) == pytest.approx(cover, abs=0.001)


@pytest.mark.parametrize(
    ("printer", "count", "inside"), [("kdp", 4, 0.625), ("kdp", 152, 0.75), ("lulu", 152, 1.375)]
)
def test_margins_mirror_with_the_gutter_for_the_page_count(printer, count, inside):
    built = built_book({"size": "9x3", "count": count, "markers": "none"}, printer=printer)
    odd, even = (puzzle["box"] for puzzle in make_report(built)["puzzles"][:2])
    assert odd[0] / 72 == pytest.approx(inside, abs=0.05)
    assert built.layout.job.page.width - even[2] == pytest.approx(odd[0], abs=0.02)


@pytest.mark.parametrize("printer", ["kdp", "lulu", "ingramspark"])
@pytest.mark.parametrize("stock", ["white", "premium-color"])
@pytest.mark.long
def test_a_book_in_colour_with_art_passes_for_every_shop(printer, stock):
    art = picture("art.png", (99, 99, 1500, 2000), size=(1900, 2800), ground=None, ink="#400080")
    built = built_book(
        {"image": art},
        TINY | {"count": 15, "walls": {"color": "navy"}, "markers": {"start": art}},
        title="Mazes",
        printer=printer,
        stock=stock,
        paper="6x9in",
        sides="single",
        cover={"image": art, "color": "#200040", "spine": "0.2in", "isbn": ISBN},
    )
    assert built.page_count % 2 == 0
    assert check(built, "book") == []
    red, green, blue = rendered(built.interior_pdf(), 3).getpixel((200, 300))
    assert red == green == blue < 90 if stock == "white" else green < blue < 170


@pytest.mark.parametrize(("count", "has_text"), [(50, False), (130, True)])
def test_the_spine_has_text_when_it_may(count, has_text):
    built = built_book(
        {"blank": 1},
        TINY | {"count": count},
        title="Unique",
        printer="kdp",
        cover=True,
        answers=False,
    )
    assert page_texts(built.cover_pdf())[0].count("Unique") == 2 + has_text


def test_art_reaches_the_bleed_and_may_go_without_text():
    art = picture("art.png", size=(300, 400), ground="red")
    pdf = built_book(
        TINY, title="T", cover={"image": art, "back_image": art, "text": False}
    ).cover_pdf()
    image = rendered(pdf, 1)
    assert (
        image.getpixel((0, 0)) == image.getpixel((image.width - 2, image.height - 1)) == (255, 0, 0)
    )
    assert page_texts(pdf) == [""]


def test_fine_mazes_still_get_a_sample_on_the_back():
    built = built_book({"difficulty": "expert"}, title="T", paper="6x9in", cover=True)
    assert "Maze 1" in page_texts(built.cover_pdf())[0]


def test_text_is_left_off_only_where_there_is_art():
    cover = {"back_image": picture("art.png"), "text": False, "blurb": "Hello"}
    assert page_texts(built_book(TINY, title="Front", cover=cover).cover_pdf()) == ["Front"]


def test_the_bars_of_an_isbn():
    left = "0111011 0001001 0100111 0111101 0100111 0101111"  # 780306
    right = "1011100 1110010 1010000 1100110 1001110 1000100"  # 406157
    assert modules(ISBN) == f"101 {left} 01010 {right} 101".replace(" ", "")


def test_warnings_for_a_shop():
    seed, pages, dpi = warnings_of({"image": picture("small.png")}, TINY, printer="kdp")
    assert "no seed" in seed
    assert "so 4 is 20 too few" in pages
    assert dpi.startswith("small.png: this picture prints at 5")
    assert "10 too many" in warnings_of(*[{"blank": 100}] * 6, printer="kdp", seed=1)[0]


def test_a_wide_cover_passes_its_check():
    cover = {"blurb": "Inside:\n- mazes\n- answers"}
    book = {"title": "Wide Mazes", "author": "A", "paper": "8.25x6in", "printer": "kdp"}
    built = built_book({"size": 5, "count": 22, "markers": "themes"}, cover=cover, **book)
    assert check(built, "book") == []


@pytest.mark.parametrize("printer", ["kdp", "lulu", "ingramspark"])
@pytest.mark.parametrize(("ink", "stock"), [("color", "premium-color"), ("black", "white")])
@pytest.mark.long
def test_the_illustrated_example_passes_for_every_shop(printer, ink, stock):
    edition = {
        "extends": ROOT / "configs/kids.yaml",
        "printer": printer,
        "ink": ink,
        "stock": stock,
    }
    built = build_book(edition | {"cover": {"spine": "0.15in", "isbn": ISBN}}, ParseContext())
    assert check(built, "book") == []
