"""What people type, read as they meant it."""

import pytest

from puzzlebook.book.loading import load
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.pupils import Pupil
from tests.support import mistakes, picture, saved

CLEAN = "title: Łódź\npages:\n  - size: 5\n    caption: >\n      two\n      lines\n"


def book_of(text):
    return load(saved(text), ParseContext())


def meaning(keys):
    """Its values, without the places that they came from."""
    if isinstance(keys, tuple):
        return tuple(map(meaning, keys))
    fields = getattr(type(keys), "model_fields", None)
    return {name: meaning(getattr(keys, name)) for name in fields} if fields else keys


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        f"---\n{CLEAN}...\n",
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace("ó", "o\u0301"),
        CLEAN.replace("Ł", "\u200bŁ"),
    ],
)
def test_a_file_as_it_is_really_saved(data):
    assert meaning(book_of(data)) == meaning(book_of(CLEAN))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Algorithm: Prim", "algorithm: prim"),
        ("algorithm: Recursive Backtracker", "algorithm: backtracker"),
        ("algorithm: Wilson's", "algorithm: wilson"),
        ("algorithm: Hunt and Kill", "algorithm: hunt-and-kill"),
        ("per-page: 4", "per_page: 4"),
        ("Per Page: 4", "per_page: 4"),
        ("walls: {colour: Dark Red}", "walls: {color: '#8b0000'}"),
        ("walls: pipes", "walls: {style: pipes}"),
        ("finish: Centre", "finish: center"),
        ("start: Top Left", "start: top-left"),
        ("size: 10 X 12", "size: 10x12"),
        ("size: 10×12", "size: 10x12"),
        ("size: [10, 12]", "size: 10x12"),
        ("size: 12", "size: 12x12"),
        ("difficulty: Easy to Hard", "difficulty: 2..4"),
        ("difficulty: '2,4'", "difficulty: 2.4"),
        ("seed: 010", "seed: 10"),
        ("seed: '10'", "seed: 10"),
        ("loops: 20%", "loops: 20"),
        ("weave: Yes", "weave: true"),
        ("shape: ❤️", "shape: ❤"),
        ("lesson: {spell: [AB, CD]}", "lesson: [{spell: AB}, {spell: CD}]"),
        ("size: , grid: ", "grid: square"),
    ],
)
def test_an_entry_as_it_is_really_typed(typed, plain):
    one, other = (meaning(book_of(f"pages: [{{{text} }}]")) for text in (typed, plain))
    assert one == other


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("paper: A4", "paper: a4"),
        ("paper: 8.5 x 11 in", "paper: letter"),
        ("paper: Letter Landscape", "paper: 11x8.5in"),
        ("margin: 1,5 cm", "margin: 1.5cm"),
        ("margin: 36pt", "margin: 0.5in"),
        ("language: German", "language: de"),
        ("language: pt_BR", "language: pt"),
        ("stock: Premium Colour", "stock: premium-color"),
        ("answers:", "answers: true"),
    ],
)
def test_the_book_as_it_is_really_typed(typed, plain):
    assert meaning(book_of(f"{typed}\npages: [{{}}]")) == meaning(
        book_of(f"{plain}\npages: [{{}}]")
    )


@pytest.mark.parametrize("text", ["No", "1.10", "10:30", "2026-01-01", "0x10", "Q&A <Easy>"])
def test_text_stays_text(text):
    assert book_of(f"title: {text}\npages: [{{}}]").title == text


@pytest.mark.parametrize("seed", ["0", "-3", "autumn", "9" * 5000])
def test_seeds(seed):
    assert book_of(f"pages:\n- seed: {seed}").pages[0].seed == seed


def test_anchors_and_merges():
    book = book_of("pages:\n- &a {size: 5, grid: hex}\n- {<<: *a, Size: 7}\n- *a")
    assert [(e.size.first.rows, e.grid) for e in book.pages] == [
        (5, ("hex",)),
        (7, ("hex",)),
        (5, ("hex",)),
    ]


def test_defaults_merge_key_by_key():
    [entry] = book_of("defaults: {walls: pipes, loops: 5}\npages: [{walls: {width: 2pt}}]").entries
    assert (entry.walls.style, entry.walls.width, entry.loops) == ("pipes", 2, 5)


def test_an_edition_overrides_and_finds_each_file_beside_its_own_spec():
    saved("title: A\nseed: 3\ncover: {blurb: B}\npages: [{image: art\\a.png}]", "base/first.yaml")
    saved("", "base/art/a.png")
    picture("base/art/a.png")
    book = book_of("extends: base/first.yaml\nTitle: Z\ncover: {spine: 1in}")
    assert (book.title, book.seed, book.cover.blurb, book.cover.spine) == ("Z", "3", "B", 72)
    assert book.pages[0].image.width == 400


