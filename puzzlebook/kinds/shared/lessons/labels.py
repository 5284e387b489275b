"""Setting a question or an answer in little room."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import hypot

from puzzlebook.canvas.formulas import Formula
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.text.scripts import in_direction_of

MOST_LINES, MOST_WORDS = 3, 12  # of a label that may be broken
SHORTEST_BROKEN = 7  # characters
BREAK = re.compile(r"(?<!\d) | (?!\d)")  # a space, unless it is within 1 000 or 2 1/2
SPACED_SIGN, TIE = re.compile(" ([-+−×÷=]) "), "\N{NO-BREAK SPACE}"
PICTURE_SAMPLE, COUNT_SAMPLE = "M", "000"  # texts as wide as a picture, and as any tally


@lru_cache(maxsize=4096)
def roundest(text: str, style: TextStyle, smallest: float) -> Formula:
    """The label in the lines that fit the smallest circle."""
    return min((Formula(lines, style, smallest) for lines in _breakings(text)), key=diagonal_of)


def diagonal_of(label: Formula) -> float:
    return hypot(label.width, label.height)


def wrapped(text: str, style: TextStyle, smallest: float, width: float) -> Formula:
    whole = Formula((text,), style, smallest)
    if whole.width <= width:
        return whole
    tied = SPACED_SIGN.sub(rf"{TIE}\1{TIE}", text)  # or "8 - 3" could leave "- 3" on a line
    sums_fit = max(map(style.width, tied.split(" "))) <= width
    lines = style.wrap(tied if sums_fit else text, width)
    return Formula(tuple(line.replace(TIE, " ") for line in lines), style, smallest)


def _breakings(text: str) -> Iterator[tuple[str, ...]]:
    yield (text,)
    words = BREAK.split(text, maxsplit=MOST_WORDS - 1)
    for count in range(1, MOST_LINES) if len(text) >= SHORTEST_BROKEN else ():
        for cuts in combinations(range(1, len(words)), count):
            spans = zip((0, *cuts), (*cuts, len(words)), strict=True)
            yield tuple(in_direction_of(text, " ".join(words[a:b])) for a, b in spans)
