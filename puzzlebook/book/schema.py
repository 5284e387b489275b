"""The spec's JSON Schema, for editors, and the choices that it offers."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from puzzlebook.art.themes import THEMES
from puzzlebook.book.keys import LANGUAGE_NAMES, LAYOUT, BookSpec
from puzzlebook.kinds.interface import PER_PAGE
from puzzlebook.kinds.registry import KINDS
from puzzlebook.press.printers import PRINTERS, STOCKS
from puzzlebook.spec import values
from puzzlebook.text.words import built_in

DRAFT = "https://json-schema.org/draft/2020-12/schema"


class _Generator(GenerateJsonSchema):
    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [self.generate_inner(form) for form in schema["choices"].values()]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """A key may be left empty. Its default is internal data, so `x-default` describes it."""
        return {"anyOf": [self.generate_inner(schema["schema"]), {"type": "null"}]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        found = super().model_schema(schema)
        required = schema["cls"].required
        if schema["cls"] is BookSpec:
            return found | {"anyOf": [{"required": ["pages"]}, {"required": ["extends"]}]}
        return found | {"required": list(required)} if required else found

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    return {"$schema": DRAFT, **BookSpec.model_json_schema(schema_generator=_Generator)}


def choices() -> dict[str, dict[str, str]]:
    """For `puzzlebook list` and the form: groups of names, each name with a note or ""."""
    plain = {
        "difficulties": values.LEVELS,
        "papers": values.PAPERS,
        "layouts": LAYOUT.names,
        "per_page": list(map(str, PER_PAGE)),
        "printers": PRINTERS,
        "stocks": STOCKS,
    }
    return {
        **{group: notes for kind in KINDS.values() for group, notes in kind.choices().items()},
        **{group: dict.fromkeys(names, "") for group, names in plain.items()},
        "languages": LANGUAGE_NAMES,
        "words": {name: text for name, text in built_in("en").items() if name not in THEMES},
    }
