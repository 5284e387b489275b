"""From polygons and characters to solid ink, at one of two resolutions."""

from dataclasses import replace
from typing import NamedTuple

from puzzlebook.core.bitmap import Bitmap, Polygon
from puzzlebook.core.geometry import Box, on_curve
from puzzlebook.text.glyphs import Contour, outline

SPECK_SHARE = 0.01  # a part with less than this share of the ink is dropped


class Resolution(NamedTuple):
    span: int  # pixels along a silhouette's longer side
    margin: int  # pixels left blank around it, so that ink can grow without reaching the border
    gap: int  # a drawing's lines are taken to meet across twice so many pixels
    lines_per_curve: int
    softening: float  # the blur of an enlarged picture, in its own pixels
    sees_pale: bool = False  # whether a pale figure on a clean ground counts as ink


COARSE = Resolution(240, margin=14, gap=4, lines_per_curve=6, softening=0)  # to choose cells by
FINE = Resolution(840, 28, gap=7, lines_per_curve=16, softening=1, sees_pale=True)  # to be printed


def flattened(contour: Contour, resolution: Resolution) -> Polygon:
    """The contour with straight lines in place of its curves."""
    points = list(contour[0])
    for segment in contour[1:]:
        controls = (points[-1], *segment)
        steps = resolution.lines_per_curve if len(segment) > 1 else 1
        points += (on_curve(controls, i / steps) for i in range(1, steps + 1))
    return points


def glyph_polygons(font: bytes, character: str, resolution: Resolution) -> list[Polygon]:
    return [flattened(contour, resolution) for contour in outline(font, character)]


def traced(polygons: list[Polygon], resolution: Resolution, scale: float | None = None) -> Bitmap:
    """The polygons filled and centred, at `scale` pixels to a unit or else across the span."""
    box = Box.around(point for polygon in polygons for point in polygon)
    scale = scale or resolution.span / max(box.width, box.height)
    width = _nearest_even(box.width * scale) + 2 * resolution.margin
    height = _nearest_even(box.height * scale) + 2 * resolution.margin
    cx, cy = box.centre
    placed = [
        [((x - cx) * scale + width / 2, (y - cy) * scale + height / 2) for x, y in polygon]
        for polygon in polygons
    ]
    return Bitmap.traced(width, height, placed)


def _nearest_even(number: float) -> int:
    return round(number / 2) * 2


def solid(drawing: Bitmap, resolution: Resolution) -> Bitmap:
    """A line drawing coloured in, once the small gaps in its outline are closed."""
    return drawing.grown(resolution.gap).filled().shrunk(resolution.gap)


def without_specks(ink: Bitmap) -> Bitmap:
    kept = sum(part.bits for part in ink.parts(ink.area * SPECK_SHARE))
    if not kept:
        raise ValueError("it shows no dark figure on a light or transparent ground")
    return replace(ink, bits=kept)
