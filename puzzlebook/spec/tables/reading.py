"""The table in a file of any kind that is read."""

from pathlib import Path

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.spec.files import read_text
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.tables.delimited import Rank, parse_table, unranked
from puzzlebook.spec.tables.rows import Table

WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
UNREAD_ENDINGS = (".numbers", ".xlsb", ".gsheet", ".docx", ".doc", ".odt", ".pages", ".pdf")


def read_table(path: Path, context: ParseContext, rank: Rank = unranked) -> Table:
    """The table in a spreadsheet or a text file. Raises SpecError if the file cannot be read."""
    ending = path.suffix.lower()
    if ending in UNREAD_ENDINGS:
        message = f'a {ending} file cannot be read; save its table as .xlsx or "CSV UTF-8"'
        raise SpecError.at(SourcePlace(str(path)), message)
    if ending in WORKBOOK_ENDINGS:
        from puzzlebook.spec.tables.workbook import read_workbook

        return read_workbook(path, context)
    return parse_table(read_text(path), str(path), context, rank)
