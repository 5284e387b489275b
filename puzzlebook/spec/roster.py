"""A class list, as a spreadsheet saves it or as bare names."""

import csv
import io
from dataclasses import dataclass

from puzzlebook.assets.typeface import tidy
from puzzlebook.problems import Place, quoted
from puzzlebook.spec import values
from puzzlebook.spec.nodes import Reading, fold

HEADINGS = {
    "name": ("name", "names", "fullname", "pupil", "pupils", "pupilname", "student", "students",
             "studentname", "child"),
    "first": ("firstname", "first", "givenname", "forename"),
    "last": ("lastname", "last", "surname", "familyname"),
    "level": ("difficulty", "level"),
}  # fmt: skip
ROLES = {word: role for role, words in HEADINGS.items() for word in words}

Row = tuple[int, list[str]]  # its line, and its cells


@dataclass(frozen=True)
class Pupil:
    name: str
    level: int | None = None


def read_roster(text: str, source: str, reading: Reading) -> tuple[Pupil, ...]:
    """The delimiter is the one under which a row turns out to be a header."""
    try:
        tables = [_rows(text, delimiter) for delimiter in ",;\t"]
    except csv.Error as error:
        reading.wrong(Place(source), f"this is not a table of names ({error})")
        return ()
    headers = [(rows, index) for rows in tables for index in range(len(rows))]
    rows, index = max(headers, key=lambda h: _header_rank(h[0][h[1]]), default=([], 0))
    if rows and _header_rank(rows[index]):
        columns = _columns(rows[index][1])
        body = [row for row in rows[index + 1 :] if row[1] != rows[index][1]]
    else:
        columns, body = {"name": 0}, _bare_names(tables, source, reading)
    pupils = [_pupil(cells, columns, Place(source, line, 1), reading) for line, cells in body]
    return tuple(pupil for pupil in pupils if pupil.name)


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [(reader.line_num, [" ".join(tidy(cell).split()) for cell in r]) for r in reader]
    return [row for row in rows if any(row[1])]


def _columns(cells: list[str]) -> dict[str, int]:
    roles = [ROLES.get(fold(cell).rstrip(":")) for cell in cells]
    return {role: roles.index(role) for role in HEADINGS if role in roles}


def _header_rank(row: Row) -> int:
    columns = _columns(row[1])
    return len(columns) if columns.keys() - {"level"} else 0


def _bare_names(tables: list[list[Row]], source: str, reading: Reading) -> list[Row]:
    """With no header there is no telling "Lee, Sam" from two columns, so only one will do."""
    rows = min(tables, key=lambda rows: sum(len("".join(cells)) for _, cells in rows))
    for line, cells in rows:
        if sum(map(bool, cells)) > 1:
            message = (
                'this list has columns but no header; add a first row such as "name,difficulty"'
            )
            reading.wrong(Place(source, line, 1), message)
            break
    return [(line, [max(cells)]) for line, cells in rows]


def _pupil(cells: list[str], columns: dict[str, int], place: Place, reading: Reading) -> Pupil:
    given = {role: cells[index] for role, index in columns.items() if index < len(cells)}
    parts = ("first", "last") if "first" in columns else ("name", "last")
    if "first" in columns and "last" not in columns:
        parts = ("first", "name")  # "First name, Name", as much of Europe heads them
    name = " ".join(filter(None, map(given.get, parts)))
    reading.texts.append((name, place))
    level = given.get("level")
    try:
        if level and not name:
            raise ValueError("this row has no name beside it")
        return Pupil(name, values.level(level) if level else None)
    except ValueError as error:
        reading.wrong(place, f"difficulty cannot be {quoted(level)}; {error}")
        return Pupil(name)
