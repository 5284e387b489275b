"""The spec's JSON Schema, for editors, and the choices that it offers."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from puzzlebook.art.themes import THEMES
from puzzlebook.book import entries
from puzzlebook.book.keys import LANGUAGE_NAMES, LAYOUT, BookSpec
from puzzlebook.kinds.maze.lessons.keys import LessonKeys
from puzzlebook.kinds.shared.silhouettes import NAMES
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
    """For `puzzlebook list` and the form: each kind's names, with a note where one helps."""
    english = built_in("en")
    plain = {
        "algorithms": entries.ALGORITHM.names,
        "strategies": entries.PICK.names,
        "difficulties": values.LEVELS,
        "grids": entries.GRID.names,
        "shapes": NAMES,
        "walls": entries.WALL_STYLE.names,
        "places": entries.PLACE.names,
        "markers": [name for name in entries.MARKERS.names if name not in THEMES],
        "papers": values.PAPERS,
        "layouts": LAYOUT.names,
        "per_page": list(map(str, entries.PER_PAGE)),
        "printers": PRINTERS,
        "stocks": STOCKS,
    }
    return {kind: dict.fromkeys(names, "") for kind, names in plain.items()} | {
        "themes": {name: english[name] for name in THEMES},
        "lessons": {name: str(f.description) for name, f in LessonKeys.model_fields.items()},
        "languages": LANGUAGE_NAMES,
        "words": {name: text for name, text in english.items() if name not in THEMES},
    }
