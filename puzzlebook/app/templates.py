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
from puzzlebook.spec.values import Choice

SCHEMA_FILE = "puzzlebook.schema.json"

# A wheel has the examples inside the package, and a checkout has them beside it.
_HERE = Path(__file__).parent.parent
FOLDER = _HERE / "configs" if (_HERE / "configs").is_dir() else _HERE.parent / "configs"


def template_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.yaml")))


def fresh_seed() -> int:
    return 100_000 + secrets.randbelow(900_000)


def new_spec(path: Path, template: str) -> tuple[Path, ...]:
    """Write the spec and, unless it is there, the schema that its first line points to."""
    try:
        example = FOLDER / f"{Choice(template_names())(template.removesuffix('.yaml'))}.yaml"
    except ValueError as error:
        raise SpecError.at(
            SourcePlace("--template"), f"there is no {quoted(template)}; {error}"
        ) from None
    if os.path.lexists(path):
        raise SpecError.at(SourcePlace(str(path)), "this file exists already; choose another name")
    text = example.read_text(encoding="utf-8").replace(
        f"build {example.name}", f"build {path.name}"
    )
    text = re.sub(r"(?m)^seed: \w+", f"seed: {fresh_seed()}", text)
    files = {path: f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}"}
    if not os.path.lexists(schema := path.parent / SCHEMA_FILE):
        files[schema] = json.dumps(json_schema(), indent=2)
    return write_all((name, content.encode(errors="replace")) for name, content in files.items())
