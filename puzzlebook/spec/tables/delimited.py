"""Tables as text: a CSV file, or columns that are pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass

from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.wording import quoted
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.tables.rows import MOST_ROWS, Row, Table

# How well a table suits its use, as by the headings that it has. Higher is better.
Rank = Callable[[Table], tuple[int, ...]]

DELIMITERS = ("\t", ";", ",")  # the comma is last, since it is also common in text
DECLARATION = re.compile(r'(?i)"?sep=([^\w\s"]|\t)"?[,;\t ]*(?=[\r\n])')  # Excel's first line
UNLIKE_TEXT = re.compile(r";|^,|,(?! )|\d,|, \d")  # "Lee, Sam" is text; "Sam,7" is two cells


@dataclass(frozen=True)
class Split:
    """A text as it is read with one delimiter."""

    table: Table
    joins_pasted_columns: bool  # tabs part at least as many of its rows as the delimiter does
    open_quote: SourcePlace | None

    @property
    def leftovers(self) -> int:
        """How many cells look as if another delimiter should have parted them."""
        return sum(bool(UNLIKE_TEXT.search(cell)) for row in self.table.rows for cell in row.filled)


def unranked(table: Table) -> tuple[int, ...]:
    """The rank for a use that expects no headings."""
    return ()


def parse_table(text: str, source: str, context: ParseContext, rank: Rank = unranked) -> Table:
    """The table in a text. Its delimiter is the one that ranks best, or else parts it cleanest."""
    delimiters: tuple[str, ...] = DELIMITERS
    if declared := DECLARATION.match(text):
        message = f"{quoted(declared[0])} is passed over; it only says what parts the columns"
        context.warn(SourcePlace(source, 1, 1), message)
        text, delimiters = text[declared.end() :], (declared[1], *DELIMITERS)
    try:
        splits = [_split(text, source, delimiter) for delimiter in delimiters]
    except csv.Error as error:
        context.wrong(SourcePlace(source), f"this is not a table ({error})")
        return Table(source, ())
    best = max(splits, key=lambda s: (not s.joins_pasted_columns, rank(s.table), -s.leftovers))
    best.table.check_length(context)
    if best.open_quote:
        context.wrong(best.open_quote, "a quote opens here and is never closed")
    return best.table


def _split(text: str, source: str, delimiter: str) -> Split:
    """The text as a table with this delimiter. Raises csv.Error if a cell is absurdly long."""
    # Only a quote that is never closed takes in the two empty lines that are added.
    lines = io.StringIO(text + "\n\n", newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    tabbed = parted = last_line = 0
    line = 1
    for record in reader:
        if any(record) and (row := Row.at(source, line, record)).filled:
            rows.append(row)
            last_line = reader.line_num
            if _is_parted_by_tabs(record):
                tabbed += 1
            elif len(record) > 1:
                parted += 1
        if len(rows) > MOST_ROWS:
            break
        line = reader.line_num + 1
    return Split(
        Table.of(source, rows),
        joins_pasted_columns=tabbed >= max(1, parted),
        open_quote=rows[-1].place
        if last_line > len(io.StringIO(text, newline="").readlines())
        else None,
    )


def _is_parted_by_tabs(record: list[str]) -> bool:
    """Whether tabs between a record's words would part it at least as finely as it is parted."""
    tabs = sum(cell.strip().count("\t") for cell in record)
    return tabs >= max(1, len(record) - 1)
