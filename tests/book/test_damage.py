"""Every check fails on a PDF that has been damaged in its way."""

import io
import math
import pickle
import re
from itertools import pairwise
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from pypdf.annotations import Text as Note
from pypdf.generic import (
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    RectangleObject,
)

from puzzlebook import SpecError
from puzzlebook.book.checking import check, shared_puzzles
from puzzlebook.book.page_checks import PageChecker
from puzzlebook.canvas.marks import Pen, lines_of
from puzzlebook.press.pdf_file import PdfFile
from tests.support import ISBN, built_book, mazes_in, rendered, saved

PAGES = {"size": 6, "count": 28, "markers": "mouse"}


@pytest.fixture(scope="module")
def kdp():
    return built_book(PAGES, printer="kdp", paper="6x9in", title="T", cover=True)


@pytest.fixture(scope="module")
def ingram():
    cover = {"spine": "0.2in", "isbn": ISBN}
    return built_book(
        PAGES, printer="ingramspark", paper="6x9in", stock="premium-color", cover=cover
    )


def faults(built, interior=None, cover=None):
    for name, pdf, damage in (
        ("a.pdf", built.interior_pdf(), interior),
        ("a-cover.pdf", built.cover_pdf(), cover),
    ):
        if pdf:
            writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
            if damage:
                damage(writer)
            writer.write(name)
    return "\n".join(map(str, check(built, "book", Path("a.pdf"))))


def drawing(page, operators, **resources):
    def damage(writer):
        target, stream = writer.pages[page - 1], DecodedStreamObject()
        stream.set_data(b"q " + target.get_contents().get_data() + b" Q " + operators.encode())
        target[NameObject("/Contents")] = writer._add_object(stream)
        for kind, entries in resources.items():
            table = target["/Resources"].setdefault(NameObject(f"/{kind}"), DictionaryObject())
            table.get_object()[NameObject("/Bad")] = DictionaryObject(
                {NameObject(k): v for k, v in entries.items()}
            )

    return damage


HELVETICA = {
    "/Type": NameObject("/Font"),
    "/Subtype": NameObject("/Type1"),
    "/BaseFont": NameObject("/Helvetica"),
}


def writing(page, size, x, y):
    return drawing(page, f"BT 0 g /Bad {size} Tf {x} {y} Td (Hi) Tj ET", Font=HELVETICA)


def stamping(page, mode, color=0):
    def damage(writer):
        scan = io.BytesIO()
        Image.new(mode, (20, 20), color).save(scan, "PDF", resolution=72)
        writer.pages[page - 1].merge_translated_page(pypdf.PdfReader(scan).pages[0], 99, 99)

    return damage


def setting(name, value):
    return lambda writer: writer.pages[1].update({NameObject(name): value})


def wiping(writer):
    writer.pages[0].replace_contents(None)


def inserting_blanks(count, at):
    return lambda writer: [writer.insert_blank_page(432, 648, at) for _ in range(count)]


