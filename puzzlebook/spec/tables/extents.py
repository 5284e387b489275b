"""How far the sheets of an .xlsx or .ods file reach, found without building their cells."""

from collections.abc import Iterator
from string import ascii_uppercase, digits
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
ODS_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


class Extent(NamedTuple):
    """The last row and the last column that hold a value, counted from 1."""

    rows: int = 0
    columns: int = 0

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def reaching(self, row: int, column: int) -> "Extent":
        """The extent once it takes in this cell."""
        return Extent(max(self.rows, row), max(self.columns, column))


def sheet_extents(archive: ZipFile) -> Iterator[Extent]:
    """The extent of each sheet. Cells that are only formatted do not count."""
    for name in archive.namelist():
        if name.lower().endswith(".xml") and archive.getinfo(name).file_size:
            root = fromstring(archive.read(name))
            yield from map(_xlsx_extent, root.iterfind("{*}sheetData"))
            yield from map(_ods_extent, root.iter(f"{ODS_TABLE}table"))


def _xlsx_extent(sheet: Element) -> Extent:
    """A row or a cell gives its address, such as B7, or else follows the one before."""
    extent, line = Extent(), 0
    for row in sheet:
        line, column = int(row.get("r", line + 1)), 0
        for cell in row:
            address = cell.get("r", "").upper()
            column = _column_number(address.rstrip(digits)) or column + 1
            if len(cell):
                extent = extent.reaching(int(address.lstrip(ascii_uppercase) or line), column)
    return extent


def _column_number(letters: str) -> int:
    """1 for A and 27 for AA, or 0 for no letters."""
    number = 0
    for letter in letters:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number


def _ods_extent(sheet: Element) -> Extent:
    """A row or a cell may stand for many that are alike."""
    extent, line = Extent(), 0
    for row in sheet.iter(f"{ODS_TABLE}table-row"):
        line += int(row.get(f"{ODS_TABLE}number-rows-repeated", 1))
        column = 0
        for cell in row:
            column += int(cell.get(f"{ODS_TABLE}number-columns-repeated", 1))
            if len(cell) or ODS_VALUE_TYPE in cell.attrib:
                extent = extent.reaching(line, column)
    return extent
