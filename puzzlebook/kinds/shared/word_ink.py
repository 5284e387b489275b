"""A word as solid letters, which are fat enough to hold cells."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from math import sqrt
from typing import NamedTuple

from puzzlebook.core.bitmap import Bitmap, Polygon
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.shared.tracing import COARSE, FINE, Resolution, glyph_polygons, traced
from puzzlebook.text.font_files import bundled_font_data
from puzzlebook.text.glyphs import has_glyph
from puzzlebook.text.rude_words import is_rude_anywhere

Lines = tuple[str, ...]


class Lettering(NamedTuple):
    """These fonts' outlines decide puzzles, so they stay even if a book's text gets others."""

    fonts: tuple[str, ...]
    resolution: Resolution
    letter_gap: float  # ems
    most_stretch: float
    fattening: float = 0  # ems
    line_gap: float = 0  # ems
    shortest_line: int = 0  # letters, of a word that is split


IN_CELLS = Lettering(("Andika-Bold", "DejaVuSans-Bold"), COARSE, 0.23, most_stretch=2.6)
OUTLINED = Lettering(
    ("DejaVuSans-Bold", "Andika-Bold"),
    FINE,
    0.14,
    most_stretch=1.9,
    fattening=0.022,
    line_gap=0.18,
    shortest_line=3,
)
HIDDEN = Lettering(OUTLINED.fonts, COARSE, 0.27, most_stretch=1.5, line_gap=0.27, shortest_line=2)

# How many times their natural height letters are drawn: more, the longer their line.
BASE_STRETCH, STRETCH_PER_LETTER = 0.8, 0.2
SPACE_WIDTH = 0.1  # ems
LARGEST_MARK = 0.07  # square ems: more than the dot of an i, and less than its stem

PIXELS_PER_EM, FATTENING_PIXELS = 90, 2  # of a word in cells

# What breaking into lines assumes of a letter and the space round it, in ems.
LETTER_WIDTH, LINE_HEIGHT = 0.78, 0.9
MOST_LINES = 4
GAIN_TO_SPLIT_A_WORD = 1.25  # how many times larger the letters must get, for each such break


def letter_font(character: str, lettering: Lettering = IN_CELLS) -> bytes | None:
    """The font that gives this character its shape in a word, if any does."""
    fonts = map(bundled_font_data, lettering.fonts)
    return next((font for font in fonts if has_glyph(font, character)), None)


def coarse_word(word: str) -> Bitmap:
    polygons = _line_polygons(word, _stretch((word,), IN_CELLS), IN_CELLS)
    return traced(polygons, COARSE, PIXELS_PER_EM).grown(FATTENING_PIXELS)


def stacked_word(lines: Lines, lettering: Lettering) -> tuple[Bitmap, float]:
    """The lines, centred under one another, and the most pixels that a dot or an accent has."""
    polygons: list[Polygon] = []
    top = 0.0
    for line in lines:
        letters = _line_polygons(line, _stretch(lines, lettering), lettering)
        box = _box_of(letters)
        polygons += ([(x - box.centre[0], y - box.top + top) for x, y in part] for part in letters)
        top -= box.height + lettering.line_gap
    box = _box_of(polygons)
    resolution = lettering.resolution
    scale = resolution.span / sqrt(box.width * box.height)
    fattening = min(resolution.margin - 1, round(lettering.fattening * scale))
    largest_mark = LARGEST_MARK * _stretch(lines, lettering) * scale * scale
    return traced(polygons, resolution, scale).grown(fattening), largest_mark


@lru_cache(maxsize=256)
def broken_to_fill(text: str, aspect: float, lettering: Lettering) -> Lines:
    """The text in the lines that make its letters largest, in a box so many times its width high.

    A text with spaces breaks only at them. No break leaves a rude word on a line of its own.
    """
    is_one_word = " " not in text
    places = [i for i, character in enumerate(text) if i and (is_one_word or character == " ")]
    breaks = (chosen for count in range(1, MOST_LINES) for chosen in combinations(places, count))
    options = (
        tuple(text[first:end].strip() for first, end in pairwise((0, *chosen, len(text))))
        for chosen in breaks
    )

    def is_allowed(lines: Lines) -> bool:
        if not is_one_word:
            return all(lines)
        return min(map(len, lines)) >= lettering.shortest_line and not any(
            map(is_rude_anywhere, lines)
        )

    def merit(lines: Lines) -> tuple[float, list[int]]:
        width = LETTER_WIDTH * max(map(len, lines))
        height = LINE_HEIGHT * len(lines) * _stretch(lines, lettering)
        size = min(1 / width, aspect / height)
        splits = len(lines) - 1 if is_one_word else 0
        for _ in range(splits):
            size /= GAIN_TO_SPLIT_A_WORD
        return size, [min(map(len, lines)), len(lines[0])]  # even lines, the first the longer

    return max([(text,), *filter(is_allowed, options)], key=merit)


def _stretch(lines: Lines, lettering: Lettering) -> float:
    letters_across = max(map(len, lines)) / len(lines)
    return min(lettering.most_stretch, BASE_STRETCH + STRETCH_PER_LETTER * letters_across)


def _line_polygons(line: str, stretch: float, lettering: Lettering) -> list[Polygon]:
    polygons: list[Polygon] = []
    cursor = 0.0
    for character in line:
        font = letter_font(character, lettering)
        assert font is not None
        letter = glyph_polygons(font, character, lettering.resolution)
        xs = [x for polygon in letter for x, _ in polygon]
        left, right = min(xs, default=0), max(xs, default=SPACE_WIDTH)
        polygons += ([(x - left + cursor, y * stretch) for x, y in part] for part in letter)
        cursor += right - left + lettering.letter_gap
    return polygons


def _box_of(polygons: Sequence[Polygon]) -> Box:
    return Box.around(point for polygon in polygons for point in polygon)
