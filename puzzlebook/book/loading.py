"""From a file or from Python data to a Book, with all its mistakes found in one go."""

import os
from collections.abc import Mapping
from pathlib import Path

from puzzlebook.book.conflicts import conflicts
from puzzlebook.book.keys import BookSpec
from puzzlebook.core.errors import SourcePlace, SpecError, quoted, refuse
from puzzlebook.spec import values
from puzzlebook.spec.files import read_text, reason
from puzzlebook.spec.model import named_file
from puzzlebook.spec.nodes import MappingNode, Node, ParseContext, ScalarNode, fold, from_data
from puzzlebook.spec.parsing import parse

Source = Path | MappingNode | Mapping[str, object]

LONGEST_CHAIN = 10
TAKEN_WHOLE = ("strategy", "shape", "markers", "lesson")  # their keys make one value


def locate(name: Path) -> Path:
    """A bare name may leave off its ending, and may be in configs/."""
    folders = [Path(), Path("configs")] if len(name.parts) == 1 else [Path()]
    guesses = (folder / f"{name}{end}" for folder in folders for end in ("", ".yaml", ".yml"))
    return next(filter(os.path.isfile, guesses), name)


def load(source: Source, context: ParseContext) -> BookSpec:
    """`reading` is left with the warnings and the files named, even after a SpecError."""
    if isinstance(source, Path):
        context.files.append(source)
        table = _extended(parse(read_text(source), source, context), str(source), context)
    else:
        node = source if isinstance(source, MappingNode) else from_data(source, context)
        table = _extended(node, "spec", context)
    book = BookSpec.model_validate(table, context=context)
    context.problems += conflicts(book)
    if book.font or not book.gives("font"):
        for text, place in context.texts:
            if fault := book.typeface.fault(text):
                context.wrong(place, fault)
    refuse(context.problems)
    return book


def _extended(node: Node, source: str, context: ParseContext, depth: int = 0) -> MappingNode:
    if not isinstance(node, MappingNode):
        place = SourcePlace(source, 1, 1) if node is None else node.place
        raise SpecError.at(place, 'a spec is a set of keys; the smallest is "pages: [{}]"')
    _refuse_newer(node.find("version"))
    parent = node.find("extends")
    if not isinstance(parent, ScalarNode):
        return node
    try:
        if depth >= LONGEST_CHAIN:
            raise ValueError(f"these specs extend each other, or over {LONGEST_CHAIN} in a chain")
        path = named_file(parent, context)
    except (ValueError, OSError) as error:
        message = f"extends cannot be {quoted(parent)}; {reason(error)}"
        raise SpecError.at(parent.place, message) from error
    base = _extended(parse(read_text(path), path, context), str(path), context, depth + 1)
    return _merged(node, base)


def _merged(edition: MappingNode, base: MappingNode) -> MappingNode:
    """A key that holds keys, such as `cover`, keeps those that the edition does not give."""
    pairs, inherited = [], {fold(name): value for name, value in base.items()}
    for name, value in edition.items():
        other = inherited.get(fold(name))
        if (
            isinstance(value, MappingNode)
            and isinstance(other, MappingNode)
            and fold(name) not in TAKEN_WHOLE
        ):
            value = _merged(value, other)
        pairs.append((name, value))
    return MappingNode(pairs, edition.place).over(base)


def _refuse_newer(version: Node) -> None:
    """Alone and first: a newer spec's keys would only be reported as unknown."""
    if isinstance(version, ScalarNode):
        try:
            values.version(version.strip())
        except ValueError as error:
            message = f"version cannot be {quoted(version)}; {error}"
            raise SpecError.at(version.place, message) from error
