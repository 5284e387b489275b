"""A drawing as SVG: plain paths with attributes, at a physical size, needing no font."""

import base64
import hashlib
import io
from collections.abc import Iterator
from html import escape

from puzzlebook.canvas.image_embedding import cropped
from puzzlebook.canvas.lettering import outlined
from puzzlebook.canvas.marks import (
    PATH_UNITS,
    Clip,
    Drawing,
    Fill,
    Group,
    Image,
    Marks,
    Path,
    Stroke,
    Symbol,
    Text,
    TextLine,
)
from puzzlebook.core.geometry import MM

# Turns a path's verbs into a format string, so that one % writes all its numbers at C speed.
COMMANDS = str.maketrans({"M": "M%s %s", "L": "L%s %s", "C": "C" + " ".join(["%s"] * 6)})
CLIP_NAME_LENGTH = 12  # hex digits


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
            case Group():
                yield from _group(mark)
            case Clip():
                yield from _clip(mark)
            case TextLine(inner, _, typed) if typed:
                yield f'<g role="img" aria-label="{escape(typed)}">'
                yield from _elements(inner)
                yield "</g>"
            case TextLine() | Symbol():
                yield from _elements(mark.marks)
            case Stroke():
                yield _stroke(mark)
            case Fill(path, color, is_even_odd):
                rule = ' fill-rule="evenodd"' if is_even_odd else ""
                yield f'<path d="{_path_data(path)}" fill="{color.hex}"{rule}/>'
            case Text():
                yield f'<g aria-label="{escape(mark.text)}">'
                yield from _elements(tuple(outlined(mark)))
                yield "</g>"
            case Image():
                yield _image(mark)


def _group(group: Group) -> Iterator[str]:
    x, y = group.at
    turned = f" rotate({group.rotation:g})" if group.rotation else ""
    mirrored = " scale(-1 1)" if group.is_mirrored else ""
    yield f'<g transform="translate({x:.3f} {y:.3f}){turned} scale({group.scale:.5f}){mirrored}">'
    yield from _elements(group.marks)
    yield "</g>"


def _clip(clip: Clip) -> Iterator[str]:
    name = "clip-" + hashlib.sha256(clip.path.packed).hexdigest()[:CLIP_NAME_LENGTH]
    rule = "evenodd" if clip.is_even_odd else "nonzero"
    yield f'<clipPath id="{name}"><path d="{_path_data(clip.path)}" clip-rule="{rule}"/></clipPath>'
    yield f'<g clip-path="url(#{name})">'
    yield from _elements(clip.marks)
    yield "</g>"


def _stroke(stroke: Stroke) -> str:
    ends = "butt" if stroke.is_blunt else "round"
    joins = "miter" if stroke.is_mitred else "round"
    attributes = (
        f'd="{_path_data(stroke.path)}" fill="none" stroke="{stroke.color.hex}" '
        f'stroke-width="{stroke.width:.4f}" stroke-linecap="{ends}" stroke-linejoin="{joins}"'
    )
    if stroke.dash:
        lengths = " ".join(f"{length:.4f}" for length in stroke.dash)
        attributes += f' stroke-dasharray="{lengths}"'
    if stroke.dash_offset:
        attributes += f' stroke-dashoffset="{stroke.dash_offset:.4f}"'
    return f"<path {attributes}/>"


def _image(image: Image) -> str:
    """An element with the picture embedded, flipped back so that it stands upright."""
    box = image.box
    png = io.BytesIO()
    cropped(image.picture.laid_on(image.ground), box.width, box.height).save(png, "PNG")
    encoded = base64.b64encode(png.getvalue()).decode()
    return (
        f'<image transform="matrix(1 0 0 -1 {box.left:.3f} {box.top:.3f})" '
        f'width="{box.width:.3f}" height="{box.height:.3f}" '
        f'xlink:href="data:image/png;base64,{encoded}"/>'
    )


def _path_data(path: Path) -> str:
    return path.verbs.translate(COMMANDS) % tuple(number / PATH_UNITS for number in path.hundredths)
