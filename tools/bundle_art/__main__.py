"""python -m tools.bundle_art [FOLDER] remakes the archive from the project's own drawings.

Given the unpacked npm package of the Fluent Emoji, it remakes those too. Or else it keeps them.
"""

import json
import sys
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from puzzlebook.art.bundle import ARCHIVE, EMOJI_PREFIX, SHAPE_PREFIX, entry_name, packed
from tools.bundle_art.converting import SHOWS, artwork_of
from tools.bundle_art.sources import DRAWINGS, digest, svgs_in

FRAME = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 34 34" {SHOWS}="{{}}">{{}}</svg>'
PRESENTATION_SELECTOR = "fe0f"


def emoji_svgs(package: Path) -> dict[str, str]:
    """The SVG of each emoji that is one character, by its entry's name."""
    icons = json.loads((package / "icons.json").read_bytes())
    svgs = {}
    for codes, name in json.loads((package / "chars.json").read_bytes()).items():
        code, *others = (code for code in codes.split("-") if code != PRESENTATION_SELECTOR)
        if not others:
            emoji, name = chr(int(code, 16)), icons["aliases"].get(name, {}).get("parent", name)
            svgs[entry_name(emoji)] = FRAME.format(emoji, icons["icons"][name]["body"])
    return svgs


def drawing_svgs() -> dict[str, str]:
    """Scenery goes by its file's name, and a shape by the emoji that it shows."""
    shapes = {
        SHAPE_PREFIX + entry_name(ElementTree.fromstring(svg).get(SHOWS)): svg
        for svg in svgs_in(DRAWINGS / "shapes").values()
    }
    return shapes | svgs_in(DRAWINGS)


def entries_of(svgs: dict[str, str]) -> dict[str, str]:
    with ProcessPoolExecutor() as pool:
        pictures = pool.map(artwork_of, svgs.values())
        return dict(zip(svgs, map(packed, pictures), strict=True))


def kept_emoji() -> dict[str, str]:
    with zipfile.ZipFile(ARCHIVE) as archive:
        names = (name for name in archive.namelist() if name.startswith(EMOJI_PREFIX))
        return {name: archive.read(name).decode() for name in names}


def write_archive(entries: dict[str, str]) -> None:
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        archive.comment = digest()
        for name, text in entries.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    emoji = entries_of(emoji_svgs(Path(sys.argv[1]))) if sys.argv[1:] else kept_emoji()
    write_archive(emoji | entries_of(drawing_svgs()))
