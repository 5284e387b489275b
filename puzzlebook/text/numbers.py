"""The value of a number as people write it: "1,50 €", "1 000", "-½" or "50 %"."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

# Spanish is in neither list, since its countries differ.
DECIMAL_POINT_LANGUAGES = ("en",)
DECIMAL_COMMA_LANGUAGES = ("de", "fr", "it", "lt", "nl", "pl", "pt", "sr", "uk")

LONGEST_NUMBER = 100  # characters; longer text is not read
PARTS_PER_WHOLE = {"%": 100, "‰": 1000}
PLAIN_SIGNS = str.maketrans("−–‐‑⁄∕’", "----//'")

# The unit may hold a power, as cm² does, but no other digit.
AMOUNT = re.compile(
    r"(?P<sign>[-+]?) ?(?P<currency>[^\d\s.,+-]?) ?(?P<late_sign>[-+]?)"
    r"(?P<number>[.,]?\d(?:[\d.,'/ ]*\d)?)(?P<unit>\D*)"
)
FRACTION = re.compile(r"(?:(\d+) +)?(\d+) ?/ ?(\d+)")
# With a decimal point. Digits are grouped in threes or, in India, in twos before the last three.
DECIMAL = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.\d+)?")
SWAP_MARKS = str.maketrans(".,", ",.")


class Amount(NamedTuple):
    value: Fraction
    unit: str  # or currency; empty for a bare number or a percentage


def are_equal_in_value(first: str, second: str, language: str) -> bool:
    """Whether both texts are numbers, with the same value and the same unit.

    The language says whether 1,000 is a thousand or one. If it cannot, both readings must agree.
    """
    for decimal_mark in _decimal_marks(language):
        amount = _amount(first, decimal_mark)
        if amount is None or amount != _amount(second, decimal_mark):
            return False
    return True


def _decimal_marks(language: str) -> tuple[str, ...]:
    if language in DECIMAL_POINT_LANGUAGES:
        return (".",)
    return (",",) if language in DECIMAL_COMMA_LANGUAGES else (".", ",")


def _amount(text: str, decimal_mark: str) -> Amount | None:
    """What the text stands for, or None if it is not one number with at most a unit."""
    if len(text) > LONGEST_NUMBER:
        return None
    parts = AMOUNT.fullmatch("".join(map(_everyday_form, text)).translate(PLAIN_SIGNS).strip())
    if not parts or not all(map(_is_currency, parts["currency"])):
        return None
    value = _value(parts["number"], decimal_mark)
    if value is None:
        return None
    if (parts["sign"] + parts["late_sign"]).count("-") == 1:
        value = -value
    unit = (parts["currency"] + parts["unit"]).replace(" ", "")
    if unit in PARTS_PER_WHOLE:
        return Amount(value / PARTS_PER_WHOLE[unit], "")
    return Amount(value, unit)


def _everyday_form(character: str) -> str:
    """The character in its everyday form. A raised digit stays, or 2² would become 22."""
    form = unicodedata.decomposition(character)
    plain = unicodedata.normalize("NFKC", character)
    if form.startswith("<fraction>"):
        return f" {plain}"  # so that 1½ does not become 11/2
    return plain if form.startswith(("<wide>", "<noBreak>")) else character


def _is_currency(character: str) -> bool:
    return unicodedata.category(character) == "Sc"


def _value(number: str, decimal_mark: str) -> Fraction | None:
    """The value of a fraction or a decimal. The other mark is taken if only that makes sense."""
    if fraction := FRACTION.fullmatch(number):
        whole, numerator, denominator = map(int, fraction.groups("0"))
        return whole + Fraction(numerator, denominator) if denominator else None
    swapped = number.translate(SWAP_MARKS)
    for reading in (number, swapped) if decimal_mark == "." else (swapped, number):
        if DECIMAL.fullmatch(reading):
            return Fraction(re.sub("[,' ]", "", reading))
    return None
