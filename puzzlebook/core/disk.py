"""Files are written whole or not at all."""

import os
import stat
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path

from puzzlebook.core.errors import SourcePlace, SpecError

# How each type of file that the program writes begins, by the ending of its name.
SIGNATURES = {".pdf": b"%PDF-", ".json": b'{"version"', ".png": b"\x89PNG", ".svg": b"<?xml"}


def write_all(files: Iterable[tuple[Path, bytes]], inputs: Iterable[Path] = ()) -> tuple[Path, ...]:
    """Write the files and return their paths. `inputs` are never overwritten.

    Each is written as a draft first, and none takes its name until every one is on the disk.
    A link is followed, and a device or pipe is written to; neither is replaced.
    Folders that were made on the way stay.
    """
    protected = [path for path in inputs if os.path.exists(path)]  # noqa: PTH110 (never raises)
    targets: dict[Path, Path] = {}  # each path as it was given, by the file that it leads to
    drafts: dict[Path, Path] = {}
    streams: dict[Path, bytes] = {}
    path = Path()  # the file in hand, for the error message
    try:
        for path, data in files:
            _refuse_clash(path, protected, targets)
            target = _followed(path)
            targets[target] = path
            if _is_stream(path):
                streams[path] = data
            else:
                _refuse_other_type(path, data)
                drafts[path] = target.with_name(f".{os.getpid()}-{len(drafts)}.part")
                _write_draft(drafts[path], target, data)
        for path, data in streams.items():
            path.write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(_followed(path))
    except OSError as error:
        raise SpecError.at(SourcePlace(str(path)), f"cannot be written: {_cause(error)}") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    return tuple(targets.values())


def _followed(path: Path) -> Path:
    """The path with every link in it followed."""
    return Path(os.path.realpath(path))


def _is_stream(path: Path) -> bool:
    """Whether the path is a device or a pipe. Raises OSError if its links go round in a circle."""
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False


def _refuse_clash(path: Path, protected: list[Path], taken: Container[Path]) -> None:
    """Raise if the path is a folder, an input, or another of the outputs."""
    place = SourcePlace(str(path))
    if path.is_dir():
        raise SpecError.at(place, "this is a folder; give a file's name, such as book.pdf")
    if path.exists() and any(map(path.samefile, protected)):
        raise SpecError.at(place, "the book is made from this file; choose another name to write")
    if _followed(path) in taken:
        raise SpecError.at(place, "two of the files to write have this name; change one")


def _refuse_other_type(path: Path, data: bytes) -> None:
    """Raise if the data would replace a file of another type, such as a PDF would a spec.

    A file is of the data's type if either its name or its first bytes say so.
    """
    if not path.exists() or path.stat().st_size == 0:
        return
    for ending, signature in SIGNATURES.items():
        if data.startswith(signature) and _followed(path).suffix.lower() != ending:
            with path.open("rb") as earlier:
                if earlier.read(len(signature)) != signature:
                    message = f"this is not a {ending} file, and would be lost; choose another name"
                    raise SpecError.at(SourcePlace(str(path)), message)


def _write_draft(draft: Path, target: Path, data: bytes) -> None:
    """Write the draft, with the permissions of the file that it is to replace."""
    draft.parent.mkdir(parents=True, exist_ok=True)
    if target.exists():
        target.open("ab").close()  # one that a viewer has locked fails now, before any is replaced
        permissions = stat.S_IMODE(target.stat().st_mode)
        draft.touch(permissions)
        with suppress(OSError):  # a memory stick may have no permissions to set
            draft.chmod(permissions)  # touch() leaves out those that the umask forbids
    draft.write_bytes(data)


def _cause(error: OSError) -> str:
    """Why the writing failed, in a user's words."""
    if isinstance(error, PermissionError):
        return "it is open in another program, or it or its folder is read-only"
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file stands where its folder should be"
    return (error.strerror or str(error)).lower()
