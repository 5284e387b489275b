"""Each kind of page and cover, against its picture in golden/.

After a deliberate change of looks, remake the pictures, and look at them before committing:

    PUZZLEBOOK_REMAKE_GOLDEN=1 pytest tests/book/test_golden_pages.py

Only the pictures that no longer match are written.
"""

import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import puzzlebook
from tests.support import LESSONS, picture, rendered

GOLDEN = Path(__file__).parent / "golden"
REMAKE = "PUZZLEBOOK_REMAKE_GOLDEN"

# A page is rendered large and then reduced, which evens out the renderer's anti-aliasing.
SCALE = 4  # pixels to a point, as rendered
REDUCTION = 8  # rendered pixels to one of the picture's, each way
TOLERANCE = 40  # of 255, in any channel of any pixel; an edge one rendered pixel off makes 32


@dataclass(frozen=True)
class Sample:
    """A page of a book, or its cover if the spec has one."""

    spec: dict
    page: int = 1
    booklet: bool = False


def book(*entries, **keys):
    return {"paper": "a5", "seed": 1, "pages": list(entries), **keys}


def puzzle(**keys):
    return Sample(book({"size": 6, **keys}))


THEMED = {"count": 6, "difficulty": 2, "size": 6, "markers": "themes"}
TITLES = {"title": "Amazing Mazes", "subtitle": "Puzzles for rainy days", "author": "Ann Author"}
CHAPTER = {"chapter": "Warm-up", "text": "Wide paths and short trips."}
TEXT = {"title": "For parents", "text": "Let the child lead the way. " * 6 + "\n\nUse a pencil."}
QUIZ = [{"ask": f"{n} × 7", "answer": 7 * n, "wrong": [7 * n + 1]} for n in (3, 6, 9)]
ART = "art.png"
COVER = {"blurb": "Help the mouse to the cheese, and the bee to the flower."}
CLAIMS = {"badges": ["Ages 4 to 8"], "volume": 2}
IN_SCENE = {"scene": "farm", "difficulty": 1}
ISBN = "9780306406157"
THICK = [{"blank": 100}, {"blank": 50}]  # enough pages for text on the spine
CLUES = {"planet": "It circles a star", "rocket": "🚀", "comet": "It has a long, bright tail"}
OTHER_KINDS = [{"puzzle": name} for name in ("word-search", "sudoku", "crossword", "dot-to-dot")]
GRIDS = ["square", "hex", "triangle", "circle"]

