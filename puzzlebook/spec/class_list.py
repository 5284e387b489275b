"""A class list, as a spreadsheet saves it or as bare names."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.wording import quoted
from puzzlebook.spec import values
from puzzlebook.spec.column_headings import certainty, columns_of
from puzzlebook.spec.nodes import LONGEST_LIST, TOO_LONG, ParseContext, fold
from puzzlebook.text.typeface import tidy

MOST_ROWS = 2 * LONGEST_LIST  # with room for those that hold no pupil
NO_NAME_COLUMN = 'this list has columns, but none is headed "name"; add that heading'


class Row(NamedTuple):
    line: int
    cells: list[str]
    last_line: int = 0  # a quoted cell may run on


@dataclass(frozen=True)
class Pupil:
    name: str
    level: int | None = None


def read_class_list(text: str, source: str, context: ParseContext) -> tuple[Pupil, ...]:
    """The delimiter is the one under which a row turns out to be a header."""
    try:
        tables = [list(islice(_rows(text, delimiter), MOST_ROWS + 1)) for delimiter in ",;\t"]
    except csv.Error as error:
        context.wrong(SourcePlace(source), f"this is not a table of names ({error})")
        return ()
    rows, header = max(((rows, _header(rows)) for rows in tables), key=_plausibility)
    if len(rows) > MOST_ROWS:
        context.wrong(SourcePlace(source, rows[-1].line, 1), TOO_LONG)
    if rows and rows[-1].last_line > len(text.splitlines()):
        context.wrong(
            SourcePlace(source, rows[-1].line, 1), "a quote opens here and is never closed"
        )
    if header is None:
        columns, body = {"name": 0}, _bare_names(tables, source, context)
    else:
        columns, body = columns_of(header.cells), list(_under(header, rows, source, context))
    pupils = [
        _pupil(cells, columns, SourcePlace(source, line, 1), context) for line, cells, _ in body
    ]
    named = [(row.line, pupil) for row, pupil in zip(body, pupils, strict=True) if pupil.name]
    for line, pupil in named[1:]:
        if ":" in pupil.name:  # as in "Total: 28"
            message = f"{quoted(pupil.name)} is taken as a pupil; if it is none, remove its row"
            context.warn(SourcePlace(source, line, 1), message)
    return tuple(pupil for _, pupil in named)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Only a quote that is never closed takes in the empty lines added at the end."""
    lines = io.StringIO(text + "\n\n", newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    for record in reader:
        if any(record) and any(cells := [" ".join(tidy(cell).split()) for cell in record]):
            yield Row(line, cells, reader.line_num)
        line = reader.line_num + 1


def _is_header(row: Row) -> bool:
    """Alone in a row, First or Last could be a pupil."""
    named = columns_of(row.cells).keys() - {"level"}
    return bool(named) and [fold(cell) for cell in row.cells] not in (["first"], ["last"])


def _header(rows: list[Row]) -> Row | None:
    return max(filter(_is_header, rows), key=lambda row: certainty(row.cells), default=None)


def _under(header: Row, rows: list[Row], source: str, context: ParseContext) -> Iterator[Row]:
    """A printed list repeats its header on every page."""
    columns = columns_of(header.cells).values()
    for row in (row for row in rows if row.line > header.line and row.cells != header.cells):
        if any(row.cells[len(header.cells) :]):
            message = "this row has more columns than the header; put a name with a comma in quotes"
            context.wrong(SourcePlace(source, row.line, 1), message)
        elif all(row.cells[i : i + 1] == [header.cells[i]] for i in columns):
            context.wrong(
                SourcePlace(source, header.line, 1), NO_NAME_COLUMN
            )  # as in "Ada,Student"
        yield row


def _plausibility(table: tuple[list[Row], Row | None]) -> tuple[int, bool]:
    """The most columns understood, and then no row wider than the header."""
    rows, header = table
    if header is None:
        return 0, False
    return len(columns_of(header.cells)), not any(any(r.cells[len(header.cells) :]) for r in rows)


def _bare_names(tables: list[list[Row]], source: str, context: ParseContext) -> list[Row]:
    """With no header there is no telling "Lee, Sam" from two columns, so only one will do."""
    rows = min(tables, key=lambda rows: sum(len("".join(row.cells)) for row in rows))
    tabular = (
        row for row in rows if sum(map(bool, row.cells)) > 1 or "level" in columns_of(row.cells)
    )
    if split := next(tabular, None):
        context.wrong(SourcePlace(source, split.line, 1), NO_NAME_COLUMN)
    names = [Row(line, [max(cells)]) for line, cells, _ in rows]
    if _looks_like_title(names):
        line, [name], _ = names[0]
        message = f'{quoted(name)} is taken as a pupil; if it is a title, put "name" under it'
        context.warn(SourcePlace(source, line, 1), message)
    return names


def _looks_like_title(names: list[Row]) -> bool:
    """The first line alone has a digit, or alone has an empty line under it."""
    digits = [any(map(str.isdigit, row.cells[0])) for row in names]
    gaps = [b.line - a.line > 1 for a, b in pairwise(names)]
    return any(flags[1:] and flags[0] and not any(flags[1:]) for flags in (digits, gaps))


def _pupil(
    cells: list[str], columns: dict[str, int], place: SourcePlace, context: ParseContext
) -> Pupil:
    given = {role: cells[index] for role, index in columns.items() if index < len(cells)}
    first, plain = given.get("first", ""), given.get("name", "")
    last = " ".join(filter(None, map(given.get, ("particle", "last", "second last"))))
    # Beside a first name, a plain "Name" is the whole name or, in much of Europe, the last.
    is_whole = bool(first) and first in plain.split() and not last
    name = plain if is_whole else f"{first or plain} {last or (plain if first else '')}".strip()
    context.texts.append((name, place))
    level = given.get("level")
    try:
        if level and not name:
            raise ValueError("this row has no name beside it")
        return Pupil(name, values.level(level) if level else None)
    except ValueError as error:
        context.wrong(place, f"difficulty cannot be {quoted(level)}; {error}")
        return Pupil(name)
