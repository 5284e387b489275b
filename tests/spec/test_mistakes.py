"""Each mistake gets its place, its cause and its fix."""

import struct
import zlib

import pytest

from puzzlebook.art.themes import THEMES
from puzzlebook.book.loading import load
from puzzlebook.spec.languages import LANGUAGE_NAMES
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.text.words import LANGUAGES, built_in
from tests.support import built_book, mistakes, page_texts, saved

PAGES = "\npages: [{}]"


def test_all_mistakes_are_listed_in_one_run():
    spec = "titel: A\npages:\n  - algoritm: prim\n    difficulty: meduim\n  - strategy: newest\n"
    assert mistakes(spec + "    size: 5\n  - {grid: hex, weave: true}\nseed: 1\nseed: 2") == [
        'book.yaml:1:1: unknown key "titel"; did you mean "title"?',
        'book.yaml:3:5: unknown key "algoritm"; did you mean "algorithm"?',
        'book.yaml:4:17: difficulty cannot be "meduim"; did you mean "medium"?',
        "book.yaml:5:15: strategy works only with algorithm: growing-tree, not wilson",
        "book.yaml:7:24: weave needs grid: square, not hex",
        'book.yaml:9:1: "seed" is given twice, on lines 8 and 9; keep one',
    ]


@pytest.mark.parametrize(
    ("spec", "place", "words"),
    [
        ("", "1:1", "the smallest is"),
        ("title: A", "1:1", '"pages" is missing'),
        ("pages: []", "1:8", "empty"),
        ("pages:\n\t- size: 5", "2:1", '"- size: 5"; indent with spaces'),
        (
            "title: Mazes: Volume 1" + PAGES,
            "1:13",
            '"title: Mazes: Volume 1"; put text that holds ":"',
        ),
        ('title: "Mazes' + PAGES, "1:8", "close each quote"),
        ("title: *Mazes" + PAGES, "1:8", "quote"),
        ("title: [A]" + PAGES, "1:8", "put it in quotes"),
        ("pages: [{}]\n---\npages: [{}]", "3:1", "a second spec"),
        ("pages:\n- per_page: 2\n  Per Page: 4", "3:3", "lines 2 and 3"),
        ("size: 5" + PAGES, "1:1", "in an entry of pages"),
        ("defaults: {count: 5}" + PAGES, "1:12", "in an entry of pages"),
        ("title: é".encode("cp1252") + PAGES.encode(), "1:8", "save the file as UTF-8"),
        ("version: 3\nnovelty: 1" + PAGES, "1:10", "upgrade"),
        ("pages: [{size: 0x10}]", "1:16", "each at least 2"),
        ("pages: [{count: 0}]", "1:17", "from 1 to"),
        ("pages: [{per_page: 3}]", "1:20", "1, 2, 4, 6 or 9"),
        ("pages: [{difficulty: 6}]", "1:22", "from 1 to 5"),
        ("margin: nan" + PAGES, "1:9", "give a length"),
        ("margin: 4in" + PAGES, "1:9", "smaller margin"),
        ("pages: [{walls: {color: white}}]", "1:25", "too pale"),
        ("pages: [{algorithm: growing-tree, strategy: {newest: 0}}]", "1:45", "above 0"),
        ("pages: [{algorithm: eller, shape: heart}]", "1:21", "here use winding"),
        ("pages: [{grid: circle, size: 8x10}]", "1:30", "rings"),
        ("pages: [{start: center, finish: centre}]", "1:33", "cannot both"),
        ("pages: [{markers: none, show_solution: true}]", "1:40", "markers: gaps"),
        ("pages: [{loops: 5, lesson: {count_by: 2}}]", "1:17", "loops to 0"),
        ("pages: [{lesson: {count_by: 2, spell: AB}}]", "1:18", "just one of"),
        ("pages: [{lesson: {quiz: [{ask: a, answer: 1, wrong: 1}]}}]", "1:53", "right answer"),
        ("changes: {2: {seed: x}}" + PAGES, "1:14", "the last is 1"),
        ("extends: book.yaml", "1:10", "extend each other"),
        ("title: 迷路" + PAGES, "1:8", 'no font has "迷路"; name a .ttf or .otf file'),
        ("title: किताब" + PAGES, "1:8", "fonts: {fallback"),
        ("title: A 👨‍👩‍👧" + PAGES, "1:8", "joined emoji"),
        ("pages: [{markers: {start: 👍🏽}}]", "1:27", "joined emoji"),
        ('title: "\\e[31m"' + PAGES, "1:8", '"\\x1b"'),
        ("pages: [{image: gone.png}]", "1:17", '"gone.png"; there is no such file'),
        ("pages: [{image: book.yaml}]", "1:17", "not a whole PNG, JPEG or WebP"),
        ("font: book.yaml" + PAGES, "1:7", "not a .ttf or .otf font"),
        ("language: no" + PAGES, "1:11", 'for "no"'),
        ("printer: kdp\npaper: a3" + PAGES, "2:8", "KDP does not print"),
        ("printer: kdp\npaper: a4\nstock: standard-color" + PAGES, "3:8", "premium-color"),
        ("printer: lulu\nmargin: 0.3in" + PAGES, "2:9", "at least 0.5in"),
        ("printer: kdp\npages: [{walls: {width: 0.5pt}}]", "2:25", "0.75pt"),
        ("printer: ingramspark\ncover: true" + PAGES, "2:8", "spine"),
        ("cover: {isbn: 978-0-306-40615-8}" + PAGES, "1:15", "check digit would be 7"),
        ("pupils: [Ada]\ncover: true" + PAGES, "2:8", "a worksheet has no cover"),
    ],
)
def test_a_mistake(spec, place, words):
    [message] = mistakes(spec)
    assert message.startswith(f"book.yaml:{place}: ")
    assert words in message


