"""Files are written whole or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from puzzlebook.core.errors import SourcePlace, SpecError


def write_all(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path] = ()) -> tuple[Path, ...]:
    """Write the files and return their paths. `inputs` are never overwritten.

    Each is written as a draft first, and none takes its name until every one is on the disk.
    """
    protected = [path for path in inputs if os.path.exists(path)]  # noqa: PTH110 (never raises)
    drafts: dict[Path, Path] = {}
    taken: set[str] = set()
    path = Path()  # the file in hand, for the error message
    try:
        for path, data in files:
            _refuse_clash(path, protected, taken)
            taken.add(os.path.realpath(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".{os.getpid()}-{len(drafts)}.part")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise SpecError.at(SourcePlace(str(path)), f"cannot be written: {_cause(error)}") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    return tuple(drafts)


def _refuse_clash(path: Path, protected: list[Path], taken: set[str]) -> None:
    """Raise if the path is a folder, an input, another of the outputs, or locked."""
    place = SourcePlace(str(path))
    if path.is_dir():
        raise SpecError.at(place, "this is a folder; give a file's name, such as book.pdf")
    if path.exists() and any(map(path.samefile, protected)):
        raise SpecError.at(place, "the book is made from this file; choose another name to write")
    if os.path.realpath(path) in taken:
        raise SpecError.at(place, "two of the files to write have this name; change one")
    if path.exists():
        path.open("ab").close()  # one that a viewer has locked fails now, before any is replaced


def _cause(error: OSError) -> str:
    """Why the writing failed, in a user's words."""
    if isinstance(error, PermissionError):
        return "it is open in another program, or it or its folder is read-only"
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file stands where its folder should be"
    return (error.strerror or str(error)).lower()
