"""Warnings about a class list that can be read, but may not be read as meant."""

import re
from itertools import pairwise

from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.wording import first_few, quoted
from puzzlebook.spec.class_list.header import Sections
from puzzlebook.spec.class_list.levels import without_level
from puzzlebook.spec.class_list.names import NameColumns, UnheadedNames
from puzzlebook.spec.class_list.words import named_level
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.tables import Row, filled_columns

MORE_THAN_A_NAME = re.compile(r"[:;]|, ?\d|,.*,")  # as in "Absent: 2" or "Ada, Ben, Cy"
NUMBERED = re.compile(r"\d+[.)]? \w|\d+[.)][^\W\d]")  # as in "1. Ada", "1 Ada" or "1)Ada"


def warn_of_guess(
    sections: Sections,
    rows: list[Row],
    names: UnheadedNames,
    levels: int | None,
    context: ParseContext,
) -> None:
    """Say how columns with no headings were read, unless they are just a name and a level."""
    example = max(rows, key=lambda row: len(row.filled))
    unused = [i for i in filled_columns(rows) if i not in (*names.columns, levels)]
    if not unused and names.name_in(example) in example.cells:
        return
    message = f"the columns have no headings, so this name is {quoted(names.name_in(example))}"
    if unused:
        message += f", without {first_few([sections.column_name(i) for i in unused])}"
    advice = 'if that is wrong, head them "name", "first name", "last name" or "difficulty"'
    context.warn(example.place, f"{message}; {advice}")


def warn_of_odd_names(
    rows: list[Row], names: NameColumns, sections: Sections, context: ParseContext
) -> None:
    """Warn of names that are printed, though they look like a title or like more than a name."""
    found = {row.place: without_level(names.name_in(row))[0] for row in rows}
    if not sections.header and _opens_with_title(found):
        place = rows[0].place
        advice = 'if it is a title, put "name" under it'
        context.warn(place, f"{quoted(found[place])} is taken as a pupil; {advice}")
    if numbered := [place for place, name in found.items() if NUMBERED.match(name)]:
        advice = "if the numbers are not wanted on the sheets, take them out of the list"
        context.warn(numbered[0], f"{quoted(found[numbered[0]])} keeps its number; {advice}")
    for place, name in found.items():
        if MORE_THAN_A_NAME.search(name) or named_level(name.split()[-1]):
            advice = "if it is more than that, or no pupil, mend its row"
            context.warn(place, f"{quoted(name)} is taken as one name; {advice}")


def _opens_with_title(names: dict[SourcePlace, str]) -> bool:
    """Whether the first line alone has a digit, or alone has an empty line under it."""
    digits = [any(map(str.isdigit, name)) for name in names.values()]
    gaps = [below.line - above.line > 1 for above, below in pairwise(names)]
    return any(flags[1:] and flags[0] and not any(flags[1:]) for flags in (digits, gaps))
