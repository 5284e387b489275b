"""The measurements of a cover, used both to draw it and to check it."""

from dataclasses import dataclass

from puzzlebook.core.geometry import INCH, Box
from puzzlebook.core.paper import TrimSize
from puzzlebook.press import barcode, printers
from puzzlebook.press.printers import CoverRules

BLEED = printers.BLEED * INCH


@dataclass(frozen=True)
class CoverGeometry:
    """Back, spine and front on one page, in points."""

    trim: TrimSize
    spine_width: float
    rules: CoverRules

    @property
    def page(self) -> Box:
        return Box(0, 0, self.front.right + BLEED, self.front.top + BLEED)

    @property
    def back(self) -> Box:
        return Box(0, 0, *self.trim).scaled(INCH).moved(BLEED, BLEED)

    @property
    def spine(self) -> Box:
        return self.back._replace(left=self.back.right, right=self.front.left)

    @property
    def front(self) -> Box:
        return self.back.moved(self.back.width + self.spine_width, 0)

    @property
    def barcode(self) -> Box:
        """The zone kept for the barcode, at the bottom of the back and next to the spine.

        It is higher than the vendor's where that is too low for a barcode with its text.
        """
        width, height = (side * INCH for side in self.rules.barcode)
        inset = self.rules.barcode_inset * INCH
        right = self.back.right - inset
        bottom = self.back.bottom + inset
        lowest_text = max(bottom, self.back.bottom + self.rules.from_trim * INCH)
        return Box(right - width, bottom, right, max(bottom + height, lowest_text + barcode.HEIGHT))

    def text_areas(self) -> tuple[Box, Box, Box]:
        """Where text may go on the back, the spine and the front."""
        fold = self.rules.from_fold * INCH
        edge = self.rules.from_trim * INCH
        back, spine, front = (box.inset(fold, edge) for box in (self.back, self.spine, self.front))
        return (
            back._replace(left=self.back.left + edge),
            spine,
            front._replace(right=self.front.right - edge),
        )
