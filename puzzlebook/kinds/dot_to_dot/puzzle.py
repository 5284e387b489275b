"""A finished dot-to-dot, as the book sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box, Point
from puzzlebook.kinds.dot_to_dot.drawing import DotsLayout
from puzzlebook.kinds.dot_to_dot.engine.dotting import Dotting, dotting_of, first_em
from puzzlebook.kinds.dot_to_dot.engine.figure import figure_of
from puzzlebook.kinds.dot_to_dot.labels import Labels
from puzzlebook.kinds.interface import DrawnPuzzle, Puzzle, Slot
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.kinds.shared.tracing import FINE
from puzzlebook.kinds.shared.written import (
    fingerprint_of,
    written_level,
    written_seed,
    written_shape,
)

DECIMALS = 5  # of a dot's place in the report


class DotsParams(NamedTuple):
    shape: Shape
    dots: int
    labels: Labels
    level: int | None = None  # in hundredths; it only sets the default for `dots`

    def likely_type(self, side: float) -> float:
        """The most that its labels can measure in a picture so large. It is quick to reckon."""
        _, widest = self.labels.widths(self.dots)
        return first_em(figure_of(self.shape), self.dots, widest) * side / FINE.span

    @property
    def dotting(self) -> Dotting | None:
        return dotting_of(self.shape, self.dots, *self.labels.widths(self.dots))


@dataclass(frozen=True, eq=False)
class DotToDot(Puzzle):
    params: DotsParams
    seed: str
    dotting: Dotting
    order: list[int]  # the indexes of its dots, from the first

    @property
    def fingerprint(self) -> str:
        return fingerprint_of("dot-to-dot", [(round(x), round(y)) for x, y in self._dots])

    @property
    def score(self) -> int:
        return len(self.order)

    def as_entry(self) -> dict[str, object]:
        params = self.params
        return {
            "puzzle": "dot-to-dot",
            "shape": written_shape(params.shape),
            "dots": params.dots,
            "labels": params.labels.written,
            "difficulty": written_level(params.level),
            "language": params.labels.language,
            "seed": written_seed(self.seed),
        }

    def describe(self) -> dict[str, Any]:
        box = self.dotting.box
        shares = (
            ((x - box.left) / box.width, (y - box.bottom) / box.height) for x, y in self._dots
        )
        return {"dots": [[round(x, DECIMALS), round(y, DECIMALS)] for x, y in shares]}

    def draw(self, slot: Slot) -> DrawnPuzzle:
        return self._layout(slot).draw(self.order)

    def verify(self, page: PrintedPage, slot: Slot, box: Box) -> Iterator[str]:
        from puzzlebook.kinds.dot_to_dot.proof import dots_faults  # only `check` needs it

        return dots_faults(self._layout(slot), self.order, page, box)

    @property
    def _dots(self) -> list[Point]:
        return [self.dotting.dots[index] for index in self.order]

    def _layout(self, slot: Slot) -> DotsLayout:
        return DotsLayout(self.dotting, self.params.labels, slot)
