"""Counting in steps, which may be negative, decimal or fractions."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from puzzlebook.core.rng import Rng

LARGEST_STEP, LARGEST_NUMBER, LARGEST_DENOMINATOR = 1000, 1_000_000, 99
FEWEST_NUMBERS, USUAL_NUMBERS, MOST_NUMBERS = 3, 12, 100
DECOY_STEPS = 5  # a decoy lies within so many steps, from the one before the solver's last
PAST_THE_END = 3  # where every number is in the count, how far past the last a decoy may lie

MINUS, SLASH = "\N{MINUS SIGN}", "/"
PLAIN_SIGNS = str.maketrans(f"{MINUS}–\N{FRACTION SLASH}", "--/")
NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?:(?:(?P<whole>\d{1,7}) )?(?P<top>\d{1,7})/(?P<bottom>[1-9]\d?)"
    r"|(?=[.,]?\d)(?P<units>\d{0,15})(?:(?P<mark>[.,])(?P<decimals>\d{1,3}0?))?)"
)
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


class Number(NamedTuple):
    value: Fraction
    parts: int = 1  # into which its writing cuts a whole: 10 for 0.5, and 4 for 2/4
    mark: str = ""  # the decimal mark, or the slash


def read_number(text: str, limit: int = LARGEST_NUMBER) -> Number:
    """Raises ValueError with what would be allowed."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    found = NUMBER.fullmatch(unicodedata.normalize("NFKC", spaced).translate(PLAIN_SIGNS))
    if THOUSANDS.fullmatch(text):
        raise ValueError(
            "that comma could mean thousands or decimals; leave it out, or use a point"
        )
    if not found:
        raise ValueError("give a number such as 5, -2, 0.25 or 1/4")
    if found["top"]:
        parts, mark = int(found["bottom"]), SLASH
        value = int(found["whole"] or 0) + Fraction(int(found["top"]), parts)
    else:
        decimals = (found["decimals"] or "").rstrip("0")
        parts, mark = 10 ** len(decimals), found["mark"]
        value = int(found["units"] or 0) + Fraction(int(decimals or 0), parts)
    if value > limit:
        raise ValueError(f"give a number up to the limit of {limit:,}")
    value = -value if found["sign"] == "-" else value
    return Number(value) if value.denominator == 1 else Number(value, parts, mark)


def read_step(text: str) -> Number:
    step = read_number(text, LARGEST_STEP)
    if not step.value:
        raise ValueError("a count in steps of 0 goes nowhere; give a number such as 5")
    return step


