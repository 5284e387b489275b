"""The columns of a class list that decide no puzzle: a pupil's group and preferred name."""

from collections.abc import Callable

from puzzlebook.spec.class_list.header import Sections
from puzzlebook.spec.class_list.words import comparable, comparable_words

# Model-written, in the built-in languages.
GROUP_HEADINGS = comparable_words(
    "group, groups, Gruppe, groupe, grupo, gruppo, groep, grupa, grupė, група"
)
OTHER_GROUP_HEADINGS = comparable_words("set, table, team, band, ability")
PREFERRED_HEADINGS = comparable_words(
    "preferred name, preferred first name, preferred forename, preferred, nickname, known as, "
    "goes by, chosen name, Rufname, Spitzname, prénom usuel, prénom d'usage, nombre preferido, "
    "nome preferito, nome social, roepnaam"
)


def group_column(sections: Sections) -> int | None:
    """That headed "Group", or else one such as "Reading group", or else one such as "Table"."""
    tests: list[Callable[[str], bool]] = [
        GROUP_HEADINGS.__contains__,
        lambda heading: heading.endswith(tuple(GROUP_HEADINGS)),
        OTHER_GROUP_HEADINGS.__contains__,
    ]
    found = (_first_column(sections, test) for test in tests)
    return next((column for column in found if column is not None), None)


def preferred_column(sections: Sections) -> int | None:
    return _first_column(sections, PREFERRED_HEADINGS.__contains__)


def _first_column(sections: Sections, suits: Callable[[str], bool]) -> int | None:
    headings = map(comparable, sections.header.cells if sections.header else ())
    return next((column for column, heading in enumerate(headings) if suits(heading)), None)
