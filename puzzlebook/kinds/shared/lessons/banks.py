"""A file of questions, with columns for the question, its answer and wrong answers."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from puzzlebook.core.wording import counted, quoted
from puzzlebook.kinds.shared.lessons.questions import Question
from puzzlebook.kinds.shared.lessons.quiz_keys import Bank, ListedQuestion
from puzzlebook.spec.nodes import ParseContext, fold
from puzzlebook.spec.tables import Row, Table, read_table

# Headings as `fold` leaves them. A number or a letter may follow those of the wrong answers.
ASK = re.compile("ask|questions?|prompt|problem|frage|pregunta|domanda|vraag|pytanie|pergunta")
ANSWER = re.compile(
    "(right|correct)(answer)?|answers?|antwort|respuesta|réponse|risposta|antwoord|resposta"
)
WRONG = re.compile(r"((wrong|incorrect)(answers?)?|distractors?|falsch|faux|fout)(\d+|[a-f])?")
AS_TEXT = "type it again with an apostrophe before it, as in '3/4"
COULD_BE_TWO = re.compile(r"\d+(,\d+)+")


class _Columns(NamedTuple):
    ask: int = 0
    answer: int = 1
    wrong: tuple[int, ...] = (2,)
    headed: int = 3  # how many there are; any cell past them is a further wrong answer

    def is_read(self, column: int) -> bool:
        return column in (self.ask, self.answer, *self.wrong) or column >= self.headed


def read_bank(path: Path, context: ParseContext) -> Bank:
    """Raises SpecError if the file cannot be read, and ValueError if it has no questions."""
    table = read_table(path, context, _header_rank)
    header = next(filter(_columns_of, table.rows), None)
    columns = (header and _columns_of(header)) or _Columns()
    first = table.rows.index(header) + 1 if header else 0
    for row in table.rows[: max(0, first - 1)]:
        context.warn(
            row.place, f"{quoted(row.filled[0])} is passed over, as it is above the header"
        )
    rows = [row for row in table.rows[first:] if not header or row.cells != header.cells]
    if not rows:
        raise ValueError("there are no questions in it")
    if not any(_wrong_cells(row, columns) for row in rows):
        raise ValueError('it needs columns headed "ask", "answer" and "wrong"')
    _check_formats(rows, columns, context)
    bank = Bank(_questions(rows, columns, context))
    context.notes.append(f"Read {path}: {counted(len(bank), 'question')}")
    return bank


def _check_formats(rows: list[Row], columns: _Columns, context: ParseContext) -> None:
    """A spreadsheet makes a date of a typed 3/4, and 0.5 of 50%, which would be a wrong key."""
    for row in rows:
        for column in filter(columns.is_read, row.dates):
            cause = f"the spreadsheet has made a date, {row.cell(column)}, of what was typed"
            context.wrong(row.place, f"{cause}; {AS_TEXT}")
    decimals = ((row, c) for row in rows for c in filter(columns.is_read, row.decimals))
    for row, column in islice(decimals, 1):
        cause = f"numbers such as {row.cell(column)} are printed without their cells' format"
        context.warn(row.place, f"{cause}; for a fraction, a price or a percentage, {AS_TEXT}")


def _header_rank(table: Table) -> tuple[int, ...]:
    found = next(filter(None, map(_columns_of, table.rows)), None)
    return (len(found.wrong),) if found else ()


def _columns_of(row: Row) -> _Columns | None:
    """Those that the row heads, if it is the header."""
    headings = [fold(cell).rstrip(":") for cell in row.cells]
    ask, answer, wrong = (
        tuple(column for column, heading in enumerate(headings) if words.fullmatch(heading))
        for words in (ASK, ANSWER, WRONG)
    )
    headed = max((column + 1 for column, heading in enumerate(headings) if heading), default=0)
    return _Columns(ask[0], answer[0], wrong, headed) if ask and answer else None


def _questions(
    rows: list[Row], columns: _Columns, context: ParseContext
) -> Iterator[ListedQuestion]:
    for row in rows:
        ask, answer = row.cell(columns.ask), row.cell(columns.answer)
        wrong = _parted(_wrong_cells(row, columns), answer, row, context)
        parts = {"question": ask, "answer": answer, "wrong answer": wrong}
        if missing := [name for name, value in parts.items() if not value]:
            context.wrong(row.place, f"this row has no {missing[0]}; fill it in, or remove the row")
        else:
            ask, answer, *others = (context.printed(t, row.place) for t in (ask, answer, *wrong))
            yield ListedQuestion(Question(ask, answer, tuple(others)), row.place, row.place)


def _wrong_cells(row: Row, columns: _Columns) -> list[str]:
    return list(filter(None, (*map(row.cell, columns.wrong), *row.cells[columns.headed :])))


def _parted(cells: list[str], answer: str, row: Row, context: ParseContext) -> tuple[str, ...]:
    """One cell may hold several, with a sign between them that the right answer does not have."""
    if len(cells) != 1:
        return tuple(cells)
    [cell] = cells
    if sign := next((s for s in ("|", ";", ", ") if s in cell and s not in answer), None):
        return tuple(filter(None, map(str.strip, cell.split(sign))))
    if COULD_BE_TWO.fullmatch(cell) and "," not in answer:
        context.warn(row.place, f"{quoted(cell)} is read as one wrong answer; put | between two")
    return (cell,)