def test_an_edition_overrides_key_by_key_at_any_depth():
    base = "defaults: {walls: {style: pipes}, lesson: {spell: CAT}}\nchanges: {1: {seed: again}}"
    saved(f"{base}\npages: [{{}}]", "base.yaml")
    edition = "defaults: {walls: {width: 2pt}, lesson: {count_by: 2}}\nchanges: {01: {title: Uno}}"
    book = book_of(f"extends: base.yaml\n{edition}")
    [entry], change = book.entries, book.changes[1]
    assert (change.seed, change.title) == ("again", ("Uno",))
    assert (entry.walls.style, entry.walls.width, entry.lesson[0].spell) == ("pipes", 2, None)


ADA, BEN = Pupil("Ada Lee"), Pupil("Bén Ng")


@pytest.mark.parametrize(
    "data",
    [
        "Ada Lee\nBén Ng",
        '\n Ada  Lee \r\n\r\n"Bén Ng"\r\n',
        "Ada Lee,,\nBén Ng,,\n",
        "name\nAda Lee\nBén Ng\n".encode("utf-8-sig"),
        "No.\tName\n1\tAda Lee\n2\tBén Ng\n".encode("utf-16"),
        "Class 3b, autumn;;\n;;\nName;Age;Difficulty\nAda Lee;7;\n;;\nBén Ng;8;\n",
        "Last Name,First Name\nLee,Ada\nNg,Bén\n",
        "Students\n\nName\nAda Lee\nBén Ng",
        "Name;Vorname\nLee;Ada\nNg;Bén",
        "Name,First name\nAda Lee,Ada\nBén Ng,Bén",
        "Nombre\nAda Lee\nBén Ng",
        "Legal Surname,Preferred Forename\nLee,Ada\nNg,Bén",
        "Name,Role,Set\nAda Lee,Student,First\nName,Role,Set\nBén Ng,Pupil,came last\n",
        "Name,Parent first name,Teacher surname\nAda Lee,Mary,Jones\nBén Ng,Jo,Jones",
        "Student,Name\n1001,Ada Lee\n1002,Bén Ng",
        "Students\nNo.,Student's name\n1,Ada Lee\n2,Bén Ng",
        'First,Last,Note\nAda,Lee,\nBén,Ng,"two\nlines"',
        "Legal Forename,Preferred Forename,Surname\nAdelaide,Ada,Lee\nBénoit,Bén,Ng",
        "sep=;\nFirst name;Surname\nAda;Lee\nBén;Ng\n",
    ],
)
def test_a_class_list_as_it_is_really_saved(data):
    saved(data, "class.csv")
    assert book_of("pupils: class.csv\npages: [{}]").pupils == (ADA, BEN)


@pytest.mark.parametrize(
    ("data", "names", "warnings"),
    [
        ("Ada\nLast\nChild", ["Ada", "Last", "Child"], 0),
        ("name\nLee, Sam\nLee, Ann", ["Lee, Sam", "Lee, Ann"], 0),
        ("name\nAda\nAbsent: 1", ["Ada", "Absent: 1"], 1),
        ("Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg", ["Jan van der Berg"], 0),
        ("Primer apellido;Segundo apellido;Nombre\nGil;Paz;Ana", ["Ana Gil Paz"], 0),
        ("3B\nAda\nBen", ["3B", "Ada", "Ben"], 1),
    ],
)
def test_a_class_list_loses_no_name(data, names, warnings):
    saved(data, "class.csv")
    context = ParseContext()
    book = load(saved("pupils: class.csv\npages: [{}]"), context)
    assert ([pupil.name for pupil in book.pupils], len(context.warnings)) == (names, warnings)


def test_reading_a_class_list_stops_past_the_limit():
    saved("name\n" + "Ada\n" * 20_000 + "山田", "class.csv")
    messages = "\n".join(mistakes("pupils: class.csv\npages: [{}]"))
    assert "class.csv:10001:1: this list is over the limit of 5,000 items" in messages
    assert "山田" not in messages


def test_a_class_list_with_levels_commas_and_twins():
    saved('name,difficulty\n"Lee, Ada",Hard\nSam,\nSam,"2,5"\n', "class.csv")
    pupils = book_of("pupils: class.csv\npages: [{}]").pupils
    assert pupils == (Pupil("Lee, Ada", 400), Pupil("Sam"), Pupil("Sam", 250))


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            "name,difficulty\nAda,easy\nBen,meduim",
            'class.csv:3:1: difficulty cannot be "meduim"; did',
        ),
        (
            "Ada Lee,Cy Wu\nBen Ng,Di Fox",
            "class.csv:1:1: this list has columns, but none is headed",
        ),
        ("name,difficulty\nAda,easy,Lee", "class.csv:2:1: this row has more columns"),
        ("Ada, Ben, Cy", "class.csv:1:1: the whole list is on one line"),
        ('name\nAda\n"Ben\nCy\n', "class.csv:3:1: a quote opens here and is never closed"),
        ('name\n"A\u2028B\u2028C"\n"Ben\nCy\n', "class.csv:3:1: a quote opens here"),
        ("difficulty\neasy", "none is headed"),
        ("name\n", "there are no names in it"),
        ("name\nBén".encode("cp1252"), "class.csv:2:2: this is not plain UTF-8 text"),
    ],
)
def test_a_class_lists_mistakes(data, expected):
    saved(data, "class.csv")
    [message] = mistakes("pupils: class.csv\npages: [{}]")
    assert expected in message
