"""YAML text to nodes."""

import re
from pathlib import Path
from typing import Any

import yaml

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec.events import lines_of, place_of, read_events
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ParseContext, ScalarNode

NOTHING = ("", "~", "null")
TOUCHING_COMMENT = re.compile(r"\s*(#[^\s#]\S*)")
SPLIT_NUMBER = re.compile(r"(?<=\d),\d+")
# [54,63] is two numbers, but [10,000] and [1,5, 2,5] were hardly meant as they are read.
NUMBERS_WITH_COMMAS = re.compile(r"\d,0\d|\d, +\d")


def parse(text: str, path: Path, context: ParseContext) -> Node:
    builder = _Builder(text, path, context)
    documents = [node for node in builder.children() if node is not None]
    if documents[1:]:
        raise SpecError.at(documents[1].place, 'a second spec begins here; remove the "---" above')
    return documents[0] if documents else None


class _Builder:
    def __init__(self, text: str, path: Path, context: ParseContext) -> None:
        self.source, self.folder, self.context = str(path), path.parent, context
        events = read_events(text, self.source)
        self.events, self.lines = iter(events), lines_of(text)
        self.aliased = {event.anchor for event in events if isinstance(event, yaml.AliasEvent)}
        self.anchors: dict[str | None, Node] = {}

    def children(self) -> list[Node]:
        """Up to the end of the list or table that has just begun, or of the file."""
        nodes = []
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if isinstance(event, yaml.NodeEvent):
                nodes.append(self._node(event))
                self.anchors[event.anchor] = nodes[-1]
        return nodes

    def _node(self, event: Any) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event)
        place = place_of(event.start_mark, self.source)
        if isinstance(event, yaml.SequenceStartEvent):
            return ListNode(self.children(), place)
        if isinstance(event, yaml.MappingStartEvent):
            return self._table(self.children(), place)
        if event.anchor not in self.anchors:
            message = f"no &{event.anchor} comes before this; quote text that begins with *"
            raise SpecError.at(place, message)
        return self.anchors[event.anchor]

    def _scalar(self, event: Any) -> ScalarNode | None:
        if not event.style:
            self._warn_if_begun_late(event)
            self._warn_if_cut_short(event.value, event.end_mark)
            if event.value in NOTHING:
                return None
        return ScalarNode.at(event.value, place_of(event.start_mark, self.source), self.folder)

    def _warn_if_begun_late(self, event: Any) -> None:
        if event.tag and event.tag.startswith("!"):
            lost = event.tag
        elif event.anchor and event.anchor not in self.aliased:
            lost = f"&{event.anchor}"
        else:
            return
        message = f"{quoted(lost)} was not read as text; to keep it, quote the value"
        self.context.warn(place_of(event.start_mark, self.source), message)

    def _warn_if_cut_short(self, value: str, end: Any) -> None:
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        nearby = max(0, end.column - 12), end.column + 12
        rest = SPLIT_NUMBER.match(line, end.column)
        if rest and NUMBERS_WITH_COMMAS.search(line, *nearby):
            message = f"{quoted(value + rest[0])} was read as two values; if it is one, quote it"
            self.context.warn(place_of(end, self.source), message)
        if comment := TOUCHING_COMMENT.match(line, end.column):
            place = SourcePlace(self.source, end.line + 1, comment.start(1) + 1)
            message = f"{quoted(comment[1])} was read as a comment; to keep it, quote the value"
            self.context.warn(place, message)

    def _table(self, children: list[Node], place: SourcePlace) -> MappingNode:
        pairs = []
        bases: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                where = place if key is None else key.place
                raise SpecError.at(where, "a key must be a word; quote text that holds { or [")
            if key == "<<":
                bases += value if isinstance(value, ListNode) else [value]
            else:
                pairs.append((key, value))
        merged = MappingNode((), place)
        for base in reversed(bases):
            if not isinstance(base, MappingNode):
                raise SpecError.at(place, "<< takes an alias of keys, such as *common")
            merged = base.over(merged)
        own = MappingNode.checked(pairs, place, self.context)
        return own.over(merged) if merged else own
