"""The measurements that all pages of a book share."""

from dataclasses import dataclass, replace
from functools import cached_property

from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.book.answer_keys import Answers
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.canvas.lettering import TextBlock, TextStyle, fit
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.geometry import INCH, Box, Point
from puzzlebook.core.paper import TrimSize, orientation
from puzzlebook.kinds.interface import BookStyle
from puzzlebook.press.printers import THINNEST_LINE, PrintJob
from puzzlebook.text.fonts import ROUNDED

# For each number of puzzles to a page, the columns and rows that they make on an upright page.
SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
FRAME_GAP = 20  # points between two of them, at scale 1

# The scale is 1 on letter paper, and grows with a power of the page's area.
LETTER_AREA = 8.5 * 11  # square inches
SCALE_GROWTH = 0.45
SMALLEST_SCALE = 0.7
SMALL_PAGE_SCALE = 0.9  # a page counts as small up to this

# In inches.
MARGIN, SMALL_PAGE_MARGIN = 0.6, 0.5
PENCIL_ALLOWANCE = 0.25  # beyond the print shop's least gutter, which is too tight to draw in

# In points.
SMALL_TYPE, SMALL_TYPE_FLOOR = 9, 8  # the default text_size: at scale 1, and at any scale
SAFE_LINE = THINNEST_LINE + 0.01  # still thick enough for a print shop once rounded in the PDF
THINNEST_HOME_LINE = 0.5
OVERHANG = 0.5  # of round line ends, beyond their boxes
SMALLEST_BODY = 1.5 * INCH

SMALLEST_BODY_EMS = 8  # of the smallest type
SOLUTION_RED = Color.of_hex("#ff6b5e")  # in color ink; no darker, so that lines show across it

FOOTER_HEIGHT = 1.7  # ems of the page number
FOOTER_SHARE = 0.1  # of the page's height, the most for the book's own footer


@dataclass(frozen=True)
class FontSize:
    """A weight and a size of type, in points at scale 1."""

    size: float
    bold: bool = False

    def scaled(self, factor: float) -> "FontSize":
        return FontSize(self.size * factor, self.bold)


PAGE_NUMBER_TYPE, FOOTER_TYPE = FontSize(10), FontSize(9)


@dataclass(frozen=True)
class PageLayout:
    """A book's page size, margins and type. Lengths are in points."""

    book: BookSpec
    trim: TrimSize  # the book's paper, unless it is folded into a booklet
    is_folded: bool = False  # whether it is printed two pages to a side, as a booklet
    page_count: int = 0  # as far as known; it sets the gutter
    levels: tuple[int, ...] = ()  # those that its puzzles have, in hundredths, from the lowest
    shows_scenes: bool = False  # puzzles are fitted without them, so that no scene changes one
    own_body: Box | None = None  # in place of the whole page's, for what goes on a card

    @cached_property
    def scale(self) -> float:
        """The factor for type and spacing, which are designed for letter paper."""
        relative_area = self.trim.width * self.trim.height / LETTER_AREA
        return float(max(SMALLEST_SCALE, relative_area**SCALE_GROWTH))

    @cached_property
    def style(self) -> BookStyle:
        book, typeface = self.book, self.book.typeface
        thinnest_line = SAFE_LINE if book.printer_rules.is_shop else THINNEST_HOME_LINE
        return BookStyle(
            typeface=typeface.with_headings_in(ROUNDED) if self.shows_scenes else typeface,
            words=book.vocabulary,
            smallest_type=book.text_size or max(SMALL_TYPE_FLOOR, round(SMALL_TYPE * self.scale)),
            thinnest_line=thinnest_line,
            solution=self._solution,
            saves_ink=book.format.saves_ink,
            icons=IconPainter(book.art_ink, thinnest_line),
            language=book.built_in_language,
        )

    @property
    def _solution(self) -> Answers:
        answers = self.book.answers or Answers.model_construct()
        if self.book.art_ink == COLOR and not answers.color:
            return answers.model_copy(update={"color": SOLUTION_RED})
        return answers

    @property
    def binds_pupils_apart(self) -> bool:
        """Whether each pupil gets a book or a booklet, and not loose sheets."""
        pupils = len(self.book.pupils)
        return pupils > 0 if self.book.format.has_front_matter else self.is_folded and pupils > 1

    @property
    def is_wide(self) -> bool:
        return orientation(self.trim) == "landscape"

    @cached_property
    def job(self) -> PrintJob:
        return replace(self.book.print_job, paper=self.trim)

    @property
    def margin(self) -> float:
        usual = (MARGIN if self.scale > SMALL_PAGE_SCALE else SMALL_PAGE_MARGIN) * INCH
        return usual if self.book.margin is None else self.book.margin

    @property
    def gutter(self) -> float:
        """The margin on the side of the binding."""
        printer = self.book.printer_rules
        least = printer.gutter(self.page_count) + PENCIL_ALLOWANCE if printer.is_shop else 0
        return max(self.margin, least * INCH)

    @property
    def inside_margins(self) -> Box:
        """Where a page may have ink. It is measured from the page's `corner`."""
        width = self.trim.width * INCH - self.margin - self.gutter
        return Box(0, 0, width, self.trim.height * INCH - 2 * self.margin)

    @cached_property
    def body(self) -> Box:
        """What a page may fill, above its number. It is measured from the page's `corner`."""
        if self.own_body:
            return self.own_body
        number_line = FOOTER_HEIGHT * self.type(PAGE_NUMBER_TYPE).size
        body = self.inside_margins.above(self.footer.height + number_line)
        if min(body.width, body.height) < self.smallest_body:
            message = "too little of the page is left; use a smaller margin or text_size"
            raise SpecError.at(self.book.place("margin", "text_size", "paper"), message)
        return body.inset(OVERHANG)

    @property
    def smallest_body(self) -> float:
        """The shortest side of an area that can hold a heading and a puzzle."""
        return max(SMALLEST_BODY, SMALLEST_BODY_EMS * self.style.smallest_type)

    @cached_property
    def footer(self) -> TextBlock:
        """The book's own line, which stands under the page number."""
        area, place = self.inside_margins.band(0, FOOTER_SHARE), self.book.place("footer")
        return self.centred(self.book.footer, self.type(FOOTER_TYPE), area, place)

    def corner(self, page: int) -> Point:
        """Where a page's left and bottom margins meet. Odd pages have the gutter on their left."""
        left_margin = self.gutter if page % 2 else self.margin
        trim = self.job.trim_box(page)
        return trim.left + left_margin, trim.bottom + self.margin

    def from_corner(self, box: Box, page: int) -> Box:
        """A box of the whole page, as measured from that page's `corner`."""
        x, y = self.corner(page)
        return box.moved(-x, -y)

    def type(self, spec: FontSize) -> TextStyle:
        """The book's typeface at this size, scaled to the page."""
        return self.style.type(spec.size * self.scale, spec.bold)

    def fit(
        self,
        text: str,
        largest: TextStyle,
        area: Box,
        place: SourcePlace | None = None,
        stretch: float = 1,
    ) -> TextBlock:
        """The text in the largest type that fits the area. If none does, `place` is blamed.

        Built-in words have no place, so the keys that size the type and the page are blamed.
        """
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
        """As `fit`, but in lines of even length, which look better centred."""
        return self.fit(text, largest, area, place, stretch).balanced(text)

    def frames(self, area: Box, count: int) -> list[Box]:
        """The area cut into a frame for each of `count` puzzles."""
        across, down = SLOTS[count]
        if self.is_wide:
            across, down = down, across
        return area.split(across, down, FRAME_GAP * self.scale)
