"""From a table to its pupils, with a word about each row that is passed over."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from puzzlebook.core.wording import counted, listing, quoted
from puzzlebook.spec.class_list.extras import group_column, preferred_column
from puzzlebook.spec.class_list.header import Sections, header_rank, sections_of
from puzzlebook.spec.class_list.headings import VAGUE, heading_of
from puzzlebook.spec.class_list.levels import level_column, level_of, without_level
from puzzlebook.spec.class_list.names import NameColumns, UnheadedNames, name_columns
from puzzlebook.spec.class_list.warnings import warn_of_guess, warn_of_odd_names
from puzzlebook.spec.class_list.words import is_label
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.pupils import Pupil
from puzzlebook.spec.tables import Row, Table, parse_table, read_table


def read_class_list(path: Path, context: ParseContext) -> tuple[Pupil, ...]:
    """The pupils in a file. Raises SpecError if it cannot be read."""
    return _pupils(read_table(path, context, header_rank), context)


def parse_class_list(text: str, source: str, context: ParseContext) -> tuple[Pupil, ...]:
    """The pupils in a text that is typed or pasted."""
    return _pupils(parse_table(text, source, context, header_rank), context)


def _pupils(table: Table, context: ParseContext) -> tuple[Pupil, ...]:
    problems_before = len(context.problems)
    sections = sections_of(table)
    names = name_columns(sections, context)
    if len(context.problems) > problems_before:
        return ()
    rows = _pupil_rows(sections, names, context)
    if not rows:
        return ()
    levels = level_column(sections, rows, names.columns, context)
    groups, preferred = group_column(sections), preferred_column(sections)
    pupils = tuple(
        _with_extras(_pupil(row, names, levels, context), row, groups, preferred) for row in rows
    )
    if isinstance(names, UnheadedNames):
        warn_of_guess(sections, rows, names, levels, context)
    warn_of_odd_names(rows, names, sections, context)
    context.notes.append(_account(pupils, table, sections, names, levels))
    return pupils


def _pupil_rows(sections: Sections, names: NameColumns, context: ParseContext) -> list[Row]:
    """The rows that are pupils. Each other row that has words in it is named in a warning."""

    def pass_over(row: Row, why: str) -> None:
        context.warn(row.place, f"{quoted(', '.join(row.filled))} is passed over, {why}")

    for row in sections.titles:
        pass_over(row, "as it stands above the header" if sections.header else "as a title")
    rows = []
    for row in sections.body:
        name = names.name_in(row)
        if is_label(name) or _is_stray_heading(name):
            pass_over(row, "as no pupil's name; if it is one, add a surname or an initial")
        elif name:
            rows.append(row)
        elif any(map(str.isalpha, "".join(row.cells))):
            pass_over(row, "as it has no name")
    return rows


def _is_stray_heading(name: str) -> bool:
    """Whether the name is a word such as "Student". First, Last and Child may be surnames."""
    heading = heading_of(name)
    return heading.role == "name" and heading.certainty >= VAGUE


def _pupil(row: Row, names: NameColumns, levels: int | None, context: ParseContext) -> Pupil:
    name, level = without_level(names.name_in(row))
    if levels is not None and (cell := row.cell(levels)):
        try:
            level = level_of(cell)
        except ValueError as error:
            context.wrong(row.place, f"difficulty cannot be {quoted(cell)}; {error}")
    first, last = names.parts_in(row)
    return Pupil(name, level, row.place, first_name=first, last_name=last)


def _with_extras(pupil: Pupil, row: Row, groups: int | None, preferred: int | None) -> Pupil:
    group, called = ("" if column is None else row.cell(column) for column in (groups, preferred))
    return replace(pupil, group=group, first_name=called or pupil.first_name)


def _account(
    pupils: Sequence[Pupil],
    table: Table,
    sections: Sections,
    names: NameColumns,
    levels: int | None,
) -> str:
    """How many pupils were read, and from which columns."""
    sources = f"names from {listing(map(sections.column_name, names.columns), 'and')}"
    if levels is not None:
        sources += f", levels from {sections.column_name(levels)}"
    elif levelled := sum(pupil.level is not None for pupil in pupils):
        sources += f", {counted(levelled, 'level')} from the word after a name"
    if (groups := group_column(sections)) is not None and groups != levels:
        sources += f", groups from {sections.column_name(groups)}"
    return f"Read {counted(len(pupils), 'pupil')} from {table.source}: {sources}"
