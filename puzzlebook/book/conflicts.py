"""Keys that are each fine alone but cannot work together."""

from collections.abc import Iterator

from puzzlebook.art.themes import THEMES
from puzzlebook.book.changes import impossible_changes
from puzzlebook.book.formats import BOOK
from puzzlebook.book.groups import groups_in_use
from puzzlebook.book.items import changed, entry_items
from puzzlebook.book.limits import too_long
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import listing, quoted
from puzzlebook.kinds.interface import EntryItem
from puzzlebook.kinds.registry import DEFAULT_KIND, all_kinds, kind_named
from puzzlebook.press.printers import THINNEST_LINE, Printer
from puzzlebook.spec.languages import LANGUAGE_NAMES
from puzzlebook.spec.values import nearest
from puzzlebook.text.words import LANGUAGES, built_in

FRONT_MATTER = ("dedication", "instructions", "contents", "belongs_to")
# In a language of the user's own.
OPTIONAL_WORDS = (
    "volume",
    "awarded_puzzles",
    "listing_puzzles",
    "listing_inside",
    "listing_answers",
)
MARGIN_SLACK = 0.01  # points, for a margin that is given in millimetres


def conflicts(book: BookSpec) -> Iterator[Problem]:
    """Every conflict in the spec. The puzzles of a book that is too long are not looked at."""
    yield from _language_conflicts(book)
    yield from _printer_conflicts(book)
    yield from _format_conflicts(book)
    if excess := too_long(book):
        yield excess
    else:
        for group in groups_in_use(book):
            yield from _puzzle_conflicts(book, group)


def _puzzle_conflicts(book: BookSpec, group: str) -> Iterator[Problem]:
    items = [item for item in entry_items(book, group=group) if isinstance(item, EntryItem)]
    # A changed puzzle is also made as it was, so that the others stay the same.
    versions = items + [changed(item, book) for item in items if item.number in book.changes]
    for name in book.kind_names:
        own = [item for item in versions if item.keys.kind_name == name]
        yield from kind_named(name).conflicts(own, book.defaults_for(name))
    sound = [item for item in versions if item.keys.is_sound]
    for item in sound:
        for width, place in item.keys.line_widths():
            yield from _too_thin(width, place, book)
        if item.keys.area and not item.keys.gives("background"):
            message = "area is a place on your own art; name that with background"
            yield Problem(item.keys.place("area"), message)
    if book.cover and (last := max(book.cover.samples or [0])) > len(items):
        message = f"there is no puzzle {last} to show; the last is {len(items)}"
        yield Problem(book.cover.place("samples"), message)
    if items and len(sound) == len(versions):
        yield from impossible_changes(items, book)


def _language_conflicts(book: BookSpec) -> Iterator[Problem]:
    """A language that is not built in needs each word given that the book may print."""
    if book.language in LANGUAGES:
        return
    kinds, used = all_kinds(), (*book.kind_names, DEFAULT_KIND)
    optional = {*OPTIONAL_WORDS, *THEMES, *(word for kind in kinds for word in kind.words)}
    optional -= {word for kind in kinds if kind.name in used for word in kind.words}
    optional.update(word for kind in kinds for word in kind.optional_words)
    needed = (name for name in built_in("en") if name not in optional)
    missing = [name for name in needed if name not in book.vocabulary]
    if missing:
        guess = nearest(book.language, LANGUAGE_NAMES.values())
        choices = f'did you mean "{guess}"? Or' if guess else f"choose {listing(LANGUAGES)}, or"
        yield Problem(
            book.place("language"),
            f"no words are built in for {quoted(book.language)}; "
            f"{choices} give these under words: {', '.join(missing)}",
        )


def _printer_conflicts(book: BookSpec) -> Iterator[Problem]:
    printer = book.printer_rules
    if not printer.prints(book.paper):
        sizes = _trim_sizes(printer)
        message = f"{printer.name} does not print {book.paper}; set paper to {sizes}"
        yield Problem(book.place("paper", "printer"), message)
    elif not printer.page_range(book.paper, book.stock):
        message = f"{printer.name} has no {book.stock} at {book.paper}; use premium-color"
        yield Problem(book.place("stock"), message)
    if book.margin is not None and book.margin < printer.margin * INCH - MARGIN_SLACK:
        message = f"{printer.name} needs a margin of at least {printer.margin}in"
        yield Problem(book.place("margin"), message)
    if book.cover and book.cover.inside and printer.is_shop:
        message = f"{printer.name} takes the cover as a file of its own; remove inside"
        yield Problem(book.cover.place("inside"), f"{message}, or set printer: home")
    elif book.cover and not book.cover.gives("spine") and not printer.cover.page_thickness:
        yield Problem(
            book.place("cover"),
            f"{printer.name} gives no formula for the spine; build once with cover: false for the "
            "page count, then copy the width from its calculator, as in cover: {spine: 0.31in}",
        )
    if book.answers and book.answers.width:
        yield from _too_thin(book.answers.width, book.answers.place("width"), book)


def _trim_sizes(printer: Printer) -> str:
    """The sizes of book that a printer offers, in words."""
    sizes = [str(trim) for trim in printer.trims]
    if printer.custom_trims:
        sizes.append(f"any size from {listing(printer.custom_trims, 'to')}")
    return listing(sizes)


def _too_thin(width: float, place: SourcePlace, book: BookSpec) -> Iterator[Problem]:
    printer = book.printer_rules
    if printer.is_shop and width < THINNEST_LINE:
        yield Problem(place, f"{printer.name} prints no line thinner than {THINNEST_LINE}pt")


def _format_conflicts(book: BookSpec) -> Iterator[Problem]:
    if book.format.has_front_matter:
        yield from _pupils_book_conflicts(book) if book.pupils else ()
        return
    if book.cover and not book.cover.inside:
        remedy = f"write cover: {{inside: true}} to open with one, or set layout: {BOOK.name}"
        yield Problem(book.place("cover"), f"a {book.format.name} has no cover to bind; {remedy}")
    given = dict(book)
    for name in FRONT_MATTER:
        if given[name]:
            remedy = f"remove it, or set layout: {BOOK.name} to make this a book"
            yield Problem(book.place(name), f"a {book.format.name} has no {name}; {remedy}")


def _pupils_book_conflicts(book: BookSpec) -> Iterator[Problem]:
    if book.cover:
        message = "each pupil's book opens with its title page; remove cover, or remove pupils"
        yield Problem(book.place("cover"), message)
    if book.printer_rules.is_shop:
        message = "a book for each pupil is for printing at home; set printer: home"
        yield Problem(book.place("printer"), message)
