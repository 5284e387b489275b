"""Single values as people type them. Each reader raises ValueError with what would be allowed."""

import difflib
import math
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

FIRST_VERSION, LATEST_VERSION = 1, 2  # of the format; a spec that names none has the first
ONE_LEVEL = 100  # a level is held in hundredths
LEVELS = ("beginner", "easy", "medium", "hard", "expert")
TRUE_WORDS = ("true", "yes", "on")
FALSE_WORDS = ("false", "no", "off", "none")

MM_PER_INCH = 25.4
SHORTEST_SIDE, LONGEST_SIDE = 3, 200  # of paper, in inches
PAPERS = {
    "letter": TrimSize(8.5, 11),
    "legal": TrimSize(8.5, 14),
    "a3": TrimSize(297 / MM_PER_INCH, 420 / MM_PER_INCH),
    "a4": A4,
    "a5": A5,
}
UNITS = {"in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "mm": MM, "cm": 10 * MM, "pt": 1}

# Parts of patterns. NUMBER and UNIT each capture one group.
NUMBER = r"(\d{1,9}(?:[.,]\d{1,9})?|[.,]\d{1,9})"  # with a decimal point or a decimal comma
UNIT = f"({'|'.join(UNITS)})"
BY = r" ?(?:[x×х*]|by) ?"  # the third is Cyrillic

LEAST_SIMILARITY = 0.7  # of a mistyped word to the name suggested for it, from 0 to 1
LONGEST_COMPARED = 60  # characters of a mistyped word


@dataclass(frozen=True)
class Ramp(Generic[T]):
    """A value that goes from `first` to `last`. For a single value, the two are equal."""

    first: T
    last: T


@dataclass(frozen=True)
class AllowedWords:
    """A reader of one of several names, however it is spelt."""

    names: tuple[str, ...]
    aliases: Mapping[str, str] | None = None
    also: str = ""  # what else is allowed, for the message
    in_short: str = ""  # what the message says, if the names are too many to list

    def __call__(self, text: str) -> str:
        known = {fold(name): name for name in self.names}
        known |= {fold(alias): name for alias, name in (self.aliases or {}).items()}
        if fold(text) in known:
            return known[fold(text)]
        if guess := nearest(text, self.names):
            raise ValueError(f'did you mean "{guess}"?')
        allowed = (*self.names, self.also) if self.also else self.names
        raise ValueError(f"choose {self.in_short or listing(allowed)}")


def nearest(word: str, names: Iterable[str]) -> str | None:
    """The name that a mistyped word was most likely meant to be, if any is close."""
    known = {fold(name): name for name in names}
    typed = fold(word[:LONGEST_COMPARED])
    close = difflib.get_close_matches(typed, known, n=1, cutoff=LEAST_SIMILARITY)
    return known[close[0]] if close else None


def switch(text: str) -> bool:
    if fold(text) in TRUE_WORDS:
        return True
    if fold(text) in FALSE_WORDS:
        return False
    raise ValueError("write true or false")


def number(low: float, high: float) -> Callable[[str], float]:
    """A reader of numbers between two limits, to three decimals. A % sign is ignored."""

    def read(text: str) -> float:
        match = re.fullmatch(rf"{NUMBER} ?%?", text)
        if not match or not low <= _decimal(match[1]) <= high:
            raise ValueError(f"give a number from {low:,} to {high:,}")
        return round(_decimal(match[1]), 3)

    return read


def whole(low: int, high: int) -> Callable[[str], int]:
    """A reader of whole numbers between two limits."""

    def read(text: str) -> int:
        if not re.fullmatch(r"\+?\d{1,15}", text) or not low <= int(text) <= high:
            raise ValueError(f"give a whole number from {low:,} to the limit of {high:,}")
        return int(text)

    return read


def one_of(*allowed: int) -> Callable[[str], int]:
    """A reader of just these whole numbers."""

    def read(text: str) -> int:
        digits = text.lstrip("0")
        if digits not in map(str, allowed):
            raise ValueError(f"choose {listing(allowed)}")
        return int(digits)

    return read


def length(low: str, high: str) -> Callable[[str], float]:
    """A reader of lengths between two limits, which gives points."""
    shortest = _points(low) or 0
    longest = _points(high) or 0

    def read(text: str) -> float:
        points = _points(text)
        if points is None or not shortest <= points <= longest:
            raise ValueError(f"give a length from {low} to {high}, in in, mm, cm or pt")
        return points

    return read


def seed(text: str) -> str:
    """Any text. A whole number is put in its plainest form, so that 010 and 10 are one seed."""
    match = re.fullmatch(r"([+-]?)([0-9]+)", text)
    if not match:
        return text
    sign, digits = match[1].strip("+"), match[2].lstrip("0")
    return sign + digits if digits else "0"


def size(text: str) -> Size:
    """Columns by rows, as in 12x16. One number stands for both."""
    if match := re.fullmatch(rf"(\d{{1,9}})(?:{BY}(\d{{1,9}}))?", text.lower()):
        columns, rows = int(match[1]), int(match[2] or match[1])
        if min(columns, rows) >= 2:
            return Size(columns, rows)
    raise ValueError("give columns x rows, each at least 2, as in 12x16, 12 or 8x10..20x26")


def whole_level(level: int) -> int:
    """The nearest named level, from 1 for beginner. A half rounds down."""
    return math.ceil(level / ONE_LEVEL - 1 / 2)


def level(text: str) -> int:
    """A level in hundredths, from 100 for beginner to 500 for expert, so that ramps are exact."""
    if re.fullmatch(NUMBER, text):
        return round(ONE_LEVEL * number(1, len(LEVELS))(text))
    name = AllowedWords(LEVELS, also="a number from 1 to 5")(text)
    return ONE_LEVEL * (1 + LEVELS.index(name))


def ramp(read: Callable[[str], T]) -> Callable[[str], Ramp[T]]:
    """A reader of one value or two, as in "easy..hard" or "8 to 20". `read` reads each end."""

    def read_ramp(text: str) -> Ramp[T]:
        ends = re.split(r"(?i)(?<=\w) ?(?:\.{2,3}|…| to |->|[-–]) ?", text, maxsplit=1)
        return Ramp(read(ends[0]), read(ends[-1]))

    return read_ramp


def paper(text: str) -> TrimSize:
    """A paper's name or its size, which "landscape" or "portrait" may follow."""
    text = text.lower()
    orientation = next((word for word in ("landscape", "portrait") if text.endswith(word)), "")
    trim = _trim_size(text.removesuffix(orientation).rstrip(" ,-"))
    shorter, longer = sorted(trim)
    if shorter < SHORTEST_SIDE or longer > LONGEST_SIDE:
        raise ValueError(f"each side must be from {SHORTEST_SIDE}in to {LONGEST_SIDE}in")
    if orientation == "landscape":
        return TrimSize(longer, shorter)
    if orientation == "portrait":
        return TrimSize(shorter, longer)
    return trim


def _trim_size(text: str) -> TrimSize:
    if match := re.fullmatch(rf"{NUMBER} ?{UNIT}?{BY}{NUMBER} ?{UNIT}", text):
        width, width_unit, height, height_unit = match.groups()
        return TrimSize(
            _decimal(width) * UNITS[width_unit or height_unit] / INCH,
            _decimal(height) * UNITS[height_unit] / INCH,
        )
    also = "a size with its unit, as in 6x9in or 148x210mm"
    name = AllowedWords(tuple(PAPERS), {"us letter": "letter"}, also)(text)
    return PAPERS[name]


def color(text: str) -> Color:
    """A CSS colour. Six hex digits need no #, which in YAML would begin a comment."""
    name = "#" + text if re.fullmatch("[0-9a-fA-F]{6}", text) else text.replace(" ", "")
    try:
        return Color(*(min(1, channel / 255) for channel in ImageColor.getrgb(name)[:3]))
    except ValueError:
        guess = nearest(text, ImageColor.colormap)
        general = 'give a name such as navy, or "#1d6fb8" in quotes'
        raise ValueError(f'did you mean "{guess}"?' if guess else general) from None


def ink(text: str) -> Color:
    """A colour that is dark enough to print."""
    chosen = color(text)
    if chosen.lightness > LIGHTEST_GREY:
        raise ValueError("it is too pale to print; choose a darker colour")
    return chosen


def isbn(text: str) -> str:
    """The 13 digits of an ISBN without its prefix, and with a hyphen wherever they are parted."""
    parts = re.findall(r"[^\s\u2010-\u2015-]+", re.sub(r"(?i)^isbn(-13)?:?", "", text))
    digits = "".join(parts)
    if not re.fullmatch("97[89][0-9]{10}", digits):
        raise ValueError("give the 13 digits of an ISBN, which begin with 978 or 979")
    if digits.startswith("9790"):
        raise ValueError("a number that begins with 979-0 is for sheet music; a book needs an ISBN")
    weighted = sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(digits[:12]))
    check = -weighted % 10
    if int(digits[12]) != check:
        raise ValueError(f"its check digit would be {check}, so a digit is mistyped")
    is_grouped_as_bars = len(parts[0]) == 1  # as in 9 780306 406157
    return digits if is_grouped_as_bars else "-".join(parts)


def version(text: str) -> int:
    """The version of the spec's format."""
    number = whole(1, 10**9)(text.removesuffix(".0"))
    if number > LATEST_VERSION:
        reads = f"this puzzlebook reads versions up to {LATEST_VERSION}"
        raise ValueError(f"{reads}; upgrade it to open this spec")
    return number


def _points(text: str) -> float | None:
    match = re.fullmatch(rf"{NUMBER} ?{UNIT}", text.lower())
    return _decimal(match[1]) * UNITS[match[2]] if match else None


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))
