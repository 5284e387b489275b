"""Preflight of what a PDF shows: sizes, margins, lines, type, images, colour and blanks."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageChops

from puzzlebook.core.colors import LIGHTEST_GREY
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import INCH, Box
from puzzlebook.press.barcode import MODULE_COUNT, modules
from puzzlebook.press.cover_geometry import CoverGeometry
from puzzlebook.press.pdf_file import TOLERANCE, MeasuredObject, PdfFile
from puzzlebook.press.printers import LEAST_DPI, SMALLEST_TYPE, THINNEST_LINE, Printer, PrintJob

HOME_MARGIN = 0.5  # inches that an office printer may be unable to reach
BLANKS_ALWAYS_ALLOWED = 2  # pages, however short the book
WRONGLY_BLANK = "it is blank and should not be; build it again"

# How finely pages are rendered.
PIXELS_ACROSS = 900  # the longer side of an interior page
BARCODE_SCALE = 6  # pixels to a point

# Levels of a rendered pixel's channel, from 0 (black) to 255 (white).
INK_BELOW = 245
CLEAR_FROM = 235  # in the barcode's zone
BAR_BELOW = 128
COLOR_FROM = 16  # the difference between two channels

# By how much a value read back may miss a limit, since the file holds it rounded.
LINE_SLACK = 0.005  # points
TYPE_SLACK = 0.05  # points
GREY_SLACK = 0.005  # lightness


def size_faults(document: PdfFile, width: float, height: float) -> Iterator[Problem]:
    """A fault for each page that is not of this size in points."""
    for page, size in zip(document.pages, document.sizes, strict=True):
        if max(abs(size[0] - width), abs(size[1] - height)) > TOLERANCE:
            yield document.fault(
                page,
                f"it is {_inches(*size)} and should be {_inches(width, height)}; "
                "build it again, and do not scale or crop it",
            )


class PagePreflight(NamedTuple):
    is_blank: bool
    faults: list[Problem]


def page_preflight(document: PdfFile, page: int, job: PrintJob, bleeds: bool) -> PagePreflight:
    """One of a book's pages by itself. If it `bleeds`, only its text must keep to the margins."""
    scale = PIXELS_ACROSS / max(document.sizes[page - 1])
    image = document.rendered(page, scale)
    ink = _ink_box(image, scale)
    faults = list(_margin_faults(document, page, job, None if bleeds else ink))
    if job.printer.interior_space(job.stock) == "grey" and _has_color(image):
        message = "it has color in a black-ink book; remove it, or change stock"
        faults.append(document.fault(page, message))
    if job.printer.is_shop:
        items = list(document.objects(page))
        faults += _minimum_faults(document, page, items)
        if _has_pale_grey(items):
            message = "a grey is lighter than 10% and may vanish; darken it"
            faults.append(document.fault(page, message))
    return PagePreflight(ink is None, faults)


def pagination_faults(
    document: PdfFile, job: PrintJob, blanks: list[bool], printed: set[int]
) -> Iterator[Problem]:
    """The faults of a book's pages together. The `printed` ones should have something on them."""
    yield from _page_count_faults(document, job)
    for page, is_blank in zip(document.pages, blanks, strict=True):
        if is_blank and page in printed:
            yield document.fault(page, WRONGLY_BLANK)
    yield from _blank_run_faults(document, blanks, job.printer)
    yield from _blank_faults(document, blanks, job.printer)


def cover_faults(
    document: PdfFile, job: PrintJob, geometry: CoverGeometry, pages: int
) -> Iterator[Problem]:
    """The faults of the cover of a book that has this many pages."""
    if len(document.pages) != 1:
        yield document.fault(2, "a cover is one page: back, spine and front; build it again")
    items = list(document.objects(1))
    if not items:
        yield document.fault(1, WRONGLY_BLANK)
    if job.printer.is_shop:
        yield from _minimum_faults(document, 1, items)
    if not _is_text_in_safe_areas(items, geometry, pages):
        message = "text lies too near the trim or a fold, or on too thin a spine; move it"
        yield document.fault(1, message)
    yield from _barcode_faults(document, job, geometry)


def _page_count_faults(document: PdfFile, job: PrintJob) -> Iterator[Problem]:
    printer = job.printer
    count = len(document.pages)
    if fault := printer.page_fault(count, job.paper, job.stock):
        yield document.fault(None, fault)
    if printer.even_pages and count % 2 == 1:
        yield document.fault(count, f"{printer.name} needs an even page count; add a blank page")


def _margin_faults(
    document: PdfFile, page: int, job: PrintJob, ink: Box | None
) -> Iterator[Problem]:
    """A fault if the ink, or else any text, lies in the margins."""
    boxes = [ink] if ink else [item.box for item in document.objects(page) if item.type_size]
    if not all(map(_inside_margins(document, page, job).covers, boxes)):
        what = "ink" if ink else "text"
        yield document.fault(page, f"there is {what} in the margins; move it in, or raise margin")


def _is_text_in_safe_areas(
    items: list[MeasuredObject], geometry: CoverGeometry, pages: int
) -> bool:
    back, spine, front = (area.inset(-TOLERANCE) for area in geometry.text_areas())
    areas = [back, front]
    if pages >= geometry.rules.spine_text_from:
        areas.append(spine)
    text_boxes = [item.box for item in items if item.type_size]
    return all(any(area.covers(box) for area in areas) for box in text_boxes)


