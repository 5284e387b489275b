"""The form's fields, as data for its page. They are read from the spec's own schema."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from puzzlebook.book.choice_lists import choices
from puzzlebook.book.entries import MIX, entry_model
from puzzlebook.book.insert_entries import INSERTS
from puzzlebook.book.schema import json_schema
from puzzlebook.kinds.registry import DEFAULT_KIND, MODULES
from puzzlebook.spec.fields import Schema

BOOK = "Book"
NOT_OFFERED = ("extends", "puzzle")  # an edition is opened whole, and a section keeps its kind
# The book's keys, by the part of the form that they stand in. Any other is under the last.
PARTS = {
    "Book": ("title", "paper", "ink"),
    "Sections": ("pages",),
    "Class": ("pupils", "names", "groups"),
    "Front and back pages": (
        *("layout", "subtitle", "author", "copyright", "dedication", "belongs_to"),
        *("contents", "instructions", "certificate", "answers"),
    ),
    "Printer and cover": ("printer", "stock", "sides", "bleed", "cover"),
    "Language and type": ("language", "translations", "text_size", "fonts", "font", "words"),
    "More": (),
}
# What a new section of each sort holds, if it cannot be empty.
SECTION_STARTERS = {
    "chapter": "A new chapter",
    "text": "Your text",
    "image": "",
    "blank": "1",
    MIX: [{}, {"puzzle": "word-search"}],
}
PASSED_ON = ("x-file", "x-pictures", "x-paragraphs", "x-own", "x-offers")


@cache
def form_definition() -> dict[str, Any]:
    schema = json_schema()
    models = {BOOK: schema, **schema["$defs"]}
    tables = {name: _table(model) for name, model in models.items()}
    *first_parts, (last, _) = PARTS.items()
    placed = {key for _, keys in first_parts for key in keys}
    rest = [field["key"] for field in tables[BOOK]["fields"] if field["key"] not in placed]
    return {"tables": tables, "parts": [*first_parts, (last, rest)], "sections": list(_sections())}


@cache
def key_labels() -> dict[str, str]:
    """What the form calls each key. Of two with one name, the book's or the first kind's."""
    definition = form_definition()
    tables = [definition["tables"][name] for name in (BOOK, *(s["table"] for s in _sections()))]
    fields = (
        field for table in (*tables, *definition["tables"].values()) for field in table["fields"]
    )
    return {field["key"]: field["label"] for field in reversed(list(fields))}


def _sections() -> Iterator[dict[str, Any]]:
    """Each sort, with the key that marks it or else its kind."""
    for kind in MODULES:
        starter = {} if kind == DEFAULT_KIND else {"puzzle": kind}
        table = entry_model(kind).__name__
        yield {
            "label": entry_model(kind).noun.capitalize(),
            "kind": kind,
            "table": table,
            "starter": starter,
        }
    for mark, table in {
        MIX: "Mix",
        **{name: model.__name__ for name, model in INSERTS.items()},
    }.items():
        yield {
            "label": _label(mark),
            "mark": mark,
            "table": table,
            "starter": {mark: SECTION_STARTERS[mark]},
        }


def _table(model: Schema) -> dict[str, Any]:
    keys = model["properties"].items()
    return {
        "fields": [_field(name, key) for name, key in keys if name not in NOT_OFFERED],
        "everyday": model.get("x-everyday"),
        "starters": model.get("x-starters"),
    }


def _field(name: str, key: Schema) -> dict[str, Any]:
    forms = list(_forms(key))
    types = [form["type"] for form in forms if "type" in form and "enum" not in form]
    tables = [_table_name(form) for form in forms if "$ref" in form]
    named = (form.get("additionalProperties") or {} for form in forms)
    found = {
        "key": name,
        "label": key.get("title", _label(name)),
        "help": key["description"],
        "usual": key.get("x-default"),
        "typedAs": key.get("x-typed-as"),
        "choices": list(_choices(forms).items()),
        "isSwitch": "boolean" in types,
        "isNumber": "integer" in types and "string" not in types,
        "isList": "array" in types,
        "isFree": any(each not in ("boolean", "array", "object") for each in types),
        "isSections": name in ("pages", MIX),
        "table": next(iter(tables), None),
        "namedTables": next((_table_name(each) for each in named if "$ref" in each), None),
        **{
            hint.removeprefix("x-"): form[hint]
            for hint in PASSED_ON
            for form in forms
            if hint in form
        },
    }
    if "pictures" in found:
        found["pictured"] = list(choices()[found["pictures"]])
    return {name: value for name, value in found.items() if value}


def _forms(key: Schema) -> Iterator[Schema]:
    """Each way in which a value can be written, and each way in which an item of it can."""
    if key.get("type") != "null":
        yield key
    for inner in (*key.get("anyOf", ()), *filter(None, [key.get("items")])):
        yield from _forms(inner)


def _choices(forms: list[Schema]) -> dict[str, str]:
    """Each value that is offered, as it is written, with its label."""
    offered: dict[str, str] = {}
    for form in forms:
        offered |= {str(value).lower(): "" for value in form.get("enum", ())}
    for form in forms:
        offered |= dict.fromkeys(choices().get(form.get("x-choices", ""), ()), "")
        offered |= form.get("x-labels", {})
    return {value: label or _label(value) for value, label in offered.items()}


def _label(name: str) -> str:
    plain = {"true": "yes", "false": "no"}.get(name, name)
    return plain.replace("_", " ").replace("..", " to ").capitalize()


def _table_name(form: Schema) -> str:
    return str(form["$ref"]).rpartition("/")[-1]
