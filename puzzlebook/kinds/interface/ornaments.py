"""Puzzles as decoration, for title pages, chapter pages and covers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import TYPE_CHECKING

from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Marks, Path, Pen, Stroke
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.interface.slots import DrawnPuzzle, HeroAndGoal, Slot

if TYPE_CHECKING:
    from puzzlebook.kinds.interface.kind import PuzzleSettings

# As shares of a card's side.
CARD_SHARE, CARD_PADDING, CARD_RADIUS, CARD_LINE = 0.86, 0.06, 0.04, 0.008


@dataclass(frozen=True)
class Ornaments:
    """A kind's solved example in several settings. A kind may have better ones, in a subclass.

    None is one of the book's own puzzles, so none gives an answer away.
    """

    example: Callable[[str, HeroAndGoal, Slot], Marks]

    def emblem(self, seed: str, characters: HeroAndGoal, slot: Slot) -> Marks:
        """For the title page, or nothing if the slot is too small."""
        return self.example(seed, characters, slot)

    def showpiece(
        self, seed: str, puzzles: Sequence["PuzzleSettings"], slot: Slot, color: Color
    ) -> Marks:
        """For a white disc on the cover, which the slot just holds."""
        side = slot.box.width / sqrt(2)
        within = replace(slot, box=Box.at(slot.box.centre, side, side))
        return self.example(seed, HeroAndGoal(), within)

    def adventure(self, seed: str, slot: Slot) -> DrawnPuzzle:
        """An easy puzzle to stand in a cover's scene."""
        assert slot.staging
        card = _card_in(slot.box)
        return DrawnPuzzle(self.seal(seed, slot, slot.staging.palette.lines), card, card)

    def seal(self, seed: str, slot: Slot, color: Color) -> Marks:
        """For a dark cover for adults, with lines in this color."""
        card = _card_in(slot.box)
        inside = Slot(card.inset(CARD_PADDING * card.width), slot.style, is_solved=True)
        example = self.example(seed, HeroAndGoal(), inside)
        edge = figures.rectangle(card, CARD_RADIUS * card.width)
        width = max(slot.style.thinnest_line, CARD_LINE * card.width)
        return (Fill(edge, WHITE), Stroke(edge, width, color), *example) if example else ()

    def pattern(self, seed: str, size: Size) -> Path:
        """Lines that fill so many unit squares, to the right of the origin and below it."""
        pen = Pen()
        for column in range(size.columns + 1):
            pen.through((column, 0), (column, -size.rows))
        for row in range(size.rows + 1):
            pen.through((0, -row), (size.columns, -row))
        return pen.path()


def _card_in(box: Box) -> Box:
    side = CARD_SHARE * min(box.width, box.height)
    return Box.at(box.centre, side, side)
