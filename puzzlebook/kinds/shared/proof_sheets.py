"""Reading a printed puzzle back: which sign is in a cell, and whether a text is as it was set."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from PIL import Image, ImageChops

from puzzlebook.canvas.marks import Drawing, Group, Marks
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.canvas.pixels import PAPER, Pixels, PrintedPage, are_unlike
from puzzlebook.canvas.png import to_png
from puzzlebook.core.colors import ColorSpace
from puzzlebook.core.geometry import INCH, Box, Point, offset
from puzzlebook.kinds.shared.parts import Part, marks_of

ILLEGIBLE = "?"  # what is read where no specimen is like the ink
INK = 150  # a darker shade is ink
PALEST_LINE = 190
CELL_PIXELS = 64  # across a cell that is read
MOST_UNLIKE = 0.2  # the share of a specimen's ink by which a legible sign may differ from it
STRAY_PIXELS = 12  # that an empty cell may have

TEXT_SCALE, FINE_SCALE = 3, 6  # pixels to a point: to compare texts, and to find pale hairlines
BORDER = 2  # points that are read round a box, since its edges fall between pixels


@dataclass(frozen=True)
class ProofSheet:
    """A page, looked at in the coordinates of one puzzle's drawing."""

    page: PrintedPage
    shift: Point  # from those to the page's

    @classmethod
    def of(cls, page: PrintedPage, drawn: Box, printed: Box) -> "ProofSheet":
        return cls(page, offset(drawn.centre, printed.centre))

    def read(
        self,
        cells: Sequence[tuple[Box, str]],
        specimens: Sequence[tuple[str, Marks]],
        ink: int = INK,
    ) -> list[str]:
        """The sign in each box, or "" for none. The boxes are alike, each with the sign meant.

        A specimen is a sign with its marks in such a box at the origin. The one meant wins a tie.
        """
        boxes = [box for box, _ in cells]
        width, height = boxes[0].width, boxes[0].height
        scale, own = CELL_PIXELS / width, Box(0, 0, width, height)
        size = CELL_PIXELS, round(height * scale)
        signs, marks = zip(*specimens, strict=True)
        fresh = _fresh_row(marks, own, scale, self.page.space)
        pictures = (_cut(fresh, own.moved(2 * width * i, 0), size) for i in range(len(signs)))
        known = [("", 0), *zip(signs, (_bits(each, ink) for each in pictures), strict=True)]
        printed = self._pixels(Box.union(*boxes), scale)
        return [_likest(_bits(_cut(printed, box, size), ink), known, sign) for box, sign in cells]

    def darkest(self, boxes: Sequence[Box], scale: float = TEXT_SCALE) -> list[int]:
        """The darkest shade in each box."""
        printed = self._pixels(Box.union(*boxes), scale)
        return [min(_cut(printed, box, _size_of(box, scale)).tobytes()) for box in boxes]

    def changed(self, parts: Sequence[Part]) -> Iterator[str]:
        """The name of each part in whose box the page shows anything other than their marks."""
        if not parts:
            return
        whole, marks = Box.union(*(part.box for part in parts)), marks_of(parts)
        printed = self._pixels(whole, TEXT_SCALE)
        fresh = _fresh(marks, whole.inset(-BORDER), TEXT_SCALE, self.page.space)
        for name, box, _ in parts:
            size = _size_of(box, TEXT_SCALE)
            seen, meant = _cut(printed, box, size), _cut(fresh, box, size)
            if are_unlike(seen, meant, INK):
                yield name

    def _pixels(self, box: Box, scale: float) -> Pixels:
        x, y = self.shift
        pixels = self.page.pixels(scale, box.inset(-BORDER - 2 / scale).moved(x, y))
        return Pixels(pixels.image, pixels.left - x, pixels.top - y, pixels.scale)


def lacks_ink(darkest: int) -> bool:
    """Whether a spot with this darkest shade has no line through it, not even a pale one."""
    return darkest > PALEST_LINE


def _likest(seen: int, known: list[tuple[str, int]], expected: str) -> str:
    unlike, _, sign, bits = min(
        (_astray(seen, bits) + _astray(bits, seen), sign != expected, sign, bits)
        for sign, bits in known
    )
    return sign if unlike <= MOST_UNLIKE * bits.bit_count() + STRAY_PIXELS else ILLEGIBLE


def _astray(bits: int, other: int) -> int:
    """How many pixels are not even next to one of the other's. A renderer moves a letter so far."""
    wider = other | other << 1 | other >> 1
    return (bits & ~(wider | wider << CELL_PIXELS | wider >> CELL_PIXELS)).bit_count()


@lru_cache(maxsize=16)
def _fresh_row(specimens: tuple[Marks, ...], box: Box, scale: float, space: ColorSpace) -> Pixels:
    """The specimens side by side, with a box's width between each two."""
    row = tuple(Group(marks, (2 * box.width * i, 0)) for i, marks in enumerate(specimens))
    whole = box._replace(right=2 * box.width * len(specimens)).inset(-BORDER)
    return _fresh(row, whole, scale, space)


def _fresh(marks: Marks, box: Box, scale: float, space: ColorSpace) -> Pixels:
    """The part of the marks that lies in a box, printed on white."""
    drawing = Drawing(box.width, box.height, (Group(marks, (-box.left, -box.bottom)),))
    pdf = to_pdf([drawing], PdfOptions(space))
    red, green, blue = Image.open(io.BytesIO(to_png(pdf, 1, scale * INCH))).convert("RGB").split()
    image = ImageChops.darker(ImageChops.darker(red, green), blue)
    return Pixels(image, box.left, box.top, (image.width / box.width, image.height / box.height))


def _size_of(box: Box, scale: float) -> tuple[int, int]:
    return ceil(box.width * scale), ceil(box.height * scale)


def _cut(pixels: Pixels, box: Box, size: tuple[int, int]) -> Image.Image:
    across, down = pixels.scale
    left, top = (box.left - pixels.left) * across, (pixels.top - box.top) * down
    extent = left, top, left + box.width * across, top + box.height * down
    return pixels.image.transform(size, Image.Transform.EXTENT, extent, Image.Resampling.BILINEAR)


def _bits(image: Image.Image, ink: int) -> int:
    return int.from_bytes(image.point(_inked(ink), "1").tobytes())


@lru_cache
def _inked(ink: int) -> list[int]:
    return [PAPER * (shade < ink) for shade in range(PAPER + 1)]