def test_a_file_that_was_only_saved_again_passes(kdp, ingram):
    assert faults(kdp) == faults(ingram) == ""


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda w: w.pages[2].scale_by(0.9), "page 3: it is 5.400 x 8.100 in"),
        (lambda w: w.pages[2].rotate(90), "page 3: it is 9.000 x 6.000 in"),
        (setting("/CropBox", RectangleObject([0, 0, 400, 600])), "page 2: it has been cropped"),
        (setting("/TrimBox", RectangleObject([36, 36, 396, 612])), "page 2: it has been cropped"),
        (setting("/UserUnit", FloatObject(2)), "page 2: it has been cropped or given other units"),
        (wiping, "page 1: it is blank and should not be"),
        (lambda w: w.remove_page(37), "page 37: KDP needs an even page count"),
        (lambda w: [w.remove_page(20) for _ in range(18)], "20 is 4 too few"),
        (lambda w: w.add_blank_page(), "it has 39 pages and the spec makes 38"),
        (drawing(3, "0 g 20 300 4 4 re f"), "page 3: there is ink in the margins"),
        (drawing(4, "0 g 408 300 4 4 re f"), "page 4: there is ink in the margins"),
        (
            drawing(2, "0 G 0.1 0 0 0.1 0 0 cm 5 w 999 999 m 2000 999 l S"),
            "page 2: a line is 0.50pt",
        ),
        (writing(2, 6, 99, 99), "page 2: some type is 6.0pt"),
        (writing(2, 12, 99, 99), "page 2: the font Helvetica is not embedded"),
        (stamping(2, "L"), "page 2: an image has 72 dpi"),
        (drawing(2, "1 0 0 rg 99 99 9 9 re f"), "page 2: it has color"),
        (drawing(2, "0.95 g 99 99 9 9 re f"), "page 2: a grey is lighter than 10%"),
        (
            drawing(2, "/Bad gs", ExtGState={"/ca": FloatObject(0.5)}),
            "page 2: KDP forbids transparency",
        ),
        (
            lambda w: w.add_annotation(1, Note(rect=(99, 99, 120, 120), text="x")),
            "page 2: KDP forbids annotations",
        ),
        (lambda w: w.add_outline_item(title="x", page_number=0), "KDP forbids bookmarks"),
        (lambda w: w.add_metadata({"/Title": "x"}), "its title is set"),
        (lambda w: w.encrypt("", "owner"), "it is encrypted"),
        (inserting_blanks(4, 1), "page 2: 5 blank pages in a row"),
        (inserting_blanks(12, 38), "page 38: 13 blank pages in a row"),
    ],
)
@pytest.mark.long
def test_preflight(kdp, damage, expected):
    assert expected in faults(kdp, damage)


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (drawing(1, "0 0 0 rg 99 99 1 1 re f"), "page 1: IngramSpark forbids RGB color"),
        (stamping(1, "RGB"), "page 1: IngramSpark forbids RGB color"),
        (stamping(1, "CMYK", (200, 200, 200, 20)), "page 1: IngramSpark forbids over 240% ink"),
        (lambda w: w.root_object.pop("/OutputIntents"), "PDF/X-1a, and it lacks an output intent"),
        (lambda w: w.pages[0].pop("/BleedBox"), "it lacks trim and bleed boxes"),
        (lambda w: w.add_metadata({"/GTS_PDFXVersion": "x"}), "it lacks that standard's keys"),
        (lambda w: setattr(w, "pdf_header", "%PDF-1.7"), "that standard's version of PDF"),
        (drawing(1, "1 1 1 1 k 99 99 1 1 re f"), "page 1: IngramSpark forbids over 240% ink"),
        (drawing(1, "/DeviceCMYK cs 1 1 1 1 scn 99 99 1 1 re f"), "forbids over 240% ink"),
        (drawing(1, "BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID ff0000> EI"), "forbids RGB color"),
        (drawing(36, "0 g 99 99 9 9 re f"), "page 36: IngramSpark needs the last page blank"),
        (inserting_blanks(6, 36), "7 of 42 pages are blank"),
    ],
)
@pytest.mark.long
def test_ingramsparks_own_rules(ingram, damage, expected):
    assert expected in faults(ingram, damage)


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda w: w.pages[0].scale(1.01, 1), "a-cover.pdf: page 1: it is"),
        (lambda w: w.add_blank_page(), "a cover is one page"),
        (wiping, "a-cover.pdf: page 1: it is blank"),
        (writing(1, 12, 4, 300), "text lies too near the trim"),
        (writing(1, 12, 436, 300), "text lies too near the trim or a fold"),
        (drawing(1, "0 g 350 60 9 9 re f"), "the barcode zone is not clear"),
    ],
)
def test_the_cover(kdp, damage, expected):
    assert expected in faults(kdp, cover=damage)


def test_a_smudged_or_missing_barcode(ingram):
    x, y = ingram.book.cover_geometry(36).barcode.centre
    assert "does not read" in faults(ingram, cover=drawing(1, f"0 g {x} {y - 20} 6 40 re f"))
    bare = built_book(PAGES, printer="ingramspark", cover={"spine": "0.2in"})
    assert "requires a barcode" in faults(bare)


