"""A worksheet's spec from the flags of `puzzlebook sheet`."""

from collections.abc import Mapping
from pathlib import Path

from puzzlebook.book.entries import Entry
from puzzlebook.book.keys import BookSpec
from puzzlebook.core.errors import SourcePlace
from puzzlebook.kinds.maze.lessons.keys import LessonKeys
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ScalarNode

KEYS = (*BookSpec.model_fields, *Entry.model_fields, *LessonKeys.model_fields)
LISTS = ("algorithm", "grid", "shape", "markers", "spell")  # in these, commas part the turns
COMMAND = SourcePlace("puzzlebook sheet")


def sheet_spec(flags: Mapping[str, object]) -> MappingNode:
    """Each value's place is its flag, so that a mistake names what was typed."""
    given = {name: flags[name] for name in KEYS if flags.get(name) is not None}
    book = {
        name: _node(name, str(value)) for name, value in {**given, "layout": "worksheet"}.items()
    }
    lesson = {name: book.pop(name) for name in LessonKeys.model_fields if name in book}
    entry = {name: book.pop(name) for name in list(book) if name not in BookSpec.model_fields}
    if lesson:
        entry["lesson"] = _table(lesson)
    return _table({**book, "pages": _table(entry)})


def _node(name: str, text: str) -> Node:
    place = SourcePlace("--" + name.replace("_", "-"))
    if name in LISTS and "," in text:
        return ListNode((ScalarNode.at(part, place, Path()) for part in text.split(",")), place)
    return ScalarNode.at(text, place, Path())


def _table(nodes: dict[str, Node]) -> MappingNode:
    return MappingNode(
        ((ScalarNode.at(name, COMMAND, Path()), n) for name, n in nodes.items()), COMMAND
    )
