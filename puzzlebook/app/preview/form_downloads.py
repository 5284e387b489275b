"""What the form gives besides the book's PDF. Each function returns a file's name and bytes."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from puzzlebook.app.preview.archives import zipped
from puzzlebook.app.preview.turns import TURNS
from puzzlebook.app.preview.work import Data
from puzzlebook.app.preview.yaml_writing import as_yaml
from puzzlebook.book.building import build_book
from puzzlebook.book.listing import listing_pictures
from puzzlebook.book.loading import load
from puzzlebook.book.translating import texts_table
from puzzlebook.core.errors import SpecError
from puzzlebook.spec.nodes import ParseContext

File = tuple[str, bytes]


def _spec(name: str, spec: Data, context: ParseContext) -> File:
    """The YAML or, if it has files, a zip of all. A spec with mistakes can be saved too."""
    text, files = as_yaml(spec).encode(), _files_named(spec, context)
    if not files:
        return f"{name}.yaml", text
    own_name = f"{name}-book.yaml" if f"{name}.yaml" in files else f"{name}.yaml"
    return f"{name}.zip", zipped({own_name: text, **files})


def _files_named(spec: Data, context: ParseContext) -> dict[str, bytes]:
    with TURNS.at_once(), suppress(SpecError):
        load(spec, context)
    named = {path.as_posix() for path in context.files}
    return {name: data for name, data in (context.uploads or {}).items() if name in named}


def _booklet(name: str, spec: Data, context: ParseContext) -> File:
    with TURNS.when_free():
        built = build_book(spec, context, booklet=True, progress=TURNS.giving_way)
        return f"{name}-booklet.pdf", built.interior_pdf()


def _listing(name: str, spec: Data, context: ParseContext) -> File:
    with TURNS.when_free():
        built = build_book(spec, context, progress=TURNS.giving_way)
        pictures = TURNS.giving_way(listing_pictures(built, Path()))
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