def line(placement, grid, a, b, color, width):
    """The colour is a grey's lightness, or red, green and blue."""
    ink = "{} {} {} RG".format(*color) if isinstance(color, tuple) else f"{color} G"
    unit = placement.box.width / grid.box.width
    ends = [
        (
            placement.box.left + (x - grid.box.left) * unit,
            placement.box.bottom + (y - grid.box.bottom) * unit,
        )
        for x, y in (a, b)
    ]
    path = "{} {} m {} {} l".format(*ends[0], *ends[1])
    return drawing(placement.page, f"{ink} 0 J {width * unit} w {path} S")


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"grid": "hex", "walls": "pipes"},
        {"grid": "circle", "size": 5},
        {"grid": "triangle", "walls": "sketch"},
        {"weave": True},
    ],
)
def test_proof(keys):
    built = built_book({"size": 8, "seed": 2, **keys})
    [puzzle], (sheet, answer) = mazes_in(built.puzzles), built.interior.placements
    grid, route, exits = puzzle.maze.grid, puzzle.route, puzzle.maze.exits()
    level = [(a, b) for a, b in grid.pairs() if not any({a, b} & {*t} for t in puzzle.maze.tunnels)]
    step = next(pair for pair in pairwise(route[2:]) if pair[1] in grid.neighbours[pair[0]])
    shut = next((a, b) for a, b in level if b not in exits[a] and not {a, b} & {*route})
    astray = next((a, b) for a, b in level if b in exits[a] and not {a, b} & {*route})

    def across(placement, pair, grey, width):
        return line(placement, grid, grid.centres[pair[0]], grid.centres[pair[1]], grey, width)

    def wall(placement, pair):
        return line(placement, grid, *grid.walls[grid.wall_between(*pair)][:2], 0, 0.12)

    def off_centre_gap(placement, pair):
        ends = (grid.along(grid.walls[grid.wall_between(*pair)], share) for share in (0.08, 0.42))
        return line(placement, grid, *ends, 1, 0.8)

    assert "in maze 1 a wall is missing" in faults(built, across(sheet, shut, 1, 0.6))
    assert "in maze 1 a wall is missing" in faults(built, off_centre_gap(sheet, shut))
    assert "the start does not reach the finish" in faults(built, wall(sheet, step))
    assert faults(built, wall(sheet, astray)).startswith(
        "a.pdf: page 1: in maze 1 a passage is blocked"
    )
    assert "answer to maze 1 a wall is missing" in faults(built, across(answer, shut, 1, 0.6))
    assert "answer to maze 1 a passage is blocked" in faults(built, wall(answer, step))
    assert "the route strays" in faults(built, across(answer, astray, 0.5, 0.3))
    assert "the route is not the solution" in faults(built, across(answer, step, 1, 0.66))


@pytest.mark.parametrize(
    "keys",
    [
        {"grid": "organic", "shape": "heart"},
        {"grid": "organic", "walls": "sketch"},
        {"walls": "trail"},
        {"grid": "organic", "shape": "heart", "walls": "trail"},
    ],
)
@pytest.mark.long
def test_proof_of_curves(keys):
    built = built_book({"size": 8, "seed": 2, **keys})
    [puzzle], (sheet, answer) = built.puzzles.values(), built.interior.placements
    drawn = puzzle.renderer.drawn
    grid, route, exits = drawn.maze.grid, drawn.route, drawn.maze.exits()
    off_route = [(a, b) for a, b in grid.pairs() if not {a, b} & {*route}]
    shut = next((a, b) for a, b in off_route if not {a, *exits[a]} & {b, *exits[b]})
    astray = next((a, b) for a, b in off_route if b in exits[a])

    def across(placement, pair, grey, width):
        return line(placement, grid, grid.centres[pair[0]], grid.centres[pair[1]], grey, width)

    def wall(placement, pair):
        return line(placement, grid, *grid.walls[grid.wall_between(*pair)][:2], 0, 0.12)

    assert faults(built) == ""
    assert "in maze 1 a wall is missing" in faults(built, across(sheet, shut, 1, 0.4))
    assert "the start does not reach the finish" in faults(built, wall(sheet, route[2:4]))
    assert "in maze 1 a passage is blocked" in faults(built, wall(sheet, astray))
    assert "answer to maze 1 a wall is missing" in faults(built, across(answer, shut, 1, 0.4))
    assert "the route strays" in faults(built, across(answer, astray, 0.5, 0.3))
    assert "the route is not the solution" in faults(built, across(answer, route[2:5:2], 1, 1.6))
    if "shape" in keys:
        gates = {end.wall for end in drawn.ends}
        course = max((grid.course(wall) for wall in grid.rim if wall not in gates), key=len)
        past = next(point for point in course[2:] if math.dist(point, course[2]) > 0.1)
        nick = line(sheet, grid, course[2], past, 1, 0.3)
        assert "in maze 1 a wall is missing" in faults(built, nick)


