"""Warnings about a laid-out book that can be written all the same."""

from collections.abc import Iterator

from puzzlebook.book.generating import Puzzles
from puzzlebook.book.keys import BookSpec
from puzzlebook.book.pages.page import Page
from puzzlebook.book.planning import PuzzlePlan, tally_of
from puzzlebook.canvas.marks import Drawing, Image, walk
from puzzlebook.core.errors import Problem, SourcePlace, one_per_place
from puzzlebook.core.wording import first_few
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.press.printers import LEAST_DPI, Printer
from puzzlebook.spec.values import Ramp


def book_warnings(
    book: BookSpec, pages: list[Page], drawings: list[Drawing], cover: Drawing | None
) -> Iterator[Problem]:
    yield from one_per_place(_of_slots(pages))
    if book.extends:
        yield from _of_an_edition(book)
    if book.printer_rules.is_shop:
        yield from _for_a_shop(book, len(drawings))
        yield from one_per_place(
            _coarse_pictures([*drawings, *filter(None, [cover])], book.printer_rules)
        )


def puzzle_warnings(puzzles: Puzzles) -> Iterator[Problem]:
    yield from _repeats(puzzles)
    yield from one_per_place(
        warning
        for plan, puzzle in puzzles.items()
        for warning in (*puzzle.warnings(), *_idle_ramps(plan.keys))
    )


def _repeats(puzzles: Puzzles) -> Iterator[Problem]:
    firsts: dict[str, PuzzlePlan] = {}
    repeats = []
    for plan, puzzle in puzzles.items():
        if firsts.setdefault(puzzle.fingerprint, plan) is not plan:
            repeats.append(plan)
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
            message = f"a ramp needs several {keys.kind_name}s to climb; add a count"
            yield Problem(keys.place(name), message)


def _of_slots(pages: list[Page]) -> Iterator[Problem]:
    for page in pages:
        for plan in page.puzzles:
            yield from plan.settings.slot_warnings(page.slots[plan])


def _of_an_edition(book: BookSpec) -> Iterator[Problem]:
    own = book.place("extends").source
    is_renamed = any(book.gives(n) and book.place(n).source == own for n in ("title", "language"))
    if is_renamed and book.cover and book.cover.isbn and book.cover.place("isbn").source != own:
        message = "this edition has the ISBN of the book it extends; give its own under cover"
        yield Problem(book.place("extends"), message)
    if not any(isinstance(entry, CommonKeys) for entry in book.entries):
        message = "this edition has no mazes, since pages replaces the whole list; copy them in"
        yield Problem(book.place("pages"), message)


def _for_a_shop(book: BookSpec, page_count: int) -> Iterator[Problem]:
    printer = book.printer_rules
    if not book.gives("seed"):
        message = "the book has no seed, so others can make its very mazes; add seed: and any text"
        yield Problem(book.place("printer"), message)
    if fault := printer.page_fault(page_count, book.paper, book.stock):
        yield Problem(book.place("printer"), fault)
    if book.cover and not (book.title or book.cover.image):
        yield Problem(book.place("cover"), "the cover has no words on it; give the book a title")
    if book.cover and printer.cover.needs_isbn and not book.cover.isbn:
        yield Problem(book.place("cover"), printer.isbn_fault)


def _coarse_pictures(drawings: list[Drawing], printer: Printer) -> Iterator[Problem]:
    """Each picture's coarsest use comes last."""
    marks = (mark for drawing in drawings for mark, _ in walk(drawing.marks))
    for photo in sorted((m for m in marks if isinstance(m, Image)), key=lambda photo: -photo.dpi):
        if round(photo.dpi) < LEAST_DPI:
            needed = photo.picture.width * LEAST_DPI / photo.dpi
            yield Problem(
                SourcePlace(str(photo.picture.path)),
                f"this picture prints at {photo.dpi:.0f} dpi and {printer.name} asks for "
                f"{LEAST_DPI}; use one at least {needed:.0f} pixels wide",
            )
