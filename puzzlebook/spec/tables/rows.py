"""A table as rows of tidied text, each of which knows its line."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from puzzlebook.core.errors import SourcePlace
from puzzlebook.spec.nodes import LONGEST_LIST, TOO_LONG, ParseContext
from puzzlebook.text.typeface import tidy

MOST_ROWS = 2 * LONGEST_LIST  # with room for titles, headings and totals


@dataclass(frozen=True)
class Row:
    place: SourcePlace
    cells: tuple[str, ...]  # each on one line
    unjoined: tuple[str, ...] = ()  # the same, with their line breaks
    # The columns whose values a spreadsheet shows by a format, which is not read.
    dates: tuple[int, ...] = ()
    decimals: tuple[int, ...] = ()

    @classmethod
    def at(cls, source: str, line: int, texts: Iterable[str]) -> "Row":
        """A row of these texts, each tidied."""
        unjoined = tuple(tidy(text) if text else "" for text in texts)
        cells = tuple(" ".join(text.split()) for text in unjoined)
        return cls(SourcePlace(source, line, 1), cells, unjoined)

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """The cell in a column, which is empty if the row ends before it."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """The rows that hold anything. They may differ in length."""

    source: str
    rows: tuple[Row, ...]

    @classmethod
    def of(cls, source: str, rows: Iterable[Row]) -> "Table":
        """A table without the empty rows. Reading stops at the first row past the limit."""
        filled = (row for row in rows if any(row.cells))
        return cls(source, tuple(islice(filled, MOST_ROWS + 1)))

    def check_length(self, context: ParseContext) -> None:
        """Note a mistake if there are too many rows."""
        if len(self.rows) > MOST_ROWS:
            context.wrong(self.rows[-1].place, TOO_LONG)


def filled_columns(rows: Iterable[Row]) -> dict[int, list[str]]:
    """The filled cells of each column that has any, from left to right."""
    columns = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                columns[column].append(cell)
    return dict(sorted(columns.items()))
