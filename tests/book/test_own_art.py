"""The user's own pictures, fonts and footer."""

import io

import pypdf
import pytest
from PIL import Image, ImageChops

from puzzlebook.book.checking import check
from puzzlebook.text.font_files import FOLDER
from tests.support import (
    built_book,
    mistakes,
    page_texts,
    picture,
    rendered,
    saved,
    warnings_of,
)

RED = (255, 0, 0)
SHOP = {"printer": "kdp", "stock": "premium-color", "seed": 1}


def svg(body='<circle cx="50" cy="50" r="45" fill="red"/>', name="art.svg"):
    saved(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>', name)
    return name


def pages_of(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf)).pages


def faults_of(built):
    return [fault.message for fault in check(built, "book") if "too few" not in fault.message]


def colors_in(image):
    return {color for _, color in image.getcolors(10**6)}


@pytest.mark.parametrize(
    "entry",
    [
        {"image": "art.svg"},
        {"text": "Once", "image": "art.svg"},
        {"size": 4, "markers": {"start": "art.svg"}},
        {"size": 4, "background": "art.svg"},
        {"size": 5, "lesson": {"collect": "art.svg"}},
    ],
    ids=str,
)
def test_an_svg_stays_vectors_wherever_a_picture_is_taken(entry):
    svg()
    built = built_book(entry, {"size": 3}, paper="a5")
    assert RED in colors_in(rendered(built.interior_pdf(), 1))
    assert not pages_of(built.interior_pdf())[0].images
    assert faults_of(built) == []


@pytest.mark.parametrize(
    "body",
    [
        '<circle cx="50" cy="50" r="45" fill="gold" stroke="black" stroke-width="3"/>',
        '<circle cx="50" cy="50" r="47"/><circle cx="50" cy="50" r="44" fill="gold"/>',
    ],
)
def test_the_outline_of_clip_art_neither_bars_a_door_nor_greys_the_floor(body):
    built = built_book({"shape": svg(body), "size": 6}, version=2, ink="color", answers=False)
    page = rendered(built.interior_pdf(), 1)
    greys = (count for count, (red, _, blue) in page.getcolors(10**6) if 150 < red == blue < 230)
    assert sum(greys) < 1000
    assert faults_of(built) == []


def test_an_svg_is_printed_round_its_maze():
    art = svg(
        '<circle cx="50" cy="50" r="45" fill="orange"/><circle cx="50" cy="50" r="9" fill="blue"/>'
    )
    for has_picture in (True, False):
        built = built_book({"shape": {"image": art}, "picture": has_picture, "size": 8}, version=2)
        assert ((0, 0, 255) in colors_in(rendered(built.interior_pdf(), 1))) == has_picture
        assert faults_of(built) == []


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<text>Hi</text>", "its text is left out"),
        ('<image href="a.png" width="5" height="5"/>', "a photo within it"),
        ('<rect width="9" height="9" filter="url(#f)"/>', "filters"),
        ('<rect width="9" height="9" opacity="0.5"/>', "see-through"),
        (
            '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
            '<rect width="9" height="9" fill="url(#g)"/>',
            "gradients",
        ),
    ],
)
def test_what_cannot_be_drawn_is_named(body, named):
    [warning] = warnings_of({"image": svg('<circle r="9"/>' + body)}, {"size": 3})
    assert named in warning and "art.svg" in warning


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<text>Hi</text>", "nothing that can be drawn"),
        ("<g>", "not a whole SVG"),
        ('<g id="a"><use href="#a"/></g>', "over the limit"),
    ],
)
def test_an_svg_that_shows_nothing_is_refused(body, said):
    [mistake] = mistakes({"pages": [{"image": svg(body)}]})
    assert said in mistake


def test_a_hairline_is_named_for_a_print_shop():
    art = svg('<path d="M0 0L99 99" stroke="red" stroke-width="0.05"/>')
    assert any(
        "art.svg" in w and "0.26pt thin" in w for w in warnings_of({"image": art}, {}, **SHOP)
    )


def test_a_transparent_picture_shows_the_ground_and_leaves_no_transparency():
    hero = picture("hero.png", (100, 100, 700, 700), size=(800, 800), ground=None, ink="red")
    built = built_book({"scene": "space", "size": 4, "markers": {"start": hero}}, **SHOP)
    [(plan, placement)] = built.interior.placements_of(is_answer=False).items()
    (_, box), _ = built.puzzles[plan].draw(placement.slot).characters
    left, bottom, right, top = box.moved(*built.layout.corner(1))
    page = rendered(built.interior_pdf(), 1)
    around = colors_in(page.crop((left, page.height - top, right, page.height - bottom)))
    assert RED in around and not any(min(color) > 200 for color in around)
    assert faults_of(built) == []


@pytest.mark.parametrize("book", [{}, SHOP, {"printer": "lulu", "seed": 1}], ids=str)
@pytest.mark.long
def test_the_puzzle_lies_in_its_area_of_the_background(book):
    art = Image.new("RGB", (2625, 3375), "navy")
    art.paste("yellow", (788, 1350, 2362, 2869))
    art.save("art.png")
    entry = {"background": "art.png", "area": ["30%", "40%", "90%", "85%"], "size": 6, "count": 2}
    built = built_book(entry, answers=False, **book)
    for placed in built.interior.placements:
        page = rendered(built.interior_pdf(), placed.page).convert("L")
        left, bottom, right, top = placed.box.inset(-6)
        for corner in ((left, top), (right, top), (left, bottom), (right, bottom)):
            assert page.getpixel((corner[0], page.height - corner[1])) > 200
        assert placed.box.width > 200 and page.getpixel((80, 200)) < 30
    assert faults_of(built) == []


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"area": [10, 10, 90, 90]}, "name that with background"),
        ({"background": "art.svg", "area": [10, 10, 90]}, "left, top, right and bottom"),
        ({"background": "art.svg", "area": [50, 10, 40, 90]}, "must be the larger"),
        ({"background": "art.svg", "area": [0, 0, 12, 12]}, "too little of this area"),
    ],
)
def test_an_impossible_area_is_refused(entry, said):
    svg()
    [mistake] = mistakes({"pages": [entry]})
    assert said in mistake


