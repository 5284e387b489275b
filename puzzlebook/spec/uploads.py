"""Files that were handed over in memory, and stand in for those on a disk."""

import io
import posixpath
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlebook.core.wording import quoted

# Before Python 3.12, only the system's own kind of path can be subclassed.
_SystemPath = Path if TYPE_CHECKING else type(Path())


class Upload(_SystemPath):  # type: ignore[misc,valid-type]
    """A path that is read from memory. The readers of files only open it, for bytes."""

    data: bytes

    def open(self, *_: Any, **__: Any) -> io.BytesIO:
        return io.BytesIO(self.data)

    def read_bytes(self) -> bytes:
        return self.data

    def resolve(self, strict: bool = False) -> "Upload":
        return self


def upload_name(path: str) -> str:
    """One spelling for a path, whichever system wrote its slashes and its accents."""
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/"))


def upload_at(path: Path, uploads: Mapping[str, bytes]) -> Path:
    """Raises ValueError if there is none of that name."""
    name = upload_name(path.as_posix())
    if name not in uploads:
        raise ValueError(f"{quoted(name)} has not been uploaded")
    upload = Upload(name)
    upload.data = uploads[name]
    return upload
