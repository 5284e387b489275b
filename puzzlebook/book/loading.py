"""From a file or from Python data to a BookSpec, with all its mistakes found in one go."""

import os
from collections.abc import Mapping
from pathlib import Path

from puzzlebook.book.conflicts import conflicts
from puzzlebook.book.entries import TAKEN_WHOLE
from puzzlebook.book.keys import BookSpec
from puzzlebook.core.errors import refuse
from puzzlebook.spec.extends import extended
from puzzlebook.spec.files import read_text
from puzzlebook.spec.nodes import MappingNode, ParseContext, from_data
from puzzlebook.spec.parsing import parse

Source = Path | MappingNode | Mapping[str, object]


def locate(name: Path) -> Path:
    """A bare name may leave off its ending, and may be in configs/."""
    folders = [Path(), Path("configs")] if len(name.parts) == 1 else [Path()]
    guesses = (folder / f"{name}{end}" for folder in folders for end in ("", ".yaml", ".yml"))
    return next(filter(os.path.isfile, guesses), name)


def load(source: Source, context: ParseContext) -> BookSpec:
    """The spec. `context` is left with the warnings and the files named, even after a SpecError."""
    if isinstance(source, Path):
        context.files.append(source)
        node = parse(read_text(source), source, context)
        table = extended(node, str(source), context, TAKEN_WHOLE)
    else:
        node = source if isinstance(source, MappingNode) else from_data(source, context)
        table = extended(node, "spec", context, TAKEN_WHOLE)
    book = BookSpec.model_validate(table, context=context)
    context.problems += conflicts(book)
    if book.font or not book.gives("font"):
        for text, place in context.texts:
            if fault := book.typeface.fault(text):
                context.wrong(place, fault)
    refuse(context.problems)
    return book
