"""New specs and scenes, from the bundled ones."""

import json
import os
import re
import secrets
from pathlib import Path

from puzzlebook.art.scene import NAMES
from puzzlebook.art.scene_files import bundled_scene_file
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
    name = _chosen(AllowedWords(template_names()), template, "--template")
    example = FOLDER / f"{name}.yaml"
    _refuse_if_present(path)
    text = example.read_text(encoding="utf-8")
    text = text.replace(f"build {example.name}", f"build {path.name}")
    text = re.sub(r"(?m)^seed: \w+", f"seed: {fresh_seed()}", text)
    files = {path: f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}"}
    schema = path.parent / SCHEMA_FILE
    if not os.path.lexists(schema):
        files[schema] = json.dumps(json_schema(), indent=2)
    return write_all((file, content.encode(errors="replace")) for file, content in files.items())


def new_scene(path: Path | None, typed: str) -> tuple[Path, ...]:
    """Write a copy of a bundled scene, by default to a file of its name."""
    name = _chosen(AllowedWords(NAMES), typed, "--scene")
    path = path or Path(f"{name}.yaml")
    _refuse_if_present(path)
    return write_all([(path, bundled_scene_file(name).read_bytes())])


def _refuse_if_present(path: Path) -> None:
    if os.path.lexists(path):
        raise SpecError.at(SourcePlace(str(path)), "this file exists already; choose another name")


def _chosen(allowed: AllowedWords, typed: str, flag: str) -> str:
    """The name that was meant. Raises SpecError if there is none."""
    try:
        return allowed(typed.removesuffix(".yaml"))
    except ValueError as error:
        raise SpecError.at(SourcePlace(flag), f"there is no {quoted(typed)}; {error}") from None
