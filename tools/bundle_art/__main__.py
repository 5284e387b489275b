"""python -m tools.bundle_art FOLDER, with the unpacked npm package of the Fluent Emoji."""

import json
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from puzzlebook.art.bundle import ARCHIVE, SPAN, Artwork, entry_name, packed
from puzzlebook.canvas.marks import Fill
from puzzlebook.canvas.svg_reading import read_svg
from puzzlebook.core.geometry import Box
from tools.bundle_art.line_art import line_art
from tools.bundle_art.pieces import as_path, pieces_of, union

DRAWINGS = Path(__file__).parent / "drawings.txt"
FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 34 34">{}</svg>'
PRESENTATION_SELECTOR = "fe0f"


def emoji_bodies(package: Path) -> dict[str, str]:
    """The SVG of each emoji that is one character."""
    icons = json.loads((package / "icons.json").read_bytes())
    bodies = {}
    for codes, name in json.loads((package / "chars.json").read_bytes()).items():
        code, *others = (code for code in codes.split("-") if code != PRESENTATION_SELECTOR)
        if not others:
            name = icons["aliases"].get(name, {}).get("parent", name)
            bodies[chr(int(code, 16))] = icons["icons"][name]["body"]
    return bodies


def drawing_bodies() -> dict[str, str]:
    """The SVG of the project's own drawings. Each is a paragraph that begins with its name."""
    paragraphs = DRAWINGS.read_text(encoding="utf-8").strip().split("\n\n")
    return dict(paragraph.split("\n", 1) for paragraph in paragraphs)


def artwork_of(body: str) -> Artwork:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "picture.svg")
        path.write_text(FRAME.format(body), encoding="utf-8")
        outlines, marks = zip(*pieces_of(read_svg(path).symbol.marks), strict=True)
    whole = union(outlines)
    box = Box(*whole.bounds)
    scale = SPAN / max(box.width, box.height)
    pieces = tuple(
        Fill(as_path(outline, box, scale), mark.color)
        for outline, mark in zip(outlines, marks, strict=True)
    )
    size = round(box.width * scale, 2), round(box.height * scale, 2)
    return Artwork(*size, pieces, as_path(whole, box, scale), *line_art(pieces))


def write_archive(bodies: dict[str, str]) -> None:
    with ProcessPoolExecutor() as pool, zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, artwork in zip(bodies, pool.map(artwork_of, bodies.values()), strict=True):
            entry = zipfile.ZipInfo(entry_name(name))  # with a fixed date
            archive.writestr(entry, packed(artwork), zipfile.ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    write_archive(emoji_bodies(Path(sys.argv[1])) | drawing_bodies())
