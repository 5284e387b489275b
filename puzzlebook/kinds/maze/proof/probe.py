"""Reading a printed maze's pixels in the grid's own units."""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzlebook.canvas.pixels import PrintedPage
from puzzlebook.core.geometry import Box, Point

# The page is rendered finely enough for a cell, and for the thinnest line up to a limit.
PIXELS_PER_UNIT, PIXELS_PER_LINE, FINEST_SCALE = 14, 1.6, 4
BORDER_UNITS, BORDER_POINTS = 0.3, 3  # read around the maze, for the width of its outer walls


@dataclass(frozen=True)
class PixelProbe:
    shades: bytes  # row after row, from the top
    width: int  # of a row
    origin: Point  # of the grid, in pixels from the top left
    zoom: Point  # pixels to a grid unit, across and down

    @classmethod
    def of(cls, page: PrintedPage, printed: Box, grid: Box, thinnest: float) -> "PixelProbe":
        """The probe of a maze whose grid's box is printed in a box of the page."""
        unit = printed.width / grid.width
        scale = max(1, PIXELS_PER_UNIT / unit, min(FINEST_SCALE, PIXELS_PER_LINE / thinnest))
        pixels = page.pixels(scale, printed.inset(-BORDER_UNITS * unit - BORDER_POINTS))
        x = printed.left - grid.left * unit - pixels.left
        y = pixels.top - (printed.bottom - grid.bottom * unit)
        image, (across, down) = pixels.image, pixels.scale
        return cls(
            image.tobytes(), image.width, (x * across, y * down), (unit * across, unit * down)
        )

    def darkest(self, a: Point, b: Point) -> int:
        return min(self.along(a, b))

    def along(self, a: Point, b: Point) -> Sequence[int]:
        """The shades on the line between two points, from 0 for black to 255 for paper."""
        across, down = self.zoom
        x, y = self.origin[0] + a[0] * across, self.origin[1] - a[1] * down
        dx, dy = (b[0] - a[0]) * across, (a[1] - b[1]) * down
        shades, width = self.shades, self.width
        if not (dx and dy):  # along a row or a column, which a slice reads far faster
            first, last = int(y) * width + int(x), int(y + dy) * width + int(x + dx)
            stride = width if dy else 1
            if first <= last:
                return shades[first : last + 1 : stride]
            return shades[last : first + 1 : stride][::-1]
        steps = int(abs(dx) + abs(dy)) + 1
        dx, dy = dx / steps, dy / steps
        return [shades[int(y + i * dy) * width + int(x + i * dx)] for i in range(steps + 1)]
