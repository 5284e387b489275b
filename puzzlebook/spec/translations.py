"""A table of the user's own texts, each beside its translation."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec.nodes import ParseContext, PlacedText, fold
from puzzlebook.spec.tables import Row, Table, read_table

Translations = dict[str, PlacedText]  # by the text that each translates

HEADINGS = ("text", "translation")
NUMBER = "{n}"
FORMULA_ERROR = re.compile(r"#[A-Z/0]+[?!]")
# A spreadsheet would run these as formulas, or put them in capitals. An apostrophe stops it.
NOT_LEFT_ALONE = re.compile(r"(?i)'*([=+@-]|(true|false)$)")


def read_translations(path: Path, context: ParseContext) -> Translations:
    """Those that are filled in. Raises SpecError if the file cannot be read."""
    header, *rows = _rows_of(path, context)
    found: Translations = {}
    for row in rows:
        text, translation = (_cell(row, column) for column in _columns_of(header))
        if not (text and translation):
            continue
        earlier, place = found.setdefault(text, PlacedText(translation, row.place))
        if earlier != translation:
            message = f"{quoted(text)} has another translation on line {place.line}; keep one"
            context.wrong(row.place, message)
        elif FORMULA_ERROR.fullmatch(translation):
            message = (
                f"the spreadsheet has made {translation} of this; type an apostrophe before it"
            )
            context.wrong(row.place, message)
        elif NUMBER in text and NUMBER not in translation:
            context.warn(
                row.place, f"this translation lacks the {NUMBER} that stands for the number"
            )
    return found


def translations_csv(texts: Iterable[str], earlier: Path | None, context: ParseContext) -> bytes:
    """The rows of any earlier file, with every column, and then one for each further text."""
    header, *rows = _rows_of(earlier, context) if earlier else [Row.at("", 0, HEADINGS)]
    columns, known = _columns_of(header), context.translations
    table = [[_cell(row, at) for at in range(len(row.cells))] for row in (header, *rows)]
    present = {_cell(row, columns[0]) for row in rows}
    for text in (each for each in texts if each not in present):
        cells = dict(zip(columns, (text, known[text].text if text in known else ""), strict=True))
        table.append([cells.get(at, "") for at in range(len(header.cells))])
    output = io.StringIO()
    guarded = ([f"'{c}" if NOT_LEFT_ALONE.match(c) else c for c in cells] for cells in table)
    csv.writer(output).writerows(guarded)
    return output.getvalue().encode("utf-8-sig")  # by that mark, Excel knows it for UTF-8


def _rows_of(path: Path, context: ParseContext) -> Sequence[Row]:
    """From its header on."""
    rows = read_table(path, context, _has_header).rows
    header = next(filter(_columns_of, rows), None)
    if not header:
        message = f'it needs columns headed "{HEADINGS[0]}" and "{HEADINGS[1]}"'
        raise SpecError.at(SourcePlace(str(path)), f"{message}, as export --format text writes")
    return rows[rows.index(header) :]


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
