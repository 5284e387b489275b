"""What each printer demands of a paperback, as data for layout and checks alike.

Lengths are in inches, as the vendors give them. docs/printing.md names the sources.
"""

from dataclasses import dataclass, field

from puzzlebook.core.colors import ColorSpace
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.core.paper import A4, A5, TrimSize

STOCKS = ("white", "cream", "standard-color", "premium-color")

COLOR_STOCKS = STOCKS[2:]

BLEED = 0.125  # round a cover, and wherever a page has it
THINNEST_LINE = 0.75  # points
SMALLEST_TYPE = 7.0  # points
LEAST_DPI = 300
NO_LIMIT = 1e9  # pages


def _trims(text: str) -> tuple[TrimSize, ...]:
    """The sizes in a text such as "5x8 6x9"."""
    return tuple(TrimSize(*map(float, size.split("x"))) for size in text.split())


def _by_stock(*values: float) -> dict[str, float]:
    """A value for each stock, given in the order of STOCKS."""
    return dict(zip(STOCKS, values, strict=True))


def _every_stock(value: float) -> dict[str, float]:
    return dict.fromkeys(STOCKS, value)


USUAL_THICKNESS = _by_stock(0.002252, 0.0025, 0.002252, 0.002347)  # of a page


@dataclass(frozen=True)
class CoverRules:
    """What a printer demands of a cover. The defaults are KDP's."""

    # None where only the vendor's calculator knows.
    page_thickness: dict[str, float] | None = field(default_factory=USUAL_THICKNESS.copy)
    spine_extra: float = 0  # added to the thickness of the pages
    spine_text_from: int = 80  # pages
    from_fold: float = 0.0625  # the least distance of text from a fold
    from_trim: float = 0.125  # and from a cut edge
    barcode: tuple[float, float] = (2, 1.2)  # the width and height of its zone
    barcode_inset: float = 0.25  # from the fold and the bottom trim
    needs_isbn: bool = False


@dataclass(frozen=True)
class Printer:
    """A print shop's rules, or a home printer's. The defaults demand nothing of the pages."""

    name: str
    is_shop: bool = True
    trims: tuple[TrimSize, ...] = ()
    custom_trims: tuple[TrimSize, TrimSize] | None = None  # the smallest and the largest
    fewest_pages: dict[str, float] = field(default_factory=lambda: _every_stock(1))
    most_pages: dict[str, float] = field(default_factory=lambda: _every_stock(NO_LIMIT))
    # The trims that have limits of their own, in place of most_pages.
    most_pages_at: dict[TrimSize, dict[str, float]] = field(default_factory=dict)
    even_pages: bool = False
    last_page_blank: bool = False
    gutters: tuple[tuple[float, float], ...] = ((NO_LIMIT, 0),)  # (most pages, inner margin)
    margin: float = 0
    always_bleeds: bool = False  # on all four sides; others do on three, and only under art
    most_blanks: tuple[int, int] | None = None  # in a row, and at the end
    blank_share: float = 1  # the largest share of the pages that may be blank
    color_space: ColorSpace = "rgb"
    wants_pdf_x: bool = False
    forbids: frozenset[str] = frozenset()  # features of a PDF, as pdf_structure.py names them
    cover: CoverRules = field(default_factory=CoverRules)

    def prints(self, trim: TrimSize) -> bool:
        """Whether the printer offers this size."""
        if not self.is_shop or trim.among(self.trims):
            return True
        if not self.custom_trims:
            return False
        low, high = self.custom_trims
        return low.width <= trim.width <= high.width and low.height <= trim.height <= high.height

    def page_range(self, trim: TrimSize, stock: str) -> range:
        """The page counts allowed. There are none if the stock is not offered at this trim."""
        special = trim.among(tuple(self.most_pages_at))
        most = self.most_pages_at[special] if special else self.most_pages
        return range(int(self.fewest_pages[stock]), int(most[stock]) + 1)

    def page_fault(self, pages: int, trim: TrimSize, stock: str) -> str | None:
        """Why the printer would refuse this many pages, if it would."""
        allowed = self.page_range(trim, stock)
        if pages in allowed:
            return None
        fewest, most = allowed[0], allowed[-1]
        if pages > most:
            verdict = f"{pages - most} too many; split the book"
        else:
            verdict = f"{fewest - pages} too few; add puzzles"
        return f"{self.name} prints {fewest} to {most} pages, so {pages} is {verdict}"

    @property
    def isbn_fault(self) -> str:
        return f"{self.name} requires a barcode; give the cover an isbn"

    def gutter(self, pages: int) -> float:
        """The least margin at the binding, for a book of this many pages."""
        return next(margin for most, margin in self.gutters if pages <= most)

    def bleeds(self, has_edge_art: bool) -> tuple[float, float]:
        """What a page has beyond its trim: at the binding, and on its other three sides."""
        if self.always_bleeds:
            return BLEED, BLEED
        return 0, BLEED if self.is_shop and has_edge_art else 0

    def spine_width(self, pages: int, stock: str) -> float | None:
        """The spine's width, or None if only the vendor's calculator knows it."""
        thickness = self.cover.page_thickness
        if not thickness:
            return None
        return pages * thickness[stock] + self.cover.spine_extra

    def likely_spine_width(self, pages: int, stock: str) -> float:
        """By its own formula, or else by KDP's, whose papers are much like any other's."""
        return self.spine_width(pages, stock) or pages * USUAL_THICKNESS[stock]

    def interior_space(self, stock: str) -> ColorSpace:
        """The colour space of pages that are printed on this stock."""
        return "grey" if self.is_shop and stock not in COLOR_STOCKS else self.color_space


