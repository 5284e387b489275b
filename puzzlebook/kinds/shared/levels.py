"""Figures that are given for the five levels, at any level between them."""

from collections.abc import Sequence

from puzzlebook.spec.values import ONE_LEVEL

USUAL_LEVEL = 3 * ONE_LEVEL  # medium, for a puzzle whose entry names none


def at_level(figures: Sequence[float], level: int) -> float:
    """`level` is in hundredths."""
    index = min(len(figures) - 1, level // ONE_LEVEL) - 1
    share = level / ONE_LEVEL - 1 - index
    return figures[index] + (figures[index + 1] - figures[index]) * share
