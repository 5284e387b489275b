import re
from math import dist

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from puzzlebook.book.report import make_report
from puzzlebook.canvas.marks import Text, TextLine, walk
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.kinds.dot_to_dot.settling import FINER_PICTURES, SIMPLE_PICTURES
from puzzlebook.kinds.shared.silhouettes import NAMES
from tests.support import built_book, mistakes, page_texts, picture, rendered, reported

SCALE = 4  # pixels to a point


def printed(**keys):
    """The book, its dots on the page, and each label's text with the box round its ink."""
    book = built_book({"puzzle": "dot-to-dot", "title": "", "caption": "", **keys}, answers=False)
    [puzzle] = make_report(book)["puzzles"]
    left, bottom, right, top = puzzle["box"]
    dots = [(left + x * (right - left), bottom + y * (top - bottom)) for x, y in puzzle["dots"]]
    [page] = book.interior.drawings[0].marks
    lines = [mark for mark in page.marks if isinstance(mark, TextLine)][: len(dots)]
    return book, dots, [(line.marks[0].text, line.ink.moved(*page.at)) for line in lines]


def without_text(book):
    [drawing] = book.interior.drawings
    [page] = drawing.marks
    marks = tuple(mark for mark, _ in walk(page.marks) if not isinstance(mark, Text))
    bare = type(drawing)(drawing.width, drawing.height, (type(page)(marks, page.at),))
    return rendered(to_pdf([bare], PdfOptions()), 1, SCALE).convert("L")


def assert_is_clear(**keys):
    """No label touches a dot, a line or another label, or is nearer to another dot."""
    book, dots, labels = printed(**keys)
    image, height = without_text(book), book.interior.drawings[0].height
    ring = [(SCALE * x, SCALE * (height - y)) for x, y in (*dots, dots[0])]
    ImageDraw.Draw(image).line(ring, 0, SCALE)
    for index, (text, box) in enumerate(labels):
        edges = box.left, height - box.top, box.right, height - box.bottom
        assert image.crop([round(SCALE * edge) for edge in edges]).getextrema()[0] == 255, text
        assert min(dots, key=lambda dot: dist(dot, box.centre)) == dots[index], text
        assert not any(box.inset(-1).overlaps(other) for _, other in labels[:index]), text
    return [text for text, _ in labels]


@pytest.mark.parametrize(
    ("shape", "level"),
    [("🐟", 1), ("🦖", 3), ("castle", 5), ("umbrella", 2), ({"text": "Mia"}, 3)],
    ids=str,
)
def test_labels_are_clear_and_in_order(shape, level):
    texts = assert_is_clear(shape=shape, difficulty=level)
    assert texts == [str(number + 1) for number in range(len(texts))]


@pytest.mark.long
@pytest.mark.parametrize("shape", dict.fromkeys([*NAMES, *SIMPLE_PICTURES, *FINER_PICTURES]))
def test_every_named_shape(shape):
    assert len(assert_is_clear(shape=shape, difficulty=1 + len(shape) % 5)) >= 15


def test_dots_stand_on_the_corners():
    _, dots, _ = printed(shape="star", dots=10)
    centre = [sum(each) / 10 for each in zip(*dots, strict=True)]
    radii = [dist(dot, centre) for dot in dots]
    tips, notches = sorted((radii[::2], radii[1::2]), reverse=True)
    assert min(tips) > 1.85 * max(notches)


@pytest.mark.parametrize(
    ("keys", "first", "last"),
    [
        ({"labels": "letters"}, "A", "Z"),
        ({"labels": "letters", "language": "uk", "dots": 33}, "А", "Я"),
        ({"labels": 5, "dots": 20}, "5", "100"),
    ],
)
def test_other_labels(keys, first, last):
    texts = assert_is_clear(shape="heart", **keys)
    assert (texts[0], texts[-1]) == (first, last)
    book = built_book({"puzzle": "dot-to-dot", "shape": "heart", **keys})
    assert f"from {first} to {last}" in page_texts(book.interior_pdf())[0]


@pytest.mark.parametrize("outline", [0, 18])
def test_the_details_of_a_picture_are_drawn_and_its_outline_is_not(outline):
    with Image.open(picture("face.png", (10, 10, 390, 390), ink="crimson")) as face:
        ImageDraw.Draw(face).ellipse((170, 170, 230, 230), "black")
        ImageDraw.Draw(face).ellipse((10, 10, 390, 390), outline="black", width=outline)
        face.save("face.png")
    book, dots, _ = printed(shape="face.png", dots=12)
    [puzzle], image = make_report(book)["puzzles"], without_text(book)
    height = pypdfium2.PdfDocument(book.interior_pdf())[0].get_height()

    def darkest_near(a, b):
        x, y = SCALE * (a[0] + b[0]) / 2, SCALE * (height - (a[1] + b[1]) / 2)
        return image.crop((x - 50, y - 50, x + 50, y + 50)).getextrema()[0]

    assert darkest_near(puzzle["box"][:2], puzzle["box"][2:]) == 0
    assert darkest_near(dots[0], dots[1]) == 255
    assert len(dots) == 12


def test_no_picture_comes_twice():
    puzzles = reported({"puzzle": "dot-to-dot", "difficulty": "beginner", "count": 4})
    assert len({puzzle["spec"]["shape"] for puzzle in puzzles}) == 4


def test_too_many_dots_name_a_number_that_does():
    entry = {"puzzle": "dot-to-dot", "shape": "heart", "dots": 200}
    [message] = mistakes({"pages": [entry]})
    dots = re.search(r"too small to read; the nearest size that fits is (\d+)", message)[1]
    assert len(reported(entry | {"dots": dots})[0]["dots"]) == int(dots)


def test_there_are_only_so_many_letters():
    entry = {"puzzle": "dot-to-dot", "labels": "letters", "dots": 27}
    assert "there are only 26 letters" in mistakes({"pages": [entry]})[0]


def test_a_pale_figure_is_dotted_and_not_only_its_eye():
    image = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(image).ellipse((20, 70, 380, 230), fill="#ffe066")
    ImageDraw.Draw(image).ellipse((90, 130, 120, 160), fill="black")
    image.save("chick.png")
    [puzzle] = reported({"puzzle": "dot-to-dot", "shape": "chick.png"})
    left, bottom, right, top = puzzle["box"]
    assert right - left > 1.7 * (top - bottom)


def test_a_word_is_not_the_figure_of_its_name():
    [puzzle] = reported({"puzzle": "dot-to-dot", "shape": {"text": "star"}})
    left, bottom, right, top = puzzle["box"]
    assert right - left > 1.5 * (top - bottom)


def test_levels_differ_in_large_print():
    puzzles = reported(
        {"puzzle": "dot-to-dot", "shape": "fish", "difficulty": "1..5", "count": 5},
        text_size="20pt",
    )
    counts = [len(puzzle["dots"]) for puzzle in puzzles]
    assert counts == sorted(set(counts))


@pytest.mark.parametrize("word", ["MAR", "SEA", "LOVE"])
def test_the_dots_go_round_all_of_a_word(word):
    [puzzle] = reported({"puzzle": "dot-to-dot", "shape": {"text": word}})
    across = [x for x, _ in puzzle["dots"]]
    assert max(across) - min(across) > 0.85
