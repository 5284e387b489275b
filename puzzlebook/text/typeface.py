"""Which face prints which characters, and which text cannot be printed at all."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING

from puzzlebook.core.geometry import Box
from puzzlebook.core.wording import quoted
from puzzlebook.text import fonts
from puzzlebook.text.fonts import FontFace
from puzzlebook.text.scripts import (
    JOINERS,
    LEFT_TO_RIGHT_MARK,
    RIGHT_TO_LEFT_MARK,
    needs_shaping,
)

if TYPE_CHECKING:
    from puzzlebook.text.shaping import Glyph

# Joiners, skin tones, flags and keycaps: several characters that only shaping makes one picture.
JOINED_EMOJI = re.compile(".?[\u200d\u20e3\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff\U000e007f].?")
# Soft hyphens, zero-width spaces, direction marks, variation selectors and byte order marks.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]")
SPELLING_JOINER = re.compile(f"(?<=[\u0590-\u1cff\ua800-\uabff])[{JOINERS}]")  # as Persian has
UNDRAWN = str.maketrans("", "", JOINERS + LEFT_TO_RIGHT_MARK + RIGHT_TO_LEFT_MARK)
BREAKING_SPACES = re.compile(r"[^\S\xa0]+")  # any white space but the no-break space

FIRST_EMOJI, EARLY_EMOJI = "‼", "©®"  # in Unicode's order, and the two that come before it

# Unicode's names for classes of character.
CONTROL_OR_FORMAT = ("Cc", "Cf")
SPACE_FORMAT_OR_MARK = ("Zs", "Cf", "Mn", "Me")


@dataclass(frozen=True)
class Typeface:
    """The user's fonts if there are any, with the bundled ones behind them."""

    own: FontFace | None = None
    own_bold: FontFace | None = None  # for headings; without it, `own` sets them too
    fallbacks: tuple[FontFace, ...] = ()

    def with_headings_in(self, name: str) -> "Typeface":
        """The typeface with a bundled face for its headings, unless the user has chosen one."""
        return self if self.own or self.own_bold else replace(self, own_bold=fonts.bundled(name))

    def faces(self, bold: bool) -> Iterator[FontFace]:
        """The faces in order of preference. Each is read only when reached, as that is slow."""
        if bold and self.own_bold:
            yield self.own_bold
        if self.own:
            yield self.own
        yield fonts.bundled(fonts.BOLD if bold else fonts.REGULAR)
        yield fonts.bundled(fonts.EMOJI)
        yield from self.fallbacks
        yield fonts.bundled(fonts.FALLBACK_BOLD if bold else fonts.FALLBACK_REGULAR)

    def runs(self, text: str, bold: bool) -> list[tuple[FontFace, str]]:
        """The text cut wherever the face changes, each part with the face that prints it."""
        return _runs(self, text, bold)

    def glyphs(self, text: str, bold: bool) -> tuple["Glyph", ...]:
        """A line's glyphs from the left: shaped if its script needs that, and otherwise kerned."""
        return _glyphs(self, text, bold)

    def width(self, text: str, bold: bool = False) -> float:
        """The width of the text in ems."""
        if needs_shaping(text):
            return sum(glyph.advance for glyph in self.glyphs(text, bold))
        return sum(face.width(run) for face, run in self.runs(text, bold))

    def ink(self, text: str, bold: bool = False) -> Box:
        """The box round the text's ink, in ems from the start of its baseline."""
        return _ink(self, text, bold)

    def fault(self, text: str) -> str | None:
        """Why the text would print wrongly, if it would."""
        letters = SPELLING_JOINER.sub("", text) if needs_shaping(text) else text
        if joined := JOINED_EMOJI.search(letters):
            return f"{quoted(joined[0])} is a joined emoji, which cannot be drawn; use a single one"
        distinct = dict.fromkeys(letters.replace("\n", ""))
        missing = "".join(character for character in distinct if not self._can_print(character))
        if missing:
            remedy = "name a .ttf or .otf file that does, as in fonts: {fallback: [mine.ttf]}"
            return f"no font has {quoted(missing)}; {remedy}"
        return None

    def _can_print(self, character: str) -> bool:
        """Whether the character can be printed both in regular and in bold type."""
        if unicodedata.category(character) in CONTROL_OR_FORMAT:
            return False
        return all(any(face.has(character) for face in self.faces(bold)) for bold in (False, True))


def tidy(text: str) -> str:
    """The text with one spelling for each accent, plain spaces, and no invisible pasted marks."""
    lines = unicodedata.normalize("NFC", INVISIBLE.sub("", text)).splitlines()
    return "\n".join(BREAKING_SPACES.sub(" ", line).strip() for line in lines).strip()


def is_emoji(text: str) -> bool:
    """Whether the text is a single emoji that can be drawn."""
    if len(text) != 1:
        return False
    # The emoji font is slow to read. It also has digits, joiners and tags, which are no pictures.
    if (text < FIRST_EMOJI and text not in EARLY_EMOJI) or unicodedata.category(
        text
    ) in SPACE_FORMAT_OR_MARK:
        return False
    return fonts.bundled(fonts.EMOJI).has(text)


@lru_cache(maxsize=4096)
def _glyphs(typeface: Typeface, text: str, bold: bool) -> tuple["Glyph", ...]:
    from puzzlebook.text import shaping  # slow to import

    if needs_shaping(text):
        return shaping.shaped(text, partial(typeface.runs, bold=bold))
    return shaping.kerned(typeface.runs(text, bold))


@lru_cache(maxsize=4096)
def _runs(typeface: Typeface, text: str, bold: bool) -> list[tuple[FontFace, str]]:
    words_and_spaces = re.split("( )", text)
    pieces = (piece for word in words_and_spaces for piece in _pieces(typeface, word, bold))
    by_face = groupby(pieces, key=lambda piece: piece[0])
    return [(face, "".join(part for _, part in run)) for face, run in by_face]


@lru_cache(maxsize=4096)
def _ink(typeface: Typeface, text: str, bold: bool) -> Box:
    if needs_shaping(text):
        boxes = [box for glyph in typeface.glyphs(text, bold) if (box := glyph.ink)]
    else:
        boxes = list(_letter_boxes(typeface.runs(text, bold)))
    return Box.union(*boxes) if boxes else Box(0, 0, 0, 0)


def _letter_boxes(runs: list[tuple[FontFace, str]]) -> Iterator[Box]:
    x = 0.0
    for face, run in runs:
        for character in run:
            if box := face.ink(character):
                yield box.moved(x, 0)
            x += face.width(character)


def _pieces(typeface: Typeface, word: str, bold: bool) -> list[tuple[FontFace, str]]:
    """The word with the first face that has all of it, or else each character with its own.

    A word stays in one face where it can, because Andika has a few Greek letters, but not all.
    """
    if not word:
        return []
    has_emoji = not word.isascii() and any(map(is_emoji, word))
    if not has_emoji:
        for face in typeface.faces(bold):
            if face.has(word.translate(UNDRAWN)):
                return [(face, word)]
    return [(_first_face_with(character, typeface, bold), character) for character in word]


def _first_face_with(character: str, typeface: Typeface, bold: bool) -> FontFace:
    return next(face for face in typeface.faces(bold) if face.has(character.translate(UNDRAWN)))
