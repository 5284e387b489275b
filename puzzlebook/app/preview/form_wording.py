"""A problem as the form shows it: by its field, and with labels in place of the spec's keys."""

import re
from collections.abc import Iterator
from typing import Any

from puzzlebook.app.preview.fields import key_labels
from puzzlebook.core.errors import Problem

QUOTED = re.compile(r'("[^"]*")')  # the user's own text, which is left as it is
REFUSAL = re.compile(r'^\w+ cannot be "[^"]*"; ')  # the field shows its own name and value
NESTED_SETTING = re.compile(r"\b(\w+): \{(\w+): [^{}]*\}")
BRACED_SETTING = re.compile(r"\{(\w+): [^{}]*\}")
SETTING, LONG_NAME = re.compile(r"\b(\w+): (?=\S)"), re.compile(r"\b[a-z]+_[a-z_]+\b")


def for_form(problem: Problem, spec: object) -> dict[str, Any]:
    """Its message, and the place of its field, as in "pages[0].size"."""
    source, line, _ = problem.place
    message = "".join(map(_with_labels, QUOTED.split(REFUSAL.sub("", problem.message))))
    where = [f"line {line}"] if line else []
    text_places = dict(_placed(spec, "spec"))
    if not source.startswith("spec") or source in text_places:  # it is in an uploaded file
        where.insert(0, source)
        source = text_places.get(source, "")
    text = f"{', '.join(where)}: {message}" if where else message[:1].upper() + message[1:]
    return {"place": source.removeprefix("spec").lstrip("."), "message": text}


def _with_labels(text: str) -> str:
    if QUOTED.fullmatch(text):
        return text
    text = NESTED_SETTING.sub(lambda found: _labelled(found, "“{}” › “{}”"), text)
    text = BRACED_SETTING.sub(lambda found: _labelled(found, "“{}”"), text)
    text = SETTING.sub(lambda found: _labelled(found, "“{}” = "), text)
    return LONG_NAME.sub(lambda found: _labelled(found, "“{}”"), text)


def _labelled(found: re.Match[str], pattern: str) -> str:
    keys, labels = found.groups() or (found[0],), key_labels()
    return pattern.format(*map(labels.get, keys)) if set(keys) <= labels.keys() else found[0]


def _placed(value: object, place: str) -> Iterator[tuple[str, str]]:
    """Each text within a value, and where in the spec it stands."""
    if isinstance(value, dict):
        yield from (
            each for key, inner in value.items() for each in _placed(inner, f"{place}.{key}")
        )
    elif isinstance(value, list):
        yield from (
            each for at, inner in enumerate(value) for each in _placed(inner, f"{place}[{at}]")
        )
    elif isinstance(value, str):
        yield value, place
