"""Reading a page's texts and markers from its pixels, however the file stores them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageStat

from puzzlebook.canvas.pixels import are_unlike
from puzzlebook.core.errors import Problem
from puzzlebook.core.geometry import Box
from puzzlebook.core.wording import counted
from puzzlebook.press.pdf_file import PdfFile

SCALE_TO_SEE, SCALE_TO_COMPARE = 1, 3  # pixels to a point, unless the page is huge
MOST_PIXELS_ACROSS = 5000
BORDER = 3  # pixels round a part, which show its ground
LEAST_CONTRAST = 25  # of 255, between a part and its ground
ADDED_INK = 150  # of 255
VISIBLE_CHANGE = 0.75  # of that contrast, in one pixel; outlined text differs from type by less


class Reading(NamedTuple):
    """Something that a reader must find on a page."""

    name: str
    box: Box


def reading_faults(
    document: PdfFile, meant: PdfFile, page: int, readings: Sequence[Reading]
) -> Iterator[Problem]:
    """A fault if any of them cannot be seen, or does not look as it does in the file `meant`."""
    (width, height), is_as_meant = document.sizes[page - 1], document.data == meant.data
    scale = min(
        SCALE_TO_SEE if is_as_meant else SCALE_TO_COMPARE,
        MOST_PIXELS_ACROSS / max(width, height),
    )
    seen = document.rendered(page, scale)
    wanted = seen if is_as_meant else meant.rendered(page, scale)
    wrong = [name for name, box in readings if not _is_legible(seen, wanted, box.scaled(scale))]
    if wrong:
        more = f", as with {counted(len(wrong) - 1, 'other')}" if wrong[1:] else ""
        message = f"{wrong[0]} is missing or wrong{more}; build the book again from this spec"
        yield document.fault(page, message)
    elif not is_as_meant:
        texts = (each.box.scaled(scale) for each in document.objects(page) if each.type_size)
        if any(_differ(seen, wanted, box, ADDED_INK) for box in texts):
            yield document.fault(page, "it has text that the spec does not; build it again")


def _is_legible(seen: Image.Image, wanted: Image.Image, box: Box) -> bool:
    """The box is in pixels. To either side of it, an added letter is looked for."""
    contrast = _contrast(_cut(seen, box))
    around, change = box.inset(-box.height, 0), round(VISIBLE_CHANGE * contrast)
    return contrast >= LEAST_CONTRAST and not _differ(seen, wanted, around, change)


def _contrast(part: Image.Image) -> int:
    """In whichever of red, green and blue it is greatest."""
    return int(max(lightest - darkest for darkest, lightest in ImageStat.Stat(part).extrema))


def _differ(seen: Image.Image, wanted: Image.Image, box: Box, change: int) -> bool:
    if seen is wanted:
        return False
    channels = zip(_cut(seen, box).split(), _cut(wanted, box).split(), strict=True)
    return any(are_unlike(one, other, change) for one, other in channels)


def _cut(page: Image.Image, box: Box) -> Image.Image:
    left, bottom, right, top = map(round, box.inset(-BORDER))
    return page.crop((left, page.height - top, right, page.height - bottom))
