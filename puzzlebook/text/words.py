"""The built-in words of each language."""

import tomllib
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "words"
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))


@cache
def built_in(language: str) -> dict[str, str]:
    """A language's words by their keys, and each theme's caption under the theme's name."""
    tables = tomllib.loads((FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    return {**tables["words"], **tables["captions"]}
