"""What the user is told once a book's files are written."""

from collections.abc import Iterator

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.publishing import OutputPaths
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import counted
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
    if built.is_booklet:
        yield "Print on both sides, flipping on the short edge; then fold and staple."
    if built.book.printer_rules.is_shop:
        yield _shop_advice(built)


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
