"""`puzzlebook.build`. The pipeline is imported on use, so that `--help` starts at once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from puzzlebook.core.errors import SpecError

__all__ = ["Result", "SpecError", "build"]


@dataclass(frozen=True)
class Result:
    """What `build` wrote."""

    files: tuple[Path, ...]
    warnings: tuple[str, ...]
    _report: Callable[[], dict[str, Any]] = field(repr=False)

    def report(self) -> dict[str, Any]:
        """Every puzzle's place, passages and solution, as `--report` writes them."""
        return self._report()


def build(
    spec: str | PathLike[str] | Mapping[str, object],
    output: str | PathLike[str] | None = None,
    *,
    answers_to: str | PathLike[str] | None = None,
    booklet: bool = False,
) -> Result:
    """Write the book of a spec file, or of a mapping with the same keys.

    The PDF goes to `output`, by default output/NAME.pdf, and a cover goes beside it.
    Raises SpecError if the spec has mistakes or a file cannot be read or written.
    """
    from puzzlebook.book.building import build_book
    from puzzlebook.book.loading import locate
    from puzzlebook.book.publishing import OutputPaths, publish
    from puzzlebook.book.report import make_report
    from puzzlebook.spec.nodes import ParseContext

    source = spec if isinstance(spec, Mapping) else locate(Path(spec))
    name = source.stem if isinstance(source, Path) else "book"
    interior_path = Path(output) if output else None
    key_path = Path(answers_to) if answers_to else None
    targets = OutputPaths.of(name, interior_path, key_path)
    context = ParseContext()
    built = build_book(source, context, key_apart=bool(answers_to), booklet=booklet)
    files = publish(built, targets)
    return Result(files, tuple(map(str, context.warnings)), partial(make_report, built))
