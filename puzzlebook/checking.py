"""Running every check on an edition's files."""

from collections.abc import Iterator
from pathlib import Path

from puzzlebook.checks.document import Document
from puzzlebook.checks.preflight import cover_faults, interior_faults, size_faults
from puzzlebook.checks.proof import Copy, proof_faults
from puzzlebook.checks.structure import structure_faults
from puzzlebook.colors import Color
from puzzlebook.drawing.walls import bore
from puzzlebook.edition import Edition
from puzzlebook.layout.composing import Spot
from puzzlebook.layout.cover import wrap_of
from puzzlebook.problems import Place, Problem, SpecError, counted, listing
from puzzlebook.publishing import cover_beside
from puzzlebook.spec.files import reason


def check(edition: Edition, name: str, pdf: Path | None = None) -> list[Problem]:
    """Of the file `pdf` and any cover beside it, or else of the files that would be written."""
    if pdf:
        interior = _opened(pdf)
        cover = _opened(cover_beside(pdf)) if edition.cover and cover_beside(pdf).exists() else None
    else:
        interior, cover_pdf = Document(name, edition.interior_pdf()), edition.cover_pdf()
        cover = Document(f"{name} (cover)", cover_pdf) if cover_pdf else None
    faults = list(_interior(interior, edition))
    return faults + (list(_cover(cover, edition, len(interior.pages))) if cover else [])


def verdict(edition: Edition, name: str, pdf: Path | None) -> str:
    """What a passed check has covered."""
    answers = counted(len(edition.interior.spots_of(is_answer=True)), "answer")
    parts = [counted(edition.page_count, "page"), counted(len(edition.scenes), "maze"), answers]
    has_cover = edition.cover and (not pdf or cover_beside(pdf).exists())
    checked = listing(parts + ["the cover"] * bool(has_cover), "and")
    missed = (
        f" There is no {cover_beside(pdf)} to check."
        if pdf and edition.cover and not has_cover
        else ""
    )
    return f"{pdf or name} passes for {edition.book.press.name}: {checked}.{missed}"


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
    try:
        return Document(str(path), path.read_bytes())
    except OSError as error:
        raise SpecError.at(Place(str(path)), f"cannot be read: {reason(error)}") from error


def _interior(document: Document, edition: Edition) -> Iterator[Problem]:
    book, count = edition.book, len(document.pages)
    yield from structure_faults(document, book.press)
    if count != edition.page_count:
        message = f"it has {count} pages and the spec makes {edition.page_count}; build it again"
        yield document.fault(None, message)
    if wrong_sizes := list(size_faults(document, *edition.form.size)):
        yield from wrong_sizes
        return  # nothing would be where it is looked for
    yield from interior_faults(document, book)
    for spot in edition.interior.spots:
        if spot.page <= count:
            yield from proof_faults(document, _copy(spot, edition))


def _copy(spot: Spot, edition: Edition) -> Copy:
    stage, book = spot.stage, edition.book
    puzzle = edition.scenes[stage.order].puzzle

    def shade(color: Color) -> int:
        return round(
            255 * (color.lightness if book.press.space(book.stock) == "grey" else min(color))
        )

    return Copy(
        puzzle=puzzle,
        page=spot.page,
        walls=spot.walls,
        is_answer=stage.is_answer,
        wall_width=stage.wall_width(spot.walls.width / puzzle.maze.grid.box.width),
        wall_shade=shade(stage.wall_color),
        route_shade=shade(stage.style.route_color) if stage.is_solved else None,
        bore=bore(stage.order),
    )


def _cover(document: Document, edition: Edition, pages: int) -> Iterator[Problem]:
    wrap = wrap_of(edition.form, pages)
    yield from structure_faults(document, edition.book.press)
    wrong_sizes = list(size_faults(document, wrap.page.width, wrap.page.height))
    yield from wrong_sizes or cover_faults(document, edition.book, wrap, pages)
