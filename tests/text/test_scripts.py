"""Right-to-left and joined scripts, against HarfBuzz's own output and another bidi algorithm."""

import random
import unicodedata

import bidi
import pytest
import uharfbuzz
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Fill, Text, walk
from puzzlebook.text import fonts
from puzzlebook.text.bidi import directed_runs
from puzzlebook.text.typeface import Typeface
from tests.support import built_book, mistakes, page_texts, reported

HEBREW_WORDS = ["שלום", "כלב", "חתול", "שולחן"]


def harfbuzz(face, text):
    """Each glyph with its place, in ems."""
    font, buffer = uharfbuzz.Font(uharfbuzz.Face(face.data)), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    x, placed = 0, []
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if font.get_glyph_extents(info.codepoint).width:
            placed += (
                info.codepoint,
                (x + at.x_offset) / font.face.upem,
                at.y_offset / font.face.upem,
            )
        x += at.x_advance
    return placed


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("word", ["محمد", "السَّلام", "لأطفال", "می\u200cخواهم", "שָׁלוֹם", "נועה"])
def test_a_word_is_printed_as_harfbuzz_sets_it(word, bold):
    face = fonts.bundled(fonts.FALLBACK_BOLD if bold else fonts.FALLBACK_REGULAR)
    glyphs = Typeface().glyphs(word, bold)
    expected = harfbuzz(face, word)
    assert [v for g in glyphs for v in (g.number, g.x, g.y)] == pytest.approx(expected)
    font = uharfbuzz.Font(uharfbuzz.Face(face.data))
    marks = [m for m, _ in walk(TextStyle(Typeface(), 1, bold).line(word, (0, 0)))]
    for mark, glyph in zip(marks, glyphs, strict=True):
        if isinstance(mark, Text):
            assert font.get_nominal_glyph(ord(mark.text)) == glyph.number
            assert mark.at == pytest.approx((glyph.x, glyph.y))


def test_mixed_lines_are_in_the_order_that_another_algorithm_gives():
    words = ["שלום", "محمد", "Ada", "12", "3.5%", "٣", "×", "(x)", "(אב)", "[a ב]", "!", "-"]
    rng = random.Random(1)
    for _ in range(500):
        line = " ".join(rng.choices(words, k=rng.randint(1, 6)))
        seen = "".join(text[::-1] if back else text for text, back in directed_runs(line))
        assert seen == bidi.get_display(line), line


def test_a_wrapped_line_keeps_its_paragraphs_direction():
    style = TextStyle(Typeface(), 1)
    _, second = style.wrap("שלוםם Ada כלב", style.width("Ada כלב") + 0.1)
    assert style.typeface.glyphs(second, bold=False)[-1].character == "a"


def conjunct_font():
    """It has क, ष and the sign that joins them, and a glyph for the three that no character has."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    names, shape = [".notdef", "ka", "virama", "ssa", "kssa"], pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, "क्ष"), names[1:], strict=False)))
    builder.setupGlyf(dict.fromkeys(names, shape))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular", "psName": "Test"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    rule = "languagesystem dev2 dflt; feature akhn { sub ka virama ssa by kssa; } akhn;"
    addOpenTypeFeaturesFromString(builder.font, rule)
    builder.save("own.ttf")
    return "own.ttf"


def test_a_fallback_font_joins_another_script_and_it_can_still_be_searched_for():
    book = built_book({"size": 4}, pupils=["कक्ष"], fonts={"fallback": [conjunct_font()]})
    [mark] = [m for m, _ in walk(TextStyle(book.book.typeface, 1).line("क्ष", (0, 0)))]
    assert isinstance(mark, Fill)
    assert "कक्ष" in page_texts(book.interior_pdf())[0]


def test_names_titles_and_questions_can_be_searched_for():
    quiz = [{"ask": "كم عدد الأرجل", "answer": "أربع", "wrong": "ست"}]
    entry = {"title": "מבוך", "caption": "ساعد السمكة", "lesson": {"quiz": quiz}}
    text = page_texts(built_book(entry, pupils=["محمد"]).interior_pdf())[0]
    for word in ("מבוך", "ساعد", "عدد", "أربع", "محمد"):
        assert word in unicodedata.normalize("NFKC", text)


@pytest.mark.parametrize(
    "entry",
    [
        {"lesson": {"spell": "كتاب"}},
        {"puzzle": "word-search", "word_list": ["كتاب", "قلم"]},
        {"puzzle": "crossword", "word_list": ["किताब", "कलम"]},
    ],
)
def test_joined_letters_are_refused_one_to_a_cell(entry):
    assert "cannot stand one to a cell" in mistakes({"pages": entry})[0]


@pytest.mark.parametrize("kind", ["word-search", "crossword"])
def test_hebrew_words_run_from_the_right(kind):
    [puzzle] = reported({"puzzle": kind, "word_list": HEBREW_WORDS, "difficulty": 1})
    ends = [(word["cells"][0], word["cells"][1]) for word in puzzle["words"]]
    assert {(b[0] - a[0], b[1] - a[1]) for a, b in ends} == {(0, -1), (1, 0)}