@dataclass(frozen=True)
class Counting:
    """Its numbers are held as so many `parts` of a whole."""

    first: int
    step: int
    length: int | None = None  # None if it goes up from its step for as long as there is room
    parts: int = 1
    mark: str = ""

    @classmethod
    def of(cls, step: Number, first: Number | None, last: Number | None) -> "Counting":
        """Raises ValueError if the steps do not lead from the first to the last."""
        given = [number for number in (step, first, last) if number]
        marks = [number.mark for number in given if number.mark]
        mark = SLASH if SLASH in marks else next(iter(marks), "")
        parts = lcm(*(_parts_of(number, mark) for number in given))
        if mark == SLASH and parts > LARGEST_DENOMINATOR:
            raise ValueError(f"its fractions would have a denominator of {parts}; use simpler ones")
        stride = int(step.value * parts)
        start, end = (int(number.value * parts) if number else None for number in (first, last))
        if start is None and end is None and stride > 0:
            return cls(stride, stride, None, parts, mark)
        start = _usual_start(stride, end) if start is None else start
        counting = cls(start, stride, None, parts, mark)
        length = counting._length_to(end)
        if max(abs(start), abs(counting._at(length - 1))) > LARGEST_NUMBER * parts:
            raise ValueError(f"it would pass the limit of {LARGEST_NUMBER:,}; give from and to")
        return replace(counting, length=length)

    @property
    def spec(self) -> dict[str, object]:
        """As an entry gives it."""
        units = {"count_by": self.step}
        if self.length:
            units |= {"from": self.first, "to": self._at(self.length - 1)}
        return {name: self._as_typed(count) for name, count in units.items()}

    def texts(self, count: int) -> list[str]:
        return [self._text(self._at(index)) for index in range(count)]

    def summary(self, count: int) -> str:
        texts = self.texts(count)
        comma = "; " if self.mark == "," else ", "
        return comma.join(texts[:3]) + (f" … {texts[-1]}" if count > FEWEST_NUMBERS else "")

    def widest(self, count: int) -> str:
        """A text as wide as any of so many numbers, and their decoys."""
        ends = (self._at(index) for index in (-2, count + DECOY_STEPS - 1))
        nudges = (0, 1) if self.parts > 1 else (0,)  # since an end may happen to be whole
        units = [end + nudge for end in ends if self._is_in_range(end) for nudge in nudges]
        texts = [self._text(n) for n in (*units, self.first, self._at(count - 1))]
        return re.sub(r"\d", "0", max(texts, key=len))

    def caption(self, words: Mapping[str, str]) -> str:
        text = words.get("count_between", words["count_by"]) if self.length else words["count_by"]
        values = {
            "step": abs(self.step),
            "first": self.first,
            "last": self._at((self.length or 1) - 1),
        }
        for name, units in values.items():
            text = text.replace(f"{{{name}}}", self._text(units))
        return text

    def decoy(self, passed: int, count: int, rng: Rng) -> str:
        """A near miss for a solver who has passed so many of the count's numbers."""
        if abs(self.step) == 1:  # every number is in the count, so it must be out of its turn
            turns = (turn for turn in range(1, count + PAST_THE_END + 1) if abs(turn - passed) > 1)
            choices = list(filter(self._is_in_range, (self._at(turn - 1) for turn in turns)))
            return self._text(rng.pick(choices or [self._at(-2)]))
        while True:
            before = self._at(max(0, passed - 1) + rng.below(DECOY_STEPS) - 1)
            remainder = 1 + rng.below(abs(self.step) - 1)
            units = before + (remainder if self.step > 0 else -remainder)
            if self._is_in_range(units):
                return self._text(units)

    def _as_typed(self, units: int) -> int | str:
        """With a last nought where its comma could be taken to mark thousands."""
        text = self._text(units)
        if THOUSANDS.fullmatch(text.translate(PLAIN_SIGNS)):
            return f"{text}0"
        return units if self.parts == 1 else text

    def _at(self, index: int) -> int:
        return self.first + index * self.step

    def _is_in_range(self, units: int) -> bool:
        """A count that has no negative numbers has no negative decoys."""
        return units >= 0 or min(self.first, self._at((self.length or 1) - 1)) < 0

    def _length_to(self, last: int | None) -> int:
        if last is None:
            down_to_zero = self.first // -self.step + 1 if self.step < 0 else 0
            return down_to_zero if FEWEST_NUMBERS <= down_to_zero < USUAL_NUMBERS else USUAL_NUMBERS
        steps, over = divmod(last - self.first, self.step)
        count = f"counting by {self._text(self.step)} from {self._text(self.first)}"
        if steps < 0:
            raise ValueError(f"{count} leads away from it; use count_by: {self._text(-self.step)}")
        if over:
            near = " or ".join(self._text(self._at(index)) for index in (steps, steps + 1))
            raise ValueError(f"{count} never reaches it; use {near}")
        if not FEWEST_NUMBERS <= steps + 1 <= MOST_NUMBERS:
            limits = f"a count has {FEWEST_NUMBERS} to {MOST_NUMBERS} numbers"
            raise ValueError(f"{limits}, and {count} gives {steps + 1}; move one end")
        return steps + 1

    def _text(self, units: int) -> str:
        sign, (whole, over) = MINUS * (units < 0), divmod(abs(units), self.parts)
        if not over:
            return f"{sign}{whole}"
        if self.mark == SLASH:
            return f"{sign}{abs(units)}/{self.parts}"
        places = str(self.parts).count("0")
        decimals = str(over).zfill(places).rstrip("0")
        return f"{sign}{whole}{self.mark}{decimals}"


def _parts_of(number: Number, mark: str) -> int:
    """Among fractions, 0.5 is a half and not five tenths."""
    return number.parts if mark != SLASH or number.mark == SLASH else number.value.denominator


def _usual_start(step: int, last: int | None) -> int:
    """A count goes up from its step, and down to it."""
    if step > 0:
        return step
    return (-step if last is None else last) - (USUAL_NUMBERS - 1) * step
