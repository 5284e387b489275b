"""Stacked fractions and raised powers."""

import pytest

from puzzlebook.canvas.formulas import Formula
from puzzlebook.canvas.marks import Group, Text, TextLine
from puzzlebook.kinds.shared.lessons.labels import roundest, wrapped
from tests.support import built_book


@pytest.fixture
def style():
    return built_book({"size": 3}).layout.style.type(20)


def heights(marks, y=0):
    """Each text's baseline."""
    found = {}
    for mark in marks:
        if isinstance(mark, Text):
            found[mark.text.strip()] = y + mark.at[1]
        elif isinstance(mark, Group | TextLine):
            found |= heights(mark.marks, y + (mark.at[1] if isinstance(mark, Group) else 0))
    return found


def drawn(text, style):
    return heights(Formula((text,), style, 9).draw((0, 0)))


def test_a_fraction_is_stacked_and_a_power_raised(style):
    at = drawn("3/4 of 2^5", style)
    assert at["3"] > at["of"] > at["4"]
    assert at["5"] > at["2"] == at["of"]


@pytest.mark.parametrize("text", ["1/2/2027", "and/or", "0.5/2", "km/h"])
def test_other_slashes_stay(text, style):
    assert list(drawn(text, style)) == [text]


def test_a_long_answer_wraps_but_not_within_a_number(style):
    assert roundest("Pacific Ocean", style, 9).lines == ("Pacific", "Ocean")
    assert roundest("1 000 000", style, 9).lines == ("1 000 000",)


def lefts(marks, x=0):
    for mark in marks:
        if isinstance(mark, Text):
            yield x + mark.at[0], mark.text
        elif isinstance(mark, Group | TextLine):
            yield from lefts(mark.marks, x + (mark.at[0] if isinstance(mark, Group) else 0))


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [("זה 12 - 4?", "?12-4הז"), ("זה (x+1)^2 - y", "(x+1)2-yהז"), ("זה 1 או 2", "2וא1הז")],
)
def test_a_sum_runs_from_the_left_in_a_hebrew_sentence(text, from_the_left, style):
    placed = sorted(lefts(Formula((text,), style, 9).draw((0, 0))))
    assert "".join(piece for _, piece in placed).replace(" ", "") == from_the_left


def test_a_question_does_not_break_within_its_sum(style):
    lines = wrapped("What is 8 - 3?", style, 9, style.width("What is 8 ")).lines
    assert lines == ("What is", "8 - 3?")
