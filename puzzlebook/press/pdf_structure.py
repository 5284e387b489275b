"""Preflight of what a PDF declares: fonts, colour spaces, and features that printers forbid."""

import io
import re
import zlib
from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageChops
from pypdf.generic import StreamObject

from puzzlebook.canvas.inks import LIMIT, most_ink
from puzzlebook.canvas.pdf_x import CMYK_CHANNELS, PDF_VERSION, PDF_X_DATES, PDF_X_IDENTITY
from puzzlebook.core.colors import MOST_INK
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.core.wording import listing
from puzzlebook.press.pdf_file import TOLERANCE, PdfFile
from puzzlebook.press.printers import BLEED, Printer

# In a content stream: literal text, the use of RGB, and the four inks of a CMYK colour.
STRINGS = re.compile(rb"\((?:\\.|[^\\()])*\)", re.DOTALL)
RGB = re.compile(rb"[\d.]\s+(?:rg|RG)\b|/(?:Device)?RGB\b")
CMYK = re.compile(rb"(?<![\d.])((?:[\d.]+\s+){4})(?:k|scn?)\b", re.IGNORECASE)
RGB_CHANNELS = 3
METADATA = ("Title", "Author", "Subject", "Keywords")
NOT_EMBEDDED = "is not embedded"
REMEDY = "upload the file as puzzlebook wrote it"

# The features of each font, form and image seen so far, by its id(), since pages share them.
FeatureCache = dict[int, set[str]]


def structure_faults(document: PdfFile, printer: Printer) -> list[Problem]:
    """The faults in how the file is made, as opposed to what its pages show."""
    try:
        return list(_faults(document, printer))
    except Exception:  # pypdf parses on demand, and a damaged file can make it raise anything
        return [document.fault(None, f"its structure is damaged; {REMEDY}")]


def _faults(document: PdfFile, printer: Printer) -> Iterator[Problem]:
    reader: Any = document.structure
    if reader.is_encrypted:
        yield document.fault(None, f"it is encrypted; {REMEDY}")
        return
    metadata = reader.metadata or {}
    filled_in = [name.lower() for name in METADATA if metadata.get(f"/{name}")]
    if filled_in and "metadata" in printer.forbids:
        message = f"{printer.name} forbids metadata, and its {listing(filled_in, 'and')} is set"
        yield document.fault(None, f"{message}; {REMEDY}")
    if "bookmarks" in printer.forbids and reader.outline:
        yield document.fault(None, f"{printer.name} forbids bookmarks; {REMEDY}")
    if printer.wants_pdf_x and (lacks := list(_pdf_x_lacks(reader))):
        message = f"{printer.name} asks for PDF/X-1a, and it lacks {listing(lacks, 'and')}"
        yield document.fault(None, f"{message}; {REMEDY}")
    cache: FeatureCache = {}
    for number, page in enumerate(reader.pages, 1):
        for message in _page_faults(page, printer, cache):
            yield document.fault(number, f"{message}; {REMEDY}")


def _pdf_x_lacks(reader: Any) -> Iterator[str]:
    metadata = reader.metadata or {}
    if reader.pdf_header > "%PDF-{}.{}".format(*PDF_VERSION):
        yield "that standard's version of PDF"
    has_identity = all(metadata.get(f"/{name}") == text for name, text in PDF_X_IDENTITY.items())
    if not (
        has_identity and all(f"/{name}" in metadata for name in ("Title", "Trapped", *PDF_X_DATES))
    ):
        yield "that standard's keys"
    intents = (each.get_object() for each in _entry(reader.root_object, "/OutputIntents") or ())
    if not any(intent.get("/S") == "/GTS_PDFX" for intent in intents):
        yield "an output intent"
    if not all("/TrimBox" in page and "/BleedBox" in page for page in reader.pages):
        yield "trim and bleed boxes"


def _page_faults(page: Any, printer: Printer, cache: FeatureCache) -> Iterator[str]:
    if _is_reframed(page):
        yield "it has been cropped or given other units"
    content = page.get_contents()
    features = _features(page, b"" if content is None else content.get_data(), cache)
    if _entry(page, "/Annots"):
        features.add("annotations")
    for feature in sorted(features):
        if feature.endswith(NOT_EMBEDDED):  # a fault at any printer
            yield feature
        elif feature in printer.forbids:
            yield f"{printer.name} forbids {feature}"


def _is_reframed(page: Any) -> bool:
    """Whether the page's crop box, trim box or unit would make it print at another size.

    A viewer shows the crop box, but a press prints the media box and cuts at the trim box.
    """
    media = Box(*map(float, page.mediabox))

    def lies_at(box: Any, wanted: Box) -> bool:
        return all(abs(a - b) < TOLERANCE for a, b in zip(box, wanted, strict=True))

    cut = media.inset(BLEED * INCH)
    trims = media, cut, cut._replace(left=media.left), cut._replace(right=media.right)
    is_trimmed_right = any(lies_at(page.trimbox, trim) for trim in trims)
    return page.user_unit != 1 or not lies_at(page.cropbox, media) or not is_trimmed_right


