"""The tables that users bring: CSV files, pasted columns and spreadsheets, all as rows of text."""

from puzzlebook.spec.tables.delimited import parse_table
from puzzlebook.spec.tables.reading import read_table
from puzzlebook.spec.tables.rows import Row, Table, filled_columns

__all__ = ["Row", "Table", "filled_columns", "parse_table", "read_table"]
