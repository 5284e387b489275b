"""The spec's JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from puzzlebook.book.spec_keys import BookSpec

DIALECT = "https://json-schema.org/draft/2020-12/schema"


class _SchemaGenerator(GenerateJsonSchema):
    """Pydantic's generator, changed to describe what is written rather than what it becomes."""

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        """Any of the forms, since no tag is written in a spec."""
        return {"anyOf": [self.generate_inner(form) for form in schema["choices"].values()]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """A key may be left empty. Its default is internal data, so `x-default` describes it."""
        return {"anyOf": [self.generate_inner(schema["schema"]), {"type": "null"}]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        """A table, with its required keys. A book that extends another needs no pages."""
        table, model = super().model_schema(schema), schema["cls"]
        keys = table["properties"]
        keys |= {name: _or_listed(keys[name]) for name in model.dealt_out}
        hints = {"x-everyday": list(model.everyday), "x-starters": model.starters}
        table |= {name: hint for name, hint in hints.items() if hint}
        if model is BookSpec:
            return table | {"anyOf": [{"required": ["pages"]}, {"required": ["extends"]}]}
        if model.required:
            return table | {"required": list(model.required)}
        return table

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _or_listed(key: JsonSchemaValue) -> JsonSchemaValue:
    return key | {"anyOf": [*key["anyOf"], {"type": "array", "items": {"anyOf": key["anyOf"]}}]}


def json_schema() -> dict[str, Any]:
    return {"$schema": DIALECT, **BookSpec.model_json_schema(schema_generator=_SchemaGenerator)}
