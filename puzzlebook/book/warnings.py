"""Warnings about a laid-out book that can be written all the same."""

from collections.abc import Iterator

from puzzlebook.art.icons import COLOR
from puzzlebook.book.answer_keys import TABLE
from puzzlebook.book.cover_keys import BACK_COVER_KEYS, SCENE
from puzzlebook.book.entries import Mix
from puzzlebook.book.generating import Puzzles
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import tally_of
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.canvas.marks import Drawing, Image, Stroke, Symbol, symbols_of, walk
from puzzlebook.core.errors import Problem, SourcePlace, one_per_place
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import counted, first_few, plural
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.press.printers import COLOR_STOCKS, LEAST_DPI, THINNEST_LINE, Printer
from puzzlebook.spec.values import Ramp

# By which a given spine may differ from the likely one: in inches, or as a share if that is more.
SPINE_LEEWAY, SPINE_LEEWAY_SHARE = 0.15, 0.35


def book_warnings(
    book: BookSpec, pages: list[Page], drawings: list[Drawing], cover: Drawing | None
) -> Iterator[Problem]:
    yield from one_per_place(_slot_warnings(pages))
    yield from _counts_from_defaults(book)
    yield from _idle_cover_color(book)
    yield from _idle_back_cover(book)
    yield from _idle_table(book, pages)
    if book.extends:
        yield from _extension_warnings(book)
    if book.printer_rules.is_shop:
        yield from _shop_warnings(book, len(drawings))
        printed = [*drawings, cover] if cover else drawings
        yield from one_per_place(_coarse_pictures(printed, book.printer_rules))
        yield from _hairlines(printed, book.printer_rules)


def puzzle_warnings(puzzles: Puzzles) -> Iterator[Problem]:
    yield from _repeats(puzzles)
    yield from one_per_place(
        warning
        for plan, puzzle in puzzles.items()
        for warning in (*puzzle.warnings(), *_idle_ramps(plan.keys))
    )


def _repeats(puzzles: Puzzles) -> Iterator[Problem]:
    """One warning for all the puzzles that are the same as an earlier one."""
    seen: set[str] = set()
    repeats = []
    for plan, puzzle in puzzles.items():
        if puzzle.fingerprint in seen:
            repeats.append(plan)
        seen.add(puzzle.fingerprint)
    if repeats:
        numbers = first_few([plan.number for plan in repeats])
        message = f"the book repeats {tally_of(repeats)} (number {numbers})"
        place = repeats[0].keys.place("seed", "size")
        yield Problem(place, f"{message}; use other seeds or a larger size")


def _idle_ramps(keys: CommonKeys) -> Iterator[Problem]:
    """Ramps in an entry of one puzzle, whose `count` has most likely been forgotten."""
    if keys.count or keys.puzzle_count > 1:
        return
    for name, value in keys:
        if isinstance(value, Ramp) and value.first != value.last:
            message = f"a ramp needs several {plural(keys.noun)} to climb; add a count"
            yield Problem(keys.place(name), message)


def _counts_from_defaults(book: BookSpec) -> Iterator[Problem]:
    """Entries whose number of puzzles comes from a list under `defaults`, which may surprise."""
    written = (
        own for page in book.pages for own in (page.mix if isinstance(page, Mix) else [page])
    )
    for own, entry in zip(written, book.entries, strict=True):
        if isinstance(own, CommonKeys) and isinstance(entry, CommonKeys):
            made = entry.puzzle_count
            if made > own.puzzle_count and not book.format_defaults.lists_run_through_book:
                message = f"a list under defaults makes this entry {counted(made, own.noun)}"
                yield Problem(own.place(), f"{message}; write count: {made} if that is meant")


def _idle_cover_color(book: BookSpec) -> Iterator[Problem]:
    cover = book.cover
    shows_scene = cover and book.has_scene and cover.style in (None, SCENE) and not cover.image
    if cover and shows_scene and cover.gives("color"):
        message = (
            "the cover's ground is its scene, and not this color; add style: pattern to use it"
        )
        yield Problem(cover.place("color"), message)


def _idle_back_cover(book: BookSpec) -> Iterator[Problem]:
    if book.cover and book.cover.inside:
        for name in filter(book.cover.gives, BACK_COVER_KEYS):
            message = f"only the front goes inside, so {name} is not printed"
            yield Problem(book.cover.place(name), message)


def _idle_table(book: BookSpec, pages: list[Page]) -> Iterator[Problem]:
    has_written = any(plan.settings.widest_answer for page in pages for plan in page.puzzles)
    if book.answers and book.answers.layout == TABLE and not has_written:
        message = "only a lesson has a written answer for a table, so these answers are drawn"
        yield Problem(book.answers.place("layout"), message)


