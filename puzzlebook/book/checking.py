"""Running every check on a book's files."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pypdfium2 import PdfiumError

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.pages.composing import Placement
from puzzlebook.book.planning import tally_of
from puzzlebook.book.publishing import cover_beside
from puzzlebook.canvas.marks import walk
from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.wording import counted, listing
from puzzlebook.press.pdf_file import PdfFile
from puzzlebook.press.pdf_structure import structure_faults
from puzzlebook.press.preflight import cover_faults, interior_faults, size_faults
from puzzlebook.spec.files import read_bytes


def check(built: BuiltBook, name: str, pdf: Path | None = None) -> list[Problem]:
    """The faults of the file `pdf` and any cover beside it, or else of a fresh build."""
    interior = _opened(pdf) if pdf else PdfFile(name, built.interior_pdf())
    try:
        faults = list(_check_interior(interior, built))
        if cover := _cover_file(built, name, pdf):
            faults += _check_cover(cover, built, len(interior.pages))
    except PdfiumError:
        return [interior.fault(None, "a page of it is damaged; build it again")]
    return faults


def stale_text(built: BuiltBook, pdf: Path) -> Iterator[Problem]:
    """A warning at the first page of each file that lacks some of the spec's text.

    It is not a fault, since a program may have turned the text into outlines.
    """
    files = [(pdf, built.interior_pdf()), (cover_beside(pdf), built.cover_pdf())]
    for path, data in files:
        if not data or not path.exists():
            continue
        on_disk, fresh = _opened(path), PdfFile(path.name, data)
        for page in fresh.pages:
            missing = fresh.characters(page) - on_disk.characters(page)
            if missing:
                message = "it lacks some of the spec's text; if the spec has changed, build again"
                yield on_disk.fault(page, message)
                break


def verdict(built: BuiltBook, name: str, pdf: Path | None) -> str:
    """The sentence that says what a passed check has covered."""
    answers = counted(len(built.interior.placements_of(is_answer=True)), "answer")
    parts = [counted(built.page_count, "page"), tally_of(built.puzzles), answers]
    passes = f"{pdf or name} passes for {built.book.printer_rules.name}"
    if pdf and _lacks_cover(built, pdf):
        return f"{passes}: {listing(parts, 'and')}. There is no {cover_beside(pdf)} to check."
    if built.cover:
        parts.append("the cover")
    return f"{passes}: {listing(parts, 'and')}."


def shared_puzzles(volumes: list[tuple[str, BuiltBook]]) -> Iterator[Problem]:
    """A fault for each puzzle that an earlier volume also has."""
    earlier: dict[str, str] = {}  # where each puzzle stands, by its fingerprint
    for name, built in volumes:
        own = {}
        for plan, placement in built.interior.placements_of(is_answer=False).items():
            fingerprint = built.puzzles[plan].fingerprint
            own[fingerprint] = f"{plan.name} on page {placement.page} of {name}"
            if fingerprint in earlier:
                message = f"{plan.name} is also {earlier[fingerprint]}"
                fix = "give each volume a seed of its own"
                yield Problem(SourcePlace(name), f"page {placement.page}: {message}; {fix}")
        earlier = own | earlier


def _opened(path: Path) -> PdfFile:
    return PdfFile(str(path), read_bytes(path))


def _cover_file(built: BuiltBook, name: str, pdf: Path | None) -> PdfFile | None:
    """The cover to check, if there is one: the file beside `pdf`, or else a fresh build."""
    if pdf is None:
        fresh = built.cover_pdf()
        return PdfFile(f"{name} (cover)", fresh) if fresh else None
    if built.cover and cover_beside(pdf).exists():
        return _opened(cover_beside(pdf))
    return None


def _lacks_cover(built: BuiltBook, pdf: Path) -> bool:
    """Whether the book has a cover and no file of it stands beside `pdf`."""
    return bool(built.cover) and not cover_beside(pdf).exists()


def _check_interior(document: PdfFile, built: BuiltBook) -> Iterator[Problem]:
    book, count = built.book, len(document.pages)
    yield from structure_faults(document, book.printer_rules)
    if count != built.page_count:
        message = f"it has {count} pages and the spec makes {built.page_count}; build it again"
        yield document.fault(None, message)
    page = built.layout.job.page
    if wrong_sizes := list(size_faults(document, page.width, page.height)):
        yield from wrong_sizes
        return  # nothing would be where it is looked for
    pages = enumerate(built.interior.drawings, 1)
    printed = {number for number, drawing in pages if any(walk(drawing.marks))}
    yield from interior_faults(document, book.print_job, printed, built.interior.bled)
    for placement in built.interior.placements:
        if placement.page <= count:
            yield from _check_puzzle(document, placement, built)


def _check_puzzle(document: PdfFile, placement: Placement, built: BuiltBook) -> Iterator[Problem]:
    """The faults that a puzzle finds in its own printed pixels."""
    book, plan, slot = built.book, placement.plan, placement.slot
    space = book.printer_rules.interior_space(book.stock)
    page = PrintedPage(partial(document.pixels, placement.page), space)
    if faults := list(built.puzzles[plan].verify(page, slot, placement.box)):
        name = f"the answer to {plan.name}" if slot.is_answer else plan.name
        message = f"in {name} {', and '.join(faults)}; build the book again from this spec"
        yield document.fault(placement.page, message)


def _check_cover(document: PdfFile, built: BuiltBook, page_count: int) -> Iterator[Problem]:
    geometry = built.book.cover_geometry(page_count)
    yield from structure_faults(document, built.book.printer_rules)
    if wrong_sizes := list(size_faults(document, geometry.page.width, geometry.page.height)):
        yield from wrong_sizes
    else:
        yield from cover_faults(document, built.book.print_job, geometry, page_count)
