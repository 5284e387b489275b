"""The built-in words of each language, and the themes that they caption."""

import tomllib
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "words"
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))

# The picture at the start and the picture at the finish. `markers: themes` goes in this order.
THEMES = {
    "mouse": "🐭🧀", "bee": "🐝🌻", "rocket": "🚀🪐", "dog": "🐶🦴", "rabbit": "🐰🥕",
    "boat": "⛵🏝", "monkey": "🐵🍌", "unicorn": "🦄🌈", "car": "🚗🏁", "cat": "🐱🧶",
    "penguin": "🐧🐟", "robot": "🤖🔋", "bear": "🐻🍯", "princess": "👸🏰", "dinosaur": "🦕🌴",
    "football": "⚽🥅", "butterfly": "🦋🌷", "alien": "👽🛸", "squirrel": "🐿🌰", "dragon": "🐲💎",
    "hen": "🐔🐣", "bus": "🚌🏫", "horse": "🐴🍎", "ghost": "👻🎃", "snail": "🐌🍄",
    "key": "🔑🔒", "owl": "🦉🌳", "turtle": "🐢🌊",
}  # fmt: skip


@cache
def built_in(language: str) -> dict[str, str]:
    """The words, and each theme's caption under the theme's name."""
    tables = tomllib.loads((FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    return {**tables["words"], **tables["captions"]}
