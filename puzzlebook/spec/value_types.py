"""The kinds of value that several keys share."""

from typing import Annotated

from puzzlebook.canvas.pictures import Picture, read_picture
from puzzlebook.core.colors import Color
from puzzlebook.spec import values
from puzzlebook.spec.model import ANY_SCALAR, Read, Schema, named_file, printed
from puzzlebook.spec.nodes import Reading, Scalar
from puzzlebook.text.typeface import JOINED_EMOJI, is_emoji, tidy

STRING: Schema = {"type": "string"}


def suggesting(*names: str) -> Schema:
    """Editors offer these names, and allow other values."""
    return {"anyOf": [{"enum": list(names)}, {"type": ["string", "number"]}]}


def counting(low: int, high: int) -> Read:
    return Read.text(values.whole(low, high), {"type": "integer", "minimum": low, "maximum": high})


def among(*allowed: int) -> Read:
    return Read.text(values.one_of(*allowed), {"enum": list(allowed)})


def measuring(low: str, high: str) -> Read:
    return Read.text(values.length(low, high), STRING)


def picture(scalar: Scalar, reading: Reading) -> Picture:
    path = named_file(scalar, reading)
    if path not in reading.pictures:
        reading.pictures[path] = read_picture(path)
    return reading.pictures[path]


def single_emoji(text: str) -> bool:
    if JOINED_EMOJI.search(text):
        raise ValueError("a joined emoji cannot be drawn; use a single one, with no skin tone")
    return is_emoji(text)


def _icon(scalar: Scalar, reading: Reading) -> str | Picture:
    if "." in scalar:
        return picture(scalar, reading)
    if not single_emoji(tidy(scalar)):
        raise ValueError("give one emoji that the bundled font has, or a PNG or JPEG file")
    return tidy(scalar)


def _line(scalar: Scalar, reading: Reading) -> str:
    return printed(scalar, reading).replace("\n", " ")


def _prose(scalar: Scalar, reading: Reading) -> str:
    """For keys that look like switches but take text."""
    if scalar in ("true", "false", "none"):
        advice = 'this key takes text, or "" for none'
        reading.warn(scalar.place, f'the word "{scalar}" will be printed; {advice}')
    return printed(scalar, reading)


TEXT = Read(printed, ANY_SCALAR)
LINE = Read(_line, ANY_SCALAR)
SEED = Read.text(values.seed)

Text = Annotated[str, TEXT]
Prose = Annotated[str, Read(_prose, ANY_SCALAR)]
Line = Annotated[str, LINE]
Switch = Annotated[bool, Read.text(values.switch, {"type": "boolean"})]
Ink = Annotated[Color | None, Read.text(values.ink, STRING)]
LineWidth = Annotated[float | None, measuring("0.1pt", "1in")]
Image = Annotated[Picture | None, Read(picture, STRING)]
Icon = Annotated[str | Picture | None, Read(_icon, STRING)]
