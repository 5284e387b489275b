"""An edition in another language: its `translations`, and the file in which they are written."""

from collections.abc import Iterator
from pathlib import Path

from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.disk import write_all
from puzzlebook.core.errors import Problem, SourcePlace, SpecError, refuse
from puzzlebook.core.wording import quoted
from puzzlebook.spec.files import reason
from puzzlebook.spec.model import named_file
from puzzlebook.spec.nodes import MappingNode, ParseContext, ScalarNode


def load_translations(spec: MappingNode, context: ParseContext) -> None:
    """Put any in the context, which must have them before the spec's text is read."""
    name = spec.find("translations")
    if not isinstance(name, ScalarNode):
        return
    from puzzlebook.spec.translations import read_translations  # slow to import

    try:
        context.translations = read_translations(named_file(name, context), context)
    except (ValueError, OSError) as error:
        message = f"translations cannot be {quoted(name)}; {reason(error)}"
        raise SpecError.at(name.place, message) from error


def own_texts(book: BookSpec, context: ParseContext) -> dict[str, SourcePlace]:
    """Those with letters, in the order of their files, but for an edition's own.

    An edition is a spec that takes its pages from another, and is written in its own language.
    """
    spec, own = book.place("pages").source, book.place("translations", "pages").source
    texts = (
        (text, place)
        for text, place in context.originals.items()
        if any(map(str.isalpha, text)) and (own == spec or place.source != own)
    )
    return dict(sorted(texts, key=lambda each: (each[1].source != spec, each[1])))


def untranslated(book: BookSpec, context: ParseContext) -> Iterator[Problem]:
    if not book.translations:
        return
    for text, place in own_texts(book, context).items():
        if text not in context.translations:
            yield Problem(place, f"{quoted(text)} is not translated in {book.translations}")


def write_texts(book: BookSpec, context: ParseContext, path: Path) -> int:
    """Write the file to fill in, and count its texts. What it has in it already is kept."""
    from puzzlebook.spec.translations import translations_csv

    texts = own_texts(book, context)
    table = translations_csv(texts, context.translations, path, context)
    refuse(context.problems)
    write_all([(path, table)])
    return len(texts)