@dataclass(frozen=True)
class PrintJob:
    """What a book asks of its printer."""

    printer: Printer
    paper: TrimSize
    stock: str
    margin: float | None  # in points, if the spec gives one
    isbn: str | None
    has_edge_art: bool

    @property
    def page(self) -> Box:
        """A whole page, with its bleed, in points."""
        inner, outer = self.printer.bleeds(self.has_edge_art)
        width, height = self.paper
        return Box(0, 0, width + inner + outer, height + 2 * outer).scaled(INCH)

    def trim_box(self, number: int) -> Box:
        """Where the page of this number is cut, in points. Odd pages are bound on their left."""
        inner, outer = self.printer.bleeds(self.has_edge_art)
        left = inner if number % 2 else outer
        return Box(0, 0, *self.paper).moved(left, outer).scaled(INCH)


_COMMON_TRIMS = (*_trims("5x8 5.5x8.5 6x9 6.14x9.21 7x10 8.5x8.5 8.5x11"), A4)

PRINTERS = {
    "home": Printer("a home printer", is_shop=False),
    "kdp": Printer(
        "KDP",
        trims=_COMMON_TRIMS,
        custom_trims=(TrimSize(4, 6), TrimSize(8.5, 11.69)),
        fewest_pages=_by_stock(24, 24, 72, 24),
        most_pages=_by_stock(828, 776, 600, 828),
        most_pages_at={
            **dict.fromkeys(_trims("8.5x11 8.5x8.5"), _by_stock(590, 550, 600, 590)),
            **dict.fromkeys(_trims("8.25x6 8.25x8.25"), _by_stock(800, 750, 600, 800)),
            A4: _by_stock(780, 730, 0, 590),
        },
        even_pages=True,
        gutters=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (NO_LIMIT, 0.875)),
        margin=0.25,
        most_blanks=(4, 10),
        forbids=frozenset({"transparency", "bookmarks", "annotations", "metadata"}),
    ),
    "ingramspark": Printer(
        "IngramSpark",
        trims=(*_COMMON_TRIMS, A5, *_trims("5.25x8 7.5x9.25 8x8 8x10 8.25x11 11x8.5")),
        fewest_pages=_every_stock(18),
        most_pages=_by_stock(1200, 1050, 1200, 1200),
        even_pages=True,
        last_page_blank=True,
        gutters=((NO_LIMIT, 0.5),),
        margin=0.5,
        blank_share=0.1,
        color_space="cmyk",
        wants_pdf_x=True,
        forbids=frozenset({"transparency", "RGB color", "over 240% ink"}),
        cover=CoverRules(
            page_thickness=None,
            spine_text_from=48,
            from_trim=0.25,
            barcode=(1.75, 1),
            needs_isbn=True,
        ),
    ),
    "lulu": Printer(
        "Lulu",
        trims=(*_COMMON_TRIMS, A5, *_trims("4.25x6.875 7.5x7.5 9x7 11x8.5")),
        fewest_pages=_every_stock(32),
        most_pages=_every_stock(800),
        gutters=((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (NO_LIMIT, 1.25)),
        margin=0.5,
        always_bleeds=True,
        forbids=frozenset({"transparency"}),
        cover=CoverRules(
            page_thickness=_every_stock(1 / 444),
            spine_extra=0.06,
            spine_text_from=81,
            from_fold=0.125,
            from_trim=0.5,
            barcode=(3.62, 1.26),
            barcode_inset=0.375,
        ),
    ),
}
