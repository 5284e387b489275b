"""A spec as a tree of text, in which every part knows where it was written.

YAML's own typing is never used: it would turn `title: No` into False and `size: 0x10` into 16.
"""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.errors import Problem, SourcePlace, SpecError
from puzzlebook.core.wording import quoted

DEEPEST, MOST_VALUES, LONGEST_LIST = 20, 200_000, 5000
TOO_DEEP = f"the spec is nested past the limit of {DEEPEST} levels"
TOO_LONG = f"this list is over the limit of {LONGEST_LIST:,} items; split it"
TOO_MANY = f"the spec is over the limit of {MOST_VALUES:,} values, counting each use of an alias"


@dataclass
class ParseContext:
    """What reading a spec has turned up so far."""

    may_open_files: bool = True
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)  # all that it names, missing ones too
    texts: list[tuple[str, SourcePlace]] = field(default_factory=list)  # all that may be printed
    pictures: dict[Path, Picture] = field(default_factory=dict)  # so that each is decoded once

    def anew(self) -> "ParseContext":
        """For another spec, whose warnings join these."""
        return ParseContext(self.may_open_files, warnings=self.warnings)

    def wrong(self, place: SourcePlace, message: str) -> None:
        self.problems.append(Problem(place, message))

    def warn(self, place: SourcePlace, message: str) -> None:
        self.warnings.append(Problem(place, message))


class ScalarNode(str):
    place: SourcePlace
    folder: Path  # where a file of this name would be looked for

    @classmethod
    def at(cls, text: str, place: SourcePlace, folder: Path) -> "ScalarNode":
        scalar = cls(text)
        scalar.place, scalar.folder = place, folder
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
        """YAML lets a repeated key win silently; here it is a mistake."""
        seen: dict[str, tuple[ScalarNode, Node]] = {}
        for key, value in pairs:
            first, _ = seen.setdefault(fold(key), (key, value))
            if first is not key:
                lines = f", on lines {first.place.line} and {key.place.line}" * bool(place.line)
                context.wrong(key.place, f"{quoted(key)} is given twice{lines}; keep one")
        return cls(seen.values(), place)

    def find(self, name: str) -> "Node":
        return next((value for key, value in self.items() if fold(key) == fold(name)), None)

    def over(self, base: "MappingNode") -> "MappingNode":
        """The base's pairs, with this table's in place of those that both have."""
        pairs = {fold(key): (key, value) for table in (base, self) for key, value in table.items()}
        return MappingNode(pairs.values(), self.place)


Node = ScalarNode | ListNode | MappingNode | None


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """What is left of a key or a choice without case, spaces, hyphens, spelling and padding."""
    bare = re.sub(r"['’]s\b|[\s_-]|^0+(?=\d)", "", word.casefold())
    return bare.replace("colour", "color").replace("centre", "center")


def from_data(data: Mapping[str, object], context: ParseContext) -> Node:
    """A spec given as Python data. A place in it is the path of keys."""
    count = 0

    def convert(value: object, path: str, depth: int) -> Node:
        nonlocal count
        count += 1
        place = SourcePlace(path)
        if depth > DEEPEST or count > MOST_VALUES:
            raise SpecError.at(SourcePlace("spec"), TOO_DEEP if depth > DEEPEST else TOO_MANY)
        if isinstance(value, Mapping):
            keys = [ScalarNode.at(str(key), SourcePlace(f"{path}.{key}"), Path()) for key in value]
            count += len(keys)
            inner = zip(keys, value.values(), strict=True)
            pairs = [(key, convert(v, key.place.source, depth + 1)) for key, v in inner]
            return MappingNode.checked(pairs, place, context)
        if isinstance(value, list | tuple):
            items = (convert(v, f"{path}[{i}]", depth + 1) for i, v in enumerate(value))
            return ListNode(items, place)
        text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
        return None if value is None else ScalarNode.at(text, place, Path())

    return convert(data, "spec", 1)