SAMPLES = {
    "title": Sample(book(THEMED, **TITLES)),
    "copyright": Sample(book(THEMED, **TITLES, copyright="Copyright © Ann Author"), page=2),
    "dedication": Sample(book(THEMED, dedication="For Robin, who never gets lost")),
    "owner": Sample(book(THEMED, belongs_to=True)),
    "contents": Sample(book(CHAPTER, THEMED, TEXT, contents=True)),
    "instructions": Sample(book(THEMED, instructions=True)),
    "chapter": Sample(book(CHAPTER, THEMED)),
    "text": Sample(book(TEXT, THEMED)),
    "image": Sample(book({"image": ART}, THEMED)),
    "doodle": Sample(book(THEMED, printer="ingramspark", paper="6x9in", sides="single"), page=2),
    "lines-arrows": puzzle(difficulty=3),
    "pipes-theme": puzzle(walls="pipes", grid="hex", markers="bee"),
    "sketch-dots": puzzle(walls={"style": "sketch", "color": "blue"}, markers="dots"),
    "weave-gaps": puzzle(weave=True, size=8, markers="gaps"),
    "shape-solved": puzzle(shape="heart", size=12, show_solution=True),
    "word-closed": puzzle(shape={"text": "HI"}, size=14, markers="none"),
    "organic": puzzle(grid="organic", shape="whale", size=8, algorithm="winding"),
    "trail": puzzle(walls="trail", algorithm="winding", finish="center", size=8),
    "reveal": Sample(book({"reveal": "heart"}), page=2),
    "four-to-a-page": Sample(book(THEMED | {"per_page": 4, "grid": GRIDS, "size": 5})),
    "lesson-spell": puzzle(lesson={"spell": "WINDOW"}),
    "lesson-count-by": puzzle(lesson={"count_by": 5}),
    "lesson-collect": puzzle(lesson={"collect": "🍬"}),
    "lesson-quiz": puzzle(lesson={"quiz": QUIZ}),
    "answer-path": Sample(book({"puzzle": "answer-path", "lesson": {"math": "fractions"}})),
    "stones": Sample(book({"puzzle": "answer-path", "lesson": {"follow": "b"}}), page=2),
    "answer-table": Sample(
        book({"lesson": LESSONS}, pupils=["Ada", "ليلى"], answers={"layout": "table"}), page=9
    ),
    "word-search": Sample(
        book({"puzzle": "word-search", "message": "Well done", "shape": "heart"})
    ),
    "sudoku": Sample(book({"puzzle": "sudoku", "symbols": ["🍎", "🐟", "🚗", "🌲"]})),
    "crossword": Sample(book({"puzzle": "crossword", "word_list": CLUES, "difficulty": 1})),
    "dot-to-dot": Sample(book(IN_SCENE | {"puzzle": "dot-to-dot", "shape": "duck"}, ink="color")),
    "mixed-answers": Sample(book({"mix": OTHER_KINDS, "per_page": 4}, paper="a4"), page=2),
    "worksheet": Sample(book(THEMED, layout="worksheet", title="Friday Mazes")),
    "answers": Sample(book({"grid": GRIDS, "size": 5, "per_page": 4}), page=2),
    "certificate": Sample(book(THEMED, answers=False, certificate=True), page=7),
    "booklet": Sample(book(THEMED, paper="a4", **TITLES), page=3, booklet=True),
    "scene-color": Sample(book(IN_SCENE | {"walls": "trail"}, ink="color", bleed=True)),
    "scene-black": Sample(book(IN_SCENE | {"grid": "organic", "shape": "🎃"})),
    "scene-title": Sample(book(IN_SCENE, **TITLES, ink="color")),
    "scene-answers": Sample(book(IN_SCENE, ink="color"), page=2),
    "story": Sample(book({"text": "Once upon a time.", "image": ART, "title": "One"}, THEMED)),
    **{
        f"cover-{style}": Sample(book(IN_SCENE, **TITLES, cover=COVER | CLAIMS | {"style": style}))
        for style in ("scene", "pattern", "classic")
    },
    "cover-portrait": Sample(
        book(THEMED, *THICK, **TITLES, printer="kdp", paper="6x9in", cover=COVER | {"isbn": ISBN})
    ),
    "cover-wide": Sample(
        book(THEMED, **TITLES, paper="a5 landscape", cover=COVER | {"color": "orange"})
    ),
}


def picture_of(sample):
    picture(ART, (50, 50, 350, 350), ground="yellow", ink="red")
    puzzlebook.build(sample.spec, "book.pdf", booklet=sample.booklet)
    pdf = "book-cover.pdf" if "cover" in sample.spec else "book.pdf"
    return rendered(pdf, sample.page, SCALE).reduce(REDUCTION)


def mismatch(actual, path):
    """How the picture differs from the one in the file, or None if they match."""
    if not path.exists():
        return "there is no such picture"
    with Image.open(path) as file:
        golden = file.convert("RGB")
    if actual.size != golden.size:
        return f"the size is {actual.size}, not {golden.size}"
    difference = ImageChops.difference(actual, golden)
    area = difference.point(lambda amount: amount > TOLERANCE).getbbox()
    return area and f"the pixels within {area} differ"


@pytest.mark.parametrize("name", SAMPLES)
def test_the_page_looks_like_its_picture(name, tmp_path):
    actual, path = picture_of(SAMPLES[name]), GOLDEN / f"{name}.png"
    assert len(set(actual.tobytes())) > 1, "the sample's page is blank"
    if os.environ.get(REMAKE) and mismatch(actual, path):
        actual.save(path, optimize=True)
    if fault := mismatch(actual, path):
        kept = tmp_path / path.name
        actual.save(kept)
        pytest.fail(f"{path}: {fault}.\nThe page is now {kept}\nTo accept it, set {REMAKE}=1.")


def test_every_picture_has_its_sample():
    assert {path.stem for path in GOLDEN.glob("*.png")} <= set(SAMPLES)
