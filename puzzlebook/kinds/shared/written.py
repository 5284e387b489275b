"""Values as an entry gives them, for the report's `spec` and for the keys of seeds."""

import hashlib
import json

from puzzlebook.canvas.pictures import file_or_text
from puzzlebook.kinds.shared.silhouettes import Shape
from puzzlebook.spec.values import ONE_LEVEL

FINGERPRINT_LENGTH = 16  # hex digits
EXACT_DIGITS = 15  # a longer number may be rounded by the program that reads the report


def fingerprint_of(*parts: object) -> str:
    """A short hash of any data that JSON can hold."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:FINGERPRINT_LENGTH]


def written_seed(seed: str) -> int | str:
    is_number = seed.removeprefix("-").isdecimal() and seed.isascii()
    return int(seed) if is_number and len(seed) <= EXACT_DIGITS else seed


def written_level(level: int | None) -> float | str:
    return whole_if_possible(level / ONE_LEVEL) if level else "none"


def written_shape(shape: Shape | None) -> object:
    if shape is None:
        return "none"
    source = file_or_text(shape.source)
    return {shape.kind: source} if shape.kind in ("text", "image") else source


def shape_in_seed(shape: Shape) -> object:
    if shape.kind == "image":
        return "image"  # so that moving the file changes no puzzle
    return {"text": shape.source} if shape.kind == "text" else shape.source


def whole_if_possible(number: float) -> float:
    """3.0 as 3, which JSON writes differently."""
    return int(number) if number == int(number) else number
