"""Running every check on an edition's files."""

from collections.abc import Iterator
from pathlib import Path

from pypdfium2 import PdfiumError

from puzzlebook.book.building import Edition
from puzzlebook.book.cover import jacket_of
from puzzlebook.book.pages.composing import Spot
from puzzlebook.book.publishing import cover_beside
from puzzlebook.canvas.marks import walk
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import Place, Problem, counted, listing
from puzzlebook.kinds.maze.drawing.walls import bore
from puzzlebook.kinds.maze.proof import Copy, proof_faults
from puzzlebook.press.document import Document
from puzzlebook.press.preflight import cover_faults, interior_faults, size_faults
from puzzlebook.press.structure import structure_faults
from puzzlebook.spec.files import read_bytes


def check(edition: Edition, name: str, pdf: Path | None = None) -> list[Problem]:
    """Of the file `pdf` and any cover beside it, or else of the files that would be written."""
    interior = _opened(pdf) if pdf else Document(name, edition.interior_pdf())
    try:
        faults = list(_interior(interior, edition))
        if edition.cover and not (pdf and _lacks_cover(edition, pdf)):
            cover = (
                _opened(cover_beside(pdf))
                if pdf
                else Document(f"{name} (cover)", edition.cover_pdf() or b"")
            )
            faults += _cover(cover, edition, len(interior.pages))
    except PdfiumError:
        return [interior.fault(None, "a page of it is damaged; build it again")]
    return faults


def stale_text(edition: Edition, pdf: Path) -> Iterator[Problem]:
    """Of a file that has passed. Only a warning: a program may have turned text into outlines."""
    files = [(pdf, edition.interior_pdf()), (cover_beside(pdf), edition.cover_pdf())]
    for path, data in files:
        if data and path.exists():
            found, fresh = _opened(path), Document(path.name, data)
            stale = (n for n in fresh.pages if fresh.characters(n) - found.characters(n))
            if page := next(stale, None):
                message = "it lacks some of the spec's text; if the spec has changed, build again"
                yield found.fault(page, message)


def verdict(edition: Edition, name: str, pdf: Path | None) -> str:
    """What a passed check has covered."""
    answers = counted(len(edition.interior.spots_of(is_answer=True)), "answer")
    parts = [counted(edition.page_count, "page"), counted(len(edition.scenes), "maze"), answers]
    passes = f"{pdf or name} passes for {edition.book.press.name}"
    if pdf and _lacks_cover(edition, pdf):
        return f"{passes}: {listing(parts, 'and')}. There is no {cover_beside(pdf)} to check."
    return f"{passes}: {listing([*parts, 'the cover'] if edition.cover else parts, 'and')}."


def shared_mazes(volumes: list[tuple[str, Edition]]) -> Iterator[Problem]:
    earlier: dict[str, str] = {}
    for name, edition in volumes:
        own = {}
        for order, spot in edition.interior.spots_of(is_answer=False).items():
            fingerprint = edition.scenes[order].puzzle.maze.fingerprint
            own[fingerprint] = f"maze {order.number} on page {spot.page} of {name}"
            if fingerprint in earlier:
                message = f"maze {order.number} is also {earlier[fingerprint]}"
                fix = "give each volume a seed of its own"
                yield Problem(Place(name), f"page {spot.page}: {message}; {fix}")
        earlier = own | earlier


def _opened(path: Path) -> Document:
    return Document(str(path), read_bytes(path))


def _lacks_cover(edition: Edition, pdf: Path) -> bool:
    return bool(edition.cover) and not cover_beside(pdf).exists()


def _interior(document: Document, edition: Edition) -> Iterator[Problem]:
    book, count = edition.book, len(document.pages)
    yield from structure_faults(document, book.press)
    if count != edition.page_count:
        message = f"it has {count} pages and the spec makes {edition.page_count}; build it again"
        yield document.fault(None, message)
    if wrong_sizes := list(size_faults(document, *edition.design.size)):
        yield from wrong_sizes
        return  # nothing would be where it is looked for
    pages = enumerate(edition.interior.drawings, 1)
    printed = {number for number, drawing in pages if any(walk(drawing.marks))}
    yield from interior_faults(document, book, printed)
    for spot in edition.interior.spots:
        if spot.page <= count:
            yield from proof_faults(document, _copy(spot, edition))


def _copy(spot: Spot, edition: Edition) -> Copy:
    stage, book = spot.stage, edition.book
    puzzle = edition.scenes[stage.order].puzzle
    unit = spot.walls.width / puzzle.maze.grid.box.width

    def shade(color: Color) -> int:
        return round(
            255 * (color.lightness if book.press.space(book.stock) == "grey" else min(color))
        )

    return Copy(
        puzzle=puzzle,
        page=spot.page,
        walls=spot.walls,
        is_answer=stage.is_answer,
        thinnest=min(stage.wall_width(unit), stage.style.route.width or unit),
        wall_shade=shade(stage.wall_color),
        route_shade=shade(stage.style.route_color) if stage.is_solved else None,
        bore=bore(stage.order),
    )


def _cover(document: Document, edition: Edition, pages: int) -> Iterator[Problem]:
    jacket = jacket_of(edition.design, pages)
    yield from structure_faults(document, edition.book.press)
    wrong_sizes = list(size_faults(document, jacket.page.width, jacket.page.height))
    yield from wrong_sizes or cover_faults(document, edition.book, jacket, pages)
