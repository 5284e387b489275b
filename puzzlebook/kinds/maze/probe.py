"""Reading a printed maze's pixels in the grid's own units."""

from dataclasses import dataclass

from puzzlebook.core.geometry import Box, Point
from puzzlebook.press.document import PdfFile

PIXELS_PER_UNIT, PIXELS_PER_LINE = 14, 1.6


@dataclass(frozen=True)
class PixelProbe:
    shades: bytes
    width: int
    origin: Point  # of the grid, in pixels from the top left
    zoom: Point  # pixels to a grid unit, across and down

    @classmethod
    def of(
        cls, document: PdfFile, page: int, printed: Box, grid: Box, thinnest: float
    ) -> "PixelProbe":
        unit = printed.width / grid.width
        scale = max(1, PIXELS_PER_UNIT / unit, min(4, PIXELS_PER_LINE / thinnest))
        pixels = document.pixels(page, scale, printed.inset(-0.3 * unit - 3))
        x = printed.left - grid.left * unit - pixels.left
        y = pixels.top - (printed.bottom - grid.bottom * unit)
        image, (across, down) = pixels.image, pixels.scale
        return cls(
            image.tobytes(), image.width, (x * across, y * down), (unit * across, unit * down)
        )

    def darkest(self, a: Point, b: Point) -> int:
        return min(self.along(a, b))

    def along(self, a: Point, b: Point) -> list[int]:
        """The line between two points, from 0 for black to 255 for paper."""
        across, down = self.zoom
        x, y = self.origin[0] + a[0] * across, self.origin[1] - a[1] * down
        dx, dy = (b[0] - a[0]) * across, (a[1] - b[1]) * down
        steps = int(abs(dx) + abs(dy)) + 1
        dx, dy, shades, width = dx / steps, dy / steps, self.shades, self.width
        return [shades[int(y + i * dy) * width + int(x + i * dx)] for i in range(steps + 1)]
