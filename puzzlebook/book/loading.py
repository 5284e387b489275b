"""From a file or from Python data to a BookSpec, with all its mistakes found in one go."""

import os
from collections.abc import Mapping
from pathlib import Path

from puzzlebook.book.changes import with_changes_read
from puzzlebook.book.conflicts import conflicts
from puzzlebook.book.entries import taken_whole
from puzzlebook.book.groups import group_warnings, with_groups_read
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.book.translating import load_translations
from puzzlebook.core.errors import SpecError, refuse
from puzzlebook.core.wording import quoted
from puzzlebook.spec.extends import extended
from puzzlebook.spec.files import read_text
from puzzlebook.spec.nodes import MappingNode, ParseContext, from_data
from puzzlebook.spec.parsing import parse

Source = Path | MappingNode | Mapping[str, object]

ENDINGS = ("", ".yaml", ".yml")  # in the order in which they are tried


def locate(name: Path) -> Path:
    """The spec file that a name means. Its ending may be left off, and so may configs/."""
    folders = [Path(), Path("configs")] if len(name.parts) == 1 else [Path()]
    guesses = (folder / f"{name}{ending}" for folder in folders for ending in ENDINGS)
    return next(filter(os.path.isfile, guesses), name)


def load(source: Source, context: ParseContext) -> BookSpec:
    """The spec. `context` is left with the warnings and the files named, even after a SpecError."""
    spec = _table_of(source, context)
    load_translations(spec, context)
    book = BookSpec.model_validate(spec, context=context)
    book = with_changes_read(with_groups_read(book, context), context)
    context.problems += conflicts(book)
    font_is_unreadable = (book.gives("font") and not book.font) or not book.fonts.is_sound
    if not font_is_unreadable:
        _note_unprintable_texts(book, context)
    refuse(context.problems)
    context.warnings += group_warnings(book)
    return book


def _table_of(source: Source, context: ParseContext) -> MappingNode:
    """The spec's keys, with those of any spec that it extends."""
    if isinstance(source, Path):
        context.files.append(source)
        node = parse(read_text(source), source, context)
        if isinstance(node, MappingNode) and node.find("backdrop") and not node.find("pages"):
            message = f"this is a scene, not a book; name it in a spec with scene: {source.name}"
            raise SpecError.at(node.place, message)
        return extended(node, str(source), context, taken_whole)
    node = source if isinstance(source, MappingNode) else from_data(source, context)
    return extended(node, "spec", context, taken_whole)


def _note_unprintable_texts(book: BookSpec, context: ParseContext) -> None:
    for text, place in context.texts:
        if fault := book.typeface.fault(text):
            context.wrong(place, fault)
    for pupil, name in zip(book.pupils, book.pupil_names, strict=True):
        if fault := book.typeface.fault(name):
            message = f"the name line for {quoted(pupil.name)} is left blank, since {fault}"
            context.warn(pupil.place, message)
