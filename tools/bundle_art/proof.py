"""python -m tools.bundle_art.proof SHEET.png DRAWING.svg... shows drawings as a book has them.

Each is shown large and small, in colour and in black ink, and its packed size is printed.
"""

import sys
import zlib
from math import ceil
from pathlib import Path

from puzzlebook.art.bundle import Artwork, packed
from puzzlebook.art.icons import BLACK_INK, COLOR, IconPainter
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Drawing, Fill, Mark, Marks
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.canvas.png import to_png
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box
from puzzlebook.press.printers import THINNEST_LINE
from tools.bundle_art.converting import artwork_of

COLUMNS, DPI = 3, 110
CELL_WIDTH, CELL_HEIGHT, LARGE, SMALL, MARGIN = 400, 170, 150, 45, 8  # points
GROUND = Color.of_hex("#b9d9a8")


def cell(art: Artwork, box: Box) -> Marks:
    marks: Marks = ()
    for ink, half in zip((COLOR, BLACK_INK), box.split(2, 1, 0), strict=True):
        if ink == COLOR:
            marks += (Fill(figures.rectangle(half), GROUND),)
        large = Box(0, 0, LARGE, LARGE).moved(half.left + MARGIN, half.bottom + MARGIN)
        small = Box(-SMALL, 0, 0, SMALL).moved(half.right, half.bottom + MARGIN)
        marks += _drawn(art, ink, large), _drawn(art, ink, small)
    return marks


def _drawn(art: Artwork, ink: str, room: Box) -> Mark:
    marks = IconPainter(ink, THINNEST_LINE).painted(art, room.width)
    own = Box(0, 0, art.width, art.height)
    return figures.moved_onto(marks, own, room.fitted(art.width, art.height))


def write_sheet(sheet: Path, drawings: list[Path]) -> None:
    rows = ceil(len(drawings) / COLUMNS)
    page, marks = Box(0, 0, COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT), []
    for path, box in zip(drawings, page.split(COLUMNS, rows, MARGIN / 2), strict=False):
        art = artwork_of(path.read_text(encoding="utf-8"))
        print(f"{path.stem}: {len(zlib.compress(packed(art).encode()))} bytes")
        marks += cell(art, box)
    pdf = to_pdf([Drawing(page.width, page.height, tuple(marks))], PdfOptions())
    sheet.write_bytes(to_png(pdf, 1, DPI))


if __name__ == "__main__":
    write_sheet(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
