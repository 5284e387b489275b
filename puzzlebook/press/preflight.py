"""Preflight of what a PDF shows: sizes, margins, lines, type, images, colour and blanks."""

from collections.abc import Iterator
from itertools import compress, groupby

from PIL import Image, ImageChops

from puzzlebook.core.colors import LIGHTEST_GREY
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.press.cover_geometry import CoverGeometry
from puzzlebook.press.document import TOLERANCE, PageObject, PdfFile
from puzzlebook.press.ean import modules
from puzzlebook.press.printers import LEAST_DPI, SMALLEST_TYPE, THINNEST_LINE, Printer, PrintJob

HOME_MARGIN = 0.5  # inches that an office printer may be unable to reach
PIXELS_ACROSS = 900
WIPED = "it is blank and should not be; build it again"


def size_faults(document: PdfFile, width: float, height: float) -> Iterator[Problem]:
    for page, size in zip(document.pages, document.sizes, strict=True):
        if max(abs(size[0] - width), abs(size[1] - height)) > TOLERANCE:
            yield document.fault(
                page,
                f"it is {_inches(*size)} and should be {_inches(width, height)}; "
                "build it again, and do not scale or crop it",
            )


def interior_faults(document: PdfFile, job: PrintJob, printed: set[int]) -> Iterator[Problem]:
    """`printed` are the pages that should have something on them."""
    printer, count = job.printer, len(document.pages)
    if fault := printer.page_fault(count, job.paper, job.stock):
        yield document.fault(None, fault)
    if printer.even_pages and count % 2:
        yield document.fault(count, f"{printer.name} needs an even page count; add a blank page")
    blanks = []
    for page in document.pages:
        scale = PIXELS_ACROSS / max(document.sizes[page - 1])
        image = document.rendered(page, scale)
        ink = image.point(lambda value: 255 * (value < 245)).getbbox()
        blanks.append(ink is None)
        if ink and not _inside_margins(document, page, job).covers(_in_points(ink, image, scale)):
            yield document.fault(page, "there is ink in the margins; move it in, or raise margin")
        if printer.space(job.stock) == "grey" and _has_color(image):
            yield document.fault(
                page, "it has color in a black-ink book; remove it, or change stock"
            )
        items = list(document.items(page)) if printer.is_shop else []
        yield from _mark_faults(document, page, items)
        if _has_pale_grey(items):
            yield document.fault(page, "a grey is lighter than 10% and may vanish; darken it")
    for page in sorted(printed & set(compress(document.pages, blanks))):
        yield document.fault(page, WIPED)
    yield from _blank_faults(document, blanks, printer)


def cover_faults(
    document: PdfFile, job: PrintJob, geometry: CoverGeometry, pages: int
) -> Iterator[Problem]:
    if len(document.pages) != 1:
        yield document.fault(2, "a cover is one page: back, spine and front; build it again")
    items = list(document.items(1))
    if not items:
        yield document.fault(1, WIPED)
    yield from _mark_faults(document, 1, items if job.printer.is_shop else [])
    back, spine, front = (area.inset(-TOLERANCE) for area in geometry.text_areas())
    areas = [back, front, *[spine] * (pages >= geometry.rules.spine_text_from)]
    texts = [item.box for item in items if item.type_size]
    if not all(any(area.covers(box) for area in areas) for box in texts):
        yield document.fault(
            1, "text lies too near the trim or a fold, or on too thin a spine; move it"
        )
    zone = document.pixels(1, 6, geometry.barcode.inset(1)).image
    if job.isbn and _bars(zone) != modules(job.isbn):
        yield document.fault(1, f"the barcode does not read {job.isbn}; build it again")
    elif not job.isbn and geometry.rules.needs_isbn:
        yield document.fault(1, job.printer.isbn_fault)
    elif not job.isbn and job.printer.is_shop and any(zone.histogram()[:235]):
        yield document.fault(1, "the barcode zone is not clear; move the art out of it")


