"""A table of the user's own texts, each beside its translation."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec.nodes import ParseContext, fold
from puzzlebook.spec.tables import Row, Table, read_table

Translations = dict[str, tuple[str, SourcePlace]]

HEADINGS = ("text", "translation")
# A spreadsheet would run these as formulas, or put them in capitals. An apostrophe stops it.
NOT_LEFT_ALONE = re.compile(r"(?i)'*([=+@-]|(true|false)$)")


def read_translations(path: Path, context: ParseContext) -> Translations:
    """Those that are filled in. Raises SpecError if the file cannot be read."""
    rows = read_table(path, context, _has_header).rows
    header = next(filter(_columns_of, rows), None)
    if not header:
        message = f'it needs columns headed "{HEADINGS[0]}" and "{HEADINGS[1]}"'
        raise SpecError.at(SourcePlace(str(path)), f"{message}, as export --format text writes")
    found: Translations = {}
    for row in rows[rows.index(header) + 1 :]:
        text, translation = (_cell(row, column) for column in _columns_of(header))
        if not (text and translation):
            continue
        earlier, place = found.setdefault(text, (translation, row.place))
        if earlier != translation:
            message = f"{quoted(text)} has another translation on line {place.line}; keep one"
            context.wrong(row.place, message)
    return found


def translations_csv(texts: Iterable[str], known: Mapping[str, tuple[str, SourcePlace]]) -> bytes:
    """A row for each text. A translation whose text has gone is kept, at the end."""
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(HEADINGS)
    for text in dict.fromkeys([*texts, *known]):
        translation, _ = known.get(text, ("", None))
        writer.writerow(f"'{c}" if NOT_LEFT_ALONE.match(c) else c for c in (text, translation))
    return output.getvalue().encode("utf-8-sig")  # by that mark, Excel knows it for UTF-8


def _has_header(table: Table) -> tuple[int, ...]:
    return (any(map(_columns_of, table.rows)),)


def _columns_of(row: Row) -> list[int]:
    """Those of the text and its translation, if the row is the header."""
    headings = list(map(fold, row.cells))
    return list(map(headings.index, HEADINGS)) if set(HEADINGS) <= set(headings) else []


def _cell(row: Row, column: int) -> str:
    text = row.unjoined[column] if column < len(row.unjoined) else ""
    is_guarded = text.startswith("'") and NOT_LEFT_ALONE.match(text[1:])
    return text[1:] if is_guarded else text
