"""A worksheet's spec from the flags of `puzzlebook sheet`."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from puzzlebook.book.formats import WORKSHEET
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.wording import listing
from puzzlebook.kinds.interface import VERSIONS, CommonKeys, Flag
from puzzlebook.kinds.registry import MODULES, all_kinds
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ScalarNode
from puzzlebook.spec.values import FIRST_VERSION

COMMAND = SourcePlace("puzzlebook sheet")
ONE_KEY = re.compile(r"\{(\w+): *(.+)\}")  # as in {text: HELLO}

# A seed begins with this to name its format's version. One without is of the first version.
SEED_PREFIXES = {f"v{version}:": version for version in VERSIONS if version != FIRST_VERSION}


def _kind_flags() -> dict[str, Flag]:
    """Each kind's flags, and `--puzzle`. Of two with one name, the first."""
    flags = {"puzzle": Flag("puzzle", f"{listing(MODULES)}.")}
    for kind in all_kinds():
        for flag in kind.flags:
            flags.setdefault(flag.name, flag)
    return flags


KIND_FLAGS = _kind_flags()


def sheet_spec(flags: Mapping[str, object]) -> MappingNode:
    """A worksheet's spec. Each value's place is its flag, so a mistake names what was typed."""
    given = {name: str(value) for name, value in flags.items() if value is not None}
    given |= _seed_and_version(given["seed"])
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


def _seed_and_version(typed: str) -> dict[str, str]:
    for prefix, version in SEED_PREFIXES.items():
        if typed.startswith(prefix):
            return {"seed": typed.removeprefix(prefix), "version": str(version)}
    return {"seed": typed}


def _node(name: str, text: str) -> Node:
    """A flag's value. Commas make it a list, if the flag takes one."""
    place = SourcePlace("--" + name.replace("_", "-"))
    if name in KIND_FLAGS and (pair := ONE_KEY.fullmatch(text)):
        key, value = (ScalarNode.at(part, place, Path()) for part in pair.groups())
        return MappingNode([(key, value)], place)
    if name in KIND_FLAGS and KIND_FLAGS[name].takes_list and "," in text:
        return ListNode((ScalarNode.at(part, place, Path()) for part in text.split(",")), place)
    return ScalarNode.at(text, place, Path())


def _table(nodes: dict[str, Node]) -> MappingNode:
    pairs = ((ScalarNode.at(name, COMMAND, Path()), node) for name, node in nodes.items())
    return MappingNode(pairs, COMMAND)
