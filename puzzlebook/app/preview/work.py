"""A user's work in the form, and the spec that it stands for.

Work is a spec whose values are all text, with three additions. `{"$typed": text, "$as": reader}`
is a box as it was typed. A section's `"$changes": {position: keys}` is its share of `changes`,
which so moves with it. A table's `"$spare"` keeps what was set before another choice was made.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from puzzlebook.app.preview.typed_text import READERS
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import SourcePlace, SpecError, refuse
from puzzlebook.spec.nodes import DEEPEST, ParseContext, from_data

Data = dict[str, Any]

TYPED, TYPED_AS, CHANGES, SPARE = "$typed", "$as", "$changes", "$spare"


def spec_of(work: Data, context: ParseContext) -> Data:
    """The context is left with a mistake for whatever could not be put into the spec."""
    spec: Data = _resolved(work, "spec", context, DEEPEST)
    for index, (typed, section) in enumerate(zip(_sections(work), _sections(spec), strict=True)):
        _make_room_for_words(typed, section, SourcePlace(f"spec.pages[{index}].count"), context)
    if any(section.get(CHANGES) for section in _sections(work)):
        try:
            spec["changes"] = _all_changes(work, spec, context.uploads)
        except SpecError as error:
            context.problems += error.problems
    return _without_empty_changes(spec)


def work_of(spec: Data, uploads: Mapping[str, bytes]) -> Data:
    """The spec with its changes moved into their sections, unless it has mistakes."""
    changes = spec.get("changes")
    if not isinstance(changes, dict):
        return spec
    with suppress(SpecError):
        for section, numbers in zip(_sections(spec), _numbers(spec, uploads), strict=True):
            for position, number in enumerate(map(str, numbers)):
                if isinstance(changes.get(number), dict):
                    section.setdefault(CHANGES, {})[str(position)] = changes.pop(number)
    return _without_empty_changes(spec)


def puzzle_numbers(book: BookSpec) -> list[range]:
    """Those of each section's puzzles."""
    numbers, first = [], 1
    for section in book.sections:
        count = sum(entry.puzzle_count for entry in section) if isinstance(section, tuple) else 0
        numbers.append(range(first, first + count))
        first += count
    return numbers


def _numbers(spec: Data, uploads: Mapping[str, bytes] | None) -> list[range]:
    """Raises SpecError if the sections have mistakes."""
    context = ParseContext(uploads)
    counting = {name: spec.get(name) for name in ("version", "defaults", "pages")}
    book = BookSpec.model_validate(from_data(counting, context), context=context)
    refuse(context.problems)
    return puzzle_numbers(book)


def _all_changes(work: Data, spec: Data, uploads: Mapping[str, bytes] | None) -> object:
    """Those of the sections, over any that the spec has by their numbers."""
    changes = spec.get("changes") or {}
    if not isinstance(changes, dict):
        return changes  # for the build to refuse
    for section, numbers in zip(_sections(work), _numbers(spec, uploads), strict=True):
        for position, number in enumerate(map(str, numbers)):
            if keys := section.get(CHANGES, {}).get(str(position)):
                own = changes.get(number)
                changes[number] = own | keys if isinstance(own, dict) else keys
    return changes


def _without_empty_changes(spec: Data) -> Data:
    return {name: value for name, value in spec.items() if name != "changes" or value}


def _sections(spec: Data) -> list[Data]:
    return [each if isinstance(each, dict) else {} for each in spec.get("pages") or ()]


def _make_room_for_words(
    typed: Data, section: Data, place: SourcePlace, context: ParseContext
) -> None:
    """Give each word that was typed for a lesson its puzzle, whatever the count was before."""
    lesson, count = section.get("lesson"), str(section.get("count"))
    if isinstance(lesson, dict) and isinstance(words := lesson.get("spell"), list):
        is_typed = TYPED in typed["lesson"]["spell"]
        if is_typed and count.isdecimal() and int(count) < len(words):
            del section["count"]
            context.warn(place, f"there are {len(words)} words, so there are as many puzzles")


def _resolved(value: Any, place: str, context: ParseContext, depth: int) -> Any:
    """The value with its boxes read. Past the spec's limit of depth it is left to be refused."""
    if depth < 0 or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [_resolved(v, f"{place}[{i}]", context, depth - 1) for i, v in enumerate(value)]
    if TYPED in value:
        return READERS[value[TYPED_AS]](value[TYPED], place, context)
    keys = (key for key in value if key not in (CHANGES, SPARE))
    table = {key: _resolved(value[key], f"{place}.{key}", context, depth - 1) for key in keys}
    return {key: each for key, each in table.items() if each is not None or value[key] is None}
