"""The kinds of value that several keys share."""

import re
from pathlib import Path
from typing import Annotated

from puzzlebook.canvas.pictures import Picture, read_picture
from puzzlebook.core.colors import Color
from puzzlebook.core.wording import listing, quoted
from puzzlebook.spec import values
from puzzlebook.spec.fields import ANY_SCALAR, ScalarReader, Schema, named_file, printed
from puzzlebook.spec.nodes import ParseContext, ScalarNode
from puzzlebook.text.typeface import JOINED_EMOJI, is_emoji, tidy

STRING: Schema = {"type": "string"}
PICTURE_ENDINGS = {"x-file": ".png,.jpg,.jpeg,.webp,.svg"}  # of the files that a form offers
TABLE_ENDINGS = {"x-file": ".csv,.tsv,.txt,.xlsx,.xls,.ods"}
PICTURE_FILE, TABLE_FILE = STRING | PICTURE_ENDINGS, STRING | TABLE_ENDINGS
PARAGRAPHS = ANY_SCALAR | {"x-paragraphs": True}
PICTURE_NAME = re.compile(r"(?i).*\.(png|jpe?g|webp|svg)")


def suggesting(*names: str) -> Schema:
    """A schema for which editors offer these names, and allow other values too."""
    return {"anyOf": [{"enum": list(names)}, {"type": ["string", "number"]}]}


def counting(low: int, high: int) -> ScalarReader:
    """A reader of whole numbers from `low` to `high`."""
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return ScalarReader.text(values.whole(low, high), schema)


def among(*allowed: int) -> ScalarReader:
    """A reader of just these whole numbers."""
    return ScalarReader.text(values.one_of(*allowed), {"enum": list(allowed)})


def measuring(low: str, high: str) -> ScalarReader:
    """A reader of lengths from `low` to `high`, which gives points."""
    return ScalarReader.text(values.length(low, high), STRING)


def picture(scalar: ScalarNode, context: ParseContext) -> Picture:
    """The picture in the file that a scalar names."""
    path = named_file(scalar, context)
    if path not in context.pictures:
        context.pictures[path] = _read(path, scalar, context)
    return context.pictures[path]


def _read(path: Path, scalar: ScalarNode, context: ParseContext) -> Picture:
    if path.suffix.lower() != ".svg":
        return read_picture(path)
    from puzzlebook.canvas.svg_reading import read_svg  # slow to import

    vectors = read_svg(path)
    if vectors.omissions:
        context.warn(scalar.place, f"in {quoted(scalar)}, {listing(vectors.omissions, 'and')}")
    return vectors


def single_emoji(text: str) -> bool:
    """Whether the text is one emoji. Raises ValueError if it is several joined into one."""
    if JOINED_EMOJI.search(text):
        raise ValueError("a joined emoji cannot be drawn; use a single one, with no skin tone")
    return is_emoji(text)


def _icon(scalar: ScalarNode, context: ParseContext) -> str | Picture:
    """An emoji, or the picture in a file."""
    if "." in scalar:
        return picture(scalar, context)
    if not single_emoji(tidy(scalar)):
        raise ValueError(
            "give one emoji that the bundled font has, or a PNG, JPEG, WebP or SVG file"
        )
    return tidy(scalar)


def _line(scalar: ScalarNode, context: ParseContext) -> str:
    return printed(scalar, context).replace("\n", " ")


def _line_or_picture(scalar: ScalarNode, context: ParseContext) -> str | Picture:
    return picture(scalar, context) if PICTURE_NAME.fullmatch(scalar) else _line(scalar, context)


def _prose(scalar: ScalarNode, context: ParseContext) -> str:
    """Text for a key that looks like a switch, with a warning if it was used as one."""
    if scalar in ("true", "false", "none"):
        advice = 'this key takes text, or "" for none'
        context.warn(scalar.place, f'the word "{scalar}" will be printed; {advice}')
    return printed(scalar, context)


TEXT = ScalarReader(printed, PARAGRAPHS)
LINE = ScalarReader(_line, ANY_SCALAR)
SEED = ScalarReader.text(values.seed)

Text = Annotated[str, TEXT]
Prose = Annotated[str, ScalarReader(_prose, PARAGRAPHS)]
Line = Annotated[str, LINE]
Switch = Annotated[bool, ScalarReader.text(values.switch, {"type": "boolean"})]
Ink = Annotated[Color | None, ScalarReader.text(values.ink, STRING)]
LineWidth = Annotated[float | None, measuring("0.1pt", "1in")]
PictureFile = Annotated[Picture | None, ScalarReader(picture, PICTURE_FILE)]
Icon = Annotated[str | Picture | None, ScalarReader(_icon, PICTURE_FILE)]
LineOrPicture = Annotated[
    str | Picture, ScalarReader(_line_or_picture, ANY_SCALAR | PICTURE_ENDINGS)
]
