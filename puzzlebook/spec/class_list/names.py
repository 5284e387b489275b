"""Which columns of a class list hold the names."""

import re
from dataclasses import dataclass

from puzzlebook.spec.class_list.header import Sections
from puzzlebook.spec.class_list.headings import (
    columns_of,
    heading_of,
    may_head_levels,
    with_stand_ins,
)
from puzzlebook.spec.class_list.words import named_level
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.tables import Row, filled_columns

NO_NAME_COLUMN = 'this list has columns, but none is headed "name"; add that heading'
OVERLONG = "this row has more columns than the header; put a name with a comma in quotes"
ALL_ON_ONE_LINE = "the whole list is on one line; put each pupil on a line of their own"

MOST_NAME_PARTS = 2  # columns or parts between commas that make one name: a first and a last
UNLIKE_A_NAME = re.compile(r"[\d@]|^[MFK]$|^\W*$")  # a number, an address, a sex or a grade


@dataclass(frozen=True)
class HeadedNames:
    """Names in columns whose headings say which part of the name each holds."""

    roles: dict[str, list[int]]  # of each, the first column that is filled in counts

    @property
    def columns(self) -> list[int]:
        return sorted(column for columns in self.roles.values() for column in columns)

    def parts_in(self, row: Row) -> tuple[str, str]:
        """The first name and the last, each if it has a column of its own."""
        last = (self._cell(row, role) for role in ("particle", "last", "second last"))
        return self._cell(row, "first"), " ".join(filter(None, last))

    def name_in(self, row: Row) -> str:
        (first, last), name = self.parts_in(row), self._cell(row, "name")
        if first and last:
            return f"{first} {last}"
        # Beside one part of a name, "Name" is the whole name or else the other part.
        if (first and f" {first} " in f" {name} ") or (last and name.endswith(f" {last}")):
            return name
        return " ".join(filter(None, (first, name, last)))

    def _cell(self, row: Row, role: str) -> str:
        return next(filter(None, map(row.cell, self.roles.get(role, ()))), "")


@dataclass(frozen=True)
class UnheadedNames:
    """Names in columns that are known by their cells, and are joined as they stand."""

    columns: list[int]

    def parts_in(self, row: Row) -> tuple[str, str]:
        return "", ""

    def name_in(self, row: Row) -> str:
        return " ".join(filter(None, map(row.cell, self.columns)))


NameColumns = HeadedNames | UnheadedNames


def name_columns(sections: Sections, context: ParseContext) -> NameColumns:
    """The columns of the names. A mistake is noted if there is no telling which they are."""
    header = sections.header
    if header is None:
        names = _guessed(sections.body)
        if fault := _ambiguity(sections.body, names):
            context.wrong(sections.body[0].place, fault)
        return names
    if len(header.cells) == 1 and sections.overlong:  # "name", typed over pasted columns
        return _guessed(sections.body)
    for row in sections.overlong:
        context.wrong(row.place, OVERLONG)
    roles = columns_of(header.cells)
    roles.pop("level", None)
    return HeadedNames({role: with_stand_ins(header.cells, at) for role, at in roles.items()})


def _guessed(rows: tuple[Row, ...]) -> UnheadedNames:
    """The columns that are mostly names. A list with one cell to a row is all names."""
    columns = filled_columns(rows)
    if all(len(row.filled) == 1 for row in rows):
        return UnheadedNames(list(columns))
    likely = [i for i, cells in columns.items() if _mostly(list(map(_is_like_a_name, cells)))]
    return UnheadedNames(likely or list(columns)[:1])


def _is_like_a_name(cell: str) -> bool:
    return not (UNLIKE_A_NAME.search(cell) or named_level(cell) or heading_of(cell).role)


def _ambiguity(rows: tuple[Row, ...], names: UnheadedNames) -> str | None:
    """Why a list with no header cannot be read, if it cannot."""
    if not rows:
        return None
    if any(map(may_head_levels, rows[0].filled)):
        return NO_NAME_COLUMN
    if len(rows) == 1 and len(names.name_in(rows[0]).split(",")) > MOST_NAME_PARTS:
        return ALL_ON_ONE_LINE
    parts = [list(filter(None, map(row.cell, names.columns))) for row in rows]
    too_many_parts = any(len(cells) > MOST_NAME_PARTS for cells in parts)
    two_whole_names = _mostly([sum(" " in cell for cell in cells) > 1 for cells in parts])
    if too_many_parts or two_whole_names:
        return ALL_ON_ONE_LINE if len(rows) == 1 else NO_NAME_COLUMN
    return None


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) > len(answers) / 2
