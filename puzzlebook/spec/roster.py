"""A class list, as a spreadsheet saves it or as bare names."""

import csv
import io
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from puzzlebook.assets.typeface import tidy
from puzzlebook.problems import Place, quoted
from puzzlebook.spec import values
from puzzlebook.spec.nodes import Reading, fold

# A column's heading, in the built-in languages.
HEADINGS = {
    "name": "name, names, full name, pupil, pupils, pupil name, student, students, student name, "
    "nombre, nom, nome, naam, imię i nazwisko, ім'я, ім’я, име",
    "first": "first name, first, given name, forename, prénom, vorname, voornaam, imię, vardas",
    "last": "last name, last, surname, family name, apellido, apellidos, nom de famille, nachname, "
    "cognome, sobrenome, apelido, achternaam, nazwisko, прізвище, pavardė, презиме",
    "level": "difficulty, level",
}
ROLES = {fold(word): role for role, words in HEADINGS.items() for word in words.split(",")}


class Row(NamedTuple):
    line: int
    cells: list[str]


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
    rows, header = max(((rows, _header(rows)) for rows in tables), key=_plausibility)
    if header is None:
        columns, body = {"name": 0}, _bare_names(tables, source, reading)
    else:
        columns = _columns(header.cells)
        body = [row for row in rows if row.line > header.line and not _is_header(row)]
        for row in (row for row in body if any(row.cells[len(header.cells) :])):
            message = "this row has more columns than the header; put a name with a comma in quotes"
            reading.wrong(Place(source, row.line, 1), message)
    pupils = [_pupil(cells, columns, Place(source, line, 1), reading) for line, cells in body]
    return tuple(pupil for pupil in pupils if pupil.name)


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [Row(reader.line_num, [" ".join(tidy(cell).split()) for cell in r]) for r in reader]
    return [row for row in rows if any(row.cells)]


def _columns(cells: list[str]) -> dict[str, int]:
    """A heading may have a word in front, as in "Legal surname"."""
    roles = [ROLES.get(fold(cell).rstrip(":")) for cell in cells]
    for index, cell in enumerate(cells):
        role = ROLES.get(fold(cell.partition(" ")[2]))
        if not roles[index] and role in ("first", "last") and role not in roles and len(cells) > 1:
            roles[index] = role
    return {role: roles.index(role) for role in HEADINGS if role in roles}


def _is_header(row: Row) -> bool:
    """Alone in a row, First or Last could be a pupil."""
    named = _columns(row.cells).keys() - {"level"}
    return bool(named) and [fold(cell) for cell in row.cells] not in (["first"], ["last"])


def _header(rows: list[Row]) -> Row | None:
    return max(filter(_is_header, rows), key=lambda row: len(_columns(row.cells)), default=None)


def _plausibility(table: tuple[list[Row], Row | None]) -> tuple[int, bool]:
    """The most columns understood, and then no row wider than the header."""
    rows, header = table
    if header is None:
        return 0, False
    return len(_columns(header.cells)), not any(any(r.cells[len(header.cells) :]) for r in rows)


def _bare_names(tables: list[list[Row]], source: str, reading: Reading) -> list[Row]:
    """With no header there is no telling "Lee, Sam" from two columns, so only one will do."""
    rows = min(tables, key=lambda rows: sum(len("".join(row.cells)) for row in rows))
    tabular = (
        row for row in rows if sum(map(bool, row.cells)) > 1 or "level" in _columns(row.cells)
    )
    if split := next(tabular, None):
        message = 'this list has columns, but none is headed "name"; add that heading'
        reading.wrong(Place(source, split.line, 1), message)
    names = [Row(line, [max(cells)]) for line, cells in rows]
    if _looks_like_title(names):
        line, [name] = names[0]
        message = f'{quoted(name)} is taken as a pupil; if it is a title, put "name" under it'
        reading.warn(Place(source, line, 1), message)
    return names


def _looks_like_title(names: list[Row]) -> bool:
    """The first line alone has a digit, or alone has an empty line under it."""
    digits = [any(map(str.isdigit, row.cells[0])) for row in names]
    gaps = [b.line - a.line > 1 for a, b in pairwise(names)]
    return any(flags[1:] and flags[0] and not any(flags[1:]) for flags in (digits, gaps))


def _pupil(cells: list[str], columns: dict[str, int], place: Place, reading: Reading) -> Pupil:
    given = {role: cells[index] for role, index in columns.items() if index < len(cells)}
    first, plain, last = (given.get(role, "") for role in ("first", "name", "last"))
    # Beside a first name, a plain "Name" is the whole name or, in much of Europe, the last.
    is_whole = bool(first) and first in plain.split() and not last
    name = plain if is_whole else f"{first or plain} {last or (plain if first else '')}".strip()
    reading.texts.append((name, place))
    level = given.get("level")
    try:
        if level and not name:
            raise ValueError("this row has no name beside it")
        return Pupil(name, values.level(level) if level else None)
    except ValueError as error:
        reading.wrong(place, f"difficulty cannot be {quoted(level)}; {error}")
        return Pupil(name)
