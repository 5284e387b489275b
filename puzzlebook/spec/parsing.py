"""YAML text to nodes. It works from the parser's events, so the limits hold from the first byte."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from puzzlebook.problems import Place, SpecError, quoted
from puzzlebook.spec.nodes import (
    DEEPEST,
    MOST_VALUES,
    TOO_DEEP,
    TOO_MANY,
    Items,
    Node,
    Reading,
    Scalar,
    Table,
)

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the C one is 20 times faster
NOTHING = ("", "~", "null")
TOUCHING_COMMENT = re.compile(r"\s*(#[^\s#]\S*)")

# The first of these that matches a line which YAML rejects gives the hint.
HINTS = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"^ *[\xa0\u2000-\u200a\u3000]", "indent with plain spaces; this line has a pasted one"),
    (r'"[^"]*\\', "put text that holds \\ in single quotes"),
    (r": +[^\s\[{\"'].*:(\s|$)", 'put text that holds ":" in quotes'),
    (r"(:|-) +[*&@`%!|>]", "put text that begins with a symbol in quotes"),
    (r"^[\s-]*[\w-]+:[^\s]", 'put a space after the ":"'),
    (r"[\"'\[\]{}]", "close each quote and bracket, and put text that begins with one in quotes"),
    (r"", 'line it up with the keys beside it, and write it as "key: value"'),
)


@dataclass
class _Open:
    """A list or table whose end has not come yet."""

    event: Any
    first_value: int
    children: list[Node] = field(default_factory=list)


def parse(text: str, path: Path, reading: Reading) -> Node:
    builder = _Builder(path, re.split("\r\n|[\n\r\x85\u2028\u2029]", text), reading)
    try:
        for event in yaml.parse(text, LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise builder.explain(error) from error
    documents = [node for node in builder.stack[0].children if node is not None]
    if documents[1:]:
        raise SpecError.at(documents[1].place, 'a second spec begins here; remove the "---" above')
    return documents[0] if documents else None


class _Builder:
    def __init__(self, path: Path, lines: list[str], reading: Reading) -> None:
        self.source, self.folder, self.lines, self.reading = str(path), path.parent, lines, reading
        self.stack = [_Open(None, 0)]
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self._add(self._scalar(event), event, self._count(1, event))
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"no &{event.anchor} comes before this; quote text that begins with *"
                raise SpecError.at(self._place(event.start_mark), message)
            node, size = self.anchors[event.anchor]
            self._add(node, event, self._count(size, event))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.stack) > DEEPEST:
                raise SpecError.at(self._place(event.start_mark), TOO_DEEP)
            self.stack.append(_Open(event, self._count(1, event)))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.stack.pop()
            place = self._place(done.event.start_mark)
            is_list = isinstance(event, yaml.SequenceEndEvent)
            node = Items(done.children, place) if is_list else self._table(done.children, place)
            self._add(node, done.event, done.first_value)

    def explain(self, error: yaml.MarkedYAMLError) -> SpecError:
        """YAML notices an unclosed quote or a missing colon only lines later."""
        began_earlier = re.search("simple key|quoted|flow (seq|map)", error.context or "")
        place = self._place(error.context_mark if began_earlier else error.problem_mark)
        if "nesting" in (error.problem or ""):  # libyaml scans ahead, and has a limit of its own
            return SpecError.at(place, TOO_DEEP)
        line = self.lines[min(place.line, len(self.lines)) - 1]
        hint = next(hint for pattern, hint in HINTS if re.search(pattern, line[:500]))
        return SpecError.at(place, f"cannot read the line {quoted(line.strip())}; {hint}")

    def _count(self, more: int, event: Any) -> int:
        self.values += more
        if self.values > MOST_VALUES:
            raise SpecError.at(self._place(event.start_mark), TOO_MANY)
        return self.values - more

    def _add(self, node: Node, event: Any, first_value: int) -> None:
        self.stack[-1].children.append(node)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - first_value

    def _scalar(self, event: Any) -> Scalar | None:
        if not event.style:
            self._warn_of_comment(event.end_mark)
            if event.value in NOTHING:
                return None
        return Scalar.at(event.value, self._place(event.start_mark), self.folder)

    def _warn_of_comment(self, end: Any) -> None:
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if comment := TOUCHING_COMMENT.match(line, end.column):
            place = Place(self.source, end.line + 1, comment.start(1) + 1)
            message = f"{quoted(comment[1])} was read as a comment; to keep it, quote the value"
            self.reading.warn(place, message)

    def _table(self, children: list[Node], place: Place) -> Table:
        pairs = []
        bases: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                where = place if key is None else key.place
                raise SpecError.at(where, "a key must be a word; quote text that holds { or [")
            if key == "<<":
                bases += value if isinstance(value, Items) else [value]
            else:
                pairs.append((key, value))
        merged = Table((), place)
        for base in reversed(bases):
            if not isinstance(base, Table):
                raise SpecError.at(place, "<< takes an alias of keys, such as *common")
            merged = base.over(merged)
        own = Table.checked(pairs, place, self.reading)
        return own.over(merged) if merged else own

    def _place(self, mark: Any) -> Place:
        return Place(self.source, mark.line + 1, mark.column + 1)
