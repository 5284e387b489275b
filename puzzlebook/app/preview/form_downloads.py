"""What the form gives besides the book's PDF. Each function returns a file's name and bytes."""

from collections.abc import Callable
from pathlib import Path

from puzzlebook.app.preview.spec_files import as_yaml, zipped
from puzzlebook.app.preview.turns import TURNS
from puzzlebook.app.preview.work import Data
from puzzlebook.book.building import build_book
from puzzlebook.book.listing import listing_pictures
from puzzlebook.book.loading import load
from puzzlebook.book.translating import texts_table
from puzzlebook.spec.nodes import ParseContext

File = tuple[str, bytes]


def _spec(name: str, spec: Data, context: ParseContext) -> File:
    """The YAML or, if it has files, a zip of all. Work with mistakes can be saved too."""
    text = as_yaml(spec).encode()
    if not context.uploads:
        return f"{name}.yaml", text
    own_name = f"{name}-book.yaml" if f"{name}.yaml" in context.uploads else f"{name}.yaml"
    return f"{name}.zip", zipped({own_name: text, **context.uploads})


def _booklet(name: str, spec: Data, context: ParseContext) -> File:
    with TURNS.at_once():
        return f"{name}-booklet.pdf", build_book(spec, context, booklet=True).interior_pdf()


def _listing(name: str, spec: Data, context: ParseContext) -> File:
    with TURNS.at_once():
        pictures = listing_pictures(build_book(spec, context), Path())
        return f"{name}-listing.zip", zipped({path.name: png for path, png in pictures})


def _text(name: str, spec: Data, context: ParseContext) -> File:
    with TURNS.at_once():
        return f"{name}-text.csv", texts_table(load(spec, context), context)


DOWNLOADS: dict[str, Callable[[str, Data, ParseContext], File]] = {
    "spec": _spec,
    "booklet": _booklet,
    "listing": _listing,
    "text": _text,
}
