"""Keys that are each fine alone but cannot work together."""

from collections.abc import Iterator

from puzzlebook.art.themes import THEMES
from puzzlebook.book.entries import MOST_PUZZLES, Blank, Entry, PuzzleKeys
from puzzlebook.book.items import EntryItem, entry_items
from puzzlebook.book.keys import LANGUAGE_NAMES, BookSpec
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import listing, quoted
from puzzlebook.kinds.maze.engine.algorithms import ANY_GRID, GROWING_TREE, RECTANGLES_ONLY
from puzzlebook.kinds.maze.engine.openings import CENTER, CORNERS
from puzzlebook.kinds.maze.lessons.keys import MOST_QUESTIONS, LessonKeys
from puzzlebook.press.printers import THINNEST_LINE
from puzzlebook.spec.values import nearest
from puzzlebook.text.words import LANGUAGES, built_in

MOST_PAGES = 20_000  # without puzzles
FRONT_MATTER = ("copyright", "dedication", "instructions", "contents", "belongs_to", "cover")


def conflicts(book: BookSpec) -> Iterator[Problem]:
    yield from _language(book)
    yield from _printer(book)
    yield from _worksheet(book)
    if too_many := _count(book):
        yield too_many
        return
    puzzles = [item for item in entry_items(book) if isinstance(item, EntryItem)]
    # A changed puzzle is also carved as it was, so that the others keep their mazes.
    versions = puzzles + [item.changed(book) for item in puzzles if item.number in book.changes]
    sound = [item for item in versions if item.keys.is_sound]
    for item in sound:
        yield from _puzzle(item, book)
    yield from _unused_strategies(versions, book.defaults)
    if len(sound) == len(versions):
        for number in (n for n in book.changes if puzzles and n > len(puzzles)):
            message = f"there is no maze {number} to change; the last is {len(puzzles)}"
            yield Problem(book.changes[number].place(), message)


