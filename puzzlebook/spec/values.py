"""Single values as people type them. Each reader raises ValueError with what would be allowed."""

import difflib
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from PIL import ImageColor

from puzzlebook.core.colors import LIGHTEST_GREY, Color
from puzzlebook.core.geometry import INCH, MM, Size
from puzzlebook.core.paper import A4, A5, TrimSize
from puzzlebook.core.wording import listing
from puzzlebook.spec.nodes import fold

T = TypeVar("T")

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
PAPERS = {
    "letter": TrimSize(8.5, 11),
    "legal": TrimSize(8.5, 14),
    "a3": TrimSize(297 / 25.4, 420 / 25.4),
    "a4": A4,
    "a5": A5,
}
UNITS = {"in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "mm": MM, "cm": 10 * MM, "pt": 1}
NUMBER = r"(\d{1,9}(?:[.,]\d{1,9})?|[.,]\d{1,9})"
UNIT = f"({'|'.join(UNITS)})"
BY = r" ?(?:[x×х*]|by) ?"


@dataclass(frozen=True)
class Ramp(Generic[T]):
    """A single value is a ramp that stays level."""

    first: T
    last: T


@dataclass(frozen=True)
class Choice:
    names: tuple[str, ...]
    aliases: Mapping[str, str] | None = None
    also: str = ""  # what else is allowed, for the message

    def __call__(self, text: str) -> str:
        known = {fold(name): name for name in self.names}
        known |= {fold(alias): name for alias, name in (self.aliases or {}).items()}
        if fold(text) in known:
            return known[fold(text)]
        if guess := nearest(text, self.names):
            raise ValueError(f'did you mean "{guess}"?')
        raise ValueError(f"choose {listing(filter(None, (*self.names, self.also)))}")


def nearest(word: str, names: Iterable[str]) -> str | None:
    known = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(word[:60]), known, n=1, cutoff=0.7)
    return known[close[0]] if close else None


def switch(text: str) -> bool:
    if fold(text) not in ("true", "yes", "on", "false", "no", "off", "none"):
        raise ValueError("write true or false")
    return fold(text) in ("true", "yes", "on")


def number(low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        match = re.fullmatch(rf"{NUMBER} ?%?", text)
        if not match or not low <= _decimal(match[1]) <= high:
            raise ValueError(f"give a number from {low:,} to {high:,}")
        return round(_decimal(match[1]), 3)

    return read


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\+?\d{1,15}", text) or not low <= int(text) <= high:
            raise ValueError(f"give a whole number from {low:,} to the limit of {high:,}")
        return int(text)

    return read


def one_of(*allowed: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.lstrip("0") not in map(str, allowed):
            raise ValueError(f"choose {listing(allowed)}")
        return int(text.lstrip("0"))

    return read


def length(low: str, high: str) -> Callable[[str], float]:
    """A reader of lengths between two limits, which gives points."""

    def read(text: str) -> float:
        points = _points(text)
        if points is None or not (_points(low) or 0) <= points <= (_points(high) or 0):
            raise ValueError(f"give a length from {low} to {high}, in in, mm, cm or pt")
        return points

    return read


def seed(text: str) -> str:
    """010, "10" and 10 are one seed."""
    if match := re.fullmatch(r"([+-]?)([0-9]+)", text):
        digits = match[2].lstrip("0")
        return match[1].strip("+") + digits if digits else "0"
    return text


def size(text: str) -> Size:
    match = re.fullmatch(rf"(\d{{1,9}})(?:{BY}(\d{{1,9}}))?", text.lower())
    if not match or min(int(match[1]), int(match[2] or 2)) < 2:
        raise ValueError("give columns x rows, each at least 2, as in 12x16, 12 or 8x10..20x26")
    return Size(int(match[1]), int(match[2] or match[1]))


def level(text: str) -> int:
    """In hundredths, from 100 for beginner to 500 for expert, so that ramps are exact."""
    if re.fullmatch(NUMBER, text):
        return round(100 * number(1, 5)(text))
    return 100 * (1 + LEVELS.index(Choice(LEVELS, also="a number from 1 to 5")(text)))


def ramp(read: Callable[[str], T]) -> Callable[[str], Ramp[T]]:
    def read_ramp(text: str) -> Ramp[T]:
        ends = re.split(r"(?i)(?<=\w) ?(?:\.{2,3}|…| to |->|[-–]) ?", text, maxsplit=1)
        return Ramp(read(ends[0]), read(ends[-1]))

    return read_ramp


def paper(text: str) -> TrimSize:
    turn = next((way for way in ("landscape", "portrait") if text.lower().endswith(way)), "")
    name = text.lower().removesuffix(turn).rstrip(" ,-")
    if match := re.fullmatch(rf"{NUMBER} ?{UNIT}?{BY}{NUMBER} ?{UNIT}", name):
        width = _decimal(match[1]) * UNITS[match[2] or match[4]]
        trim = TrimSize(width / INCH, _decimal(match[3]) * UNITS[match[4]] / INCH)
    else:
        also = "a size with its unit, as in 6x9in or 148x210mm"
        trim = PAPERS[Choice(tuple(PAPERS), {"us letter": "letter"}, also)(name)]
    if not 3 <= min(trim) <= max(trim) <= 200:
        raise ValueError("each side must be from 3in to 200in")
    return TrimSize(*sorted(trim, reverse=turn == "landscape")) if turn else trim


def color(text: str) -> Color:
    name = "#" + text if re.fullmatch("[0-9a-fA-F]{6}", text) else text.replace(" ", "")
    try:
        return Color(*(min(1, channel / 255) for channel in ImageColor.getrgb(name)[:3]))
    except ValueError:
        guess = nearest(text, ImageColor.colormap)
        general = 'give a name such as navy, or "#1d6fb8" in quotes'
        raise ValueError(f'did you mean "{guess}"?' if guess else general) from None


def ink(text: str) -> Color:
    chosen = color(text)
    if chosen.lightness > LIGHTEST_GREY:
        raise ValueError("it is too pale to print; choose a darker colour")
    return chosen


def isbn(text: str) -> str:
    digits = re.sub(r"(?i)^isbn(-13)?:?|[\s\u2010-\u2015-]", "", text)
    if not re.fullmatch("97[89][0-9]{10}", digits):
        raise ValueError("give the 13 digits of an ISBN, which begin with 978 or 979")
    check = -sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(digits[:12])) % 10
    if int(digits[12]) != check:
        raise ValueError(f"its check digit would be {check}, so a digit is mistyped")
    return digits


def version(text: str) -> int:
    if whole(1, 10**9)(text.removesuffix(".0")) > 1:
        raise ValueError("this puzzlebook reads version 1; upgrade it to open this spec")
    return 1


def _points(text: str) -> float | None:
    match = re.fullmatch(rf"{NUMBER} ?{UNIT}", text.lower())
    return _decimal(match[1]) * UNITS[match[2]] if match else None


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))
