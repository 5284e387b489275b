"""A worksheet's spec from the flags of `puzzlebook sheet`."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from puzzlebook.book.formats import WORKSHEET
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import SourcePlace
from puzzlebook.kinds.interface import CommonKeys
from puzzlebook.kinds.registry import KINDS
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ScalarNode

KIND_FLAGS = {flag.name: flag for kind in KINDS.values() for flag in kind.flags}
COMMAND = SourcePlace("puzzlebook sheet")


def sheet_spec(flags: Mapping[str, object]) -> MappingNode:
    """A worksheet's spec. Each value's place is its flag, so a mistake names what was typed."""
    given = {name: str(value) for name, value in flags.items() if value is not None}
    book = {"layout": _node("layout", WORKSHEET.name)}
    entry: dict[str, Node] = {}
    inner_tables: dict[str, dict[str, Node]] = defaultdict(dict)
    for name, text in given.items():
        flag = KIND_FLAGS.get(name)
        if name in BookSpec.model_fields:
            book[name] = _node(name, text)
        elif flag and flag.under:
            inner_tables[flag.under][name] = _node(name, text)
        elif flag or name in CommonKeys.model_fields:
            entry[name] = _node(name, text)
    entry |= {name: _table(nodes) for name, nodes in inner_tables.items()}
    return _table(book | {"pages": _table(entry)})


def _node(name: str, text: str) -> Node:
    """A flag's value. Commas make it a list, if the flag takes one."""
    place = SourcePlace("--" + name.replace("_", "-"))
    if name in KIND_FLAGS and KIND_FLAGS[name].takes_list and "," in text:
        return ListNode((ScalarNode.at(part, place, Path()) for part in text.split(",")), place)
    return ScalarNode.at(text, place, Path())


def _table(nodes: dict[str, Node]) -> MappingNode:
    pairs = ((ScalarNode.at(name, COMMAND, Path()), node) for name, node in nodes.items())
    return MappingNode(pairs, COMMAND)