def _count(book: BookSpec) -> Problem | None:
    """Pages of text are reckoned at 2,000 characters each."""
    puzzles = pages = 0
    copies = max(1, len(book.pupils))
    for entry in book.entries:
        if isinstance(entry, Entry):
            puzzles += entry.puzzle_count * copies
        elif isinstance(entry, Blank):
            pages += entry.blank * copies
        else:
            pages += (1 + len(getattr(entry, "text", "")) // 2000) * copies
        if puzzles > MOST_PUZZLES or pages > MOST_PAGES:
            limit = f"{MOST_PAGES:,} pages" if pages > MOST_PAGES else f"{MOST_PUZZLES:,} puzzles"
            message = f"this takes the book past the limit of {limit}; split it"
            return Problem(entry.place("count"), message)
    return None


def _language(book: BookSpec) -> Iterator[Problem]:
    missing = [name for name in built_in("en") if name not in THEMES | book.vocabulary]
    if missing and book.language not in LANGUAGES:
        guess = nearest(book.language, LANGUAGE_NAMES.values())
        choices = f'did you mean "{guess}"? Or' if guess else f"choose {listing(LANGUAGES)}, or"
        yield Problem(
            book.place("language"),
            f"no words are built in for {quoted(book.language)}; "
            f"{choices} give these under words: {', '.join(missing)}",
        )


def _printer(book: BookSpec) -> Iterator[Problem]:
    printer = book.printer_rules
    if not printer.prints(book.paper):
        custom = (
            f"any size from {listing(printer.custom_trims, 'to')}" if printer.custom_trims else ""
        )
        sizes = listing(filter(None, (*map(str, printer.trims), custom)))
        message = f"{printer.name} does not print {book.paper}; set paper to {sizes}"
        yield Problem(book.place("paper", "printer"), message)
    elif not printer.page_range(book.paper, book.stock):
        message = f"{printer.name} has no {book.stock} at {book.paper}; use premium-color"
        yield Problem(book.place("stock"), message)
    if book.margin is not None and book.margin < printer.margin * INCH - 0.01:
        message = f"{printer.name} needs a margin of at least {printer.margin}in"
        yield Problem(book.place("margin"), message)
    if book.cover and not (book.cover.gives("spine") or printer.cover.page_thickness):
        yield Problem(
            book.place("cover"),
            f"{printer.name} gives no formula for the spine; build once with cover: false for the "
            "page count, then copy the width from its calculator, as in cover: {spine: 0.31in}",
        )
    if book.answers:
        yield from _thin(book.answers.width, book.answers.place("width"), book)


def _thin(width: float | None, place: SourcePlace, book: BookSpec) -> Iterator[Problem]:
    if book.printer_rules.is_shop and width and width < THINNEST_LINE:
        yield Problem(
            place, f"{book.printer_rules.name} prints no line thinner than {THINNEST_LINE}pt"
        )


def _worksheet(book: BookSpec) -> Iterator[Problem]:
    if book.pupils and "layout" in book.model_fields_set and book.layout == "book":
        yield Problem(book.place("layout"), "a class list needs the worksheet layout")
    for name in FRONT_MATTER if book.is_worksheet else ():
        if getattr(book, name):
            message = f"a worksheet has no {name}; remove it, or make this a book"
            yield Problem(book.place(name), message)


def _puzzle(item: EntryItem, book: BookSpec) -> Iterator[Problem]:
    keys, algorithm, grid = item.keys, item.algorithm, item.grid
    if algorithm in RECTANGLES_ONLY and (grid != "square" or item.shape):
        yield Problem(
            keys.place("algorithm"),
            f"{algorithm} needs the square grid with no shape; here use {listing(ANY_GRID)}",
        )
    if keys.weave and grid != "square":
        yield Problem(keys.place("weave"), f"weave needs grid: square, not {grid}")
    if grid == "circle" and keys.size and any(c != r for c, r in (keys.size.first, keys.size.last)):
        message = "a circle grid's size is its rings; give one number, such as 8, or a ramp: 5..9"
        yield Problem(keys.place("size"), message)
    if keys.start == keys.finish and keys.start in (CENTER, *CORNERS):
        message = f"start and finish cannot both be at {keys.start}; move one, or use any"
        yield Problem(keys.place("finish"), message)
    if item.markers == "none" and (keys.show_solution or item.lesson):
        name = "lesson" if item.lesson else "show_solution"
        message = f"{name} needs a route, and markers: none has none; use markers: gaps"
        yield Problem(keys.place(name), message)
    if item.lesson and keys.loops:
        yield Problem(keys.place("loops"), "a lesson needs one right route; set loops to 0")
    if item.lesson:
        yield from _quiz(item.lesson)
    yield from _thin(keys.walls.width, keys.walls.place("width"), book)


def _quiz(lesson: LessonKeys) -> Iterator[Problem]:
    if len(lesson.quiz) > MOST_QUESTIONS:
        message = f"a maze holds at most {MOST_QUESTIONS} questions; make two quizzes"
        yield Problem(lesson.place("quiz"), message)
    for question in lesson.quiz[:MOST_QUESTIONS]:
        if question.answer.casefold() in map(str.casefold, question.wrong):
            message = f"{quoted(question.answer)} is the right answer; take it out of wrong"
            yield Problem(question.place("wrong"), message)
        if not all((question.answer, *question.wrong)):
            yield Problem(question.place(), "an answer to this question is empty; fill it in")


def _unused_strategies(puzzles: list[EntryItem], defaults: PuzzleKeys) -> Iterator[Problem]:
    """One in `defaults` or beside a list of algorithms is fine if any maze takes it up."""
    given = [(item.keys.place("strategy"), item) for item in puzzles if item.keys.strategy]
    used = {place for place, t in given if t.algorithm == GROWING_TREE or not t.keys.is_sound}
    if GROWING_TREE in defaults.algorithm:
        used.add(defaults.place("strategy"))
    for place, item in dict(given).items():
        if place not in used:
            message = f"strategy works only with algorithm: growing-tree, not {item.algorithm}"
            yield Problem(place, message)
