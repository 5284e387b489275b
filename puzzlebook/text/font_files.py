"""The files of the bundled fonts."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "fonts"


@cache
def bundled_font_data(name: str) -> bytes:
    """The TrueType file of the bundled font with this name."""
    return (FOLDER / f"{name}.ttf").read_bytes()
