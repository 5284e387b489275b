"""Tables from text and from spreadsheets, whatever they are for."""

import pytest

from puzzlebook.core.errors import SpecError
from puzzlebook.spec.nodes import ParseContext
from puzzlebook.spec.tables import read_table
from tests.spec.workbooks import ods, xlsx
from tests.support import saved


def read(path):
    """Each row's cells by its line, and the warnings."""
    context = ParseContext()
    table = read_table(path, context)
    assert context.problems == []
    rows = {row.place.line: row.cells for row in table.rows}
    return rows, [warning.message for warning in context.warnings]


@pytest.mark.parametrize(
    "text",
    [
        'cat,"small, furry"\n\ndog,7\n',
        "cat;small, furry\r\n;\r\ndog;7",
        "cat\tsmall, furry\r\t\r dog \t7",
        'cat, "small,  furry"\n\ndog, 7',
    ],
)
def test_the_delimiter_is_found_without_headings(text):
    expected = {1: ("cat", "small, furry"), 3: ("dog", "7")}
    assert read(saved(text.encode(), "words.csv")) == (expected, [])


def test_a_declared_delimiter_is_used_and_named():
    rows, [warning] = read(saved("sep=|\ncat|dog", "words.csv"))
    assert rows == {2: ("cat", "dog")}
    assert warning.startswith('"sep=|" is passed over')


def test_a_spreadsheets_numbers_are_as_typed():
    cells = {"B2": 3.0, "C2": 2.5, "D2": 0.1 + 0.2, "E2": 123456789012, "F2": "007"}
    assert read(xlsx(cells)) == ({2: ("", "3", "2.5", "0.3", "123456789012", "007")}, [])


def test_the_first_visible_sheet_with_anything_is_read_and_the_others_named():
    rows, [warning] = read(xlsx({"A1": "old"}, {}, {"A1": "cat"}, {"A1": "dog"}, hidden=[1]))
    assert rows == {1: ("cat",)}
    assert 'only the sheet "Sheet3" is read, not "Sheet4"' in warning


def test_cells_that_are_only_formatted_do_not_count():
    expected = ({1: ("cat",)}, [])
    assert read(xlsx({"A1": "cat", "XFD1048576": None}, name="A.XLSX")) == expected
    assert read(ods(("cat", 1, 1), ("", 1048575, 1024))) == expected


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: xlsx({"A1": "cat", "XFD1048576": "x"}), "row 1,048,576 and column 16,384"),
        (lambda: ods(("cat", 1048576, 1024)), "limit of 1,000,000 cells"),
        (lambda: xlsx({"A1": "x" * 10_000_000}), "limit of 10 MB once unpacked"),
        (lambda: saved(xlsx({"A1": "cat"}).read_bytes()[:300], "cut.xlsx"), "damaged"),
        (lambda: saved("<table></table>", "page.xls"), "open it and save it as .xlsx"),
        (lambda: saved("", "list.numbers"), "save its table as .xlsx"),
    ],
)
def test_a_spreadsheet_that_is_refused(make, expected):
    with pytest.raises(SpecError, match=expected):
        read(make())
