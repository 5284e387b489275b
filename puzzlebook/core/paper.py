"""Sizes of paper, in inches."""

from typing import NamedTuple


class TrimSize(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        if named := self.among((A4, A5)):
            return "a4" if named == A4 else "a5"
        return f"{round(self.width, 3):g}x{round(self.height, 3):g}in"

    def among(self, trims: "tuple[TrimSize, ...]") -> "TrimSize | None":
        near = (t for t in trims if max(abs(t[0] - self[0]), abs(t[1] - self[1])) < 0.012)
        return next(near, None)


A4, A5 = TrimSize(210 / 25.4, 297 / 25.4), TrimSize(148 / 25.4, 210 / 25.4)


def orientation(paper: TrimSize) -> str:
    ratio = paper.height / paper.width
    return "portrait" if ratio > 1.1 else "landscape" if ratio < 0.91 else "square"
