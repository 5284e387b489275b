"""A spec as a tree of text, in which every part knows where it was written.

YAML's own typing is never used: it would turn `title: No` into False and `size: 0x10` into 16.
"""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.errors import Problem, SourcePlace, SpecError
from puzzlebook.core.wording import quoted

DEEPEST = 20  # levels of nesting
MOST_VALUES = 200_000  # in a whole spec
LONGEST_LIST = 5000  # items

TOO_DEEP = f"the spec is nested past the limit of {DEEPEST} levels"
TOO_LONG = f"this list is over the limit of {LONGEST_LIST:,} items; split it"
TOO_MANY = f"the spec is over the limit of {MOST_VALUES:,} values, counting each use of an alias"


class PlacedText(NamedTuple):
    text: str
    place: SourcePlace


@dataclass
class ParseContext:
    """What reading a spec has turned up so far."""

    uploads: Mapping[str, bytes] | None = None  # if given, the only files that it can name
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how its tables were read, for the summary
    files: list[Path] = field(default_factory=list)  # all that it names, missing ones too
    texts: list[tuple[str, SourcePlace]] = field(default_factory=list)  # all that may be printed
    originals: dict[str, SourcePlace] = field(default_factory=dict)  # the user's own, as typed
    translations: dict[str, PlacedText] = field(default_factory=dict)  # by those
    pictures: dict[Path, Picture] = field(default_factory=dict)  # so that each is decoded once

    def anew(self) -> "ParseContext":
        """A fresh context for another spec, which shares this one's list of warnings."""
        return ParseContext(self.uploads, warnings=self.warnings)

    def take_text(self, text: str, place: SourcePlace) -> PlacedText:
        """Note a piece of the user's own text, and return it as this edition has it."""
        self.originals.setdefault(text, place)
        return self.translations.get(text, PlacedText(text, place))

    def printed(self, text: str, place: SourcePlace) -> str:
        """The same, noted as text that may be printed."""
        text, place = self.take_text(text, place)
        self.texts.append((text, place))
        return text

    def wrong(self, place: SourcePlace, message: str) -> None:
        """Note a mistake, so that reading can go on and report all of them together."""
        self.problems.append(Problem(place, message))

    def warn(self, place: SourcePlace, message: str) -> None:
        self.warnings.append(Problem(place, message))


class ScalarNode(str):
    """A key or a single value, as the text that was written."""

    place: SourcePlace
    folder: Path  # where a file of this name would be looked for

    @classmethod
    def at(cls, text: str, place: SourcePlace, folder: Path) -> "ScalarNode":
        scalar = cls(text)
        scalar.place = place
        scalar.folder = folder
        return scalar


class ListNode(list["Node"]):
    def __init__(self, items: Iterable["Node"], place: SourcePlace) -> None:
        super().__init__(items)
        self.place = place


class MappingNode(dict[ScalarNode, "Node"]):
    def __init__(self, pairs: Iterable[tuple[ScalarNode, "Node"]], place: SourcePlace) -> None:
        super().__init__(pairs)
        self.place = place

    @classmethod
    def checked(
        cls, pairs: Iterable[tuple[ScalarNode, "Node"]], place: SourcePlace, context: ParseContext
    ) -> "MappingNode":
        """A table in which a repeated key is noted as a mistake. YAML would let it win silently."""
        seen: dict[str, tuple[ScalarNode, Node]] = {}
        for key, value in pairs:
            first, _ = seen.setdefault(fold(key), (key, value))
            if first is not key:
                lines = f", on lines {first.place.line} and {key.place.line}" if place.line else ""
                context.wrong(key.place, f"{quoted(key)} is given twice{lines}; keep one")
        return cls(seen.values(), place)

    def find(self, name: str) -> "Node":
        """The value of a key, however it is spelt, or None."""
        return next((value for key, value in self.items() if fold(key) == fold(name)), None)

    def over(self, base: "MappingNode") -> "MappingNode":
        """The base's pairs, with this table's in place of those that both have."""
        pairs = {fold(key): (key, value) for table in (base, self) for key, value in table.items()}
        return MappingNode(pairs.values(), self.place)


Node = ScalarNode | ListNode | MappingNode | None


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The form in which keys and choices are compared.

    It ignores case, spaces, hyphens, underscores, a possessive 's, leading zeros and British
    spelling.
    """
    bare = re.sub(r"['’]s\b|[\s_-]|^0+(?=\d)", "", word.casefold())
    return bare.replace("colour", "color").replace("centre", "center")


def from_data(data: Mapping[str, object], context: ParseContext) -> Node:
    """The nodes of a spec given as Python data. Each one's place is its path of keys."""
    count = 0

    def convert(value: object, path: str, depth: int) -> Node:
        nonlocal count
        count += 1
        place = SourcePlace(path)
        if depth > DEEPEST:
            raise SpecError.at(SourcePlace("spec"), TOO_DEEP)
        if count > MOST_VALUES:
            raise SpecError.at(SourcePlace("spec"), TOO_MANY)
        if value is None:
            return None
        if isinstance(value, Mapping):
            keys = [ScalarNode.at(str(key), SourcePlace(f"{path}.{key}"), Path()) for key in value]
            count += len(keys)
            pairs = [
                (key, convert(item, key.place.source, depth + 1))
                for key, item in zip(keys, value.values(), strict=True)
            ]
            return MappingNode.checked(pairs, place, context)
        if isinstance(value, list | tuple):
            items = (convert(item, f"{path}[{i}]", depth + 1) for i, item in enumerate(value))
            return ListNode(items, place)
        text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
        return ScalarNode.at(text, place, Path())

    return convert(data, "spec", 1)


def split_at_commas(node: Node) -> Node:
    """`a, b` as the list `[a, b]`."""
    if not isinstance(node, ScalarNode) or "," not in node.strip(","):
        return node
    return ListNode(
        (ScalarNode.at(p, node.place, node.folder) for p in node.split(",")), node.place
    )
