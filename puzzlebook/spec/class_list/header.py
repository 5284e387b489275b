"""Which row of a class list is its header, and which rows may be pupils."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from puzzlebook.core.wording import quoted
from puzzlebook.spec.class_list.headings import (
    SPARE,
    VAGUE,
    certainty,
    columns_of,
    heading_of,
)
from puzzlebook.spec.class_list.words import has_title_word, is_label
from puzzlebook.spec.nodes import fold
from puzzlebook.spec.tables import Row, Table

MOST_UNKNOWN_TITLES = 3  # above a lone heading; more lines than these are taken for names
NOT_IN_NAMES = re.compile(r"[\d:]")
ALSO_SURNAMES = ("first", "last")


@dataclass(frozen=True)
class Sections:
    """A table cut at its header. With no header, `titles` are the plain titles at its top."""

    titles: tuple[Row, ...]
    header: Row | None
    body: tuple[Row, ...]

    @property
    def overlong(self) -> list[Row]:
        """The rows that have something beyond the header's last column."""
        if not self.header:
            return []
        return [row for row in self.body if any(row.cells[len(self.header.cells) :])]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def column_name(self, column: int) -> str:
        """What messages call a column: its heading, or else its number."""
        heading = self.heading(column)
        return f"column {quoted(heading) if heading else column + 1}"


def header_rank(table: Table) -> tuple[int, ...]:
    """The most columns understood, then the surest headings, then no row wider than the header."""
    sections = _at_header(table.rows)
    if not sections or not sections.header:
        return ()
    cells = sections.header.cells
    return len(columns_of(cells)), certainty(cells), not sections.overlong


def sections_of(table: Table) -> Sections:
    rows = table.rows
    return _at_header(rows) or _at_header(_with_typed_header(rows)) or _without_header(rows)


def _at_header(rows: tuple[Row, ...]) -> Sections | None:
    """The rows cut at the likeliest header, if there is one. Printed lists repeat theirs."""
    header = max(filter(_heads_names, rows), key=_likelihood, default=None)
    if header is None:
        return None
    position = rows.index(header)
    above = rows[:position]
    below = tuple(row for row in rows[position:] if row.cells != header.cells)
    if _is_value(header, below) or _is_among_names(header, above, below):
        return None
    return Sections(above, header, below)


def _heads_names(row: Row) -> bool:
    """Whether the row could be the header. Alone in a row, First or Child could be a pupil."""
    is_one_word = len(row.cells) == 1 and " " not in row.cells[0]
    if is_one_word and (fold(row.cells[0]) in ALSO_SURNAMES or _is_spare(row)):
        return False
    return any(heading_of(cell).is_of_names for cell in row.filled)


def _likelihood(row: Row) -> tuple[int, bool]:
    """Of two rows with equally sure headings, one that stands alone is more likely a title."""
    return certainty(row.cells), len(row.filled) > 1


def _is_spare(row: Row) -> bool:
    return certainty(row.cells) == SPARE


def _is_value(header: Row, below: tuple[Row, ...]) -> bool:
    """Whether a vague heading comes again in its column, as in "Ada,Student" and "Ben,Student"."""
    if certainty(header.cells) > VAGUE or len(header.filled) == 1:
        return False
    columns = columns_of(header.cells).values()
    return any(all(row.cell(i) == header.cell(i) for i in columns) for row in below)


def _is_among_names(header: Row, above: tuple[Row, ...], below: tuple[Row, ...]) -> bool:
    """Whether a lone heading has too many lines above it for them all to be titles."""
    unknown = [row for row in above if not (_is_title(row) or NOT_IN_NAMES.search(row.filled[0]))]
    is_alone = all(len(row.filled) == 1 for row in (*above, header, *below))
    return is_alone and len(unknown) > min(len(below), MOST_UNKNOWN_TITLES)


def _with_typed_header(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """The rows, with a first line such as "name, difficulty" over pasted columns cut into cells."""
    if not rows or len(rows[0].filled) > 1 or all(len(row.filled) == 1 for row in rows):
        return rows
    cells = re.split(" ?[,;] ?", rows[0].filled[0])
    return (replace(rows[0], cells=tuple(cells)), *rows[1:])


def _without_header(rows: tuple[Row, ...]) -> Sections:
    titles = tuple(takewhile(_is_title, rows))
    if len(titles) > len(rows) / 2:  # such as "Year 1", "Year 2": a sheet for each class
        titles = ()
    return Sections(titles, None, rows[len(titles) :])


def _is_title(row: Row) -> bool:
    """Whether the row is plainly a title, such as "Class list" or "Child"."""
    text, *others = row.filled
    return not others and (has_title_word(text) or is_label(text) or _is_spare(row))
