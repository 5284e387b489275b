"""Reading the text files that users save."""

from pathlib import Path

from yaml.reader import Reader, ReaderError

from puzzlebook.core.errors import SourcePlace, SpecError

MOST_BYTES = 1_000_000


def read_bytes(path: Path, most: int = -1) -> bytes:
    """The file's first `most` bytes, or all of them. Raises SpecError if it cannot be read."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise SpecError.at(SourcePlace(str(path)), f"cannot be read: {reason(error)}") from error


def read_text(path: Path) -> str:
    """The file's text. It must be UTF-8, or UTF-16 with a byte-order mark, as YAML requires."""
    data = read_bytes(path, MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise SpecError.at(SourcePlace(str(path)), "the file is over the limit of 1 MB")
    try:
        text: str = Reader(data).buffer
    except ReaderError as error:
        lines = data[: error.position].split(b"\n")
        place = SourcePlace(str(path), len(lines), len(lines[-1]) + 1)
        message = "this is not plain UTF-8 text; save the file as UTF-8 (in Excel, CSV UTF-8)"
        raise SpecError.at(place, message) from error
    return text.removeprefix("\ufeff").removesuffix("\0")  # the Reader ends its buffer with \0


def reason(error: Exception) -> str:
    """An error's message, begun in lower case so that it can go on from another."""
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
