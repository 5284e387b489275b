"""Running every check on a book's files."""

from collections.abc import Iterator
from pathlib import Path

from pypdfium2 import PdfiumError

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.page_checks import PageChecker, texts_of
from puzzlebook.book.planning import tally_of
from puzzlebook.book.publishing import cover_beside
from puzzlebook.canvas.marks import walk
from puzzlebook.core.errors import Problem, SourcePlace
from puzzlebook.core.wording import counted, listing
from puzzlebook.press.legibility import reading_faults
from puzzlebook.press.pdf_file import PdfFile
from puzzlebook.press.pdf_structure import structure_faults
from puzzlebook.press.preflight import cover_faults, pagination_faults, size_faults
from puzzlebook.spec.files import read_bytes


def check(
    built: BuiltBook, name: str, pdf: Path | None = None, processors: int = 1
) -> list[Problem]:
    """The faults of the file `pdf` and any cover beside it, or else of a fresh build."""
    fresh = PdfFile(name, built.interior_pdf())
    interior = _opened(pdf) if pdf else fresh
    try:
        faults = list(_check_interior(PageChecker(built, interior, fresh), processors))
        faults += _check_cover(built, name, pdf, len(interior.pages))
    except PdfiumError:
        return [interior.fault(None, "a page of it is damaged; build it again")]
    return faults


def verdict(built: BuiltBook, name: str, pdf: Path | None) -> str:
    """The sentence that says what a passed check has covered."""
    answers = counted(len(built.interior.answers), "answer")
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


def _lacks_cover(built: BuiltBook, pdf: Path) -> bool:
    """Whether the book has a cover and no file of it stands beside `pdf`."""
    return bool(built.cover) and not cover_beside(pdf).exists()


def _check_interior(checker: PageChecker, processors: int) -> Iterator[Problem]:
    built, document = checker.built, checker.document
    book, count = built.book, len(document.pages)
    yield from structure_faults(document, book.printer_rules)
    if count != built.page_count:
        message = f"it has {count} pages and the spec makes {built.page_count}; build it again"
        yield document.fault(None, message)
    page = built.layout.job.page
    if wrong_sizes := list(size_faults(document, page.width, page.height)):
        yield from wrong_sizes
        return  # nothing would be where it is looked for
    drawings = enumerate(built.interior.drawings, 1)
    printed = {number for number, drawing in drawings if any(walk(drawing.marks))}
    pages = checker.every_page(processors)
    yield from pagination_faults(document, book.print_job, [p.is_blank for p in pages], printed)
    yield from (fault for each in pages for fault in each.faults)


def _check_cover(built: BuiltBook, name: str, pdf: Path | None, pages: int) -> Iterator[Problem]:
    """The faults of any cover: the file beside `pdf`, or else a fresh build."""
    data = built.cover_pdf()
    if not (built.cover and data) or (pdf and _lacks_cover(built, pdf)):
        return
    fresh, geometry = PdfFile(f"{name} (cover)", data), built.book.cover_geometry(pages)
    document = _opened(cover_beside(pdf)) if pdf else fresh
    yield from structure_faults(document, built.book.printer_rules)
    if wrong_sizes := list(size_faults(document, geometry.page.width, geometry.page.height)):
        yield from wrong_sizes
    else:
        yield from cover_faults(document, built.book.print_job, geometry, pages)
        yield from reading_faults(document, fresh, 1, texts_of(built.cover))
