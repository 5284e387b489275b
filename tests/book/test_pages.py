import io
import re

import pypdf
import pytest

from puzzlebook.book.building import build_book
from puzzlebook.book.checking import check
from puzzlebook.book.pages.puzzle_pages import stars_of
from puzzlebook.book.report import make_report
from puzzlebook.canvas.marks import Fill, walk
from puzzlebook.press.pdf_file import PdfFile
from puzzlebook.spec.nodes import ParseContext
from tests.support import ROOT, built_book, mistakes, page_texts

TINY = {"size": 4}
MATTER = {
    "title": "The Title",
    "copyright": "© Us",
    "dedication": "For you",
    "belongs_to": True,
    "contents": True,
    "instructions": True,
    "certificate": True,
}


def texts(*entries, **book):
    return page_texts(built_book(*entries, **book).interior_pdf())


def first_lines(pages):
    return [(page.splitlines() or [""])[0] for page in pages]


def test_the_order_of_a_whole_book_and_its_contents():
    entries = [
        {"chapter": "One"},
        TINY,
        {"title": "Note", "text": "Hello"},
        {"blank": 1},
        {"chapter": "Two"},
        TINY,
    ]
    pages = texts(*entries, **MATTER)
    assert first_lines(pages) == [
        *("The Title", "© Us", "For you", "This book belongs to", "Contents", "How to play"),
        *("One", "Maze 1", "Note", "", "Two", "Maze 2", "Answers", "", "Certificate"),
    ]
    assert pages[4].splitlines()[1:-1] == [
        "One 7",
        "Note 9",
        "Two 11",
        "Answers 13",
        "Certificate 15",
    ]
    assert re.findall(r"Maze (\d) · page (\d+)", pages[12]) == [("1", "8"), ("2", "12")]
    assert pages[7].endswith("8")


def test_a_long_contents_lists_every_puzzle_at_its_true_page():
    built = built_book(TINY | {"count": 70, "per_page": 9}, contents=True, answers=False)
    listed = re.findall(r"Maze (\d+) (\d+)", " ".join(page_texts(built.interior_pdf())[:2]))
    assert listed == [(str(p["number"]), str(p["page"])) for p in make_report(built)["puzzles"]]


def test_long_text_flows_on_and_loses_nothing():
    words = [f"word{n}" for n in range(900)]
    pages = texts({"text": " ".join(words)})
    assert len(pages) > 1
    assert re.findall(r"word\d+", " ".join(pages)) == words


@pytest.mark.parametrize(
    "text", ["Q&A <Easy>", "100% (fun) \\o/", "Łódź", "Лавиринт", "Λαβύρινθος", "Việt ☀"]
)
def test_text_prints_as_typed(text):
    assert texts(TINY | {"title": text})[0].startswith(text)


def test_an_emoji_in_text_is_drawn():
    plain, pictured = (built_book(TINY | {"title": t}).interior.drawings[0] for t in ("A", "A 🐭"))
    assert len(list(walk(pictured.marks))) == len(list(walk(plain.marks))) + 1


@pytest.mark.parametrize("paper", ["letter", "a5", "a4 landscape", "8.5x8.5in"])
@pytest.mark.parametrize("text", ["A long title " * 15 + "ends.", "W" * 200])
def test_200_characters_stay_inside_the_margins(paper, text):
    entries = [{"chapter": text}, TINY | {"title": text, "caption": text}]
    built = built_book(*entries, **MATTER | {"title": text}, subtitle=text, paper=paper, cover=True)
    assert check(built, "book") == []
    assert text.replace(" ", "") in re.sub(r"\s", "", page_texts(built.interior_pdf())[0])


def test_text_that_cannot_fit_is_refused_at_its_line():
    assert mistakes(f"pages:\n- caption: {'word ' * 3000}")[0].startswith("book.yaml:2:12: ")


@pytest.mark.parametrize("paper", ["letter", "a4 landscape", "6x9in"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6, 9])
def test_puzzles_share_a_page_without_overlap(paper, per_page):
    built = built_book(
        {"count": per_page, "per_page": per_page, "difficulty": 1, "markers": "themes"}, paper=paper
    )
    boxes = [placement.slot.box for placement in built.interior.placements if placement.page == 1]
    assert len(boxes) == per_page
    assert not any(a.overlaps(b) for a in boxes for b in boxes if a is not b)
    assert check(built, "book") == []


def test_a_maze_fills_its_page():
    left, bottom, right, top = make_report(built_book({}))["puzzles"][0]["box"]
    assert right - left > 0.85 * (612 - 2 * 43.2)
    assert top - bottom > 0.78 * (792 - 2 * 43.2)


