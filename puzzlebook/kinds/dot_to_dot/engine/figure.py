"""A shape as the edge that gets dots, and the lines and blots that are already drawn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import fsum

from puzzlebook.art.bundle import Artwork
from puzzlebook.canvas.marks import Path
from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.geometry import Box, Point, distance, step
from puzzlebook.kinds.shared.art_ink import ArtInk
from puzzlebook.kinds.shared.contours import edges_of
from puzzlebook.kinds.shared.silhouettes import FIGURES, Shape, page_silhouette
from puzzlebook.kinds.shared.tracing import FINE
from puzzlebook.kinds.shared.word_ink import OUTLINED

Line = list[Point]

# In pixels.
STRIDE = 4  # between the points of an edge
THIN = 19  # a part that is narrower than twice this is drawn, since it has no room for dots
TIP = 62  # such a part that is no longer than this is only a corner, and keeps its dot
BAR = 44  # the height of the bar that joins a word's letters
ONE_LINE = 0.01  # the proportions of a box in which a word does not break


@dataclass(frozen=True, eq=False)
class Figure:
    body: Bitmap  # what the dots go round
    lines: list[Line]  # all of its drawing, the body's edge too
    blots: list[Line]  # the edges of its solid parts

    @cached_property
    def edge(self) -> Line:
        """Anticlockwise."""
        return max(edges_of(self.body, STRIDE), key=len)

    @cached_property
    def perimeter(self) -> float:
        return length_of(self.edge)


@lru_cache(maxsize=128)
def figure_of(shape: Shape) -> Figure:
    if shape.kind == "name" and shape.source in FIGURES:
        return Figure(page_silhouette(shape, 1, OUTLINED).ink, [], [])
    if isinstance(shape.art, Artwork):
        return _bundled(shape.art)
    ink = page_silhouette(shape, ONE_LINE, OUTLINED).ink
    if isinstance(shape.source, Picture):
        from puzzlebook.kinds.dot_to_dot.engine.picture_details import details_in  # slow to import

        return Figure(_body(ink), _closed_edges(ink), edges_of(details_in(shape.source, ink), 2))
    ink = _on_a_bar(ink) if shape.letters > 1 else ink
    return Figure(_body(ink), _closed_edges(ink), [])


def length_of(line: Line) -> float:
    return fsum(map(distance, line, line[1:]))


def _bundled(art: Artwork) -> Figure:
    traced = ArtInk(art, FINE)

    def in_pixels(path: Path) -> list[Line]:
        corner, scale = traced.box[:2], traced.box.width / art.width
        lines = path.polylines(FINE.lines_per_curve)
        return [[step(corner, point, scale) for point in line] for line in lines]

    return Figure(_body(traced.figure()), in_pixels(art.lines), in_pixels(art.black))


def _body(ink: Bitmap) -> Bitmap:
    """The largest part, without its holes and its thin limbs."""
    whole = _largest(ink).filled()
    core = whole.shrunk(THIN)
    if not core.bits:
        return whole
    body = _largest(core.grown(THIN))
    rest = replace(whole, bits=whole.bits & ~body.bits)
    return _largest(body.with_ink_of(*_corners_among(rest))).filled()


def _corners_among(rest: Bitmap) -> Iterator[Bitmap]:
    for part in rest.parts(least_area=THIN):
        box = Box.around(part.pixels())
        if max(box.width, box.height) <= TIP:
            yield part


def _largest(ink: Bitmap) -> Bitmap:
    return max(ink.parts(), key=lambda part: part.area)


def _closed_edges(ink: Bitmap) -> list[Line]:
    return [[*edge, edge[0]] for edge in edges_of(ink, STRIDE)]


def _on_a_bar(letters: Bitmap) -> Bitmap:
    """A word as one piece. The bar lies across the feet of its letters."""
    boxes = [Box.around(edge) for edge in edges_of(letters.filled(), STRIDE)]
    whole, tallest = Box.union(*boxes), max(box.height for box in boxes)
    foot = max(box.bottom for box in boxes if box.height > tallest / 2)
    bottom = max(1, foot - BAR / 2)
    bar = whole._replace(bottom=bottom, top=bottom + BAR).corners
    return letters.with_ink_of(Bitmap.traced(letters.width, letters.height, [bar]))
