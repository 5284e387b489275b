"""Vector art as ink: all of it, or only the part that a puzzle can be drawn in.

That part leaves out the details that tell what the picture is, such as eyes, wheels and a stem.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from puzzlebook.art.bundle import Artwork
from puzzlebook.canvas.marks import Clip, Fill, Marks, Stroke, Symbol
from puzzlebook.canvas.vector_pictures import VectorPicture
from puzzlebook.core.bitmap import Bitmap, Polygon
from puzzlebook.core.colors import Color
from puzzlebook.core.geometry import Box, Point, heading_to, left_of, step
from puzzlebook.kinds.shared.tracing import COARSE, Resolution, solid, without_specks

Art = Artwork | VectorPicture

# Shares of the picture's area.
SMALL_PIECE, SMALL_DARK_PIECE = 0.09, 0.2  # a larger piece is never a detail
MOST_DETAIL = 0.42  # if there is more, only the dark pieces count, or else none
LEAST_PIECE = 0.0006  # that must show of a detail
GROUND_SHARE = 0.97  # of its box, from which a first piece is only the picture's ground
LINE_DRAWING_SHARE = 0.5  # a figure with less of its area inked is coloured in
MINOR_PART = 0.3  # of the largest part's area; a smaller one holds no cells

THICKEST_OUTLINE = 0.05  # as a share of the picture's longer side
CONTRAST = 0.3  # in some channel, between a detail and the colour round it
DARK = 0.36  # in a colour's brightest channel
SEAM = 2  # pixels; a strip of floor that is no wider than twice this is left out
THIN = 7  # pixels; a piece that is nowhere wider than twice this is only a line
MOST_PIECES = 400  # of a picture whose details are looked for


class _Piece(NamedTuple):
    polygons: list[Polygon]  # in the art's own units
    color: Color
    is_even_odd: bool
    clips: tuple["_Piece", ...] = ()  # it shows only within all of these


@dataclass(frozen=True)
class ArtInk:
    art: Art
    resolution: Resolution

    @cached_property
    def box(self) -> Box:
        """Where the art lies, in pixels."""
        margin = self.resolution.margin
        return Box(0, 0, self.art.width, self.art.height).scaled(self._scale).moved(margin, margin)

    @cached_property
    def whole(self) -> Bitmap:
        """All that it covers. A line drawing is coloured in."""
        if isinstance(self.art, Artwork):
            return self.traced(_pieces_of((Fill(self.art.outline),), self.resolution))
        ink = self.traced(self.pieces)
        coloured_in = solid(ink, self.resolution)
        return coloured_in if ink.area < LINE_DRAWING_SHARE * coloured_in.area else ink

    def figure(self) -> Bitmap:
        """Raises ValueError if the art shows nothing."""
        return without_specks(self.whole)

    def floor(self) -> Bitmap:
        """The figure without its details, and without the parts that are too small for cells."""
        parts = list(self.without_details.shrunk(SEAM).parts())
        least = MINOR_PART * max((part.area for part in parts), default=0)
        kept = sum(part.bits for part in parts if part.area >= least)
        return without_specks(replace(self.whole, bits=kept).grown(SEAM))

    @cached_property
    def without_details(self) -> Bitmap:
        """The part that the drawing marks for a maze, or else all but what looks like a detail."""
        if isinstance(self.art, Artwork) and self.art.floor:
            return self.traced(_pieces_of((Fill(self.art.floor),), self.resolution))
        details, floor = detail_indexes(self.art), self.whole.bits
        first = min(details, default=len(self.pieces))
        later = list(enumerate(self.pieces))[first:]
        for is_detail, run in groupby(later, key=lambda item: item[0] in details):
            ink = self.traced([piece for _, piece in run]).bits
            floor = floor & ~ink if is_detail else floor | ink
        inner = replace(self.whole, bits=floor)
        return inner if isinstance(self.art, Artwork) else self._with_outline(inner)

    def _with_outline(self, inner: Bitmap) -> Bitmap:
        """Clip art has a line round it, which as a detail would leave no place for a door."""
        width = round(THICKEST_OUTLINE * self.resolution.span)
        details = replace(inner, bits=self.whole.bits & ~inner.bits)
        lines = details.bits & ~details.shrunk(width // 2).grown(width // 2).bits
        rim = ~self.whole.shrunk(width).bits & inner.grown(width).bits
        return replace(inner, bits=inner.bits | (lines & rim))

    @cached_property
    def pieces(self) -> list[_Piece]:
        """Without a rectangle behind them all, as many drawing programs save."""
        if isinstance(self.art, Artwork):
            return _pieces_of(self.art.pieces, self.resolution)
        pieces = _pieces_of(self.art.unframed, self.resolution)
        return pieces[1:] if self.has_ground else pieces

    @cached_property
    def has_ground(self) -> bool:
        assert isinstance(self.art, VectorPicture)
        first, *others = _pieces_of(self.art.unframed, self.resolution)
        fills_box = self.traced([first]).area > GROUND_SHARE * self.box.width * self.box.height
        return fills_box and bool(others)

    def traced(self, pieces: list[_Piece]) -> Bitmap:
        margin = self.resolution.margin
        ink = Bitmap(round(self.box.right) + margin, round(self.box.top) + margin, bits=0)
        for piece in pieces:
            polygons = [list(map(self._in_pixels, polygon)) for polygon in piece.polygons]
            bits = Bitmap.traced(ink.width, ink.height, polygons, piece.is_even_odd).bits
            for clip in piece.clips:
                bits &= self.traced([clip]).bits
            ink = replace(ink, bits=ink.bits | bits)
        return ink

    @property
    def _scale(self) -> float:
        return self.resolution.span / max(self.art.width, self.art.height)

    def _in_pixels(self, point: Point) -> Point:
        """What lies outside the art's box is drawn in to its edge."""
        x, y = step(self.box[:2], point, self._scale)
        return min(max(self.box.left, x), self.box.right), min(
            max(self.box.bottom, y), self.box.top
        )


