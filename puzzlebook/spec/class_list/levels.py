"""Which column of a class list holds the pupils' levels, and what its cells mean."""

import re
from collections.abc import Iterable

from puzzlebook.core.wording import listing, quoted
from puzzlebook.spec import values
from puzzlebook.spec.class_list.extras import group_column
from puzzlebook.spec.class_list.header import Sections
from puzzlebook.spec.class_list.headings import heading_of, may_head_levels
from puzzlebook.spec.class_list.words import comparable, named_level
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.tables import Row, filled_columns

# As in "Ada, easy", "Ada (Easy)" or "Ada - easy". The groups are the name, the mark and the word.
LAST_WORD = re.compile(r"(.*[^\s,;:(–-])( ?[,;:(] ?| [-–] | )(\w+)\)?")
LEVEL_CHOICES = listing(values.LEVELS)


def level_of(cell: str) -> int:
    """The level that a word or a number gives. Raises ValueError if it gives none."""
    return named_level(cell) or values.level(cell)


def without_level(name: str) -> tuple[str, int | None]:
    """The name, and any level that is typed after it. "Ada Hard" is all name."""
    match = LAST_WORD.fullmatch(name)
    if not match:
        return name, None
    before, mark, word = match.groups()
    is_set_apart = mark != " " or (word.islower() and not before.islower())
    level = named_level(word) if is_set_apart else None
    return (before, level) if level else (name, None)


def level_column(
    sections: Sections, rows: list[Row], name_columns: list[int], context: ParseContext
) -> int | None:
    """The column of these rows' levels, with a warning for any other that might have been it."""
    columns = {i: cells for i, cells in filled_columns(rows).items() if i not in name_columns}
    usable = (i for i, cells in columns.items() if _holds_levels(sections.heading(i), cells))
    chosen = max(usable, key=lambda i: heading_of(sections.heading(i)).certainty, default=None)
    for column, cells in columns.items():
        heading = sections.heading(column)
        if column == chosen:
            doubt = _doubt_of_numbers(heading, cells)
        elif column == group_column(sections) and not any(map(named_level, cells)):
            doubt = None
        else:
            doubt = _why_unused(heading, cells, chosen is not None)
        if doubt:
            place = (sections.header or rows[0]).place
            context.warn(place, f"{sections.column_name(column)} {doubt}")
    return chosen


def _holds_levels(heading: str, cells: list[str]) -> bool:
    """Whether a column is read as levels. The less its heading says, the more its cells must."""
    if _says_difficulty(heading):
        return True
    if heading_of(heading).role == "level":  # which schools also write over grades
        return not _first_unread(cells) or any(map(_is_meant_as_level, set(cells)))
    if may_head_levels(heading) or not heading:
        return any(map(named_level, cells)) and not _first_unread(cells)
    return False


def _doubt_of_numbers(heading: str, cells: list[str]) -> str | None:
    """A warning for a column of levels that could as well be school grades."""
    if _says_difficulty(heading) or _first_unread(cells) or any(map(named_level, cells)):
        return None
    return (
        f"is read as difficulty, from 1 for {values.LEVELS[0]} "
        f"to {len(values.LEVELS)} for {values.LEVELS[-1]}; "
        'head it "difficulty" if that is meant, or "grade" if these are school grades'
    )


def _why_unused(heading: str, cells: list[str], has_other: bool) -> str | None:
    """A warning for a column that is passed over, if it looks like levels."""
    is_mostly_levels = sum(bool(named_level(cell)) for cell in cells) >= len(cells) / 2
    if not (is_mostly_levels or may_head_levels(heading)):
        return None
    if has_other:
        return "is passed over, since another column gives the levels"
    if unread := _first_unread(cells):
        return f"is passed over, since {quoted(unread)} is no difficulty; those are {LEVEL_CHOICES}"
    return 'is passed over; if it gives each pupil\'s level, head it "difficulty"'


def _says_difficulty(heading: str) -> bool:
    return heading_of(heading).role == "level" and comparable(heading).endswith("difficulty")


def _is_meant_as_level(cell: str) -> bool:
    """Whether the cell is a level's name, even a mistyped one."""
    return bool(named_level(cell) or values.nearest(cell, values.LEVELS))


def _first_unread(cells: Iterable[str]) -> str | None:
    """The first cell that gives no level."""
    for cell in cells:
        try:
            level_of(cell)
        except ValueError:
            return cell
    return None
