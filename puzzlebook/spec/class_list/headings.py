"""What the headings of a class list mean."""

from collections import ChainMap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from puzzlebook.spec.class_list.words import comparable, comparable_words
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
SURE, VAGUE = 10, 2  # how certain each of those is
PREFERRED = 8
PREFIXES = {"preferred": PREFERRED, "legal": 6, "pupil": 6, "student": 6, "child": 6}

# These head the names only where no other heading does. They are model-written, as are the next.
SPARE = 1
SPARE_HEADINGS = comparable_words(
    "child, kid, kids, learner, last first, last name first name, surname forename, "
    "surname first name, first last, first and last name, student last first, name last first, "
    "student name last first, alumno, alumna, alumnos, estudiante, nombre completo, "
    "apellidos nombre, nombre y apellidos, élève, élèves, nom prénom, nom et prénom, Schüler, "
    "Schülerin, Kind, Name Vorname, Nachname Vorname, alunno, alunni, cognome e nome, aluno, "
    "alunos, nome completo, leerling, leerlingen, uczeń, nazwisko i imię, учень, ПІБ, mokinys, "
    "vardas pavardė, ученик, име и презиме"
)
# These may head levels, but as well something else, so the cells under them decide.
LEVEL_HEADINGS = comparable_words(
    "difficulty level, level of difficulty, ability, ability level, ability group, skill, "
    "skill level, challenge, maze level, maze difficulty, nivel, dificultad, nivel de dificultad, "
    "niveau, difficulté, niveau de difficulté, Schwierigkeit, Schwierigkeitsgrad, Stufe, livello, "
    "difficoltà, dificuldade, moeilijkheid, moeilijkheidsgraad, poziom, trudność, "
    "poziom trudności, рівень, складність, lygis, sunkumas, sudėtingumas, ниво, тежина, nivo"
)


class ColumnHeading(NamedTuple):
    certainty: int
    role: str

    @property
    def is_of_names(self) -> bool:
        return self.role not in ("", "level")


def _known(table: dict[str, str], certainty: int, prefix: str = "") -> dict[str, ColumnHeading]:
    pairs = ((word, role) for role, words in table.items() for word in words.split(","))
    return {prefix + fold(word): ColumnHeading(certainty, role) for word, role in pairs}


KNOWN = dict(
    ChainMap(
        _known(HEADINGS, SURE),
        *(_known(HEADINGS, certainty, prefix) for prefix, certainty in PREFIXES.items()),
        _known(VAGUE_HEADINGS, VAGUE),
    )
)


def columns_of(cells: Sequence[str]) -> dict[str, int]:
    """For each role, the first of its surest headings."""
    ranked = sorted(enumerate(map(heading_of, cells)), key=lambda pair: -pair[1].certainty)
    if any(heading.is_of_names and heading.certainty > SPARE for _, heading in ranked):
        ranked = [(index, heading) for index, heading in ranked if heading.certainty > SPARE]
    return {heading.role: index for index, heading in reversed(ranked) if heading.role}


def with_stand_ins(cells: Sequence[str], column: int) -> list[int]:
    """The column and, since a preferred name is often left blank, any legal name behind it."""
    chosen = heading_of(cells[column])
    if chosen.certainty != PREFERRED:
        return [column]
    legal = ColumnHeading(PREFIXES["legal"], chosen.role)
    return [column, *(index for index, cell in enumerate(cells) if heading_of(cell) == legal)]


def certainty(cells: Sequence[str]) -> int:
    """How much a row looks like the header."""
    return sum(heading_of(cells[index]).certainty for index in columns_of(cells).values())


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> ColumnHeading:
    """What the cell means as a heading. Its role is empty if it is none."""
    if known := KNOWN.get(fold(cell).rstrip(":")):
        return known
    return (
        ColumnHeading(SPARE, "name") if comparable(cell) in SPARE_HEADINGS else ColumnHeading(0, "")
    )


def may_head_levels(cell: str) -> bool:
    return heading_of(cell).role == "level" or comparable(cell) in LEVEL_HEADINGS
