"""A picture in flat colours as lines to colour in.

A line runs wherever two colours meet. A sliver of colour, such as a whisker or a rim, becomes the
one line along its middle, so that no outline is doubled. Small dark parts, such as eyes, are black.
"""

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import binary_fill_holes, distance_transform_edt
from skimage.measure import find_contours, label, regionprops
from skimage.morphology import skeletonize
from skimage.segmentation import find_boundaries

from puzzlebook.art.bundle import SPAN
from puzzlebook.canvas.marks import Fill, Path
from puzzlebook.core.colors import Color
from tools.bundle_art.curves import fitted_path
from tools.bundle_art.skeleton import chains_of

ZOOM = 16  # pixels to a unit
BORDER = 2  # units
LINES_PER_CURVE = 12
OUTSIDE = 0

SAME_COLOR = 0.07  # the most that a channel may differ between colours that get no line between
DARK = 0.36  # in its brightest channel, below which a small part is black
DOT_LIGHTNESS = 0.5  # below which a dot may be
DOT_CONTRAST = 0.1  # the lightness by which a dot must be darker than its ground, to be black
BLACK_AREA = 15  # square units, up to which a dark part is black
SMALLEST_DOT, LARGEST_DOT = 0.15, 3.2  # square units

# In units.
THIN_PART = 1.3  # a long part that is on average no thicker is a sliver, ...
THIN_PART_RADIUS = 0.95  # ... but for where a disc of this radius fits in it
THIN_END_RADIUS = 0.36  # the same for any other part, ...
SHORTEST_THIN_END = 2.6  # ... where the end is more than a corner
SHORTEST_LINE = 1.1
DOT_GROWTH = 0.1
EDGE_DEPTH = 1.5  # within the outline, to which its colour is looked for
PINHOLE_RADIUS = 0.3
LONG_PART = 7  # half its perimeter, over its thickness; a disc has 3.1


def line_art(pieces: list[Fill], fineness: int) -> tuple[Path, Path]:
    """The lines, and the outlines of the black parts. Details so many times smaller are kept."""
    painted, colors = _painted(pieces, fineness)
    black = _black_parts(painted, colors)
    _, nearest = distance_transform_edt(binary_fill_holes(black), return_indices=True)
    painted = painted[tuple(nearest)]  # a black part needs no line round it
    parts = _parts_of(painted)
    edges = find_boundaries(parts, mode="thick")
    slivers = _slivers(parts, edges) & (painted != OUTSIDE)
    chains = chains_of(
        skeletonize(_without_pinholes(edges | slivers), method="lee"), SHORTEST_LINE * ZOOM
    )
    blots = find_contours(distance_transform_edt(~black), DOT_GROWTH * ZOOM) if black.any() else []
    return _path(chains, fineness), _path(blots, fineness)


def edge_color(pieces: list[Fill]) -> Color:
    """The commonest colour just inside the picture's outline."""
    painted, colors = _painted(pieces, fineness=1)
    depths = distance_transform_edt(painted != OUTSIDE)
    along_edge = painted[(depths > 0) & (depths < EDGE_DEPTH * ZOOM)]
    return colors[np.bincount(along_edge).argmax() - 1]


def _without_pinholes(ink: np.ndarray) -> np.ndarray:
    """The ink, with each hole filled that a line round it would close up."""
    holes = label(~ink, connectivity=1)
    roomy = np.unique(holes[distance_transform_edt(~ink) > PINHOLE_RADIUS * ZOOM])
    return ~np.isin(holes, roomy)


def _path(chains: list[np.ndarray], fineness: int) -> Path:
    """Chains of rows and columns, as curves in the picture's units."""
    return fitted_path([((chain[:, ::-1] + 0.5) / ZOOM - BORDER) / fineness for chain in chains])


def _painted(pieces: list[Fill], fineness: int) -> tuple[np.ndarray, list[Color]]:
    """For each pixel the number of its colour, from 1, and those colours."""
    size = ((fineness * SPAN + 2 * BORDER) * ZOOM,) * 2
    image, colors = Image.new("L", size, OUTSIDE), []
    for piece in pieces:
        number = next((n for n, c in enumerate(colors, 1) if _is_same(c, piece.color)), None)
        if number is None:
            colors.append(piece.color)
            number = len(colors)
        mask = Image.new("1", size)
        for index, line in enumerate(piece.path.polylines(LINES_PER_CURVE)):
            polygon = [tuple((fineness * each + BORDER) * ZOOM for each in point) for point in line]
            ImageDraw.Draw(mask).polygon(polygon, fill=index == 0)  # the others are holes
        image.paste(number, mask=mask)
    return np.asarray(image).astype(int), colors


def _is_same(a: Color, b: Color) -> bool:
    return max(abs(x - y) for x, y in zip(a, b, strict=True)) <= SAME_COLOR


def _parts_of(painted: np.ndarray) -> np.ndarray:
    """For each pixel, the number of its connected area of one colour."""
    return label(painted, background=-1, connectivity=1)


def _slivers(parts: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """The pixels that are to become lines."""
    depths = distance_transform_edt(~edges)

    def thinner_than(radius: float) -> np.ndarray:
        return distance_transform_edt(depths <= radius * ZOOM) > radius * ZOOM + 2

    thin_parts = [part.label for part in regionprops(parts) if _is_line(part)]
    thin = np.where(
        np.isin(parts, thin_parts), thinner_than(THIN_PART_RADIUS), thinner_than(THIN_END_RADIUS)
    )
    slivers = ~np.isin(parts, np.unique(parts[~thin]))
    for end in regionprops(label(parts * (thin & ~slivers), connectivity=1)):
        if np.hypot(*end.image.shape) >= SHORTEST_THIN_END * ZOOM:
            slivers[end.slice] |= end.image
    return slivers


def _is_line(part) -> bool:
    length = max(1, part.perimeter / 2)
    thickness = part.area / length
    return thickness < THIN_PART * ZOOM and length > LONG_PART * thickness


def _black_parts(painted: np.ndarray, colors: list[Color]) -> np.ndarray:
    """The small dark parts, and the dots that are darker than their ground."""
    lightness = np.array([1, *(color.lightness for color in colors)])[painted]
    black = np.zeros(painted.shape, bool)
    for part in regionprops(_parts_of(painted)):
        area, own = part.area / ZOOM**2, lightness[part.slice][part.image][0]
        if area > BLACK_AREA or area < SMALLEST_DOT or _is_line(part):
            continue
        around = tuple(slice(span.start - 1, span.stop + 1) for span in part.slice)
        ground = np.median(lightness[around][~np.pad(part.image, 1)])
        is_dot = area < LARGEST_DOT and own < min(ground - DOT_CONTRAST, DOT_LIGHTNESS)
        color = colors[painted[part.slice][part.image][0] - 1]
        if max(color) < DARK or is_dot:
            black[part.slice] |= part.image
    return black
