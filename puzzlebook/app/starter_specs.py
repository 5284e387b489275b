"""New specs, from the example books."""

import json
import os
import re
import secrets
from pathlib import Path

from puzzlebook.book.schema import json_schema
from puzzlebook.core.disk import write_all
from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.core.wording import quoted
from puzzlebook.spec.values import AllowedWords

SCHEMA_FILE = "puzzlebook.schema.json"
FRESH_SEEDS = range(100_000, 1_000_000)  # six digits

# A wheel has the examples inside the package, and a checkout has them beside it.
_PACKAGE = Path(__file__).parent.parent
FOLDER = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent / "configs"


def template_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.yaml")))


def fresh_seed() -> int:
    return secrets.choice(FRESH_SEEDS)


def new_spec(path: Path, template: str) -> tuple[Path, ...]:
    """Write the spec and, unless it is there, the schema that its first line points to."""
    example = _example_named(template)
    if os.path.lexists(path):
        raise SpecError.at(SourcePlace(str(path)), "this file exists already; choose another name")
    text = example.read_text(encoding="utf-8")
    text = text.replace(f"build {example.name}", f"build {path.name}")
    text = re.sub(r"(?m)^seed: \w+", f"seed: {fresh_seed()}", text)
    files = {path: f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}"}
    schema = path.parent / SCHEMA_FILE
    if not os.path.lexists(schema):
        files[schema] = json.dumps(json_schema(), indent=2)
    return write_all((name, content.encode(errors="replace")) for name, content in files.items())


def _example_named(template: str) -> Path:
    """The file of a template. Raises SpecError if there is none of that name."""
    try:
        name = AllowedWords(template_names())(template.removesuffix(".yaml"))
    except ValueError as error:
        message = f"there is no {quoted(template)}; {error}"
        raise SpecError.at(SourcePlace("--template"), message) from None
    return FOLDER / f"{name}.yaml"
