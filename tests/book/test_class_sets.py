"""Class sets, from each place that takes a list to the printed sheets."""

import json
from pathlib import Path

import pytest
import yaml

from puzzlebook.app.preview.routes import create_app
from tests.app.preview.posting import finished, posted, typed
from tests.spec.workbooks import xlsx
from tests.support import built_book, fingerprints, mistakes, page_texts, run, saved

TINY = {"size": 4}


def reported(*arguments):
    """The command's result, and the puzzles of its report."""
    result = run(*arguments, "-o", "a.pdf", "--report", "a.json")
    assert result.exit_code == 0, result.stderr
    return result, json.loads(Path("a.json").read_bytes())["puzzles"]


def test_a_spreadsheet_gives_the_sheets_of_the_same_list_and_the_summary_says_how():
    head = {"A1": "Surname", "B1": "First name", "C1": "Difficulty"}
    xlsx(head | {"A2": "Lee", "B2": "Ada", "C2": 1.0, "A3": "Ng", "B3": "Ben"})
    listed = [{"name": "Ada Lee", "difficulty": 1}, "Ben Ng"]
    assert fingerprints(TINY, pupils="class.xlsx") == fingerprints(TINY, pupils=listed)
    result, puzzles = reported("sheet", "--size", 4, "--pupils", "class.xlsx")
    assert [puzzle["pupil"] for puzzle in puzzles] == ["Ada Lee", "Ben Ng"]
    assert result.stdout.splitlines()[0] == (
        'Read 2 pupils from class.xlsx: names from column "Surname" and column "First name", '
        'levels from column "Difficulty"'
    )


def test_the_form_takes_pasted_columns_under_an_empty_first_heading():
    pasted = "\tName\tNiveau\r\n1\tAda\tfacile\r\n2\t山田\t\r\n\tClass average\t\r\n"
    client, work = (
        create_app(None).test_client(),
        {"pupils": typed(pasted, "pupils"), "pages": [{}]},
    )
    spec = yaml.safe_load(posted(client, "/downloads/spec", work).data)
    assert spec["pupils"] == [{"name": "Ada", "difficulty": "easy"}, "山田"]
    passed_over, blank = (warning["message"] for warning in finished(client, work)["warnings"])
    assert passed_over.startswith('line 4: "Class average" is passed over')
    assert 'name line for "山田" is left blank' in blank


@pytest.mark.parametrize("name", ["山田", "किरण"])
@pytest.mark.parametrize("pupils", ["class.csv", "[Ada, NAME]", "[Ada, {name: NAME}]"])
def test_a_name_that_cannot_be_printed_leaves_a_blank_line(name, pupils):
    saved(f"Ada\n{name}", "class.csv")
    spec = saved(f"pages: [{{size: 4}}]\npupils: {pupils.replace('NAME', name)}")
    result, puzzles = reported("build", spec)
    assert [puzzle["pupil"] for puzzle in puzzles] == ["Ada", name]
    [warning] = result.stderr.splitlines()
    assert ":2:" in warning
    assert f'the name line for "{name}" is left blank' in warning
    assert "image" not in warning  # a name line takes none
    first, second, *key = page_texts(Path("a.pdf").read_bytes())
    assert second.split()[:-1] == first.replace("Ada", "").split()[:-1]  # but for the page number
    assert name not in "".join(key)


def test_a_name_that_cannot_be_printed_still_seeds_its_maze():
    together = fingerprints({"size": 6}, pupils=["山田", "田中"])
    assert together[1:] == fingerprints({"size": 6}, pupils=["田中"])


@pytest.mark.parametrize(
    "front",
    [{"belongs_to": True}, {"contents": True}, {"dedication": "To you"}, {"instructions": True}],
)
@pytest.mark.parametrize(
    "sheet",
    [{"pupils": ["Ada"]}, {"layout": "worksheet"}, {"pupils": ["Ada"], "layout": "worksheet"}],
)
def test_the_advice_on_front_matter_gives_a_book(front, sheet):
    spec = front | sheet
    [message] = mistakes(spec | {"pages": [TINY]})
    if "remove pupils" in message:
        del spec["pupils"]
    if "set layout: book" in message:
        spec["layout"] = "book"
    assert built_book(TINY, **spec).book.format.name == "book"
