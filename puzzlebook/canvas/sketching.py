"""Marks as rough pixels, which is enough to tell what they cover and in which colours."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from puzzlebook.canvas import marks as kinds
from puzzlebook.canvas.figures import rectangle
from puzzlebook.canvas.marks import Clip, Fill, Group, Marks, Path, Stroke, Symbol, TextLine
from puzzlebook.core.geometry import Point

LINES_PER_CURVE = 3
BROAD_LINE = 3  # pixels, from which a line's ends are rounded


class _Transform(NamedTuple):
    """Where the origin lands, and the steps of one unit along each axis."""

    origin: Point
    across: Point
    up: Point
    scale: float

    def of(self, points: list[Point]) -> list[Point]:
        (ox, oy), (ax, ay), (ux, uy), _ = self
        return [(ox + x * ax + y * ux, oy + x * ay + y * uy) for x, y in points]

    def within(self, group: Group) -> "_Transform":
        origin, *ends = self.of([group.at, *group.axes])
        steps = [(x - self.origin[0], y - self.origin[1]) for x, y in ends]
        return _Transform(origin, steps[0], steps[1], self.scale * group.scale)


def sketch(marks: Marks, size: tuple[int, int], scale: float = 1) -> Image.Image:
    """An RGBA image, at so many pixels to a unit. Holes are filled, and text is its box."""
    image = Image.new("RGBA", size)
    _paint(marks, image, _Transform((0, size[1]), (scale, 0), (0, -scale), scale))
    return image


def _paint(marks: Marks, image: Image.Image, transform: _Transform) -> None:
    pencil = ImageDraw.Draw(image)
    for mark in marks:
        match mark:
            case Group():
                _paint(mark.marks, image, transform.within(mark))
            case Symbol():
                _paint(mark.marks, image, transform)
            case Clip():
                _paint_clipped(mark, image, transform)
            case Fill():
                for polygon in _lines(mark.path, transform):
                    pencil.polygon(polygon, mark.color.hex)
            case Stroke():
                _paint_stroke(mark, pencil, transform)
            case TextLine(_, box) | kinds.Image(_, box):
                _paint((Fill(rectangle(box)),), image, transform)


def _paint_clipped(clip: Clip, image: Image.Image, transform: _Transform) -> None:
    inside, painted = Image.new("RGBA", image.size), image.copy()
    _paint((Fill(clip.path),), inside, transform)
    _paint(clip.marks, painted, transform)
    image.paste(painted, mask=inside)


def _paint_stroke(stroke: Stroke, pencil: ImageDraw.ImageDraw, transform: _Transform) -> None:
    width, color = max(1, round(stroke.width * transform.scale)), stroke.color.hex
    for line in _lines(stroke.path, transform):
        pencil.line(line, color, width)
        if width >= BROAD_LINE:
            for point in line:
                pencil.circle(point, width / 2, color)


def _lines(path: Path, transform: _Transform) -> Iterator[list[Point]]:
    return map(transform.of, _flattened(path))


@lru_cache(maxsize=1024)  # a hedge has many coats, and a hero is on many pages
def _flattened(path: Path) -> tuple[list[Point], ...]:
    return tuple(line for line in path.polylines(LINES_PER_CURVE) if len(line) > 1)
