"""YAML text as the parser's events, checked for syntax and size before any tree is built."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import first_few, quoted
from puzzlebook.spec.nodes import DEEPEST, LONGEST_LIST, MOST_VALUES, TOO_DEEP, TOO_LONG, TOO_MANY
from puzzlebook.spec.pasted_text import (
    CURLY_QUOTE_HINT,
    ODD_DASH_HINT,
    ODD_SPACE,
    ODD_SPACE_HINT,
    OPENING_QUOTES,
    with_plain_dash,
    with_plain_spaces,
)

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the C one is 20 times faster
CHARACTERS_PER_VALUE = 50  # a long text counts as several values, so aliases cannot multiply it

# The first of these that matches a line which YAML rejects gives the hint.
HINTS = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (rf"(^[ -]*|:){ODD_SPACE}", ODD_SPACE_HINT),
    (rf"(^[^:]*:|^ *-|[\[{{,]( *[\w-]+:)?) *[{OPENING_QUOTES}]", CURLY_QUOTE_HINT),
    (r'"[^"]*\\', "put text that holds \\ in single quotes"),
    (r": +[^\s\[{\"'].*:(\s|$)", 'put text that holds ":" in quotes'),
    (r"(:|-) +[*&@`%!|>]", "put text that begins with a symbol in quotes"),
    (r"^[\s-]*[\w-]+:[^\s]", 'put a space after the ":"'),
    (r"[\"'\[\]{}]", "close each quote and bracket, and put text that begins with one in quotes"),
    (r"", 'line it up with the keys beside it, and write it as "key: value"'),
)
# Hints by the character that the parser stopped at. Without libyaml it stops at more of these.
CHARACTER_HINTS = {
    "?": 'put text that holds "?" in quotes',
    "\t": "indent with spaces, and use no tabs",
}
HINT_SEARCH_LENGTH = 500  # characters at the start of a line that the hints are matched against
UNSPACED_KEY = re.compile(r"[ -]*[a-zA-Z_-]+:(?=[^ \t/])")


@dataclass
class _OpenCollection:
    """A list or table whose end has not come yet."""

    anchor: str | None
    values_before: int
    children: int = 0


def read_events(text: str, source: str) -> list[Any]:
    """The parser's events. Raises SpecError if the text is not YAML, or is over a limit."""
    if not text.isascii():
        _refuse_look_alikes(text, source, with_plain_spaces, ODD_SPACE_HINT)
        _refuse_look_alikes(text, source, with_plain_dash, ODD_DASH_HINT)
    try:
        return list(_within_limits(yaml.parse(text, LOADER), source))
    except yaml.MarkedYAMLError as error:
        raise _explained(error, lines_of(text), source) from error


def lines_of(text: str) -> list[str]:
    """The text's lines, split at every character that YAML takes for a line break."""
    return re.split("\r\n|[\n\r\x85\u2028\u2029]", text)


def place_of(mark: Any, source: str) -> SourcePlace:
    """The place of a YAML mark, which counts lines and columns from 0."""
    return SourcePlace(source, mark.line + 1, mark.column + 1)


def _refuse_look_alikes(text: str, source: str, retype: Callable[[str], str], hint: str) -> None:
    """Raise if characters that only look like plain ones give the text another structure."""
    lines = lines_of(text)
    retyped = list(map(retype, lines))
    odd = [index for index, line in enumerate(lines) if line != retyped[index]]
    if not odd:
        return
    meant = _structure("\n".join(retyped), source)
    if meant and meant != _structure(text, source):
        same = list(map(str.__eq__, lines[odd[0]], retyped[odd[0]]))
        if others := [f"line {index + 1}" for index in odd[1:]]:
            hint += f"; likewise {first_few(others)}"
        raise _unreadable(SourcePlace(source, odd[0] + 1, same.index(False) + 1), lines, hint)


def _structure(text: str, source: str) -> list[type] | None:
    """The type of each of the text's events, or None if it is not YAML."""
    try:
        return [type(event) for event in _within_limits(yaml.parse(text, LOADER), source)]
    except yaml.MarkedYAMLError:
        return None


def _within_limits(events: Iterable[Any], source: str) -> Iterator[Any]:
    """The same events, stopped by a SpecError at the first that passes a limit.

    An alias counts for all the values that it stands for, though nothing is expanded.
    """
    stack = [_OpenCollection(anchor=None, values_before=0)]  # the file itself is at the bottom
    values = 0
    anchor_sizes: dict[str | None, int] = {}
    for event in events:
        if isinstance(event, yaml.NodeEvent):
            stack[-1].children += 1
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(_OpenCollection(event.anchor, values))
                values += 1
            elif isinstance(event, yaml.ScalarEvent):
                size = 1 + len(event.value) // CHARACTERS_PER_VALUE
                anchor_sizes[event.anchor] = size
                values += size
            else:  # an alias
                values += anchor_sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            anchor_sizes[closed.anchor] = values - closed.values_before
        if message := _limit_passed(stack, values):
            raise SpecError.at(place_of(event.start_mark, source), message)
        yield event


def _limit_passed(stack: list[_OpenCollection], values: int) -> str | None:
    """The message for the limit that has been passed, if one has."""
    if values > MOST_VALUES:
        return TOO_MANY
    if len(stack) - 1 > DEEPEST:
        return TOO_DEEP
    if stack[-1].children > 2 * LONGEST_LIST:  # a table's keys and values both count
        return TOO_LONG
    return None


def _explained(error: yaml.MarkedYAMLError, lines: list[str], source: str) -> SpecError:
    """A syntax error as a message that quotes the line at fault and says how to mend it."""
    stop = place_of(error.problem_mark, source)
    character = _line_at(stop, lines)[stop.column - 1 : stop.column]
    if character in CHARACTER_HINTS:
        return _unreadable(stop, lines, CHARACTER_HINTS[character])
    # YAML notices an unclosed quote or a missing colon only lines later.
    began_earlier = re.search("simple key|quoted|flow (seq|map)", error.context or "")
    place = place_of(error.context_mark, source) if began_earlier else stop
    if "nesting" in (error.problem or ""):  # libyaml scans ahead, and has a limit of its own
        return SpecError.at(place, TOO_DEEP)
    place = _unspaced_key_above(lines, place) or place
    start = _line_at(place, lines)[:HINT_SEARCH_LENGTH]
    hint = next(hint for pattern, hint in HINTS if re.search(pattern, start))
    return _unreadable(place, lines, hint)


def _unreadable(place: SourcePlace, lines: list[str], hint: str) -> SpecError:
    line = re.sub(ODD_SPACE, " ", _line_at(place, lines)).strip()
    return SpecError.at(place, f"cannot read the line {quoted(line)}; {hint}")


def _line_at(place: SourcePlace, lines: list[str]) -> str:
    """The place's line. The end of the file counts as on the last."""
    return lines[min(place.line, len(lines)) - 1]


def _unspaced_key_above(lines: list[str], place: SourcePlace) -> SourcePlace | None:
    """The place of a key with no space after its colon, if the line above `place` has one.

    YAML reads such a key as text that runs on, and blames the next line.
    """
    for index in reversed(range(place.line - 1)):
        content = lines[index].strip()
        if content and not content.startswith("#"):
            found = UNSPACED_KEY.match(lines[index])
            return SourcePlace(place.source, index + 1, found.end()) if found else None
    return None
