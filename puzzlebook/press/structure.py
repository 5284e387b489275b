"""Preflight of what a PDF declares: fonts, colour spaces, and features that printers forbid."""

import re
import zlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from pypdf.generic import StreamObject

from puzzlebook.core.colors import MOST_INK
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.core.wording import listing
from puzzlebook.press.document import TOLERANCE, PdfFile
from puzzlebook.press.printers import COVER_BLEED, Printer

STRINGS = re.compile(rb"\((?:\\.|[^\\()])*\)", re.DOTALL)
RGB = re.compile(rb"[\d.]\s+(?:rg|RG)\b|/(?:Device)?RGB\b")
CMYK = re.compile(rb"(?<![\d.])((?:[\d.]+\s+){4})(?:k|scn?)\b", re.IGNORECASE)
METADATA = ("Title", "Author", "Subject", "Keywords")
NOT_EMBEDDED = "is not embedded"
AGAIN = "upload the file as puzzlebook wrote it"


def structure_faults(document: PdfFile, printer: Printer) -> list[Problem]:
    try:
        return list(_faults(document, printer))
    except Exception:  # pypdf parses on demand, and a damaged file can make it raise anything
        return [document.fault(None, f"its structure is damaged; {AGAIN}")]


def _faults(document: PdfFile, printer: Printer) -> Iterator[Problem]:
    reader: Any = document.structure
    if reader.is_encrypted:
        yield document.fault(None, f"it is encrypted; {AGAIN}")
        return
    named = [name.lower() for name in METADATA if (reader.metadata or {}).get(f"/{name}")]
    if named and "metadata" in printer.forbids:
        message = (
            f"{printer.name} forbids metadata, and its {listing(named, 'and')} is set; {AGAIN}"
        )
        yield document.fault(None, message)
    if "bookmarks" in printer.forbids and reader.outline:
        yield document.fault(None, f"{printer.name} forbids bookmarks; {AGAIN}")
    known: dict[int, set[str]] = {}
    for number, page in enumerate(reader.pages, 1):
        if _is_reframed(page, printer):
            yield document.fault(number, f"it has been cropped or given other units; {AGAIN}")
        content = page.get_contents()
        found = _features(page, b"" if content is None else content.get_data(), known)
        found |= {"annotations"} if _entry(page, "/Annots") else set()
        for feature in sorted(found):
            if feature.endswith(NOT_EMBEDDED):
                yield document.fault(number, f"{feature}; {AGAIN}")
            elif feature in printer.forbids:
                yield document.fault(number, f"{printer.name} forbids {feature}; {AGAIN}")


def _is_reframed(page: Any, printer: Printer) -> bool:
    """A viewer shows the crop box, but a press prints the media box and cuts at the trim box."""
    media = Box(*map(float, page.mediabox))

    def lies_at(box: Any, inset: float) -> bool:
        return all(abs(a - b) < TOLERANCE for a, b in zip(box, media.inset(inset), strict=True))

    bleeds = (0, printer.bleed, COVER_BLEED)
    is_trimmed_right = any(lies_at(page.trimbox, bleed * INCH) for bleed in bleeds)
    return page.user_unit != 1 or not (lies_at(page.cropbox, 0) and is_trimmed_right)


def _features(owner: Any, content: bytes, known: dict[int, set[str]]) -> set[str]:
    """Of a page or form and all that it uses. A font that is not embedded counts as one."""
    resources, operators = _entry(owner, "/Resources"), STRINGS.sub(b"", content)
    found = set()
    spaces = [*_all(resources, "/ColorSpace"), _entry(owner, "/ColorSpace")]
    if RGB.search(operators) or any(map(_is_rgb, spaces)):
        found.add("RGB color")
    if any(sum(map(float, inks.split())) > MOST_INK for inks in CMYK.findall(operators)):
        found.add("over 240% ink")
    if any(map(_is_transparent, [owner, *_all(resources, "/ExtGState")])):
        found.add("transparency")
    for kind, examine in (("/Font", _font_features), ("/XObject", partial(_part_features, known))):
        for part in _all(resources, kind):
            if id(part) not in known:
                known[id(part)] = set()  # a form may list itself
                known[id(part)] = examine(part)
            found |= known[id(part)]
    return found


def _font_features(font: Any) -> set[str]:
    name = str(_entry(font, "/BaseFont")).lstrip("/")
    return set() if _is_embedded(font) else {f"the font {name} {NOT_EMBEDDED}"}


def _part_features(known: dict[int, set[str]], part: Any) -> set[str]:
    is_form = part.get("/Subtype") == "/Form"
    return _features(part, part.get_data() if is_form else b"", known)


def _entry(table: Any, name: str) -> Any:
    return table[name] if table is not None and name in table else None


def _all(resources: Any, kind: str) -> list[Any]:
    return [value.get_object() for value in (_entry(resources, kind) or {}).values()]


def _is_embedded(font: Any) -> bool:
    font = (_entry(font, "/DescendantFonts") or [font])[0].get_object()
    descriptor = _entry(font, "/FontDescriptor") or {}
    files = [descriptor[name] for name in descriptor if name.startswith("/FontFile")]
    for file in files:
        if _entry(file, "/Filter") in ("/FlateDecode", ["/FlateDecode"]):
            zlib.decompress(StreamObject.get_data(file))  # raises at damage that pypdf passes over
    return font.get("/Subtype") == "/Type3" or any(isinstance(f, StreamObject) for f in files)


def _is_rgb(space: Any) -> bool:
    if not isinstance(space, list):
        return bool(space == "/DeviceRGB")
    if space[0] == "/ICCBased":
        return bool(space[1].get_object()["/N"] == 3)
    return space[0] == "/CalRGB" or (space[0] == "/Indexed" and _is_rgb(space[1].get_object()))


def _is_transparent(state: Any) -> bool:
    masked = _entry(state, "/SMask") not in (None, "/None")
    blended = _entry(state, "/BM") not in (None, "/Normal", "/Compatible")
    return masked or blended or any(name in state and state[name] < 1 for name in ("/ca", "/CA"))
