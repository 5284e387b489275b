"""Sizes of paper, in inches."""

from typing import NamedTuple

from puzzlebook.core.geometry import MM_PER_INCH

SAME_SIZE = 0.012  # inches by which a side may differ, since vendors round metric sizes
# Paper whose height over its width lies between these counts as square.
LANDSCAPE_BELOW = 0.91
PORTRAIT_ABOVE = 1.1


class TrimSize(NamedTuple):
    """The size of a page once it is cut."""

    width: float
    height: float

    def __str__(self) -> str:
        if self._matches(A4):
            return "a4"
        if self._matches(A5):
            return "a5"
        return f"{round(self.width, 3):g}x{round(self.height, 3):g}in"

    def among(self, trims: "tuple[TrimSize, ...]") -> "TrimSize | None":
        """The first of the trims that is this size, near enough."""
        return next((trim for trim in trims if self._matches(trim)), None)

    def _matches(self, other: "TrimSize") -> bool:
        return max(abs(other.width - self.width), abs(other.height - self.height)) < SAME_SIZE


A4 = TrimSize(210 / MM_PER_INCH, 297 / MM_PER_INCH)
A5 = TrimSize(148 / MM_PER_INCH, 210 / MM_PER_INCH)


def orientation(paper: TrimSize) -> str:
    ratio = paper.height / paper.width
    if ratio > PORTRAIT_ABOVE:
        return "portrait"
    if ratio < LANDSCAPE_BELOW:
        return "landscape"
    return "square"
