"""Reading a printed maze's pixels in the grid's own units."""

from dataclasses import dataclass

from puzzlebook.checks.document import Document
from puzzlebook.geometry import Box, Point

PIXELS_PER_UNIT, PIXELS_PER_WALL = 14, 1.6


@dataclass(frozen=True)
class Probe:
    shades: bytes
    width: int
    origin: Point  # of the grid, in pixels from the top left
    zoom: float  # pixels to a grid unit

    @classmethod
    def of(cls, document: Document, page: int, printed: Box, grid: Box, wall: float) -> "Probe":
        unit = printed.width / grid.width
        scale = max(1, PIXELS_PER_UNIT / unit, min(4, PIXELS_PER_WALL / wall))
        pixels = document.pixels(page, scale, printed.inset(-0.3 * unit - 3))
        x = printed.left - grid.left * unit - pixels.left
        y = pixels.top - (printed.bottom - grid.bottom * unit)
        return cls(pixels.image.tobytes(), pixels.image.width, (x * scale, y * scale), unit * scale)

    def darkest(self, a: Point, b: Point) -> int:
        """On the line between two points, from 0 for black to 255 for paper."""
        x, y = self.origin[0] + a[0] * self.zoom, self.origin[1] - a[1] * self.zoom
        dx, dy = (b[0] - a[0]) * self.zoom, (a[1] - b[1]) * self.zoom
        steps = int(abs(dx) + abs(dy)) + 1
        dx, dy, shades, width = dx / steps, dy / steps, self.shades, self.width
        return min([shades[int(y + i * dy) * width + int(x + i * dx)] for i in range(steps + 1)])
