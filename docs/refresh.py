"""Remake the manual's pictures and its tables of keys: python docs/refresh.py"""

import io
import shutil
import threading
from itertools import groupby
from pathlib import Path

from PIL import Image

from puzzlebook.book.building import build_book
from puzzlebook.book.listing import listing_pictures
from puzzlebook.book.schema import json_schema
from puzzlebook.canvas.inks import separated
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.canvas.png import to_png
from puzzlebook.canvas.profiles import in_srgb
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.spec.nodes import ParseContext

DOCS = Path(__file__).parent
CONFIGS = DOCS.parent / "configs"
TABLES = {
    "BookSpec": "The book",
    "Entry": "A maze, and the keys that every puzzle has",
    "Walls": "`walls`",
    "MarkerKeys": "`markers`, as keys",
    "ShapeKeys": "`shape`, as keys",
    "Weights": "`strategy`, as weights",
    "LessonKeys": "`lesson`",
    "QuestionKeys": "A question of `quiz`",
    "MathKeys": "`math`",
    "AnswerPathEntry": "An answer path",
    "WordSearchEntry": "A word search",
    "SudokuEntry": "A sudoku",
    "CrosswordEntry": "A crossword",
    "DotToDotEntry": "A dot-to-dot",
    "Mix": "A mix",
    "Chapter": "A chapter entry",
    "TextPage": "A text entry",
    "ImagePage": "An image entry",
    "Blank": "A blank entry",
    "Answers": "`answers`",
    "Fonts": "`fonts`",
    "Cover": "`cover`",
    "PupilKeys": "A pupil of `pupils`",
}
COMMON_KEYS = {"puzzle", "groups", *CommonKeys.model_fields}
GALLERY = {"grids": 6, "walls": 4, "weaves": 4, "openings": 4, "hidden": 4, "shapes": 6}  # columns
COVERS = {
    "scene": ("My First Mazes", "Big, easy trails", "Ages 3 to 5"),
    "pattern": ("The Big Book of Mazes", "100 puzzles from easy to expert", "Ages 8 and up"),
    "classic": ("Labyrinths for a Quiet Hour", "One hundred fine mazes", "Large print"),
}
HEAD = """# Every key

These tables are made from `puzzlebook schema`. [The spec](spec.md) explains how the keys work
together, and `puzzlebook list` shows the choices, the keys of `words` among them.
"""


def key_tables():
    schema = json_schema()
    models = {"BookSpec": schema, **schema["$defs"]}
    lines = [HEAD]
    for model, heading in TABLES.items():
        lines += [f"## {heading}\n", "| Key | Default | Meaning |", "|---|---|---|"]
        for name, key in models[model]["properties"].items():
            is_repeated = model.endswith("Entry") and model != "Entry" and name in COMMON_KEYS
            if not is_repeated:
                lines.append(f"| `{name}` | {key.get('x-default', '')} | {key['description']} |")
        lines.append("")
    return "\n".join(lines)


def save(image, name):
    image.convert("RGB").quantize(200, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        DOCS / "images" / name, optimize=True
    )


def page_images(pdf, pages, columns):
    dpi = 1600 / columns / 8.5
    return [Image.open(io.BytesIO(to_png(pdf, page, 2 * dpi))).reduce(2) for page in pages]


def contact_sheet(name, pdf, pages, columns):
    arrange(name, page_images(pdf, pages, columns), columns)