@pytest.mark.parametrize("scene", ["none", "farm"])
def test_markers_have_the_size_that_is_given(scene):
    built = built_book({"markers": {"start": svg(), "size": "2in"}, "size": 4, "scene": scene})
    [(plan, placement)] = built.interior.placements_of(is_answer=False).items()
    assert 144 in [round(box.width) for box in built.puzzles[plan].draw(placement.slot).markers]


def test_a_story_page_has_its_picture_and_large_text():
    pdf = built_book({"text": "Once upon a time.", "image": svg()}, {"size": 3}).interior_pdf()
    sizes = []
    pages_of(pdf)[0].extract_text(visitor_text=lambda text, *rest: sizes.append((text, rest[-1])))
    assert [size for text, size in sizes if "Once" in text] == [24]


def test_fonts_go_by_their_use():
    def fonts_of(**book):
        page = pages_of(built_book({"size": 3, "caption": "Go ∀"}, **book).interior_pdf())[0]
        used = {}
        page.extract_text(
            visitor_text=lambda text, a, b, font, c: used.update({text.strip(): font})
        )
        return [
            font["/BaseFont"].split("+")[1].split("-")[0] for text, font in used.items() if text
        ][:3]

    assert fonts_of() == ["Andika", "Andika", "DejaVuSans"]
    fallback = str(FOLDER / "DejaVuSans-Bold.ttf")
    chosen = fonts_of(fonts={"heading": "playfair", "body": "nunito", "fallback": [fallback]})
    assert chosen[:2] == ["PlayfairDisplay", "Nunito"]
    assert 'did you mean "nunito"' in mistakes({"fonts": {"body": "nunit"}, "pages": [{}]})[0]


@pytest.mark.parametrize(
    ("footer", "address"),
    [
        ("More at example.com/mazes.", "https://example.com/mazes"),
        ("See http://example.org/a?b=1, or ask", "http://example.org/a?b=1"),
        ("www.example.shop", "https://www.example.shop"),
        ("J.de Wit, Mrs.Lee, e.g. ann@example.com", None),
    ],
)
def test_a_footer_is_on_every_page_and_its_address_is_a_link_at_home(footer, address):
    pdf = built_book({"size": 3}, title="T", footer=footer).interior_pdf()
    assert [footer in text for text in page_texts(pdf)] == [True, False, True, True]
    links = [link.get_object()["/A"]["/URI"] for link in pages_of(pdf)[2].get("/Annots", [])]
    assert links == ([address] if address else [])
    assert faults_of(built_book({"size": 3, "scene": "town"}, footer=footer, **SHOP)) == []


CIRCLE = '<circle cx="50" cy="50" r="45" fill="red"/>'
SQUARE = '<rect width="100" height="100"'
FAINT = (
    '<linearGradient id="g"><stop stop-opacity="0"/><stop stop-opacity="0.02"/></linearGradient>'
)


@pytest.mark.parametrize(
    "body",
    [
        f'{CIRCLE}<g opacity="0">{SQUARE} opacity="1"/></g>',
        f'<g opacity="inherit">{CIRCLE}</g>',
        f'{FAINT}{SQUARE} fill="url(#g)"/>{CIRCLE}',
        f'<clipPath id="c">{CIRCLE}</clipPath>{SQUARE} fill="red" clip-path="url(#c)"/>',
    ],
)
def test_svgs_that_show_one_circle_give_one_page_and_one_shape(body):
    def page_and_cells(name):
        built = built_book({"image": name}, {"shape": {"image": name}, "size": 12})
        [puzzle] = built.puzzles.values()
        page = rendered(built.interior_pdf(), 1, 0.2)
        return page, len(puzzle.renderer.solved.maze.grid)

    (page, cells), (plain, plain_cells) = map(page_and_cells, (svg(body), svg(name="plain.svg")))
    assert max(high for _, high in ImageChops.difference(page, plain).getextrema()) < 40
    assert cells == plain_cells


@pytest.mark.parametrize("size", ['width="100%" height="100%"', 'width="100" height="100"'])
def test_the_white_behind_a_shapes_svg_hides_nothing(size):
    def page(name):
        entry = {"shape": name, "size": 8, "scene": "meadow"}
        return rendered(built_book(entry, version=2, ink="color").interior_pdf(), 1, 0.3)

    on_white = svg(f'<rect {size} fill="white"/>{CIRCLE}', "white.svg")
    difference = ImageChops.difference(page(on_white), page(svg(CIRCLE)))
    assert max(high for _, high in difference.getextrema()) < 40


def test_markers_that_leave_no_room_are_blamed():
    entry = {"difficulty": "easy", "markers": {"start": "🐰", "finish": "🥕", "size": "2in"}}
    [said] = mistakes({"paper": "a5 landscape", "pages": [entry]})
    assert "make the markers' size smaller" in said
