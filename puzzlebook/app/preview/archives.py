"""Zip files, in which a spec travels with its pictures and lists."""

import io
import zlib
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from puzzlebook.core.errors import SourcePlace, SpecError
from puzzlebook.spec.uploads import upload_name

MOST_MEGABYTES, MOST_FILES = 64, 500  # of all the uploads of a book together
MOST_UPLOADED = MOST_MEGABYTES * 1_000_000


def zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return output.getvalue()


def unzipped(data: bytes, place: SourcePlace) -> dict[str, bytes]:
    """Without hidden files, such as a Mac adds. Raises SpecError."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            named = ((upload_name(part.filename), part) for part in archive.infolist())
            parts = {name: part for name, part in named if not (part.is_dir() or _is_hidden(name))}
            if len(parts) > MOST_FILES or sum(p.file_size for p in parts.values()) > MOST_UPLOADED:
                limits = f"{MOST_FILES} files and {MOST_MEGABYTES} MB"
                raise SpecError.at(place, f"unpacked, it is over the limit of {limits}")
            return {name: archive.read(part) for name, part in parts.items()}
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SpecError.at(place, "this zip file is damaged or locked; make it again") from error


def _is_hidden(name: str) -> bool:
    """A name that climbs out of its folder begins with a dot too."""
    parts = name.split("/")
    return name.startswith("/") or any(part.startswith((".", "__MACOSX")) for part in parts)