@lru_cache(maxsize=128)
def without_ground(art: VectorPicture) -> Symbol:
    """The picture without a rectangle behind it, which would hide whatever stands round it."""
    if not ArtInk(art, COARSE).has_ground:
        return art.symbol
    return replace(art.symbol, marks=_without_first(art.symbol.marks))


def _without_first(marks: Marks) -> Marks:
    first, *others = marks
    if isinstance(first, Clip):
        return first._replace(marks=_without_first(first.marks)), *others
    return tuple(others)


@lru_cache(maxsize=128)
def detail_indexes(art: Art) -> frozenset[int]:
    """Which pieces are details: the small ones that stand out from the colour round them."""
    coarse = ArtInk(art, COARSE)
    if len(coarse.pieces) > MOST_PIECES:
        return frozenset()
    showing, colors = _showing(coarse), [piece.color for piece in coarse.pieces]
    shares = [ink.area / max(1, coarse.whole.area) for ink in showing]
    dark, bright = [], []
    for index, (color, share) in enumerate(zip(colors, shares, strict=True)):
        if share < LEAST_PIECE:
            continue
        if max(color) < DARK and share < SMALL_DARK_PIECE:
            dark.append(index)
        elif share < SMALL_PIECE and _stands_out(color, colors[_host_of(index, showing, shares)]):
            bright.append(index)
    for details in (dark + bright, dark):
        if sum(showing[index].area for index in details) <= MOST_DETAIL * coarse.whole.area:
            return frozenset(details)
    return frozenset()


@lru_cache(maxsize=128)
def main_color(art: Art) -> Color:
    """The colour of which most shows, apart from the details."""
    coarse = ArtInk(art, COARSE)
    areas: Counter[Color] = Counter()
    for piece, ink in zip(coarse.pieces, _showing(coarse), strict=True):
        areas[piece.color] += (ink.bits & coarse.without_details.bits).bit_count()
    return max(areas, key=areas.__getitem__)


def broad_pieces(art: Artwork) -> Marks:
    """Without the thin ones, such as a fish's gill, which would look like lines of a puzzle."""
    pairs = zip(art.pieces, _showing(ArtInk(art, COARSE)), strict=True)
    return tuple(piece for piece, ink in pairs if ink.shrunk(THIN).bits)


def _showing(coarse: ArtInk) -> list[Bitmap]:
    """Of each piece, what no later one covers."""
    covered, showing = 0, []
    for piece in reversed(coarse.pieces):
        ink = coarse.traced([piece])
        showing.append(replace(ink, bits=ink.bits & ~covered))
        covered |= ink.bits
    return showing[::-1]


def _host_of(index: int, showing: list[Bitmap], shares: list[float]) -> int:
    """The large piece that borders most on a small one or, if none does, the largest of all."""
    rim = showing[index].grown(SEAM).bits
    large = (other for other, share in enumerate(shares) if share >= min(SMALL_PIECE, max(shares)))
    return max(large, key=lambda other: ((showing[other].bits & rim).bit_count(), shares[other]))


def _stands_out(color: Color, host: Color) -> bool:
    return max(abs(a - b) for a, b in zip(color, host, strict=True)) > CONTRAST


def _pieces_of(marks: Marks, resolution: Resolution) -> list[_Piece]:
    pieces: list[_Piece] = []
    for mark in marks:
        if isinstance(mark, Clip):
            [clip] = _pieces_of((Fill(mark.path, is_even_odd=mark.is_even_odd),), resolution)
            within = _pieces_of(mark.marks, resolution)
            pieces += (piece._replace(clips=(*piece.clips, clip)) for piece in within)
        elif isinstance(mark, Symbol):
            pieces += _pieces_of(mark.marks, resolution)
        elif isinstance(mark, Fill):
            pieces.append(_Piece(_polygons(mark, resolution), mark.color, mark.is_even_odd))
        elif isinstance(mark, Stroke):
            bars = (bar for line in _polygons(mark, resolution) for bar in _bars(line, mark.width))
            pieces.append(_Piece(list(bars), mark.color, is_even_odd=False))
    return pieces


def _polygons(mark: Fill | Stroke, resolution: Resolution) -> list[Polygon]:
    return list(mark.path.polylines(resolution.lines_per_curve))


def _bars(line: Polygon, width: float) -> Iterator[Polygon]:
    """A rectangle round each stretch of a line, long enough to overlap the next."""
    for a, b in pairwise(line):
        along = heading_to(a, b)
        start, end, across = step(a, along, -width / 4), step(b, along, width / 4), left_of(along)
        corners = ((start, -1), (end, -1), (end, 1), (start, 1))
        yield [step(point, across, side * width / 2) for point, side in corners]