def arrange(name, images, columns):
    width, height = (side + 10 for side in images[0].size)
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (columns * width + 10, rows * height + 10), "#d5dbe3")
    for index, image in enumerate(images):
        sheet.paste(image, (10 + index % columns * width, 10 + index // columns * height))
    save(sheet, name)


def example(name):
    return build_book(CONFIGS / f"{name}.yaml", ParseContext())


def pictures():
    kdp = example("kdp")
    contact_sheet("kids.png", example("kids").interior_pdf(), [1, 3, 9, 10, 25], 5)
    contact_sheet("kdp.png", kdp.interior_pdf(), [1, 9, 30, 36, 55], 5)
    contact_sheet("activity.png", example("activity").interior_pdf(), [10, 12, 13, 22, 27], 5)
    contact_sheet("large-print.png", example("large-print").interior_pdf(), [12, 28, 41, 43, 46], 5)
    contact_sheet("maths.png", example("maths").interior_pdf(), [6, 7, 13, 9, 21], 5)
    scene_pictures()
    selling_pictures()
    contact_sheet("algorithms.png", example("algorithms").interior_pdf(), range(3, 8), 5)
    contact_sheet("lessons.png", example("lessons").interior_pdf(), range(1, 6), 5)
    levels = {
        "version": 2,
        "pages": [{"difficulty": "beginner..expert", "count": 5, "show_solution": True}],
    }
    contact_sheet("levels.png", build_book(levels, ParseContext()).interior_pdf(), range(1, 6), 5)
    save(Image.open(io.BytesIO(to_png(kdp.cover_pdf(), 1, 70))), "cover.png")
    gallery = example("gallery")
    pdf = gallery.interior_pdf()
    for (name, columns), pages in zip(GALLERY.items(), chapters_of(gallery), strict=True):
        contact_sheet(f"gallery-{name}.png", pdf, pages, columns)


def scene_pictures():
    def book(ink, count, walls="trail", **keys):
        entry = {"scene": "scenes", "count": count, "difficulty": 1.3, "walls": walls}
        spec = {"version": 2, "ink": ink, "bleed": ink == "color", "pages": [entry], **keys}
        return build_book(spec, ParseContext())

    contact_sheet("scenes.png", book("color", 12, "lines").interior_pdf(), range(1, 13), 6)
    inks = (page_images(book(ink, 4).interior_pdf(), range(1, 5), 4) for ink in ("color", "black"))
    arrange("scenes-inks.png", [image for row in inks for image in row], 4)
    fronts = []
    for style, (title, subtitle, badge) in COVERS.items():
        cover = {"style": style, "badges": [badge], "volume": 2}
        built = book("color", 4, title=title, subtitle=subtitle, author="Your Name", cover=cover)
        [whole] = page_images(built.cover_pdf(), [1], 3)
        fronts.append(whole.crop((whole.width // 2, 0, whole.width, whole.height)))
    arrange("covers.png", fronts, 3)


def selling_pictures():
    kids = example("kids")
    squares = [Image.open(io.BytesIO(png)).reduce(5) for _, png in listing_pictures(kids, DOCS)]
    arrange("listing.png", squares, 4)
    pages = [kids.interior.drawings[page - 1] for page in (3, 5, 9, 10, 27)]
    rgb = page_images(to_pdf(pages, PdfOptions()), range(1, 6), 5)
    arrange("proof.png", [*rgb, *(in_srgb(separated(page.convert("RGB"))) for page in rgb)], 5)


def chapters_of(book):
    """The numbers of the pages of puzzles, in runs that other pages part."""
    pages = sorted({each.page for each in book.interior.placements if not each.slot.is_answer})
    runs = groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0])
    return [[page for _, page in run] for _, run in runs]


def screenshot():
    from playwright.sync_api import sync_playwright
    from werkzeug.serving import make_server

    from puzzlebook.app.preview.routes import create_app

    server = make_server("127.0.0.1", 0, create_app(None), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 800})
        page.goto(f"http://127.0.0.1:{server.port}/")
        page.wait_for_load_state("networkidle")
        page.screenshot(
            path=DOCS / "images" / "start.png", clip={"x": 0, "y": 0, "width": 1360, "height": 680}
        )
        page.get_by_role("button", name="A children's book").click()
        page.wait_for_selector("#book[aria-busy=false]")
        page.get_by_text("3. Maze").click()
        page.get_by_alt_text("Page 9", exact=True).evaluate(
            "page => page.parentNode.scrollIntoView()"
        )
        page.wait_for_selector("img[alt='Page 12'][src]")
        page.screenshot(path=DOCS / "images" / "preview.png")


if __name__ == "__main__":
    (DOCS / "keys.md").write_text(key_tables(), encoding="utf-8")
    pictures()
    screenshot()
