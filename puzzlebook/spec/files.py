"""Reading the text files that users save."""

from pathlib import Path

from yaml.reader import Reader, ReaderError

from puzzlebook.problems import Place, SpecError

MOST_BYTES = 1_000_000


def read_text(path: Path) -> str:
    """UTF-8, or UTF-16 with a byte-order mark, which is all that YAML allows."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise SpecError.at(Place(str(path)), f"cannot be read: {reason(error)}") from error
    if len(data) > MOST_BYTES:
        raise SpecError.at(Place(str(path)), "the file is over the limit of 1 MB")
    try:
        text: str = Reader(data).buffer
    except ReaderError as error:
        place = Place(str(path), data.count(b"\n", 0, error.position) + 1, 1)
        if error.encoding == "unicode":  # it decoded, but holds a control character
            place = Place(str(path))
        message = "this is not plain UTF-8 text; save the file as UTF-8, from a text editor"
        raise SpecError.at(place, message) from error
    return text.removeprefix("\ufeff").removesuffix("\0")


def reason(error: Exception) -> str:
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
