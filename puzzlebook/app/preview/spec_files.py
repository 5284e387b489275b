"""A spec as the file that is downloaded, and as the file that is opened again."""

import io
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo, is_zipfile

import yaml

from puzzlebook.app.preview.fields import key_labels
from puzzlebook.book.entries import taken_whole
from puzzlebook.core.errors import SourcePlace, SpecError, refuse
from puzzlebook.spec.extends import extended
from puzzlebook.spec.files import read_text
from puzzlebook.spec.nodes import MappingNode, Node, ParseContext, fold
from puzzlebook.spec.parsing import parse
from puzzlebook.spec.uploads import upload_at

MOST_MEGABYTES, MOST_FILES = 64, 500  # of all the uploads of a book together
MOST_UPLOADED = MOST_MEGABYTES * 1_000_000
LINE_WIDTH = 100
SPEC_ENDINGS = (".yaml", ".yml")
WORD_LIST = fold("word_list")  # the table whose keys are the user's words


class _Dumper(yaml.SafeDumper):
    """It quotes no more than a spec needs, where 7 and No are text. Its lists are indented."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]
        is_special = tag.endswith((":null", ":merge"))
        return self.DEFAULT_SCALAR_TAG if kind is yaml.ScalarNode and not is_special else tag

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_yaml(spec: object) -> str:
    """Of data whose values are all text."""
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": LINE_WIDTH}
    return str(yaml.dump(spec, Dumper=_Dumper, default_flow_style=None, **options))


def as_entry_line(entry: object) -> str:
    """One line, indented as the entries of `pages` are in the examples and in a download."""
    line = yaml.safe_dump(
        entry, allow_unicode=True, sort_keys=False, default_flow_style=True, width=10**9
    )
    return f"  - {line}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return output.getvalue()


def opened(name: str, data: bytes) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The spec in a YAML or zip file, and the files that came with it. Raises SpecError."""
    files = _unzipped(data, SourcePlace(name)) if is_zipfile(io.BytesIO(data)) else {name: data}
    specs = [each for each in files if each == name or each.lower().endswith(SPEC_ENDINGS)]
    context = ParseContext(files)
    nodes = {each: _parsed(each, context) for each in specs}
    books = sorted(nodes, key=lambda each: _rank(nodes[each]), reverse=True)
    if not books:
        raise SpecError.at(SourcePlace(name), "there is no spec in it, such as book.yaml")
    whole = extended(nodes[books[0]], books[0], context, taken_whole)
    refuse(context.problems)
    spec = _as_data(whole, {fold(key): key for key in key_labels()})
    spec.pop("extends", None)
    pages = spec.get("pages")
    spec["pages"] = [pages] if isinstance(pages, dict | str) else pages or []
    used = {books[0], *(path.as_posix() for path in context.files)}
    return spec, {each: files[each] for each in files if each not in used}


def _parsed(name: str, context: ParseContext) -> Node:
    path = upload_at(Path(name), context.uploads or {})
    return parse(read_text(path), path, context)


def _rank(node: Node) -> tuple[bool, bool]:
    """An edition comes before the book that it extends, and that before a scene."""
    if not isinstance(node, MappingNode):
        return False, False
    return node.find("extends") is not None, node.find("pages") is not None


def _as_data(node: Node, spellings: Mapping[str, str]) -> Any:
    """With each key spelled as the form spells it."""
    if isinstance(node, dict):
        return {
            spellings.get(fold(key), str(key)): _as_data(
                value, {} if fold(key) == WORD_LIST else spellings
            )
            for key, value in node.items()
        }
    if isinstance(node, list):
        return [_as_data(item, spellings) for item in node]
    return None if node is None else str(node)


def _unzipped(data: bytes, place: SourcePlace) -> dict[str, bytes]:
    """Without any folder that holds them all, and without what a Mac adds."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = [p for p in archive.infolist() if not p.is_dir() and not _is_hidden(p.filename)]
            if len(parts) > MOST_FILES or sum(part.file_size for part in parts) > MOST_UPLOADED:
                limits = f"{MOST_FILES} files and {MOST_MEGABYTES} MB"
                raise SpecError.at(place, f"unpacked, it is over the limit of {limits}")
            files = {part.filename: archive.read(part) for part in parts}
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SpecError.at(place, "this zip file is damaged or locked; make it again") from error
    folder, slash, _ = next(iter(files), "").partition("/")
    shared = folder + slash if all(name.startswith(f"{folder}/") for name in files) else ""
    return {name.removeprefix(shared): data for name, data in files.items()}


def _is_hidden(name: str) -> bool:
    """A name that climbs out of its folder begins with a dot too."""
    return name.startswith("/") or any(
        part.startswith((".", "__MACOSX")) for part in name.split("/")
    )
