"""What the headings of a class list mean."""

from collections import ChainMap
from typing import NamedTuple

from puzzlebook.spec.nodes import fold

# By role, in the built-in languages.
HEADINGS = {
    "name": "name, names, full name, lastfirst, nombre, nom, nome, naam, imię i nazwisko, "
    "ім'я, ім’я, име",
    "first": "first name, given name, forename, prénom, vorname, voornaam, roepnaam, imię, vardas",
    "particle": "tussenvoegsel, voorvoegsel",
    "second last": "segundo apellido",
    "last": "last name, surname, family name, apellido, apellidos, primer apellido, "
    "nom de famille, nachname, cognome, sobrenome, apelido, achternaam, nazwisko, "
    "прізвище, pavardė, презиме",
    "level": "difficulty, level",
}
# These could as well be a title or a value, so they yield to a plain heading.
VAGUE_HEADINGS = {
    "name": "pupil, pupils, student, students, children, learners",
    "first": "first",
    "last": "last",
}
PREFIXES = {"preferred": 4, "legal": 3, "pupil": 3, "student": 3, "child": 3}  # never "parent"


class ColumnHeading(NamedTuple):
    certainty: int
    role: str


def _known(table: dict[str, str], certainty: int, prefix: str = "") -> dict[str, ColumnHeading]:
    pairs = ((word, role) for role, words in table.items() for word in words.split(","))
    return {prefix + fold(word): ColumnHeading(certainty, role) for word, role in pairs}


KNOWN = dict(
    ChainMap(
        _known(HEADINGS, 5),
        *(_known(HEADINGS, certainty, prefix) for prefix, certainty in PREFIXES.items()),
        _known(VAGUE_HEADINGS, 1),
    )
)


def columns_of(cells: list[str]) -> dict[str, int]:
    """For each role, the first of its surest headings."""
    ranked = sorted(enumerate(map(_heading, cells)), key=lambda pair: -pair[1].certainty)
    return {heading.role: index for index, heading in reversed(ranked) if heading.role}


def certainty(cells: list[str]) -> int:
    """How much a row looks like the header."""
    return sum(_heading(cells[index]).certainty for index in columns_of(cells).values())


def _heading(cell: str) -> ColumnHeading:
    return KNOWN.get(fold(cell).rstrip(":"), ColumnHeading(0, ""))
