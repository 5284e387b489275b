"""A user's work in the form, and the spec that it stands for.

Work is a spec whose values are all text, with three additions. `{"$typed": text, "$as": reader}`
is a box as it was typed. A section's `"$replaced": {position: seed}` is its share of `changes`,
which so moves with it. A table's `"$spare"` keeps what was set before another choice was made.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from puzzlebook.app.preview.typed_text import READERS
from puzzlebook.book.spec_keys import BookSpec
from puzzlebook.core.errors import SpecError
from puzzlebook.spec.nodes import DEEPEST, ParseContext, from_data

Data = dict[str, Any]

TYPED, TYPED_AS, REPLACED, SPARE = "$typed", "$as", "$replaced", "$spare"


def spec_of(work: Data, context: ParseContext) -> Data:
    """Mistakes in a pasted table go to the context."""
    spec = _resolved(work, "spec", context, DEEPEST)
    sections = list(zip(_sections(work), _sections(spec), strict=True))
    for typed, section in sections:
        _make_room_for_words(typed, section)
    if any(typed.get(REPLACED) for typed, _ in sections):
        seeds = _replacements(work, _numbers(spec, context.uploads))
        changes = spec.get("changes") or {}
        spec["changes"] = changes | {n: changes.get(n, {}) | {"seed": seed} for n, seed in seeds}
    return {name: value for name, value in spec.items() if name != "changes" or value}


def work_of(spec: Data, uploads: Mapping[str, bytes]) -> Data:
    """The spec, with each change that only replaces a puzzle moved into its section."""
    changes = dict(spec.get("changes") or {})
    for section, numbers in zip(_sections(spec), _numbers(spec, uploads), strict=False):
        for position, number in enumerate(map(str, numbers)):
            if list(changes.get(number) or ()) == ["seed"]:
                section.setdefault(REPLACED, {})[str(position)] = changes.pop(number)["seed"]
    return {
        name: value
        for name, value in (spec | {"changes": changes}).items()
        if value != {} or name != "changes"
    }


def puzzle_numbers(book: BookSpec) -> list[range]:
    """Those of each section's puzzles."""
    numbers, first = [], 1
    for section in book.sections:
        count = sum(entry.puzzle_count for entry in section) if isinstance(section, tuple) else 0
        numbers.append(range(first, first + count))
        first += count
    return numbers


def _numbers(spec: Data, uploads: Mapping[str, bytes] | None) -> list[range]:
    """There are none while the spec has mistakes, which the build will report."""
    context = ParseContext(uploads)
    try:
        counting = {name: spec.get(name) for name in ("version", "defaults", "pages")}
        book = BookSpec.model_validate(from_data(counting, context), context=context)
    except SpecError:
        return []
    return [] if context.problems else puzzle_numbers(book)


def _replacements(work: Data, numbers: list[range]) -> Iterator[tuple[str, str]]:
    for section, own in zip(_sections(work), numbers, strict=False):
        for position, seed in section.get(REPLACED, {}).items():
            if int(position) < len(own):
                yield str(own[int(position)]), seed


def _sections(spec: Data) -> list[Data]:
    return [each if isinstance(each, dict) else {} for each in spec.get("pages") or ()]


def _make_room_for_words(typed: Data, section: Data) -> None:
    """Give each word that was typed for a lesson its puzzle, whatever the count was before."""
    lesson, count = section.get("lesson"), str(section.get("count"))
    if isinstance(lesson, dict) and isinstance(words := lesson.get("spell"), list):
        is_typed = TYPED in typed["lesson"]["spell"]
        if is_typed and count.isdecimal() and int(count) < len(words):
            del section["count"]


def _resolved(value: Any, place: str, context: ParseContext, depth: int) -> Any:
    """The value with its boxes read. Past the spec's limit of depth it is left to be refused."""
    if depth < 0 or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [_resolved(v, f"{place}[{i}]", context, depth - 1) for i, v in enumerate(value)]
    if TYPED in value:
        return READERS[value[TYPED_AS]](value[TYPED], place, context)
    table = {
        k: _resolved(v, f"{place}.{k}", context, depth - 1)
        for k, v in value.items()
        if k not in (REPLACED, SPARE)
    }
    return {k: v for k, v in table.items() if v is not None or value[k] is None}
