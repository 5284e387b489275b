"""The project's own drawings, as text."""

from hashlib import sha256
from pathlib import Path

DRAWINGS = Path(__file__).parent / "drawings"


def svgs_in(folder: Path) -> dict[str, str]:
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.svg"))}


def digest() -> bytes:
    """The archive keeps it as its comment, so that a test can tell when it is out of date."""
    svgs = sorted([*svgs_in(DRAWINGS).items(), *svgs_in(DRAWINGS / "shapes").items()])
    return sha256(repr(svgs).encode()).hexdigest().encode()