def _features(owner: Any, content: bytes, cache: FeatureCache) -> set[str]:
    """What a printer might forbid in a page, form or image, and in all that it uses.

    A font that is not embedded counts as a feature.
    """
    resources = _entry(owner, "/Resources")
    operators = STRINGS.sub(b"", content)  # so that no printed text is taken for an operator
    found = set()
    spaces = [*_resources_of(resources, "/ColorSpace"), _entry(owner, "/ColorSpace")]
    if RGB.search(operators) or any(map(_is_rgb, spaces)):
        found.add("RGB color")
    ink_totals = (sum(map(float, inks.split())) for inks in CMYK.findall(operators))
    if any(total > MOST_INK for total in ink_totals) or _is_picture_over_limit(owner):
        found.add("over 240% ink")
    if any(map(_is_transparent, [owner, *_resources_of(resources, "/ExtGState")])):
        found.add("transparency")
    for font in _resources_of(resources, "/Font"):
        found |= _font_features(font, cache)
    for xobject in _resources_of(resources, "/XObject"):
        found |= _xobject_features(xobject, cache)
    return found


def _font_features(font: Any, cache: FeatureCache) -> set[str]:
    if id(font) not in cache:
        name = str(_entry(font, "/BaseFont")).lstrip("/")
        cache[id(font)] = set() if _is_embedded(font) else {f"the font {name} {NOT_EMBEDDED}"}
    return cache[id(font)]


def _xobject_features(xobject: Any, cache: FeatureCache) -> set[str]:
    """The features of a form or an image."""
    if id(xobject) not in cache:
        cache[id(xobject)] = set()  # ends the recursion if a form lists itself
        content = xobject.get_data() if xobject.get("/Subtype") == "/Form" else b""
        cache[id(xobject)] = _features(xobject, content, cache)
    return cache[id(xobject)]


def _entry(table: Any, name: str) -> Any:
    """A PDF dictionary's value, or None. Unlike pypdf's get(), this follows a reference."""
    return table[name] if table is not None and name in table else None


def _resources_of(resources: Any, kind: str) -> list[Any]:
    """All the resources of one kind, such as "/Font"."""
    by_name = _entry(resources, kind) or {}
    return [value.get_object() for value in by_name.values()]


def _is_embedded(font: Any) -> bool:
    if descendants := _entry(font, "/DescendantFonts"):  # a composite font wraps the real one
        font = descendants[0].get_object()
    descriptor = _entry(font, "/FontDescriptor") or {}
    files = [descriptor[name] for name in descriptor if name.startswith("/FontFile")]
    for file in files:
        if _entry(file, "/Filter") in ("/FlateDecode", ["/FlateDecode"]):
            zlib.decompress(StreamObject.get_data(file))  # raises at damage that pypdf passes over
    draws_its_own_glyphs = font.get("/Subtype") == "/Type3"
    return draws_its_own_glyphs or any(isinstance(file, StreamObject) for file in files)


def _is_rgb(space: Any) -> bool:
    is_palette = isinstance(space, list) and space[0] == "/Indexed"  # of another space's colours
    return _channels(space[1].get_object() if is_palette else space) == RGB_CHANNELS


def _is_picture_over_limit(owner: Any) -> bool:
    if (
        _entry(owner, "/Subtype") != "/Image"
        or _channels(_entry(owner, "/ColorSpace")) != CMYK_CHANNELS
    ):
        return False
    if "/DCTDecode" in str(_entry(owner, "/Filter")):  # Pillow inverts such a file as it reads it
        stored = ImageChops.invert(Image.open(io.BytesIO(owner.get_data())))
    else:
        stored = Image.frombytes("CMYK", (owner["/Width"], owner["/Height"]), owner.get_data())
    is_inverted = (_entry(owner, "/Decode") or [0])[0] == 1
    return most_ink(ImageChops.invert(stored) if is_inverted else stored) > LIMIT


def _channels(space: Any) -> int:
    """How many a colour space has, if that is more than one."""
    if not isinstance(space, list):
        return {"/DeviceRGB": RGB_CHANNELS, "/DeviceCMYK": CMYK_CHANNELS}.get(space, 1)
    if space[0] == "/ICCBased":
        return int(space[1].get_object()["/N"])
    return RGB_CHANNELS if space[0] == "/CalRGB" else 1


def _is_transparent(state: Any) -> bool:
    masked = _entry(state, "/SMask") not in (None, "/None")
    blended = _entry(state, "/BM") not in (None, "/Normal", "/Compatible")
    opacities = (state[name] for name in ("/ca", "/CA") if name in state)  # of fills and strokes
    return masked or blended or any(opacity < 1 for opacity in opacities)
