from itertools import combinations

import pytest

from puzzlebook.canvas.look_alikes import look_alike

ONLY_COLOR_DIFFERS = ["🔴🔵🟡🟢⚫", "🟥🟨🟪⬛", "❤💛💙🖤🩷🩵", "📕📗📘📙", "🔶🔷", "🔸🔹", "🍎🍏"]
DRAWN_THE_SAME = ["👸🤴", "🎅🤶", "👫👬", "🌚🌝"]


@pytest.mark.parametrize("family", ONLY_COLOR_DIFFERS + DRAWN_THE_SAME)
def test_look_alikes(family):
    assert [pair for pair in combinations(family, 2) if not look_alike(*pair)] == []


@pytest.mark.parametrize(
    "pair",
    [
        "🔴🟥",
        "⚫⚪",
        "🔴😀",
        "🔴⚽",
        "🙂🙁",
        "🐱🐶",
        "🔼🔽",
        "🔶🔸",
        "🕒🕘",
        "📖📗",
        "💔💙",
        "📈📉",
        "AB",
    ],
)
def test_pictures_that_can_be_told_apart(pair):
    assert not look_alike(*pair)


def test_all_that_differs_in_a_text_must_look_alike():
    assert look_alike("2 🔴🐟", "2🔵🐟")
    assert not look_alike("2 🔴", "3 🔵")
    assert not look_alike("🔴🔴", "🔵")