def test_a_fine_maze_gets_a_larger_slot_in_the_key():
    report = make_report(
        built_book(TINY | {"count": 2}, {"size": "60x70"}, TINY, answers={"per_page": 12})
    )
    assert [puzzle["answer_page"] for puzzle in report["puzzles"]] == [5, 5, 6, 7]


def test_large_print():
    built = built_book({"count": 2, "markers": "arrows"}, text_size="18pt", **MATTER)
    document = PdfFile("book", built.interior_pdf())
    assert (
        min(i.type_size for page in document.pages for i in document.objects(page) if i.type_size)
        > 17.99
    )


def test_stars_show_the_level_but_never_on_class_sheets():
    def stars(**book):
        page = built_book({"difficulty": 2.4, "markers": "gaps"}, **book).interior.drawings[0]
        return sum(isinstance(mark, Fill) for mark, _ in walk(page.marks))

    assert (stars(), stars(stars=False), stars(pupils=["Ada"])) == (2, 0, 0)


def test_a_home_pdf_has_its_title_author_and_bookmarks():
    pdf = built_book({"chapter": "One"}, TINY, title="Łódź", author="Us").interior_pdf()
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert (reader.metadata.title, reader.metadata.author) == ("Łódź", "Us")
    chapter, [maze], answers = reader.outline
    assert (chapter.title, maze.title, answers.title) == ("One", "Maze 1", "Answers")
    assert reader.get_destination_page_number(maze) == 3
    assert not re.search(rb"Helvetica|/Image\b", pdf)


def test_single_sides_keep_puzzles_on_the_right():
    pages = texts({"chapter": "One"}, TINY | {"count": 2}, sides="single")
    assert first_lines(pages) == ["One", "", "Maze 1", "", "Maze 2", "", "Answers"]


def test_a_class_set():
    pages = texts(TINY, title="Fun", pupils=["Ada", "Ben", "Cy"])
    assert len(pages) == 5
    assert all(word in pages[1] for word in ("Name", "Ben", "Date", "Fun", "Maze 1"))
    assert pages[3] == ""  # so that the key has a sheet of its own
    assert re.findall(r"(\w+) · Maze 1 · page (\d)", pages[4]) == [
        ("Ada", "1"),
        ("Ben", "2"),
        ("Cy", "3"),
    ]


@pytest.mark.parametrize(("paper", "sheet"), [("letter", (792, 612)), ("a5", (839.06, 595.28))])
def test_a_booklets_order(paper, sheet):
    spec = {"paper": paper, "answers": False, "pages": [TINY | {"count": 6}]}
    pdf = build_book(spec, ParseContext(), booklet=True).interior_pdf()
    assert [re.findall(r"Maze (\d)", side) for side in page_texts(pdf)] == [
        ["1"],
        ["2"],
        ["6", "3"],
        ["4", "5"],
    ]
    document = PdfFile("booklet", pdf)
    assert document.sizes[0] == pytest.approx(sheet, abs=0.01)
    assert min(item.box.left for item in document.objects(1)) > sheet[0] / 2
    assert max(item.box.right for item in document.objects(2)) < sheet[0] / 2


def test_the_users_font_is_used():
    font = ROOT / "puzzlebook/text/fonts/DejaVuSans.ttf"
    pdf = built_book(TINY, font=font).interior_pdf()
    assert (b"DejaVuSans" in pdf, b"Andika" in pdf) == (True, False)


@pytest.mark.parametrize(
    ("count", "answers", "share"),
    [(1, True, 1), (2, True, 0.5), (3, True, 0.25), (1, {"per_page": 4}, 0.25)],
)
def test_a_short_key_fills_its_page(count, answers, share):
    built = built_book({"size": 5, "count": count}, answers=answers)
    slot, body = built.interior.placements[-1].slot.box, built.layout.body
    assert slot.width * slot.height / (body.width * body.height) == pytest.approx(share, rel=0.25)


@pytest.mark.parametrize(
    ("difficulty", "stars", "shown"),
    [("1..2", "book", [1, 2, 3, 4, 5]), ("1..2", True, [1, 1, 1, 2, 2]), (2, "Book", [2] * 5)],
)
def test_stars_spread_over_the_books_own_range(difficulty, stars, shown):
    book = built_book({"difficulty": difficulty, "count": 5}, {"size": 4}, stars=stars)
    assert [stars_of(plan, book.layout) for plan in book.puzzles] == [*shown, 0]
