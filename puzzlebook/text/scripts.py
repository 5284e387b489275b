"""What a text's script asks of its setting: a direction, joined letters, or neither."""

import re
import unicodedata

from puzzlebook.core.wording import quoted

# The scripts of South and South-East Asia, and Mongolian, which reorder, join or stack letters.
STACKING = re.compile("[\u0900-\u109f\u1780-\u18af\u1900-\u1cff\ua800-\uabff]")
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # which those scripts spell with
LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"

# Unicode's names for classes of character.
ARABIC_LETTER = "AL"
LEFT_TO_RIGHT, RIGHT_TO_LEFT = ("L",), ("R", ARABIC_LETTER)


def needs_shaping(text: str) -> bool:
    """Whether it would be wrong if its characters were put down in turn, from the left."""
    if text.isascii():
        return False
    return has_right_to_left(text) or LEFT_TO_RIGHT_MARK in text or bool(STACKING.search(text))


def has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in RIGHT_TO_LEFT for character in text)


def runs_right_to_left(text: str) -> bool:
    """Whether its first letter does, which decides for a whole paragraph."""
    classes = map(unicodedata.bidirectional, "" if text.isascii() else text)
    return next((c for c in classes if c in LEFT_TO_RIGHT + RIGHT_TO_LEFT), "") in RIGHT_TO_LEFT


def in_direction_of(paragraph: str, line: str) -> str:
    """One of a paragraph's lines, with an unseen mark if it would otherwise run the other way."""
    is_reversed = runs_right_to_left(paragraph)
    if not line or is_reversed == runs_right_to_left(line):
        return line
    return (RIGHT_TO_LEFT_MARK if is_reversed else LEFT_TO_RIGHT_MARK) + line


def with_their_marks(text: str) -> list[str]:
    """The text's characters, each with the accents or vowel signs that follow it."""
    characters: list[str] = []
    for character in text:
        if characters and unicodedata.category(character).startswith("M"):
            characters[-1] += character
        else:
            characters.append(character)
    return characters


def check_separable(text: str) -> None:
    """Raise ValueError if the text cannot be written with one letter in each cell."""
    letters = "".join(filter(str.isalpha, text))
    if STACKING.search(letters) or ARABIC_LETTER in map(unicodedata.bidirectional, letters):
        cause = f"the letters of {quoted(text)} join, so they cannot stand one to a cell"
        raise ValueError(f"{cause}; a quiz can have such words whole")
