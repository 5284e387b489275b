"""Remake the pictures of the form's examples, scenes and shapes: python -m tools.form_pictures"""

import io
from pathlib import Path

from PIL import Image, ImageOps

from puzzlebook.book.building import build_book
from puzzlebook.book.choice_lists import choices
from puzzlebook.book.picture_export import exported
from puzzlebook.canvas.png import to_png_within
from puzzlebook.spec.nodes import ParseContext

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "puzzlebook/app/preview/static/pictures"
EXAMPLE_PAGES = {"worksheet": 1, "class-set": 1, "kids": 3, "large-print": 12}
EXAMPLE_HEIGHT, SCENE_HEIGHT, SHAPE_SIDE = 440, 240, 140  # pixels
QUALITY = 70


def save(image, group, name):
    (FOLDER / group).mkdir(parents=True, exist_ok=True)
    image.convert("RGB").save(FOLDER / group / f"{name}.webp", quality=QUALITY)


def page_of(spec, page, height):
    pdf = build_book(spec, ParseContext()).interior_pdf()
    return Image.open(io.BytesIO(to_png_within(pdf, page, 2 * height))).reduce(2)


def book_of(**entry):
    return {"version": 2, "ink": "color", "pages": [{"difficulty": 1, **entry}]}


def shape_picture(name):
    built = build_book(book_of(shape=name, markers="none"), ParseContext())
    [(_, png)] = exported(built, "png", 50, Path())
    return ImageOps.pad(Image.open(io.BytesIO(png)), (SHAPE_SIDE, SHAPE_SIDE), color="white")


def main():
    for name, page in EXAMPLE_PAGES.items():
        save(page_of(ROOT / f"configs/{name}.yaml", page, EXAMPLE_HEIGHT), "examples", name)
    for name in choices()["scenes"]:
        spec = book_of(scene=name, walls="trail") | {"bleed": True}
        save(page_of(spec, 1, SCENE_HEIGHT), "scenes", name)
    for name in choices()["shapes"]:
        save(shape_picture(name), "shapes", name)


if __name__ == "__main__":
    main()
