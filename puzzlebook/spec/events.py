"""YAML text as the parser's events, with its syntax and the limits on its bulk settled first."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec.nodes import DEEPEST, LONGEST_LIST, MOST_VALUES, TOO_DEEP, TOO_LONG, TOO_MANY

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the C one is 20 times faster
CHARACTERS_PER_VALUE = 50  # so that aliases cannot multiply a long text either

# The first of these that matches a line which YAML rejects gives the hint.
HINTS = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"(^ *|:)[\xa0\u2000-\u200a\u3000]", "retype its spaces, since one was pasted in"),
    (r'"[^"]*\\', "put text that holds \\ in single quotes"),
    (r": +[^\s\[{\"'].*:(\s|$)", 'put text that holds ":" in quotes'),
    (r"(:|-) +[*&@`%!|>]", "put text that begins with a symbol in quotes"),
    (r"^[\s-]*[\w-]+:[^\s]", 'put a space after the ":"'),
    (r"[\"'\[\]{}]", "close each quote and bracket, and put text that begins with one in quotes"),
    (r"", 'line it up with the keys beside it, and write it as "key: value"'),
)
UNSPACED_KEY = re.compile(r"[ -]*[a-zA-Z_-]+:(?=[^ \t/])")


@dataclass
class _Open:
    """A list or table whose end has not come yet."""

    start: Any
    values_before: int
    children: int = 0


def read_events(text: str, source: str) -> list[Any]:
    try:
        return list(_within_limits(yaml.parse(text, LOADER), source))
    except yaml.MarkedYAMLError as error:
        raise _explained(error, lines_of(text), source) from error


def lines_of(text: str) -> list[str]:
    """As YAML counts them."""
    return re.split("\r\n|[\n\r\x85\u2028\u2029]", text)


def place_of(mark: Any, source: str) -> SourcePlace:
    return SourcePlace(source, mark.line + 1, mark.column + 1)


def _within_limits(events: Iterable[Any], source: str) -> Iterator[Any]:
    """An alias counts for all that it stands for, though nothing is expanded."""
    stack, values = [_Open(None, 0)], 0
    sizes: dict[str | None, int] = {}
    for event in events:
        if isinstance(event, yaml.NodeEvent):
            stack[-1].children += 1
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(_Open(event, values))
                values += 1
            elif isinstance(event, yaml.ScalarEvent):
                sizes[event.anchor] = 1 + len(event.value) // CHARACTERS_PER_VALUE
                values += sizes[event.anchor]
            else:
                values += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            sizes[done.start.anchor] = values - done.values_before
        if len(stack) > DEEPEST + 1 or values > MOST_VALUES:
            message = TOO_MANY if values > MOST_VALUES else TOO_DEEP
            raise SpecError.at(place_of(event.start_mark, source), message)
        if stack[-1].children > 2 * LONGEST_LIST:  # a table's keys and values both count
            raise SpecError.at(place_of(event.start_mark, source), TOO_LONG)
        yield event


def _explained(error: yaml.MarkedYAMLError, lines: list[str], source: str) -> SpecError:
    """YAML notices an unclosed quote or a missing colon only lines later."""
    began_earlier = re.search("simple key|quoted|flow (seq|map)", error.context or "")
    place = place_of(error.context_mark if began_earlier else error.problem_mark, source)
    if "nesting" in (error.problem or ""):  # libyaml scans ahead, and has a limit of its own
        return SpecError.at(place, TOO_DEEP)
    place = _unspaced_key(lines, place) or place
    line = lines[min(place.line, len(lines)) - 1]
    hint = next(hint for pattern, hint in HINTS if re.search(pattern, line[:500]))
    return SpecError.at(place, f"cannot read the line {quoted(line.strip())}; {hint}")


def _unspaced_key(lines: list[str], place: SourcePlace) -> SourcePlace | None:
    """A key with no space after it is read as text that runs on, and the next line is blamed."""
    for index in reversed(range(place.line - 1)):
        if lines[index].strip()[:1] not in ("", "#"):
            found = UNSPACED_KEY.match(lines[index])
            return SourcePlace(place.source, index + 1, found.end()) if found else None
    return None
