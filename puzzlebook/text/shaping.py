"""Glyphs in their places, from HarfBuzz: joined and ordered as their script needs, or kerned."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz

from puzzlebook.core.geometry import Box
from puzzlebook.text.fonts import FontFace
from puzzlebook.text.scripts import needs_shaping

ONE_GLYPH_EACH = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl"), False)
OF_NO_SCRIPT = ("Zyyy", "Zinh")  # Unicode's names for signs and marks that any script may have
PRIVATE_USE = "Co"

FaceRuns = list[tuple[FontFace, str]]


class Glyph(NamedTuple):
    """Lengths are in ems, from the start of its line's baseline."""

    face: FontFace
    number: int  # in its font
    character: str  # one that the font prints as this glyph, or "" if there is none
    x: float
    y: float
    advance: float

    @property
    def ink(self) -> Box | None:
        font = _font(self.face)
        left, top, width, height = font.get_glyph_extents(self.number)
        box = Box(left, top + height, left + width, top).scaled(1 / font.face.upem)
        return box.moved(self.x, self.y) if width else None


def shaped(line: str, faces_of: Callable[[str], FaceRuns]) -> tuple[Glyph, ...]:
    """The line's glyphs from the left. `faces_of` cuts a text wherever its face changes."""
    from puzzlebook.text.bidi import directed_runs  # a kerned title does without it

    runs: list[list[Glyph]] = []
    for text, is_reversed in directed_runs(line):
        pieces = [(face, part) for face, run in faces_of(text) for part in _by_script(run)]
        for face, part in reversed(pieces) if is_reversed else pieces:
            features = {} if needs_shaping(part) else ONE_GLYPH_EACH | {"kern": False}
            runs.append(_glyphs(face, part, features, is_reversed))
    return tuple(_in_a_row(glyph for run in runs for glyph in run))


def kerned(runs: FaceRuns) -> tuple[Glyph, ...]:
    """A glyph for each character, as close to the next as its font wants."""
    return tuple(_in_a_row(glyph for face, text in runs for glyph in _kerned(face, text)))


def _kerned(face: FontFace, text: str) -> Iterator[Glyph]:
    close, plain = (_glyphs(face, text, ONE_GLYPH_EACH | {"kern": on}) for on in (True, False))
    is_joined = len(close) != len(text)  # by the font, all the same
    for index, character in enumerate(text):
        kern = 0 if is_joined else close[index].advance - plain[index].advance
        number = _font(face).get_nominal_glyph(ord(character)) or 0
        yield Glyph(face, number, character, 0, 0, face.width(character) + kern)


def _in_a_row(glyphs: Iterable[Glyph]) -> Iterator[Glyph]:
    x = 0.0
    for glyph in glyphs:
        yield glyph._replace(x=x + glyph.x)
        x += glyph.advance


def _by_script(text: str) -> list[str]:
    """The text cut wherever its script changes, since HarfBuzz shapes one at a time."""
    from fontTools.unicodedata import script  # slow to import

    current = next((name for name in map(script, text) if name not in OF_NO_SCRIPT), "")
    scripts = []
    for name in map(script, text):
        current = current if name in OF_NO_SCRIPT else name
        scripts.append(current)
    runs = groupby(zip(scripts, text, strict=True), key=lambda pair: pair[0])
    return ["".join(character for _, character in run) for _, run in runs]


def _glyphs(
    face: FontFace, text: str, features: dict[str, bool], is_reversed: bool = False
) -> list[Glyph]:
    """From the left, each placed as if it began the line."""
    font, buffer = _font(face), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if is_reversed else "ltr"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, features)
    typed = {font.get_nominal_glyph(ord(character)): character for character in text}
    glyphs = []
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        number = info.codepoint
        character = typed.get(number) or _characters(face).get(number, "")
        lengths = (units / font.face.upem for units in (at.x_offset, at.y_offset, at.x_advance))
        glyphs.append(Glyph(face, number, character, *lengths))
    return glyphs


@lru_cache(maxsize=16)
def _characters(face: FontFace) -> dict[int, str]:
    """By glyph. A font has characters for most of Arabic's joined forms."""
    public = (each for each in face.widths if unicodedata.category(each) != PRIVATE_USE)
    return {_font(face).get_nominal_glyph(ord(each)): each for each in sorted(public, reverse=True)}


@lru_cache(maxsize=16)
def _font(face: FontFace) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(face.data))
