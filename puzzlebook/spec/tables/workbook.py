"""Tables in the files of Excel and LibreOffice."""

import io
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, time
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import first_few, quoted
from puzzlebook.spec.files import read_bytes
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.tables.extents import Extent, sheet_extents
from puzzlebook.spec.tables.rows import Row, Table

MOST_MEGABYTES = 10  # of the file, and of its parts once they are unpacked
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_CELLS = 1_000_000  # from each sheet's first cell to its last, the empty ones too
SHOWN_DIGITS = 15  # of a number, as in Excel

# zipfile raises RuntimeError for a part that is locked or is packed in a way it does not know.
DAMAGE = (CalamineError, BadZipFile, ParseError, zlib.error, EOFError, RuntimeError, ValueError)


def read_workbook(path: Path, context: ParseContext) -> Table:
    """The first visible sheet that holds anything. Raises SpecError if it cannot be read."""
    place = SourcePlace(str(path))
    sheets = _sheets(read_bytes(path, MOST_BYTES + 1), place)
    if not sheets:
        return Table(place.source, ())
    first, *others = sheets
    if others:
        names = first_few([quoted(sheet.name) for sheet in others])
        message = f"only the sheet {quoted(first.name)} is read, not {names}"
        context.warn(place, f"{message}; to read another, move it to the front")
    lines = enumerate(first.to_python(skip_empty_area=False), start=1)
    rows = (_row(place.source, line, values) for line, values in lines)
    table = Table.of(place.source, rows)
    table.check_length(context)
    return table


def _sheets(data: bytes, place: SourcePlace) -> list[CalamineSheet]:
    """The visible sheets that hold anything, once the file is found to be within the limits."""
    _check_size(len(data), place)
    try:
        # An .xlsx or .ods is measured first, since calamine sets memory aside for empty cells too.
        if is_zipfile(io.BytesIO(data)):
            with ZipFile(io.BytesIO(data)) as archive:
                _check_size(sum(part.file_size for part in archive.infolist()), place)
                _check_extents(sheet_extents(archive), place)
        sheets = _visible_sheets(CalamineWorkbook.from_filelike(io.BytesIO(data)))
    except PasswordError as error:
        raise SpecError.at(place, "it has a password; save a copy without one") from error
    except DAMAGE as error:
        message = "this is no spreadsheet, or is damaged or locked; open it and save it as .xlsx"
        raise SpecError.at(place, message) from error
    ends = [sheet.end for sheet in sheets if sheet.end]
    _check_extents((Extent(row + 1, column + 1) for row, column in ends), place)
    return [sheet for sheet in sheets if sheet.end]


def _visible_sheets(workbook: CalamineWorkbook) -> list[CalamineSheet]:
    return [
        workbook.get_sheet_by_name(sheet.name)
        for sheet in workbook.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    ]


def _check_size(size: int, place: SourcePlace) -> None:
    if size > MOST_BYTES:
        message = f"the spreadsheet is over the limit of {MOST_MEGABYTES} MB once unpacked"
        raise SpecError.at(place, f"{message}; copy the table into a new one")


def _check_extents(extents: Iterable[Extent], place: SourcePlace) -> None:
    sizes = sorted(extents, key=lambda extent: extent.cells)
    if sum(extent.cells for extent in sizes) > MOST_CELLS:
        raise SpecError.at(
            place,
            f"the spreadsheet is over the limit of {MOST_CELLS:,} cells: "
            "a sheet, which may be hidden, "
            f"reaches row {sizes[-1].rows:,} and column {sizes[-1].columns:,}; "
            "copy the table into a new one",
        )


def _row(source: str, line: int, values: Sequence[object]) -> Row:
    cells = list(enumerate(values))
    return replace(
        Row.at(source, line, map(_as_typed, values)),
        dates=tuple(column for column, value in cells if isinstance(value, date)),
        decimals=tuple(column for column, value in cells if isinstance(value, float) and value % 1),
    )


def _as_typed(value: object) -> str:
    """A cell's value as text. Spreadsheets keep a typed 3 as 3.0."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.{SHOWN_DIGITS}g}"
    if isinstance(value, time) and not value.second:
        return value.isoformat("minutes")
    return str(value)