def _mark_faults(document: PdfFile, page: int, items: list[PageObject]) -> Iterator[Problem]:
    """These are the shops' minimums; an office printer has none."""
    line = min((i.line_width for i in items if i.line_width is not None), default=THINNEST_LINE)
    if line < THINNEST_LINE - 0.005:
        yield document.fault(
            page, f"a line is {line:.2f}pt thin; make it {THINNEST_LINE}pt or more"
        )
    size = min((i.type_size for i in items if i.type_size), default=SMALLEST_TYPE)
    if size < SMALLEST_TYPE - 0.05:
        yield document.fault(
            page, f"some type is {size:.1f}pt; make it {SMALLEST_TYPE:g}pt or more"
        )
    dpi = min((i.dpi for i in items if i.dpi), default=LEAST_DPI)
    if round(dpi) < LEAST_DPI:
        yield document.fault(page, f"an image has {dpi:.0f} dpi; use one with {LEAST_DPI} or more")


def _has_pale_grey(items: list[PageObject]) -> bool:
    greys = (color.lightness for item in items for color in item.colors if color.is_grey)
    return any(LIGHTEST_GREY + 0.005 < lightness < 0.995 for lightness in greys)


def _blank_faults(document: PdfFile, blanks: list[bool], printer: Printer) -> Iterator[Problem]:
    page = 1
    for is_blank, run in groupby(blanks):
        length = len(list(run))
        in_a_row, at_the_end = printer.most_blanks or (length, length)
        most = at_the_end if page + length > len(blanks) else in_a_row
        if is_blank and length > most:
            message = (
                f"{length} blank pages in a row, and {printer.name} allows {most}; remove some"
            )
            yield document.fault(page, message)
        page += length
    if printer.last_page_blank and not blanks[-1]:
        yield document.fault(len(blanks), f"{printer.name} needs the last page blank; add two")
    if sum(blanks) > max(2, printer.blank_share * len(blanks)):
        message = f"{sum(blanks)} of {len(blanks)} pages are blank, over {printer.blank_share:.0%}"
        yield document.fault(blanks.index(True) + 1, f"{message}; remove some, or add puzzles")


def _inside_margins(document: PdfFile, page: int, job: PrintJob) -> Box:
    printer, (width, height) = job.printer, document.sizes[page - 1]
    at_home = HOME_MARGIN if job.margin is None else min(HOME_MARGIN, job.margin / INCH)
    outer = (printer.bleed + (printer.margin if printer.is_shop else at_home)) * INCH
    inner = max(outer, (printer.bleed + printer.gutter(len(document.pages))) * INCH)
    left, right = (inner, outer) if page % 2 else (outer, inner)
    return Box(left, outer, width - right, height - outer).inset(-TOLERANCE)


def _in_points(pixels: tuple[int, int, int, int], image: Image.Image, scale: float) -> Box:
    """Less the outermost pixel, which ink may only graze."""
    left, top, right, bottom = pixels
    return Box(left, image.height - bottom, right, image.height - top).inset(1).scaled(1 / scale)


def _has_color(image: Image.Image) -> bool:
    red, green, blue = image.split()
    pairs = ((red, green), (green, blue))
    return any(any(ImageChops.difference(a, b).histogram()[16:]) for a, b in pairs)


def _bars(zone: Image.Image) -> str:
    """The 95 modules along the middle of the barcode."""
    row = zone.crop((0, zone.height // 2, zone.width, zone.height // 2 + 1)).tobytes()
    dark = [x for x, value in enumerate(row) if value < 128] or [0]
    width = (dark[-1] + 1 - dark[0]) / 95
    return "".join("01"[row[int(dark[0] + (i + 0.5) * width)] < 128] for i in range(95))


def _inches(width: float, height: float) -> str:
    return f"{width / INCH:.3f} x {height / INCH:.3f} in"
