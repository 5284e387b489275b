"""Each puzzle and answer as a picture of its own, for laying out in another program."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.pages.composing import Placement
from puzzlebook.canvas.marks import Drawing, Group
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.canvas.png import to_png
from puzzlebook.canvas.svg import to_svg
from puzzlebook.core.errors import Problem, SourcePlace, SpecError
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import first_few
from puzzlebook.kinds.interface import Puzzle, Slot
from puzzlebook.kinds.registry import MODULES

ANSWER = "answer"  # how the name of an answer's file begins
FEWEST_DIGITS = 3
PADDING = 4  # points
MOST_PIXELS = 200_000_000


def exported(built: BuiltBook, suffix: str, dpi: int, folder: Path) -> Iterator[tuple[Path, bytes]]:
    """Each picture's path and bytes, as "svg" or "png". It has the size that it has in the book."""
    book = built.book
    options = PdfOptions(book.printer_rules.interior_space(book.stock))
    for name, title, drawing in _pictures(built):
        path = folder / f"{name}.{suffix}"
        yield path, to_svg(drawing, title) if suffix == "svg" else _png(drawing, options, dpi)


def leftovers(
    folder: Path, suffix: str, written: tuple[Path, ...], names: Iterable[str] = (*MODULES, ANSWER)
) -> Iterator[Problem]:
    """A warning of an earlier export's files, whose answer could be laid beside a new puzzle."""
    found = {path for name in names for path in folder.glob(f"{name}-[0-9]*.{suffix}")}
    if stale := sorted(found - set(written)):
        files = first_few([path.name for path in stale])
        message = f"remove what is left from an earlier export: {files}"
        yield Problem(SourcePlace(str(folder)), message)


def solved_picture(puzzle: Puzzle, placement: Placement) -> Drawing:
    """The puzzle with its solution, if it has one, at its own size and not the key's."""
    settings = placement.plan.settings
    slot = replace(
        placement.slot, is_answer=bool(settings.widest_answer), is_solved=settings.has_answer
    )
    return _picture(puzzle, slot)


def _pictures(built: BuiltBook) -> Iterator[tuple[str, str, Drawing]]:
    """Each file's name, title and drawing. A class set is numbered right through."""
    placements = built.interior.placements_of(is_answer=False)
    digits = max(FEWEST_DIGITS, len(str(len(placements))))
    for index, (plan, puzzle) in enumerate(built.puzzles.items(), 1):
        number = str(index).zfill(digits)
        yield f"{plan.kind.name}-{number}", plan.heading, _picture(puzzle, placements[plan].slot)
        if plan.settings.has_answer:
            yield f"{ANSWER}-{number}", plan.heading, solved_picture(puzzle, placements[plan])


def _picture(puzzle: Puzzle, slot: Slot) -> Drawing:
    drawn = puzzle.draw(slot)
    box = drawn.bounds.inset(-PADDING)
    return Drawing(box.width, box.height, (Group(drawn.marks, (-box.left, -box.bottom)),))


def _png(drawing: Drawing, options: PdfOptions, dpi: int) -> bytes:
    if drawing.width * drawing.height * (dpi / INCH) ** 2 > MOST_PIXELS:
        message = f"this is over the limit of {MOST_PIXELS // 10**6} megapixels; lower it"
        raise SpecError.at(SourcePlace("--dpi"), message)
    return to_png(to_pdf([drawing], options), 1, dpi)