def _barcode_faults(document: PdfFile, job: PrintJob, geometry: CoverGeometry) -> Iterator[Problem]:
    """A fault unless the zone holds the ISBN's barcode, or is left clear for the shop's own."""
    zone = document.pixels(1, BARCODE_SCALE, geometry.barcode.inset(1)).image
    if job.isbn:
        if _read_modules(zone) != modules(job.isbn):
            yield document.fault(1, f"the barcode does not read {job.isbn}; build it again")
    elif geometry.rules.needs_isbn:
        yield document.fault(1, job.printer.isbn_fault)
    elif job.printer.is_shop and any(zone.histogram()[:CLEAR_FROM]):
        yield document.fault(1, "the barcode zone is not clear; move the art out of it")


def _minimum_faults(document: PdfFile, page: int, items: list[MeasuredObject]) -> Iterator[Problem]:
    """Lines, type and images that fall below the shops' minimums. An office printer has none."""
    line_widths = (item.line_width for item in items if item.line_width is not None)
    thinnest = min(line_widths, default=THINNEST_LINE)
    if thinnest < THINNEST_LINE - LINE_SLACK:
        message = f"a line is {thinnest:.2f}pt thin; make it {THINNEST_LINE}pt or more"
        yield document.fault(page, message)
    smallest = min((item.type_size for item in items if item.type_size), default=SMALLEST_TYPE)
    if smallest < SMALLEST_TYPE - TYPE_SLACK:
        message = f"some type is {smallest:.1f}pt; make it {SMALLEST_TYPE:g}pt or more"
        yield document.fault(page, message)
    dpi = min((item.dpi for item in items if item.dpi), default=LEAST_DPI)
    if round(dpi) < LEAST_DPI:
        yield document.fault(page, f"an image has {dpi:.0f} dpi; use one with {LEAST_DPI} or more")


def _has_pale_grey(items: list[MeasuredObject]) -> bool:
    """Whether any grey is too light to print, without being white."""
    greys = (color.lightness for item in items for color in item.colors if color.is_grey)
    return any(LIGHTEST_GREY + GREY_SLACK < lightness < 1 - GREY_SLACK for lightness in greys)


def _blank_run_faults(document: PdfFile, blanks: list[bool], printer: Printer) -> Iterator[Problem]:
    """A fault for each run of blank pages that is longer than the printer allows."""
    if printer.most_blanks is None:
        return
    in_a_row, at_the_end = printer.most_blanks
    page = 1
    for is_blank, run in groupby(blanks):
        length = len(list(run))
        ends_the_book = page + length > len(blanks)
        most = at_the_end if ends_the_book else in_a_row
        if is_blank and length > most:
            message = f"{length} blank pages in a row, and {printer.name} allows {most}"
            yield document.fault(page, f"{message}; remove some")
        page += length


def _blank_faults(document: PdfFile, blanks: list[bool], printer: Printer) -> Iterator[Problem]:
    """Faults for a last page that should be blank, and for too many blank pages in all."""
    page_count = len(blanks)
    if printer.last_page_blank and not blanks[-1]:
        yield document.fault(page_count, f"{printer.name} needs the last page blank; add two")
    blank_count = blanks.count(True)
    if blank_count > max(BLANKS_ALWAYS_ALLOWED, printer.blank_share * page_count):
        first_blank = blanks.index(True) + 1
        message = f"{blank_count} of {page_count} pages are blank, over {printer.blank_share:.0%}"
        yield document.fault(first_blank, f"{message}; remove some, or add puzzles")


def _inside_margins(document: PdfFile, page: int, job: PrintJob) -> Box:
    """The part of the page that may have ink on it."""
    trim, outer = job.trim_box(page), _least_margin(job) * INCH
    inner = max(outer, job.printer.gutter(len(document.pages)) * INCH)
    is_bound_on_the_left = page % 2 == 1
    left, right = (inner, outer) if is_bound_on_the_left else (outer, inner)
    inside = Box(trim.left + left, trim.bottom + outer, trim.right - right, trim.top - outer)
    return inside.inset(-TOLERANCE)


def _least_margin(job: PrintJob) -> float:
    """The margin that must stay clear, in inches. At home a spec may ask for a smaller one."""
    if job.printer.is_shop:
        return job.printer.margin
    if job.margin is None:
        return HOME_MARGIN
    return min(HOME_MARGIN, job.margin / INCH)


def _ink_box(image: Image.Image, scale: float) -> Box | None:
    """The box around a rendered page's ink, in points, or None if the page is blank."""
    bounds = image.point(lambda level: 255 if level < INK_BELOW else 0).getbbox()
    if bounds is None:
        return None
    left, top, right, bottom = bounds
    in_pixels = Box(left, image.height - bottom, right, image.height - top)
    return in_pixels.inset(1).scaled(1 / scale)  # ink may only graze the outermost pixel


def _has_color(image: Image.Image) -> bool:
    red, green, blue = image.split()
    differences = (ImageChops.difference(green, other) for other in (red, blue))
    return any(any(difference.histogram()[COLOR_FROM:]) for difference in differences)


def _read_modules(zone: Image.Image) -> str:
    """The modules that a scanner would see along the middle of the barcode's zone."""
    middle = zone.height // 2
    row = zone.crop((0, middle, zone.width, middle + 1)).tobytes()
    dark = [x for x, level in enumerate(row) if level < BAR_BELOW]
    if not dark:
        return "0" * MODULE_COUNT
    module_width = (dark[-1] + 1 - dark[0]) / MODULE_COUNT
    centres = (int(dark[0] + (index + 0.5) * module_width) for index in range(MODULE_COUNT))
    return "".join("1" if row[x] < BAR_BELOW else "0" for x in centres)


def _inches(width: float, height: float) -> str:
    return f"{width / INCH:.3f} x {height / INCH:.3f} in"
