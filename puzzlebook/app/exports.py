"""What `export` does for each format. Each function returns what it wrote, in words."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from puzzlebook.app import terminal
from puzzlebook.book.building import build_book
from puzzlebook.book.loading import load
from puzzlebook.book.picture_export import exported, leftovers
from puzzlebook.book.translating import own_texts, texts_table
from puzzlebook.core.disk import write_all
from puzzlebook.core.wording import counted
from puzzlebook.spec.nodes import ParseContext


class Export(NamedTuple):
    spec: Path
    output: Path  # a folder, or for text a CSV file
    dpi: int
    context: ParseContext


def _puzzles(suffix: str, export: Export) -> str:
    spec, folder, dpi, context = export
    built = build_book(spec, context, progress=terminal.progress)
    files = write_all(exported(built, suffix, dpi, folder), built.inputs)
    context.warnings += leftovers(folder, suffix, files)
    return f"{counted(len(files), f'{suffix.upper()} file')} to {folder}"


def _listing(export: Export) -> str:
    from puzzlebook.book.listing import listing_pictures  # slow to import

    built = build_book(export.spec, export.context, progress=terminal.progress)
    if built.book.pupils:
        message = "these pictures show pupils' names; remove pupils before you publish them"
        export.context.warn(built.book.place("pupils"), message)
    files = write_all(listing_pictures(built, export.output), built.inputs)
    export.context.warnings += leftovers(export.output, "png", files, names=["listing"])
    return f"{counted(len(files), 'picture')} to {export.output}"


def _text(export: Export) -> str:
    spec, output, _, context = export
    book = load(spec, context)
    path = output if output.suffix.lower() == ".csv" else output / "text.csv"
    write_all([(path, texts_table(book, context, path if path.is_file() else None))])
    return f"{counted(len(own_texts(book, context)), 'text')} to {path}"


EXPORTS: dict[str, Callable[[Export], str]] = {
    "svg": partial(_puzzles, "svg"),
    "png": partial(_puzzles, "png"),
    "listing": _listing,
    "text": _text,
}
