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
MODULE_WIDTH, BAR_HEIGHT = 0.33 * MM, 22.85 * MM  # GS1's nominal size
HEIGHT = 1.2 * INCH  # of the whole, with its white border
PADDING = 3  # points under the digits
DIGITS_RISE = 7.2  # points from their baseline up to the bars
CAPTION_GAP = 2.5  # points from the bars up to the caption's baseline
GUARD_DROP = 5 * MODULE_WIDTH  # below the other bars
FIRST_DIGIT_AT = -5  # modules from the first bar to the middle of the digit left of it
CENTRE_AT = 45.5  # modules from the first bar to the middle of the whole, with that digit


def modules(isbn: str) -> str:
    """The modules that encode a 13-digit ISBN, with "1" for a dark one."""
    digits = [int(digit) for digit in _digits(isbn)[1:]]
    left_digits, right_digits = digits[:DIGITS_PER_HALF], digits[DIGITS_PER_HALF:]
    left = "".join(codes[digit] for codes, digit in zip(LEFT_HALF, left_digits, strict=True))
    right = "".join(RIGHT_CODES[digit] for digit in right_digits)
    return END_GUARD + left + MIDDLE_GUARD + right + END_GUARD


def barcode(isbn: str, zone: Box, digits: TextStyle) -> Marks:
    """The bars at the top of the zone, with the ISBN written above and below them."""
    middle, baseline = zone.centre[0], zone.top - HEIGHT + PADDING
    left, foot = middle - CENTRE_AT * MODULE_WIDTH, baseline + DIGITS_RISE
    top = foot + BAR_HEIGHT
    marks: list[Mark] = [*digits.line(f"ISBN {isbn}", (middle, top + CAPTION_GAP), CENTRE)]
    for bar in re.finditer("1+", modules(isbn)):
        bottom = foot - GUARD_DROP if bar.start() in GUARD_BARS else foot
        box = Box(left + bar.start() * MODULE_WIDTH, bottom, left + bar.end() * MODULE_WIDTH, top)
        marks.append(Fill(figures.rectangle(box)))
    for index, digit in enumerate(_digits(isbn)):
        marks += digits.line(digit, (left + _digit_middle(index) * MODULE_WIDTH, baseline), CENTRE)
    return tuple(marks)


def _digits(isbn: str) -> str:
    return isbn.replace("-", "")


def _digit_middle(index: int) -> float:
    """Where a digit is written, in modules from the first bar: under the bars that encode it."""
    if index == 0:
        return FIRST_DIGIT_AT
    start = len(END_GUARD) + (index - 1) * MODULES_PER_DIGIT
    if index > DIGITS_PER_HALF:
        start += len(MIDDLE_GUARD)
    return start + MODULES_PER_DIGIT / 2
