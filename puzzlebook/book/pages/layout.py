"""The measurements that all pages of a book share."""

from dataclasses import dataclass
from functools import cached_property

from puzzlebook.book.keys import Answers, BookSpec
from puzzlebook.canvas.lettering import TextBlock, TextStyle, fit
from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.core.paper import TrimSize, orientation
from puzzlebook.kinds.interface import BookStyle
from puzzlebook.press.printers import THINNEST_LINE

PENCIL_ROOM = 0.25  # inches beyond the vendor's least gutter, which is too tight to draw in
SAFE_LINE = THINNEST_LINE + 0.01  # still thick enough once rounded in the PDF
SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}  # on an upright page


@dataclass(frozen=True)
class PageLayout:
    book: BookSpec
    trim: TrimSize  # the book's paper, unless it is folded into a booklet
    page_count: int = 0  # as far as known; it sets the gutter

    @cached_property
    def scale(self) -> float:
        """Of the type, which is designed for letter paper."""
        return float(max(0.7, (self.trim.width * self.trim.height / (8.5 * 11)) ** 0.45))

    @cached_property
    def style(self) -> BookStyle:
        book = self.book
        smallest = book.text_size or max(8, round(9 * self.scale))
        thinnest = SAFE_LINE if book.printer_rules.is_shop else 0.5
        solution = book.answers or Answers.model_construct()
        return BookStyle(
            book.typeface, book.vocabulary, smallest, thinnest, solution, book.format.saves_ink
        )

    @property
    def is_wide(self) -> bool:
        return orientation(self.trim) == "landscape"

    @property
    def bleed(self) -> float:
        return self.book.printer_rules.bleed * INCH

    @property
    def size(self) -> tuple[float, float]:
        return self.trim.width * INCH + 2 * self.bleed, self.trim.height * INCH + 2 * self.bleed

    @property
    def margin(self) -> float:
        usual = (0.6 if self.scale > 0.9 else 0.5) * INCH
        return usual if self.book.margin is None else self.book.margin

    @property
    def gutter(self) -> float:
        printer = self.book.printer_rules
        least = printer.gutter(self.page_count) + PENCIL_ROOM if printer.is_shop else 0
        return max(self.margin, least * INCH)

    @cached_property
    def body(self) -> Box:
        """What a page may fill, above its number. Its corner is the corner of the margins."""
        width = self.trim.width * INCH - self.margin - self.gutter
        body = Box(0, 1.7 * self.type(10).size, width, self.trim.height * INCH - 2 * self.margin)
        if min(body.width, body.height) < max(1.5 * INCH, 8 * self.style.smallest_type):
            message = "too little of the page is left; use a smaller margin or text_size"
            raise SpecError.at(self.book.place("margin", "text_size", "paper"), message)
        return body.inset(0.5)  # letters and round line ends overhang a little

    def corner(self, page: int) -> tuple[float, float]:
        """Odd pages are on the right, with the gutter on their left."""
        return self.bleed + (self.gutter if page % 2 else self.margin), self.bleed + self.margin

    def type(self, size: float, bold: bool = False) -> TextStyle:
        return self.style.type(size * self.scale, bold)

    def fit(
        self,
        text: str,
        largest: TextStyle,
        area: Box,
        place: SourcePlace | None = None,
        stretch: float = 1,
    ) -> TextBlock:
        """Built-in words that do not fit are put down to the type size."""
        place = place or self.book.place("text_size", "words", "margin", "paper")
        return fit(text, largest, self.style.smallest_type, area, place, stretch)

    def centred(
        self,
        text: str,
        largest: TextStyle,
        area: Box,
        place: SourcePlace | None = None,
        stretch: float = 1,
    ) -> TextBlock:
        return self.fit(text, largest, area, place, stretch).balanced(text)

    def frames(self, area: Box, count: int) -> list[Box]:
        across, down = SLOTS[count]
        if self.is_wide:
            across, down = down, across
        return area.split(across, down, 20 * self.scale)
