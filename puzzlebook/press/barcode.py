"""An ISBN as an EAN-13 barcode. reportlab's own brings in a font that is not embedded."""

import re

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, TextStyle
from puzzlebook.canvas.marks import Fill, Mark, Marks
from puzzlebook.core.geometry import INCH, MM, Box
from puzzlebook.press.ean import modules

MODULE = 0.33 * MM  # the standard's nominal bar width
GUARDS = (0, 2, 46, 48, 92, 94)


def barcode(isbn: str, zone: Box, digits: TextStyle) -> Marks:
    zone = Box.at(zone.centre, zone.width, INCH)  # Lulu's zone reaches too near the trim for text
    left = zone.centre[0] - 45.5 * MODULE
    top, baseline = zone.top - 5 - digits.leading, zone.bottom + 5
    marks: list[Mark] = [*digits.line(f"ISBN {isbn}", (zone.centre[0], top + 4), CENTRE)]
    for bar in re.finditer("1+", modules(isbn)):
        bottom = baseline + digits.size * (0.4 if bar.start() in GUARDS else 1)
        box = Box(left + bar.start() * MODULE, bottom, left + bar.end() * MODULE, top)
        marks.append(Fill(figures.rectangle(box)))
    for index, digit in enumerate(isbn):
        middle = -5 if index == 0 else 7 * index - 0.5 + 5 * (index > 6)
        marks += digits.line(digit, (left + middle * MODULE, baseline), CENTRE)
    return tuple(marks)
