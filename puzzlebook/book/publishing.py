"""Writing an edition's files, and saying what they are."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from puzzlebook.book.building import Edition
from puzzlebook.book.cover import jacket_of
from puzzlebook.book.report import make_report
from puzzlebook.core.disk import write_all
from puzzlebook.core.errors import counted
from puzzlebook.core.geometry import INCH

OUTPUT = Path("output")
STOCK_NAMES = {
    "white": "black ink on white paper",
    "cream": "black ink on cream paper",
    "standard-color": "standard color on white paper",
    "premium-color": "premium color on white paper",
}


@dataclass(frozen=True)
class Targets:
    interior: Path
    key: Path | None = None
    report: Path | None = None

    @classmethod
    def of(
        cls, name: str, output: Path | None, key: Path | None = None, report: Path | None = None
    ) -> "Targets":
        return cls(output or OUTPUT / f"{name}.pdf", key, report)

    @property
    def cover(self) -> Path:
        return cover_beside(self.interior)


def cover_beside(interior: Path) -> Path:
    return interior.parent / f"{interior.stem}-cover.pdf"


def publish(edition: Edition, targets: Targets) -> tuple[Path, ...]:
    files = [
        (targets.interior, edition.interior_pdf()),
        (targets.cover, edition.cover_pdf()),
        (targets.key, edition.key_pdf()),
        (targets.report, targets.report and json.dumps(make_report(edition)).encode()),
    ]
    return write_all([(path, data) for path, data in files if path and data], edition.inputs)


def summary(edition: Edition, targets: Targets) -> Iterator[str]:
    book, pages = edition.book, counted(edition.page_count, "page")
    yield f"Wrote {targets.interior}: {edition.tally}"
    if edition.cover:
        spine = jacket_of(edition.design, edition.page_count).spine_width / INCH
        size = f"{edition.cover.width / INCH:.3f} x {edition.cover.height / INCH:.3f} in"
        yield f"Wrote {targets.cover}: {size}, spine {spine:.3f} in"
    if edition.key:
        yield f"Wrote {targets.key}: answers, {counted(len(edition.key.drawings), 'page')}"
    if targets.report:
        yield f"Wrote {targets.report}"
    if edition.is_booklet:
        yield "Print on both sides, flipping on the short edge; then fold and staple."
    if book.press.is_shop:
        trim = f"{book.paper.width:.4g} x {book.paper.height:.4g} in"
        bleed = f"{book.press.bleed} in bleed included" if book.press.bleed else "no bleed"
        choices = ", ".join(("paperback", trim, STOCK_NAMES[book.stock], bleed, pages))
        yield f"On {book.press.name}'s form choose: {choices}."
