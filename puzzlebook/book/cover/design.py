"""What the styles of cover share: colours, type, margins, and the parts that each must draw."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.book.cover_keys import Cover
from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.decoration import ornaments_of
from puzzlebook.book.pages.layout import SAFE_LINE, FontSize, PageLayout
from puzzlebook.canvas import figures
from puzzlebook.canvas.display_lettering import DisplayStyle
from puzzlebook.canvas.lettering import CENTRE, LEFT, TextBlock, TextStyle, fit
from puzzlebook.canvas.marks import Fill, Marks
from puzzlebook.canvas.pictures import average_color
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.kinds.interface import BookStyle, Ornaments
from puzzlebook.press.cover_geometry import CoverGeometry
from puzzlebook.press.printers import SMALLEST_TYPE
from puzzlebook.text.fonts import ROUNDED
from puzzlebook.text.typeface import Typeface

NAVY = Color(0.07, 0.15, 0.33)
SUN = Color(1, 0.82, 0.15)
LIGHT = 0.6  # the lightness that parts light colours from dark ones
DARK = 0.25  # the most lightness that a panel may have
LEAST_BLACK = 0.45  # the share of black in a panel's colour
LISTING_PALENESS = 0.25
NEVER_ZERO = 0.01
BULLETS = ("- ", "* ", "• ")
TALLER_IF_WIDE = 1.7  # times a text's share, when a picture stands beside the words

# In points at scale 1.
MARGIN = 0.5 * INCH
HALVES_GAP, FOOTER_GAP, BARCODE_GAP = 14, 20, 16
CARD_PITCH = 1.13  # which keeps the corners of tilted cards apart


@dataclass(frozen=True)
class CoverText:
    """How one of the cover's texts is set."""

    type: FontSize
    color: Color
    share: float  # of its area's height, at most


class ListingLook(NamedTuple):
    """Of the ground on which a book is shown for sale, and of the headline there."""

    ground: Color
    ink: Color
    outline: Color | None = None
    has_rays: bool = False

    @classmethod
    def bright(cls, color: Color) -> "ListingLook":
        return cls(color.mixed(WHITE, LISTING_PALENESS), SUN, NAVY, has_rays=True)


@dataclass(frozen=True)
class CoverDesign(ABC):
    """One book's cover in one style."""

    keys: Cover
    layout: PageLayout
    geometry: CoverGeometry
    puzzles: Puzzles

    @abstractmethod
    def front(self) -> Marks:
        """The words, and a picture unless the front has the publisher's art."""

    @abstractmethod
    def back(self) -> Marks:
        """The words, and samples unless the back has the publisher's art."""

    @abstractmethod
    def ground(self, content: Marks) -> Marks:
        """What lies behind all else, over the whole page."""

    @property
    def ornaments(self) -> Ornaments:
        return ornaments_of(self.puzzles)

    @property
    def card_pitch(self) -> float:
        """From the centre of one sample on the back to the next, in their widths."""
        return CARD_PITCH

    @property
    def usual_color(self) -> Color:
        return self.keys.color

    @property
    def listing_look(self) -> ListingLook:
        return ListingLook.bright(self.color)

    @property
    def spine_ink(self) -> Color:
        return WHITE

    @cached_property
    def typeface(self) -> Typeface:
        return self.layout.book.typeface.with_headings_in(ROUNDED)

    @cached_property
    def color(self) -> Color:
        """The background's colour. If none is given, the publisher's art lends its average."""
        if self.keys.gives("color"):
            return self.keys.color
        art = self.keys.image or self.keys.back_image
        return average_color(art) if art else self.usual_color

    @cached_property
    def dark_color(self) -> Color:
        """A shade of that colour to carry white type, or navy if a shade would look muddy."""
        lightness = self.color.lightness
        if lightness > LIGHT:
            return NAVY
        black_needed = 1 - DARK / max(lightness, NEVER_ZERO)
        return self.color.mixed(BLACK, max(LEAST_BLACK, black_needed))

    @cached_property
    def style(self) -> BookStyle:
        """The book's, but that a cover's art is in colour, and its puzzles are not for reading."""
        style = self.layout.style
        icons = IconPainter(COLOR if style.icons.ink else None, SAFE_LINE)
        return replace(style, icons=icons, smallest_type=SMALLEST_TYPE)

    @property
    def volume(self) -> str:
        """A bare number has the word for a volume before it."""
        given, word = self.keys.volume, self.layout.style.words.get("volume", "")
        return f"{word} {given}".strip() if given.isdigit() else given

    @property
    def scale(self) -> float:
        return self.layout.scale

    def inside_margins(self, side: Box) -> Box:
        return side.inset(max(MARGIN * self.scale, self.geometry.rules.from_trim * INCH))

    def halves(self, area: Box) -> tuple[Box, Box | None]:
        """The area for the words and, on a wide cover only, one beside it for the picture."""
        if not self.layout.is_wide:
            return area, None
        words, picture = area.split(2, 1, HALVES_GAP * self.scale)
        return words, picture

    def back_areas(self) -> tuple[Box, Box | None, Box]:
        """The back's halves, and the footer under them, which stands beside the barcode."""
        area, barcode = self.inside_margins(self.geometry.back), self.geometry.barcode
        footer = area._replace(top=barcode.top, right=barcode.left - BARCODE_GAP * self.scale)
        return *self.halves(area.above(footer.top + FOOTER_GAP * self.scale)), footer

    def type(self, look: CoverText) -> TextStyle:
        size = max(SMALLEST_TYPE, look.type.size * self.scale)
        return TextStyle(self.typeface, size, look.type.bold, look.color)

    def fit(
        self, text: str, look: CoverText, area: Box, place: SourcePlace, taller: float = 1
    ) -> TextBlock:
        """The text in even lines that fit its share of the area, or `taller` times that share."""
        band = area.band(0, look.share * taller)
        return fit(text, self.type(look), SMALLEST_TYPE, band, place).balanced(text)

    def blurb(self, look: CoverText, area: Box) -> TextBlock:
        text, taller = self.keys.blurb or self.layout.book.subtitle, self.layout.is_wide
        return self.fit(text, look, area, self.keys.place("blurb"), TALLER_IF_WIDE if taller else 1)

    def lettered_title(self, lettering: DisplayStyle, area: Box) -> tuple[Marks, Box]:
        book = self.layout.book
        return lettering.set(book.title, area, SMALLEST_TYPE, book.place("title"))

    def panel(self, box: Box, radius: float) -> Fill:
        """A dark, rounded box to put words on. The radius is in points at scale 1."""
        return Fill(figures.rectangle(box, radius * self.scale), self.dark_color)


def in_column(blurb: TextBlock, area: Box) -> Marks:
    """The blurb in a centred column. Its lines are centred too, unless they make a list."""
    column = area.inset((area.width - blurb.width) / 2, 0)
    is_list = any(line.startswith(BULLETS) for line in blurb.lines)
    return blurb.draw(column, LEFT if is_list else CENTRE)
