"""Which face prints which characters, and which text cannot be printed at all."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from puzzlebook.core.wording import quoted
from puzzlebook.text import fonts
from puzzlebook.text.fonts import FontFace

# Joiners, skin tones, flags and keycaps: several characters that only shaping makes one picture.
JOINED_EMOJI = re.compile(".?[\u200d\u20e3\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff\U000e007f].?")
# The scripts of South and South-East Asia, and Mongolian, which reorder, join or stack letters.
SHAPED = re.compile("[\u0900-\u109f\u1780-\u18af\u1900-\u1cff\ua800-\uabff]+")
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]")


@dataclass(frozen=True)
class Typeface:
    """The user's font if there is one, with the bundled ones behind it."""

    own: FontFace | None = None

    def faces(self, bold: bool) -> Iterator[FontFace]:
        """Lazily, since each takes a moment to read."""
        if self.own:
            yield self.own
        yield fonts.bundled(fonts.BOLD if bold else fonts.REGULAR)
        yield fonts.bundled(fonts.EMOJI)
        yield fonts.bundled(fonts.SPARE_BOLD if bold else fonts.SPARE_REGULAR)

    def runs(self, text: str, bold: bool) -> list[tuple[FontFace, str]]:
        return _runs(self, text, bold)

    def width(self, text: str, bold: bool = False) -> float:
        """In ems."""
        return sum(face.width(run) for face, run in self.runs(text, bold))

    def fault(self, text: str) -> str | None:
        """Why the text would print wrongly, if it would."""
        letters = "".join(dict.fromkeys(text.replace("\n", "")))
        if joined := JOINED_EMOJI.search(text):
            return f"{quoted(joined[0])} is a joined emoji, which cannot be drawn; use a single one"
        backwards = "".join(c for c in text if unicodedata.bidirectional(c) in ("R", "AL"))
        if script := backwards or "".join(SHAPED.findall(text)):
            return (
                f"{quoted(script)} needs right-to-left order or joined letters, "
                "which puzzlebook cannot set; put such text in as an image"
            )
        if missing := "".join(c for c in letters if not self._has(c)):
            return f"no font has {quoted(missing)}; name a TrueType file that does with font:"
        return None

    def _has(self, character: str) -> bool:
        return unicodedata.category(character) not in ("Cc", "Cf") and all(
            any(face.has(character) for face in self.faces(bold)) for bold in (False, True)
        )


def tidy(text: str) -> str:
    """One spelling for each accent, plain spaces, and none of the marks that pasting brings."""
    lines = unicodedata.normalize("NFC", INVISIBLE.sub("", text)).splitlines()
    return "\n".join(re.sub(r"[^\S\xa0]+", " ", line).strip() for line in lines).strip()


def is_emoji(text: str) -> bool:
    """The emoji font also has digits, spaces, joiners and tags, which are no pictures."""
    if len(text) != 1 or text.isascii() or unicodedata.category(text) in ("Zs", "Cf", "Mn", "Me"):
        return False
    return fonts.bundled(fonts.EMOJI).has(text)


@lru_cache(maxsize=4096)
def _runs(typeface: Typeface, text: str, bold: bool) -> list[tuple[FontFace, str]]:
    pieces = (piece for word in re.split("( )", text) for piece in _pieces(typeface, word, bold))
    by_face = groupby(pieces, key=lambda piece: piece[0])
    return [(face, "".join(part for _, part in run)) for face, run in by_face]


def _pieces(typeface: Typeface, word: str, bold: bool) -> list[tuple[FontFace, str]]:
    """A word stays in one face where it can: Andika has a few Greek letters, but not all."""
    if not word:
        return []
    for face in typeface.faces(bold):
        if face.has(word) and (word.isascii() or not any(map(is_emoji, word))):
            return [(face, word)]
    return [(next(f for f in typeface.faces(bold) if f.has(c)), c) for c in word]