def _slot_warnings(pages: list[Page]) -> Iterator[Problem]:
    for page in pages:
        for plan in page.puzzles:
            yield from plan.settings.slot_warnings(page.slots[plan])
            if plan.cast.scene and not page.art:
                message = f"{plan.name} needs all its room, so its scene is left out"
                remedy = "lower per_page" if plan.keys.per_page > 1 else "make it easier or smaller"
                yield Problem(plan.keys.place("scene"), f"{message}; {remedy} to have both")


def _extension_warnings(book: BookSpec) -> Iterator[Problem]:
    """Warnings for a spec that extends another."""
    own_file = book.place("extends").source
    is_renamed = any(
        book.gives(name) and book.place(name).source == own_file for name in ("title", "language")
    )
    cover = book.cover
    inherits_isbn = cover and cover.isbn and cover.place("isbn").source != own_file
    if is_renamed and inherits_isbn:
        message = "this edition has the ISBN of the book it extends; give its own under cover"
        yield Problem(book.place("extends"), message)
    if not any(isinstance(entry, CommonKeys) for entry in book.entries):
        message = "this edition has no puzzles, since pages replaces the whole list; copy them in"
        yield Problem(book.place("pages"), message)


def _shop_warnings(book: BookSpec, page_count: int) -> Iterator[Problem]:
    printer = book.printer_rules
    if not book.gives("seed"):
        message = (
            "the book has no seed, so others can make its very puzzles; add seed: and any text"
        )
        yield Problem(book.place("printer"), message)
    if book.ink == COLOR and book.stock not in COLOR_STOCKS:
        message = f"on {book.stock} stock the colors print as greys; set stock: premium-color"
        yield Problem(book.place("ink"), f"{message}, or ink: black for line art")
    if fault := printer.page_fault(page_count, book.paper, book.stock):
        yield Problem(book.place("printer"), fault)
    if book.cover and not (book.title or book.cover.image):
        yield Problem(book.place("cover"), "the cover has no words on it; give the book a title")
    if book.cover and printer.cover.needs_isbn and not book.cover.isbn:
        yield Problem(book.place("cover"), printer.isbn_fault)
    yield from _unlikely_spine(book, page_count)


def _unlikely_spine(book: BookSpec, page_count: int) -> Iterator[Problem]:
    if not (book.cover and book.cover.spine):
        return
    likely = book.printer_rules.likely_spine_width(page_count, book.stock)
    given = book.cover.spine / INCH
    if abs(given - likely) > max(SPINE_LEEWAY, SPINE_LEEWAY_SHARE * likely):
        message = f"a spine of {given:.3g} in is unlikely for {counted(page_count, 'page')}"
        advice = f"about {likely:.2f} in is likely, so ask {book.printer_rules.name} again"
        yield Problem(book.cover.place("spine"), f"{message}; {advice}")


def _coarse_pictures(drawings: list[Drawing], printer: Printer) -> Iterator[Problem]:
    """A warning for each use of a picture at too low a resolution, with the coarsest last."""
    marks = (placed for drawing in drawings for placed in walk(drawing.marks))
    uses = ((mark.dpi / scale, mark.picture) for mark, scale in marks if isinstance(mark, Image))
    for dpi, picture in sorted(uses, key=lambda use: use[0], reverse=True):
        if round(dpi) < LEAST_DPI:
            needed = picture.width * LEAST_DPI / dpi
            yield Problem(
                SourcePlace(str(picture.path)),
                f"this picture prints at {dpi:.0f} dpi and {printer.name} asks for "
                f"{LEAST_DPI}; use one at least {needed:.0f} pixels wide",
            )


def _hairlines(drawings: list[Drawing], printer: Printer) -> Iterator[Problem]:
    """A warning for each vector picture whose lines are too thin where it is smallest."""
    smallest: dict[Symbol, float] = {}
    for symbol, scale in (use for drawing in drawings for use in symbols_of(drawing.marks)):
        if symbol.source:
            smallest[symbol] = min(scale, smallest.get(symbol, scale))
    for symbol, scale in smallest.items():
        widths = (m.width * s for m, s in walk(symbol.marks, scale) if isinstance(m, Stroke))
        if (thinnest := min(widths, default=THINNEST_LINE)) < THINNEST_LINE:
            message = f"a line of this picture prints {thinnest:.2f}pt thin"
            advice = f"{printer.name} asks for {THINNEST_LINE}pt; thicken it, or make it a shape"
            yield Problem(SourcePlace(symbol.source), f"{message} and {advice}")