def test_a_key_whose_every_step_is_labelled_but_has_no_route(monkeypatch):
    entry = {"lesson": {"count_by": 5}, "size": 5}
    with monkeypatch.context() as patch:
        patch.setattr(
            "puzzlebook.kinds.maze.drawing.renderer.route_of", lambda puzzle: Pen().path()
        )
        pdf = saved(built_book(entry).interior_pdf(), "a.pdf")
    [fault] = check(built_book(entry), "book", pdf)
    assert "the route is not the solution" in fault.message


def test_a_file_with_a_stretch_wiped_out_gives_a_message():
    """Only a font's map for copying text may go unnoticed, since it is never printed."""
    built = built_book({"size": 5}, answers=False)
    sound, failed = built.interior_pdf(), 0
    starts = [found.end() + 30 for found in re.finditer(rb">>\nstream\n", sound)]
    for start in starts:
        data = sound[:start] + bytes(40) + sound[start + 40 :]
        found = check(built, "book", saved(data, "a.pdf"))
        failed += bool(found)
        assert found or rendered(data, 1) == rendered(sound, 1)
    assert failed == len(starts) - sound.count(b"/ToUnicode") > 2


@pytest.mark.parametrize("kept", [0, 0.1, 0.5, 0.9])
def test_a_file_that_was_cut_short_gives_a_message(kept):
    built = built_book({"size": 5})
    sound = built.interior_pdf()
    with pytest.raises(SpecError, match=r"a\.pdf: it is damaged"):
        check(built, "book", saved(sound[: int(kept * len(sound))], "a.pdf"))


def test_a_blocked_tunnel():
    built = built_book({"size": 8, "weave": True})
    maze, placement = mazes_in(built.puzzles)[0].maze, built.interior.placements[0]
    a, bridge = (maze.grid.centres[cell] for cell in maze.tunnels[0][::2])
    mouth = [p + (q - p) * 0.3 for p, q in zip(a, bridge, strict=True)]
    assert "a tunnel is blocked" in faults(built, line(placement, maze.grid, a, mouth, 0, 0.7))


def test_the_key_of_another_book():
    built, other = built_book({"size": 8}), built_book({"size": 8}, seed=1)

    def swap(writer):
        writer.remove_page(1)
        writer.add_page(pypdf.PdfReader(io.BytesIO(other.interior_pdf())).pages[1])

    assert faults(built, swap).startswith("a.pdf: page 2: in the answer to maze 1")


def test_volumes_that_share_a_maze():
    one, two = built_book({"size": 5}, {"size": 6}), built_book({"size": 6})
    [fault] = shared_puzzles(
        [("one", one), ("two", two), ("three", built_book({"size": 6}, seed=1))]
    )
    assert str(fault).startswith("two: page 1: maze 1 is also maze 2 on page 2 of one")


