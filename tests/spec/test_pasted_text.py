"""Specs that came through a word processor or a web page, and PyYAML without libyaml."""

import pytest
import yaml

from puzzlebook.book.loading import load
from puzzlebook.spec import yaml_events
from puzzlebook.spec.nodes import ParseContext
from tests.support import mistakes, saved

PAGES = "\npages: [{}]"


@pytest.fixture(autouse=True, params=[yaml_events.LOADER, yaml.SafeLoader], ids=["usual", "python"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(yaml_events, "LOADER", request.param)


@pytest.mark.parametrize(
    "spec",
    [
        "title: “Mazes: fun”" + PAGES,
        "title: ‘Mazes: fun’" + PAGES,
        "title: „Mazes: fun“" + PAGES,
        "pages: [{count: 1, title: “Mazes: a: b”}]",
        "pages: [{walls: {color: “#ff0000”}}]",
        "paper: “a4”" + PAGES,
    ],
)
def test_curly_quotes_are_named(spec):
    [message] = mistakes(spec)
    assert message.startswith("book.yaml:1:")
    assert "curly quotes do not count" in message


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        ("pupils: [“Lee, Ada”]", True),
        ("title: “Book # 2”", True),
        ("title: “Mazes” for all", False),
        ("title: ’Tis fun", False),
    ],
)
def test_a_text_that_curly_quotes_do_not_hold_together_draws_a_warning(line, warns):
    context = ParseContext()
    load(saved(line + PAGES), context)
    assert any("curly quotes" in warning.message for warning in context.warnings) == warns


@pytest.mark.parametrize("space", ["\xa0", "\u2003", "\u202f"], ids=ascii)
@pytest.mark.parametrize(
    ("spec", "place"),
    [
        ("pages:\n~~- count: 3", "2:1"),
        ("pages:\n~~- count: 3\n    size: 5", "2:1"),
        ("pages:\n ~- count: 3\n ~ ~size: 5", "2:2"),
        ("pages:\n  -~count: 3", "2:4"),
        ("pages:\n  - count:~3", "2:11"),
        ("defaults:\n~~title: Fun" + PAGES, "2:1"),
        ("title: A\n~" + PAGES, "2:1"),
    ],
)
def test_an_odd_space_is_named_where_it_is(spec, place, space):
    [message] = mistakes(spec.replace("~", space))
    assert message.startswith(f"book.yaml:{place}: ")
    assert "no-break" in message
    assert "\\" not in message  # the line is quoted as it looks


def test_the_other_lines_with_odd_spaces_are_named():
    [message] = mistakes("pages:\n\xa0- size: 3\n\xa0- size: 4\n\xa0- size: 5")
    assert message.endswith("likewise line 3 and line 4")


@pytest.mark.parametrize(
    "line", ["title: Vite\xa0! un", "title: note:\xa0un", "title: |\n  Vite\n  \xa0\xa0- un"]
)
def test_odd_spaces_within_a_text_are_no_mistake(line):
    assert load(saved(line + PAGES), ParseContext()).title.endswith("un")


@pytest.mark.parametrize(
    ("spec", "place", "hint"),
    [
        ("pages: [{title: Who is it?}]", "1:26", 'holds "?" in quotes'),
        ("pupils: [Ada,\n  Who?]" + PAGES, "2:6", 'holds "?" in quotes'),
        ("title:\tFun" + PAGES, "1:7", "no tabs"),
    ],
)
def test_what_only_libyaml_reads_is_explained(spec, place, hint, monkeypatch):
    monkeypatch.setattr(yaml_events, "LOADER", yaml.SafeLoader)
    [message] = mistakes(spec)
    assert message.startswith(f"book.yaml:{place}: ")
    assert hint in message


@pytest.mark.parametrize("dash", "–—•", ids=ascii)
@pytest.mark.parametrize(
    ("spec", "place"),
    [
        ("pages:\n  ~ count: 2", "2:3"),
        ("pages:\n  ~ count: 2\n    size: 5", "2:3"),
        ("pages:\n~ count: 2\n~ count: 3", "2:1"),
        ("pages:\n  - count: 2\n  ~ {size: 5}", "3:3"),
    ],
)
def test_a_long_dash_or_bullet_before_an_entry_is_named(spec, place, dash):
    [message] = mistakes(spec.replace("~", dash))
    assert message.startswith(f"book.yaml:{place}: ")
    assert "plain hyphen" in message


@pytest.mark.parametrize("line", ["title:\n  – Oui, un", "title: |\n  Vite\n  • note: un"])
def test_a_long_dash_or_bullet_within_a_text_is_no_mistake(line):
    assert load(saved(line + PAGES), ParseContext()).title.endswith("un")
