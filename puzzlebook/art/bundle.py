"""The bundled pictures: emoji, shapes, and scenery that goes by name. Each is read when used.

Puzzles are traced from shapes and emoji, so the pieces of a released one may never change.
"""

import json
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from itertools import accumulate
from pathlib import Path as FilePath
from zipfile import ZipFile

from puzzlebook.canvas.marks import Fill, Path
from puzzlebook.core.colors import Color

ARCHIVE = FilePath(__file__).parent / "pictures.zip"
EMOJI_PREFIX, SHAPE_PREFIX = "U+", "shape/"  # of their entries in it
SPAN = 32  # the units along a picture's longer side
CREDIT = "Art: Fluent Emoji © Microsoft, MIT License"


@dataclass(frozen=True, eq=False)
class Artwork:
    """A picture that lies between the origin and its width and height."""

    width: float
    height: float
    shows: str  # the emoji for which it, or a part of it, could be taken
    edge_color: Color  # the commonest along its outline
    pieces: tuple[Fill, ...]  # its flat colours, from the back, each in one part
    outline: Path  # round them all
    lines: Path  # the same picture to colour in, ...
    black: Path  # ... and the parts of that which are solid
    floor: Path | None = None  # the part that holds a maze, if the drawing marks one


def artwork(name: str) -> Artwork | None:
    """The picture of an emoji or of a name, if there is one."""
    return _read(entry_name(name))


def shape_artwork(emoji: str) -> Artwork | None:
    """The same to hold a maze. A shape may show more than its emoji: its moon has a star."""
    return _read(SHAPE_PREFIX + entry_name(emoji)) or artwork(emoji)


@cache
def _read(entry: str) -> Artwork | None:
    if entry not in _archive().NameToInfo:
        return None
    width, height, shows, edge, pieces, *paths = json.loads(_archive().read(entry))
    fills = tuple(Fill(_unpacked(path), Color.of_hex(color)) for color, path in pieces)
    return Artwork(width, height, shows, Color.of_hex(edge), fills, *map(_unpacked, paths))


def scenery_names() -> tuple[str, ...]:
    names = _archive().namelist()
    return tuple(
        sorted(name for name in names if not name.startswith((EMOJI_PREFIX, SHAPE_PREFIX)))
    )


def entry_name(name: str) -> str:
    return f"{EMOJI_PREFIX}{ord(name):X}" if len(name) == 1 else name


def packed(picture: Artwork) -> str:
    """The picture as the archive holds it."""
    pieces = [(piece.color.hex, _packed(piece.path)) for piece in picture.pieces]
    paths = [_packed(path) for path in (picture.outline, picture.lines, picture.black)]
    if picture.floor:
        paths.append(_packed(picture.floor))
    facts = picture.width, picture.height, picture.shows, picture.edge_color.hex
    return json.dumps([*facts, pieces, *paths], separators=(",", ":"))


def _packed(path: Path) -> tuple[str, list[int]]:
    """Its verbs, and each coordinate as the step from the last point, which packs smaller."""
    numbers = path.hundredths
    return path.verbs, [now - last for now, last in zip(numbers, (0, 0, *numbers), strict=False)]


def _unpacked(path: tuple[str, list[int]]) -> Path:
    verbs, steps = path
    points = zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True)
    return Path.of(verbs, (number for point in points for number in point))


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(ARCHIVE.read_bytes()))