@pytest.mark.parametrize("keys", [{"size": 300}, {"size": 40, "walls": {"width": "9pt"}}])
def test_too_fine_a_maze_is_refused_with_the_largest_that_fits(keys):
    [message] = mistakes({"pages": [keys]})
    side = int(message.split("fits is ")[1].split("x")[0])
    assert built_book(keys | {"size": side, "algorithm": "binary-tree"})
    assert mistakes({"pages": [keys | {"size": side + 1}]})


def warnings_on_reading(text):
    context = ParseContext()
    load(saved(text), context)
    return [warning.message for warning in context.warnings]


@pytest.mark.parametrize(
    ("line", "swallowed"),
    [
        ("title: Maze Book #2", "#2"),
        ("answers:\n  color: #ff0000", "#ff0000"),
        ("title: A # note", None),
        ('title: "A #2"', None),
    ],
)
def test_a_hash_that_touches_text_draws_a_warning(line, swallowed):
    expected = [f'"{swallowed}" was read as a comment; to keep it, quote the value']
    assert warnings_on_reading(line + PAGES) == expected * bool(swallowed)


@pytest.mark.parametrize(
    ("wrong", "split"),
    [
        ("[10,000]", ["10,000"]),
        ("[1,5, 2,5]", ["1,5", "2,5"]),
        ("[54,63]", []),
        ("[54, 63]", []),
        ('["1,5", "10,000"]', []),
    ],
)
def test_a_number_split_at_its_comma_draws_a_warning(wrong, split):
    expected = [f'"{number}" was read as two values; if it is one, quote it' for number in split]
    assert (
        warnings_on_reading(f"pages: [{{lesson: {{quiz: {{ask: Q, answer: 7, wrong: {wrong}}}}}}}]")
        == expected
    )


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("title: !Hola amigos", ["!Hola"]),
        ("title: &more fun", ["&more"]),
        ("title: &t Fun\nsubtitle: *t", []),
        ("title: !!str 10", []),
    ],
)
def test_a_word_taken_for_a_tag_or_an_anchor_draws_a_warning(line, lost):
    expected = [f'"{word}" was not read as text; to keep it, quote the value' for word in lost]
    assert warnings_on_reading(f"{line}\npages: [{{}}]") == expected


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ("pages: [{algorithm: eller, grid: hex}]\nchanges: {1: {grid: square}}", "1:21: eller"),
        ("pages: [{size: 5000}]\nchanges: {1: {size: 5}}", "1:16: this maze is over the limit"),
        ("pages: [{}]\nchanges: {1: {seed: a}, 01: {seed: b}}", '2:25: "01" is given twice'),
    ],
)
def test_a_change_hides_no_mistake(spec, expected):
    [message] = mistakes(spec)
    assert expected in message


