"""Writing an edition's files, and saying what they are."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.cover import cover_geometry
from puzzlebook.book.report import make_report
from puzzlebook.core.disk import write_all
from puzzlebook.core.geometry import INCH
from puzzlebook.core.wording import counted

OUTPUT = Path("output")
STOCK_NAMES = {
    "white": "black ink on white paper",
    "cream": "black ink on cream paper",
    "standard-color": "standard color on white paper",
    "premium-color": "premium color on white paper",
}


@dataclass(frozen=True)
class OutputPaths:
    interior: Path
    key: Path | None = None
    report: Path | None = None

    @classmethod
    def of(
        cls, name: str, output: Path | None, key: Path | None = None, report: Path | None = None
    ) -> "OutputPaths":
        return cls(output or OUTPUT / f"{name}.pdf", key, report)

    @property
    def cover(self) -> Path:
        return cover_beside(self.interior)


def cover_beside(interior: Path) -> Path:
    return interior.parent / f"{interior.stem}-cover.pdf"


def publish(built: BuiltBook, targets: OutputPaths) -> tuple[Path, ...]:
    files = [
        (targets.interior, built.interior_pdf()),
        (targets.cover, built.cover_pdf()),
        (targets.key, built.key_pdf()),
        (targets.report, targets.report and json.dumps(make_report(built)).encode()),
    ]
    return write_all([(path, data) for path, data in files if path and data], built.inputs)


def summary(built: BuiltBook, targets: OutputPaths) -> Iterator[str]:
    book, pages = built.book, counted(built.page_count, "page")
    yield f"Wrote {targets.interior}: {built.tally}"
    if built.cover:
        spine = cover_geometry(built.layout, built.page_count).spine_width / INCH
        size = f"{built.cover.width / INCH:.3f} x {built.cover.height / INCH:.3f} in"
        yield f"Wrote {targets.cover}: {size}, spine {spine:.3f} in"
    if built.key:
        yield f"Wrote {targets.key}: answers, {counted(len(built.key.drawings), 'page')}"
    if targets.report:
        yield f"Wrote {targets.report}"
    if built.is_booklet:
        yield "Print on both sides, flipping on the short edge; then fold and staple."
    if book.printer_rules.is_shop:
        trim = f"{book.paper.width:.4g} x {book.paper.height:.4g} in"
        bleed = (
            f"{book.printer_rules.bleed} in bleed included"
            if book.printer_rules.bleed
            else "no bleed"
        )
        choices = ", ".join(("paperback", trim, STOCK_NAMES[book.stock], bleed, pages))
        yield f"On {book.printer_rules.name}'s form choose: {choices}."
