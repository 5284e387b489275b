"""Writing a built book's files."""

import json
from dataclasses import dataclass
from pathlib import Path

from puzzlebook.book.building import BuiltBook
from puzzlebook.book.report import make_report
from puzzlebook.core.disk import write_all

OUTPUT = Path("output")


@dataclass(frozen=True)
class OutputPaths:
    interior: Path
    key: Path | None = None
    report: Path | None = None

    @classmethod
    def of(
        cls, name: str, output: Path | None, key: Path | None = None, report: Path | None = None
    ) -> "OutputPaths":
        """The paths for a book of this name, which goes to output/ unless `output` is given."""
        return cls(output or OUTPUT / f"{name}.pdf", key, report)

    @property
    def cover(self) -> Path:
        return cover_beside(self.interior)


def cover_beside(interior: Path) -> Path:
    return interior.parent / f"{interior.stem}-cover.pdf"


def publish(built: BuiltBook, targets: OutputPaths) -> tuple[Path, ...]:
    """Write the book's files, and return their paths."""
    files = [
        (targets.interior, built.interior_pdf()),
        (targets.cover, built.cover_pdf()),
        (targets.key, built.key_pdf()),
        (targets.report, json.dumps(make_report(built)).encode() if targets.report else None),
    ]
    return write_all([(path, data) for path, data in files if path and data], built.inputs)
