"""The measurements of a cover, which layout draws to and checks hold it against."""

from dataclasses import dataclass

from puzzlebook.core.geometry import INCH, Box
from puzzlebook.core.paper import TrimSize
from puzzlebook.press.printers import COVER_BLEED, CoverRules

BLEED = COVER_BLEED * INCH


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
        width, height = (side * INCH for side in self.rules.barcode)
        inset = self.rules.barcode_inset * INCH
        right, bottom = self.back.right - inset, self.back.bottom + inset
        return Box(right - width, bottom, right, bottom + height)

    def text_areas(self) -> tuple[Box, Box, Box]:
        """Of the back, the spine and the front."""
        fold, edge = self.rules.from_fold * INCH, self.rules.from_trim * INCH
        back, spine, front = (box.inset(fold, edge) for box in (self.back, self.spine, self.front))
        return (
            back._replace(left=self.back.left + edge),
            spine,
            front._replace(right=self.front.right - edge),
        )
