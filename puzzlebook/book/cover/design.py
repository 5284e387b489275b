"""What the cover's parts share: colours, type and margins."""

from dataclasses import dataclass
from functools import cached_property

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.decoration import heroes_of
from puzzlebook.book.pages.layout import FontSize, PageLayout
from puzzlebook.book.spec_keys import Cover
from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextBlock, TextStyle, fit
from puzzlebook.canvas.marks import Fill
from puzzlebook.canvas.pictures import Icon, average_color
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.press.cover_geometry import CoverGeometry
from puzzlebook.press.printers import SMALLEST_TYPE

NAVY = Color(0.07, 0.15, 0.33)
SUN = Color(1, 0.82, 0.15)

LIGHT = 0.6  # the lightness that parts light colours from dark ones
DARK = 0.25  # the most lightness that a panel may have
LEAST_BLACK = 0.45  # the share of black in a panel's colour
NEVER_ZERO = 0.01

# In points at scale 1.
MARGIN = 0.5 * INCH
HALVES_GAP = 14


@dataclass(frozen=True)
class CoverText:
    """How one of the cover's texts is set."""

    type: FontSize
    color: Color
    share: float  # of its area's height, at most


@dataclass(frozen=True)
class CoverDesign:
    """All that one book's cover is drawn from."""

    keys: Cover
    layout: PageLayout
    geometry: CoverGeometry
    puzzles: Puzzles

    @cached_property
    def color(self) -> Color:
        """The background's colour. If none is given, the publisher's art lends its average."""
        art = self.keys.image or self.keys.back_image
        if art and not self.keys.gives("color"):
            return average_color(art)
        return self.keys.color

    @cached_property
    def dark_color(self) -> Color:
        """A shade of that colour to carry white type, or navy if a shade would look muddy."""
        lightness = self.color.lightness
        if lightness > LIGHT:
            return NAVY
        black_needed = 1 - DARK / max(lightness, NEVER_ZERO)
        return self.color.mixed(BLACK, max(LEAST_BLACK, black_needed))

    @cached_property
    def heroes(self) -> list[Icon]:
        return heroes_of(list(self.puzzles))

    def inside_margins(self, side: Box) -> Box:
        return side.inset(max(MARGIN * self.layout.scale, self.geometry.rules.from_trim * INCH))

    def halves(self, area: Box) -> tuple[Box, Box | None]:
        """The area for the words and, on a wide cover only, one beside it for the picture."""
        if not self.layout.is_wide:
            return area, None
        words, picture = area.split(2, 1, HALVES_GAP * self.layout.scale)
        return words, picture

    def fit(
        self, text: str, look: CoverText, area: Box, place: SourcePlace, taller: float = 1
    ) -> TextBlock:
        """The text in even lines that fit its share of the area, or `taller` times that share."""
        size = look.type.size * self.layout.scale
        largest = TextStyle(self.layout.book.typeface, size, look.type.bold, look.color)
        band = area.band(0, look.share * taller)
        return fit(text, largest, SMALLEST_TYPE, band, place).balanced(text)

    def panel(self, box: Box, radius: float) -> Fill:
        """A dark, rounded box to put words on. The radius is in points at scale 1."""
        return Fill(figures.rectangle(box, radius * self.layout.scale), self.dark_color)
