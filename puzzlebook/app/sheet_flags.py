"""A worksheet's spec from the flags of `puzzlebook sheet`."""

import re
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from puzzlebook.book.formats import WORKSHEET
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.wording import listing
from puzzlebook.kinds.interface import VERSIONS, CommonKeys, Flag
from puzzlebook.kinds.registry import MODULES, all_kinds
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ScalarNode
from puzzlebook.spec.values import FIRST_VERSION

Tree = dict[str, Any]  # of nodes, and of further trees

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
    if flags["answers"]:  # as they are by default, which leaves room for their keys
        del given["answers"]
    else:
        given.pop("answers_layout", None)
    given |= _seed_and_version(given["seed"])
    book: Tree = {"layout": _node("layout", WORKSHEET.name), "pages": {}}
    for name, text in given.items():
        if path := _path_of(name):
            *tables, last = path
            reduce(lambda tree, table: tree.setdefault(table, {}), tables, book)[last] = _node(
                name, text
            )
    return _table(book)


def _path_of(name: str) -> list[str]:
    """The keys that lead from the book to a flag's own, or none if the flag is not of the spec."""
    if name == "answers_layout":
        return ["answers", "layout"]
    if name in BookSpec.model_fields:
        return [name]
    if flag := KIND_FLAGS.get(name):
        return ["pages", *(flag.under.split(".") if flag.under else ()), flag.key or name]
    return ["pages", name] if name in CommonKeys.model_fields else []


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


def _table(tree: Tree) -> MappingNode:
    pairs = (
        (ScalarNode.at(name, COMMAND, Path()), _table(value) if type(value) is dict else value)
        for name, value in tree.items()
    )
    return MappingNode(pairs, COMMAND)