@pytest.mark.parametrize(
    ("spec", "place", "hint"),
    [
        ("seed:\xa05\n# a note\n\npages: [{}]", "1:6", "retype its spaces"),
        ("seed:5\npages: [{}]", "1:5", "put a space after"),
        ("pages:\n  - size:5\n    grid: hex", "2:9", "put a space after"),
    ],
)
def test_a_missing_space_is_blamed_on_its_own_line(spec, place, hint):
    [message] = mistakes(spec)
    assert message.startswith(f"book.yaml:{place}: ")
    assert hint in message


def laughs():
    lines = [f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]" for n in range(9)]
    return "\n".join(["a0: &a0 x", *lines])


@pytest.mark.parametrize(
    ("spec", "limit"),
    [
        ("#" * 1_000_001, "1 MB"),
        ("pages: " + "[" * 100_000, "20 levels"),
        (laughs(), "200,000 values"),
        (f"title: &t {'a' * 300_000}\npages: [{'{title: *t},' * 4000}]", "200,000 values"),
        ("pages: [" + f"[{'1,' * 4000}]," * 51 + "]", "200,000 values"),
        ("pages: [" + "1," * 200_001 + "]", "5,000 items"),
        ("pages: [{count: 5001}]", "5,000"),
        ("pages: [{count: 5000}, {}]", "5,000 puzzles"),
        ("pages: [" + "{}," * 5001 + "]", "5,000"),
        ("pupils: [A, B]\npages: [{count: 2501}]", "5,000 puzzles"),
        ("pages: [" + "{blank: 100}," * 201 + "]", "20,000 pages"),
        ("pages: [{size: 501x500}]", "250,000 cells"),
        ("pages: [{size: 999999999, grid: circle, count: 5000}]", "250,000 cells"),
        ("pages: [{size: 100, count: 1001}]", "10 million cells"),
    ],
    ids=lambda value: value[:24],
)
def test_a_limit_is_named(spec, limit):
    [message] = mistakes(spec)
    assert "limit" in message
    assert limit in message


@pytest.mark.parametrize("side", [7100, 60_000])
def test_a_huge_image_is_refused_from_its_header(side):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    saved(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT"), "huge.png")
    assert "50 megapixels" in mistakes("pages: [{image: huge.png}]")[0]


def test_python_data_is_located_by_its_keys_and_held_to_the_limits():
    assert mistakes({"pages": [{}, {"count": 0}]})[0].startswith("spec.pages[1].count: ")
    endless = {}
    endless["pages"] = endless
    assert "20 levels" in mistakes(endless)[0]


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_a_language_is_whole_and_printable(language):
    words = built_in(language)
    assert set(LANGUAGES) == set(LANGUAGE_NAMES)
    assert words.keys() == built_in("en").keys() > THEMES.keys()
    assert "{step}" in words["count_by"]
    built = built_book({"markers": "mouse", "size": 4}, language=language, words=words)
    assert words["mouse"] in page_texts(built.interior_pdf())[0]


def test_an_unknown_language_works_with_all_its_words_and_prints_no_english():
    words = {name: "ø" for name in built_in("en") if name not in THEMES}
    built = built_book({"markers": ["mouse", "arrows"]}, language="no", words=words)
    assert {c for c in "".join(page_texts(built.interior_pdf())) if c.isalpha()} == {"ø"}
