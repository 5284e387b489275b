"""What the user is told once a book's files are written."""

from collections.abc import Iterator

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.pages.booklet import PAGES_PER_SHEET, SIDES
from puzzlebook.book.publishing import OutputPaths
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import counted, listing
from puzzlebook.press.printers import BLEED

STOCK_NAMES = {
    "white": "black ink on white paper",
    "cream": "black ink on cream paper",
    "standard-color": "standard color on white paper",
    "premium-color": "premium color on white paper",
}


def summary(built: BuiltBook, targets: OutputPaths) -> Iterator[str]:
    """A line for each table that was read and each file written, then advice on printing."""
    yield from built.notes
    yield f"Wrote {targets.interior}: {built.tally}"
    if built.cover:
        spine = built.book.cover_geometry(built.page_count).spine_width / INCH
        size = f"{built.cover.width / INCH:.3f} x {built.cover.height / INCH:.3f} in"
        yield f"Wrote {targets.cover}: {size}, spine {spine:.3f} in"
    if built.key:
        yield f"Wrote {targets.key}: answers, {counted(len(built.key.drawings), 'page')}"
    if targets.report:
        yield f"Wrote {targets.report}"
    if built.layout.is_folded:
        yield "Print on both sides, flipping on the short edge; then fold and staple."
    if built.layout.binds_pupils_apart:
        yield _class_advice(built)
    if built.book.printer_rules.is_shop:
        yield _shop_advice(built)


def _class_advice(built: BuiltBook) -> str:
    """Where to part the printed stack."""
    per_sheet = PAGES_PER_SHEET if built.layout.is_folded else SIDES
    books = built.interior.volumes[: len(built.book.pupils)]
    *fewer, most = sorted({len(pages) // per_sheet for pages in books})
    sheets = listing([*fewer, counted(most, "sheet")])
    return f"Each pupil's book takes {sheets}, printed on both sides."


def _shop_advice(built: BuiltBook) -> str:
    """What to choose on the print shop's form."""
    book, printer = built.book, built.book.printer_rules
    trim = f"{book.paper.width:.4g} x {book.paper.height:.4g} in"
    bleed = "with bleed" if book.bleeds else "no bleed"
    if printer.always_bleeds:
        bleed = f"{BLEED} in bleed included"
    pages = counted(built.page_count, "page")
    choices = ", ".join(("paperback", trim, STOCK_NAMES[book.stock], bleed, pages))
    return f"On {printer.name}'s form choose: {choices}."