@pytest.mark.parametrize("scene", ["meadow", "space"])
@pytest.mark.parametrize("keys", [{}, {"walls": "trail"}, {"grid": "organic", "shape": "🎃"}])
@pytest.mark.long
def test_proof_on_a_coloured_ground(scene, keys):
    built = built_book({"size": 7, "seed": 2, "scene": scene, **keys}, ink="color", bleed=True)
    [puzzle], (sheet, _) = built.puzzles.values(), built.interior.placements
    drawn = puzzle.renderer.drawn
    grid, route, exits = drawn.maze.grid, drawn.route, drawn.maze.exits()
    shut = next((a, b) for a, b in grid.pairs() if not {a, *exits[a]} & {b, *exits[b]})

    def over(cells, color, width):
        return faults(built, line(sheet, grid, *(grid.centres[c] for c in cells), color, width))

    assert faults(built) == ""
    for prop in ((1, 0.8, 0.2), (0.3, 0.7, 0.3), (0.45, 0.45, 0.5)):  # a star, a bush and a rock
        assert "in maze 1 a passage is blocked" in over(route[2:4], prop, 0.5)
    assert "in maze 1 a wall is missing" in over(shut, (1, 0.97, 0.9), 0.4)


def test_art_may_bleed_but_text_may_not():
    built = built_book({"size": 4, "scene": "farm"}, bleed=True)
    assert faults(built) == ""
    assert "page 1: there is text in the margins" in faults(built, writing(1, 12, 4, 300))


def covered(page, box):
    return drawing(page, f"1 g {box.left} {box.bottom} {box.width} {box.height} re f")


def test_a_missing_label_marker_or_page_number():
    built = built_book({"lesson": {"spell": "QUIZ"}, "markers": "bee", "size": 5})
    texts, sheet = dict(lines_of(built.interior.drawings[0].marks)), built.interior.placements[0]
    for text in ("Q", "1", "Maze 1"):
        assert f'page 1: the text "{text}" is missing or wrong' in faults(
            built, covered(1, texts[text])
        )
    for box in sheet.markers:
        assert "page 1: a marker of maze 1 is missing" in faults(built, covered(1, box.inset(2)))


@pytest.mark.parametrize(
    ("meant", "printed", "expected"),
    [
        ({"title": "Maze 3"}, {"title": "Maze 8"}, 'the text "Maze 3"'),
        ({"caption": "See page 3"}, {"caption": "See page 8"}, 'the text "See page 3"'),
        ({"caption": "Go on"}, {"caption": "Go on, 2"}, 'the text "Go on"'),
        (
            {"markers": "bee", "caption": ""},
            {"markers": "cat", "caption": ""},
            "a marker of maze 1",
        ),
    ],
)
def test_a_wrong_text_or_marker(meant, printed, expected):
    built, other = (built_book({"size": 5, **keys}) for keys in (meant, printed))
    fault, *_ = check(built, "book", saved(other.interior_pdf(), "a.pdf"))
    assert f"page 1: {expected} is missing or wrong" in fault.message


def test_text_that_the_spec_no_longer_has():
    built, old = (
        built_book({"size": 5}, title="T", copyright=text) for text in ("©", "Draft\n\n©")
    )
    fault, *_ = check(built, "book", saved(old.interior_pdf(), "a.pdf"))
    assert fault.message.startswith("page 2: it has text that the spec does not")


def test_swapped_answers_in_a_table():
    built = built_book({"lesson": {"spell": ["cat", "dog"]}}, answers={"layout": "table"})
    other = built_book({"lesson": {"spell": ["dog", "cat"]}}, answers={"layout": "table"})

    def swap(writer):
        writer.remove_page(2)
        writer.add_page(pypdf.PdfReader(io.BytesIO(other.interior_pdf())).pages[2])

    assert faults(built, swap).startswith('a.pdf: page 3: the text "cat" is missing or wrong')


def test_text_that_the_build_itself_has_hidden(monkeypatch):
    monkeypatch.setattr("puzzlebook.canvas.pdf._Painter._text", lambda painter, text: None)
    fault, _ = check(built_book({"size": 5}), "book")
    assert 'page 1: the text "Maze 1" is missing' in fault.message


def test_a_checker_can_be_handed_to_a_process_that_shares_no_memory():
    built = built_book({"size": 5})
    damaged = PdfFile("a", built_book({"size": 5}, seed=1).interior_pdf())
    checker = PageChecker(built, damaged, PdfFile("b", built.interior_pdf()))
    assert pickle.loads(pickle.dumps(checker)).checked(1) == checker.checked(1) != (False, [])
