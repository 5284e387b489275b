"""YAML text to nodes."""

import re
from pathlib import Path
from typing import Any

import yaml

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec.nodes import ListNode, MappingNode, Node, ParseContext, ScalarNode
from puzzlebook.spec.pasted_text import CLOSING_QUOTES, CURLY_QUOTE_HINT, CURLY_QUOTED
from puzzlebook.spec.yaml_events import lines_of, place_of, read_events

NULL_WORDS = ("", "~", "null")
MERGE_KEY = "<<"
UNSPACED_COMMENT = re.compile(r"\s*(#[^\s#]\S*)")  # such as #1 or #1d6fb8, likely meant as text
SPLIT_NUMBER = re.compile(r"(?<=\d),\d+")
# [54,63] is two numbers, but [10,000] and [1,5, 2,5] were hardly meant as they are read.
NUMBERS_WITH_COMMAS = re.compile(r"\d,0\d|\d, +\d")
LONGEST_QUOTATION = 500  # characters that are searched for a closing quote
NEARBY = 12  # characters to either side of a comma that are searched for such numbers


def parse(text: str, path: Path, context: ParseContext) -> Node:
    """The tree of the one YAML document in the text, or None if there is none."""
    builder = _TreeBuilder(text, path, context)
    documents = [node for node in builder.children() if node is not None]
    if len(documents) > 1:
        raise SpecError.at(documents[1].place, 'a second spec begins here; remove the "---" above')
    return documents[0] if documents else None


class _TreeBuilder:
    """Turns the parser's events into nodes, and warns where YAML drops part of a text."""

    def __init__(self, text: str, path: Path, context: ParseContext) -> None:
        self.source = str(path)
        self.folder = path.parent
        self.context = context
        events = read_events(text, self.source)
        self.events = iter(events)
        self.lines = lines_of(text)
        self.aliased = {event.anchor for event in events if isinstance(event, yaml.AliasEvent)}
        self.anchors: dict[str | None, Node] = {}

    def children(self) -> list[Node]:
        """The nodes up to the end of the list or table that has just begun, or of the file."""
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
        return self._alias(event, place)

    def _alias(self, event: Any, place: SourcePlace) -> Node:
        if event.anchor not in self.anchors:
            message = f"no &{event.anchor} comes before this; quote text that begins with *"
            raise SpecError.at(place, message)
        return self.anchors[event.anchor]

    def _scalar(self, event: Any) -> ScalarNode | None:
        if not event.style:  # neither quoted nor a block
            self._warn_of_lost_prefix(event)
            self._warn_of_lost_ending(event.value, event.end_mark)
            self._warn_of_split_quotation(event.value, event.start_mark)
            if event.value in NULL_WORDS:
                return None
        return ScalarNode.at(event.value, place_of(event.start_mark, self.source), self.folder)

    def _warn_of_lost_prefix(self, event: Any) -> None:
        """Warn if a text's first word was taken for a !tag, or for an &anchor that nothing uses."""
        if event.tag and event.tag.startswith("!"):
            lost = event.tag
        elif event.anchor and event.anchor not in self.aliased:
            lost = f"&{event.anchor}"
        else:
            return
        message = f"{quoted(lost)} was not read as text; to keep it, quote the value"
        self.context.warn(place_of(event.start_mark, self.source), message)

    def _warn_of_lost_ending(self, value: str, end: Any) -> None:
        """Warn if a value was cut short by a comma within a number, or by a #."""
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        nearby = max(0, end.column - NEARBY), end.column + NEARBY
        rest = SPLIT_NUMBER.match(line, end.column)
        if rest and NUMBERS_WITH_COMMAS.search(line, *nearby):
            message = f"{quoted(value + rest[0])} was read as two values; if it is one, quote it"
            self.context.warn(place_of(end, self.source), message)
        if comment := UNSPACED_COMMENT.match(line, end.column):
            place = SourcePlace(self.source, end.line + 1, comment.start(1) + 1)
            message = f"{quoted(comment[1])} was read as a comment; to keep it, quote the value"
            self.context.warn(place, message)

    def _warn_of_split_quotation(self, value: str, start: Any) -> None:
        """Warn if a value is only the first part of a text in curly quotes."""
        if not value or any(quote in value[1:] for quote in CLOSING_QUOTES):
            return
        end = start.column + LONGEST_QUOTATION
        if CURLY_QUOTED.match(self.lines[start.line], start.column, end):
            message = f"the text ends after {quoted(value)}, since {CURLY_QUOTE_HINT}"
            self.context.warn(place_of(start, self.source), message)

    def _table(self, children: list[Node], place: SourcePlace) -> MappingNode:
        """The table whose keys and values alternate in `children`, over any that it merges in."""
        pairs = []
        bases: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                where = place if key is None else key.place
                raise SpecError.at(where, "a key must be a word; quote text that holds { or [")
            if key == MERGE_KEY:
                bases += value if isinstance(value, ListNode) else [value]
            else:
                pairs.append((key, value))
        inherited = _merged(bases, place)
        own = MappingNode.checked(pairs, place, self.context)
        return own.over(inherited) if inherited else own


def _merged(bases: list[Node], place: SourcePlace) -> MappingNode:
    """The tables that a merge key names, as one. Where they share a key, the earlier wins."""
    merged = MappingNode((), place)
    for base in reversed(bases):
        if not isinstance(base, MappingNode):
            raise SpecError.at(place, "<< takes an alias of keys, such as *common")
        merged = base.over(merged)
    return merged
