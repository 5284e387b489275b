"""An edition in another language: its `translations`, and the file in which they are written."""

from collections.abc import Iterator
from pathlib import Path

from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import Problem, SourcePlace, SpecError, refuse
from puzzlebook.core.wording import quoted
from puzzlebook.spec.fields import named_file
from puzzlebook.spec.files import reason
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
    is_edition = book.extends and own != spec
    texts = (
        (text, place)
        for text, place in context.originals.items()
        if any(map(str.isalpha, text)) and not (is_edition and place.source == own)
    )
    return dict(sorted(texts, key=lambda each: (each[1].source != spec, each[1])))


def untranslated(book: BookSpec, context: ParseContext) -> Iterator[Problem]:
    if not book.translations:
        return
    for text, place in own_texts(book, context).items():
        if text not in context.translations:
            yield Problem(place, f"{quoted(text)} is not translated in {book.translations}")


def texts_table(book: BookSpec, context: ParseContext, earlier: Path | None = None) -> bytes:
    """The CSV file to fill in, with all that an earlier one has."""
    from puzzlebook.spec.translations import translations_csv  # slow to import

    table = translations_csv(own_texts(book, context), earlier, context)
    refuse(context.problems)
    return table
