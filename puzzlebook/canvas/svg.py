"""A drawing as SVG: plain paths with attributes, at a physical size, needing no font."""

import base64
import io
from collections.abc import Iterator
from html import escape

from puzzlebook.canvas.image_embedding import prepared
from puzzlebook.canvas.lettering import outlined
from puzzlebook.canvas.marks import (
    PATH_UNITS,
    Drawing,
    Fill,
    Group,
    Image,
    Marks,
    Path,
    Stroke,
    Text,
    TextLine,
)
from puzzlebook.core.geometry import MM

# Turns a path's verbs into a format string, so that one % writes all its numbers at C speed.
COMMANDS = str.maketrans({"M": "M%s %s", "L": "L%s %s", "C": "C" + " ".join(["%s"] * 6)})


def to_svg(drawing: Drawing, title: str) -> bytes:
    width, height = drawing.width, drawing.height
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width / MM:.3f}mm" height="{height / MM:.3f}mm" '
        f'viewBox="0 0 {width:.3f} {height:.3f}">',
        f"<title>{escape(title)}</title>",
        f'<g transform="matrix(1 0 0 -1 0 {height:.3f})">',  # our y points up, and SVG's down
        *_elements(drawing.marks),
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _elements(marks: Marks) -> Iterator[str]:
    for mark in marks:
        match mark:
            case Group(inner, (x, y), scale, turn):
                turned = f" rotate({turn:g})" if turn else ""
                yield f'<g transform="translate({x:.3f} {y:.3f}){turned} scale({scale:.5f})">'
                yield from _elements(inner)
                yield "</g>"
            case TextLine(inner):
                yield from _elements(inner)
            case Stroke():
                yield _stroke(mark)
            case Fill(path, color):
                yield f'<path d="{_path_data(path)}" fill="{color.hex}"/>'
            case Text():
                yield f'<g aria-label="{escape(mark.text)}">'
                yield from _elements(tuple(outlined(mark)))
                yield "</g>"
            case Image():
                yield _image(mark)


def _stroke(stroke: Stroke) -> str:
    ends = "butt" if stroke.is_blunt else "round"
    attributes = (
        f'd="{_path_data(stroke.path)}" fill="none" stroke="{stroke.color.hex}" '
        f'stroke-width="{stroke.width:.4f}" stroke-linecap="{ends}" stroke-linejoin="round"'
    )
    if stroke.dash:
        lengths = " ".join(f"{length:.4f}" for length in stroke.dash)
        attributes += f' stroke-dasharray="{lengths}"'
    return f"<path {attributes}/>"


def _image(image: Image) -> str:
    """An element with the picture embedded, flipped back so that it stands upright."""
    box = image.box
    png = io.BytesIO()
    prepared(image.picture, box.width, box.height, "rgb").save(png, "PNG")
    encoded = base64.b64encode(png.getvalue()).decode()
    return (
        f'<image transform="matrix(1 0 0 -1 {box.left:.3f} {box.top:.3f})" '
        f'width="{box.width:.3f}" height="{box.height:.3f}" '
        f'xlink:href="data:image/png;base64,{encoded}"/>'
    )


def _path_data(path: Path) -> str:
    return path.verbs.translate(COMMANDS) % tuple(number / PATH_UNITS for number in path.hundredths)
