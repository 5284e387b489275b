"""Opening a YAML or zip file in the form."""

import io
import posixpath
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from puzzlebook.app.preview.archives import unzipped
from puzzlebook.app.preview.fields import key_labels
from puzzlebook.app.preview.work import Data
from puzzlebook.book.entries import taken_whole
from puzzlebook.core.errors import SourcePlace, SpecError, refuse
from puzzlebook.core.wording import listing
from puzzlebook.spec.extends import extended
from puzzlebook.spec.files import read_text
from puzzlebook.spec.nodes import MappingNode, Node, ParseContext, fold
from puzzlebook.spec.parsing import parse
from puzzlebook.spec.uploads import upload_at, upload_name

Files = dict[str, bytes]

SPEC_ENDINGS = (".yaml", ".yml")
OWN_NAMES = ("word_list", "groups")  # tables whose keys are the user's words


def opened(name: str, data: bytes) -> tuple[Data, Files]:
    """The spec, and the files that came with it, by their paths from it. Raises SpecError."""
    place, name = SourcePlace(name), upload_name(name)
    files = {name: data}
    if is_zipfile(io.BytesIO(data)):
        name, files = _book_among(unzipped(data, place), place)
    context = ParseContext(files)
    whole = extended(_parsed(name, context), name, context, taken_whole)
    refuse(context.problems)
    spec = _as_data(whole, {fold(key): key for key in key_labels()})
    spec.pop("extends", None)
    pages = spec.get("pages") or []
    spec["pages"] = [each or {} for each in (pages if isinstance(pages, list) else [pages])]
    used = {name, *(path.as_posix() for path in context.files)}
    return spec, {each: files[each] for each in files if each not in used}


def _book_among(files: Files, place: SourcePlace) -> tuple[str, Files]:
    """Its name, and the files as they lie from its folder."""
    ranks = {name: _rank(name, files) for name in files if name.lower().endswith(SPEC_ENDINGS)}
    books = [name for name, rank in ranks.items() if rank == max(ranks.values())]
    if not books:
        raise SpecError.at(place, "there is no spec in it, such as book.yaml")
    if len(books) > 1:
        raise SpecError.at(place, f"it has several books; keep only one of {listing(books)}")
    folder, name = posixpath.split(books[0])
    return name, {posixpath.relpath(f"/{path}", f"/{folder}"): data for path, data in files.items()}


def _rank(name: str, files: Files) -> tuple[bool, bool]:
    """An edition comes before the book that it extends, and that before any other YAML file."""
    try:
        node = _parsed(name, ParseContext(files))
    except SpecError:
        node = None
    if not isinstance(node, MappingNode):
        return False, False
    return node.find("extends") is not None, node.find("pages") is not None


def _parsed(name: str, context: ParseContext) -> Node:
    path = upload_at(Path(name), context.uploads or {})
    return parse(read_text(path), path, context)


def _as_data(node: Node, spellings: Mapping[str, str], has_own_names: bool = False) -> Any:
    """With each of the spec's keys spelled as the form spells it."""
    if isinstance(node, dict):
        keys = [str(key) if has_own_names else spellings.get(fold(key), str(key)) for key in node]
        pairs = zip(keys, node.values(), strict=True)
        return {key: _as_data(value, spellings, key in OWN_NAMES) for key, value in pairs}
    if isinstance(node, list):
        return [_as_data(item, spellings, has_own_names) for item in node]
    return None if node is None else str(node)
