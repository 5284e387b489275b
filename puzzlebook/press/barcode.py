"""An ISBN as an EAN-13 barcode. reportlab's own brings in a font that is not embedded.

A barcode is a row of equally wide modules, each dark ("1") or light ("0"): a guard, six digits,
a guard, six digits and a guard. The first of the 13 digits has no bars of its own.
"""

import re

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import CENTRE, TextStyle
from puzzlebook.canvas.marks import Fill, Mark, Marks
from puzzlebook.core.geometry import INCH, MM, Box

# The encoding, which the standard fixes.
MODULE_COUNT = 95
MODULES_PER_DIGIT = 7
DIGITS_PER_HALF = 6
END_GUARD = "101"
MIDDLE_GUARD = "01010"
GUARD_BARS = (0, 2, 46, 48, 92, 94)  # the modules at which the guards have their bars
ODD_CODES = (
    "0001101", "0011001", "0010011", "0111101", "0100011",
    "0110001", "0101111", "0111011", "0110111", "0001011",
)  # fmt: skip
RIGHT_CODES = tuple(code.translate(str.maketrans("01", "10")) for code in ODD_CODES)
EVEN_CODES = tuple(code[::-1] for code in RIGHT_CODES)
# This pattern of odd and even codes in the left half stands for the 9 that begins every ISBN.
LEFT_HALF = (ODD_CODES, EVEN_CODES, EVEN_CODES, ODD_CODES, EVEN_CODES, ODD_CODES)

# The drawing.
MODULE_WIDTH = 0.33 * MM  # the standard's nominal size
HEIGHT = INCH  # not the zone's own, since Lulu's reaches too near the trim for text
PADDING = 5  # points above the caption and below the digits
CAPTION_GAP = 4  # points from the top of the bars to the caption's baseline
GUARD_FOOT = 0.4  # ems above the digits' baseline at which a guard ends; other bars end at 1
FIRST_DIGIT_AT = -5  # modules from the first bar to the middle of the digit left of it
CENTRE_AT = 45.5  # modules from the first bar to the middle of the whole, with that digit


def modules(isbn: str) -> str:
    """The modules that encode a 13-digit ISBN, with "1" for a dark one."""
    digits = [int(digit) for digit in isbn[1:]]
    left_digits, right_digits = digits[:DIGITS_PER_HALF], digits[DIGITS_PER_HALF:]
    left = "".join(codes[digit] for codes, digit in zip(LEFT_HALF, left_digits, strict=True))
    right = "".join(RIGHT_CODES[digit] for digit in right_digits)
    return END_GUARD + left + MIDDLE_GUARD + right + END_GUARD


def barcode(isbn: str, zone: Box, digits: TextStyle) -> Marks:
    """The bars in the middle of the zone, with the ISBN written above and below them."""
    area = Box.at(zone.centre, zone.width, HEIGHT)
    middle, _ = area.centre
    left = middle - CENTRE_AT * MODULE_WIDTH
    top = area.top - PADDING - digits.leading
    baseline = area.bottom + PADDING
    marks: list[Mark] = [*digits.line(f"ISBN {isbn}", (middle, top + CAPTION_GAP), CENTRE)]
    for bar in re.finditer("1+", modules(isbn)):
        foot = GUARD_FOOT if bar.start() in GUARD_BARS else 1
        bottom = baseline + digits.size * foot
        box = Box(left + bar.start() * MODULE_WIDTH, bottom, left + bar.end() * MODULE_WIDTH, top)
        marks.append(Fill(figures.rectangle(box)))
    for index, digit in enumerate(isbn):
        marks += digits.line(digit, (left + _digit_middle(index) * MODULE_WIDTH, baseline), CENTRE)
    return tuple(marks)


def _digit_middle(index: int) -> float:
    """Where a digit is written, in modules from the first bar: under the bars that encode it."""
    if index == 0:
        return FIRST_DIGIT_AT
    start = len(END_GUARD) + (index - 1) * MODULES_PER_DIGIT
    if index > DIGITS_PER_HALF:
        start += len(MIDDLE_GUARD)
    return start + MODULES_PER_DIGIT / 2
