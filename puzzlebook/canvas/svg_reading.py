"""A user's SVG as marks. Whatever cannot be drawn as the file has it is named."""

import io
import re
from collections.abc import Iterator
from math import sqrt
from pathlib import Path as FilePath
from statistics import fmean
from typing import Any
from xml.etree.ElementTree import Element, tostring

import svgelements as svg

from puzzlebook.canvas.figures import rectangle
from puzzlebook.canvas.marks import Clip, Fill, Mark, Path, Pen, Stroke, Symbol
from puzzlebook.canvas.svg_files import NOT_SVG, by_id, svg_tree
from puzzlebook.canvas.vector_pictures import SPAN, VectorPicture
from puzzlebook.core.colors import WHITE, Color
from puzzlebook.core.geometry import Box, between

# What is not drawn as it is in the file, by its element or attribute.
OMISSIONS = {
    "text": "its text is left out (convert it to outlines)",
    "image": "a photo within it is left out (save it all as PNG)",
    "foreignObject": "its text boxes are left out (convert them to outlines)",
    "filter": "its blurs and other filters are left out",
    "mask": "its masks are left out",
    "marker-start": "its arrowheads are left out",
    "marker-mid": "its arrowheads are left out",
    "marker-end": "its arrowheads are left out",
    "mix-blend-mode": "its blend modes are left out",
    "pattern": "its pattern fills are left out",
    "gradient": "each of its gradients is one flat color",
    "opacity": "its see-through shapes are solid",
    "symbol": "its symbols are not scaled (ungroup them)",
}
EFFECTS = ("filter", "mask", "marker-start", "marker-mid", "marker-end", "mix-blend-mode")
NO_EFFECT = ("none", "normal")
REFERENCE = re.compile(r"""url\(['"]?(#[^)'"]+)""")
FAR = 10 * SPAN  # a point that lies farther out is drawn in to here
LONGEST_GRADIENT_CHAIN = 10


def read_svg(path: FilePath) -> VectorPicture:
    """The picture in a user's file. Raises OSError, or ValueError with the reason."""
    data = path.read_bytes()
    tree = svg_tree(data)
    try:
        reader = _Reader(tree)
        marks = tuple(reader.marks_of(reader.document))
    except Exception as error:  # svgelements does not keep to its own errors on a damaged file
        raise ValueError(NOT_SVG) from error
    omissions = tuple(dict.fromkeys(OMISSIONS[name] for name in reader.omitted))
    if not marks:
        raise ValueError("; ".join(("it holds nothing that can be drawn", *omissions)))
    width, height = reader.size
    framed = Clip(rectangle(Box(0, 0, width, height)), marks)
    return VectorPicture(path, width, height, data, Symbol((framed,), source=str(path)), omissions)


class _Reader:
    def __init__(self, tree: Element) -> None:
        self._named = by_id(tree)
        self.document = svg.SVG.parse(io.BytesIO(tostring(tree)), reify=False, on_error="raise")
        view = self._view(tree)
        scale = SPAN / max(view.width, view.height)
        self.size = max(1, round(view.width * scale)), max(1, round(view.height * scale))
        self._to_picture = svg.Matrix(scale, 0, 0, -scale, -scale * view.left, scale * view.top)
        self._painted: list[tuple[Box, Color]] = []
        self.omitted: list[str] = []

    def marks_of(self, element: Any, opacity: float = 1) -> Iterator[Mark]:
        """The marks of an element and all within it, inside groups of this opacity."""
        self._note_omissions(element)
        opacity *= _share(element.values.get("attributes", {}).get("opacity", "1"))
        marks: list[Mark] = []
        if isinstance(element, svg.Shape):
            marks += self._painted_shape(element, opacity)
        elif isinstance(element, svg.Group | svg.Use):
            marks += (mark for child in element for mark in self.marks_of(child, opacity))
        clip = self.document.get_element_by_url(element.values.get("clip-path", ""))
        if marks and isinstance(clip, svg.ClipPath):
            yield self._clipped(marks, clip, svg.Matrix(element.values.get("transform", "")))
        else:
            yield from marks

    def _view(self, tree: Element) -> Box:
        """The part of the plane that the picture shows. One with no size shows all its shapes."""
        has_size = not any(tree.get(side, "%").endswith("%") for side in ("width", "height"))
        if "viewBox" in tree.attrib or has_size:
            return Box(0, 0, self.document.width, self.document.height)
        return Box(*self.document.bbox(with_stroke=True))

    def _note_omissions(self, element: Any) -> None:
        values = element.values
        tag = values.get("tag")
        if tag in ("text", "image", "foreignObject") or (tag == "symbol" and "viewBox" in values):
            self.omitted.append(tag)
        self.omitted += (name for name in EFFECTS if values.get(name, "none") not in NO_EFFECT)

    def _clipped(self, marks: list[Mark], clip: Any, user_space: Any) -> Clip:
        to_picture = ~svg.Matrix(clip.values.get("transform", "")) * user_space * self._to_picture
        shapes = list(_shapes_in(clip))
        outline = sum((_path_of(s, s.transform * to_picture) for s in shapes), Pen().path())
        is_even_odd = any(shape.values.get("clip-rule") == "evenodd" for shape in shapes)
        return Clip(outline, tuple(marks), is_even_odd)

    def _painted_shape(self, shape: Any, opacity: float) -> Iterator[Mark]:
        values, matrix = shape.values, shape.transform * self._to_picture
        path = _path_of(shape, matrix)
        if not path.verbs or values.get("visibility") == "hidden":
            return
        box = Box.around(point for _, points in path.segments() for point in points)
        if fill := self._color(shape, "fill", box, opacity):
            self._painted.append((box, fill))
            yield Fill(path, fill, values.get("fill-rule") == "evenodd")
        if shape.stroke_width and (color := self._color(shape, "stroke", box, opacity)):
            scale = sqrt(abs(matrix.determinant))
            dashes = re.findall(r"[\d.]+", values.get("stroke-dasharray", ""))
            yield Stroke(
                path,
                scale * shape.stroke_width,
                color,
                dash=tuple(scale * float(length) for length in dashes if any(map(float, dashes))),
                is_blunt=values.get("stroke-linecap", "butt") == "butt",
                is_mitred=values.get("stroke-linejoin", "miter") == "miter",
            )

    def _color(self, shape: Any, paint: str, box: Box, opacity: float) -> Color | None:
        """The solid colour of a "fill" or a "stroke", mixed with what it lets show through."""
        values = shape.values
        if reference := REFERENCE.match(values.get(paint, "")):
            color, own = self._flattened(self._named.get(reference[1]))
            opacity *= own * _share(values.get(f"{paint}-opacity", "1"))
        else:
            given = getattr(shape, paint)
            if given is None or given.value is None:
                return None
            color, opacity = _rgb(given), opacity * given.opacity
        if not color or not opacity:
            return None
        if opacity >= 1:
            return color
        self.omitted.append("opacity")
        beneath = (under for area, under in reversed(self._painted) if area.contains(box.centre))
        return next(beneath, WHITE).mixed(color, opacity)

    def _flattened(self, paint: Element | None) -> tuple[Color | None, float]:
        """The mean colour and opacity of a gradient's stops, which it may borrow from another."""
        for _ in range(LONGEST_GRADIENT_CHAIN):
            if paint is not None and not len(paint):
                paint = self._named.get(paint.get("href", ""))
        stops = [] if paint is None else list(paint.iter("stop"))
        self.omitted.append("gradient" if stops else "pattern")
        if not stops:
            return None, 0
        colors = (_rgb(svg.Color(_property(stop, "stop-color", "black"))) for stop in stops)
        opacity = fmean(_share(_property(stop, "stop-opacity", "1")) for stop in stops)
        return Color(*map(fmean, zip(*colors, strict=True))), opacity


def _shapes_in(container: Any) -> Iterator[Any]:
    for element in container:
        if isinstance(element, svg.Shape):
            yield element
        elif isinstance(element, svg.Group | svg.Use):
            yield from _shapes_in(element)


def _property(element: Element, name: str, default: str) -> str:
    styled = re.search(rf"{name}\s*:\s*([^;]+)", element.get("style", ""))
    return styled[1].strip() if styled else element.get(name, default)


def _rgb(color: Any) -> Color:
    return Color(color.red / 255, color.green / 255, color.blue / 255)


def _share(text: str) -> float:
    if text == "inherit":
        return 1
    return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)


def _path_of(shape: Any, matrix: Any) -> Path:
    pen = Pen()

    def add(verb: str, *points: Any) -> None:
        placed = (matrix.point_in_matrix_space(point) for point in points)
        pen.add(verb, *((max(-FAR, min(x, FAR)), max(-FAR, min(y, FAR))) for x, y in placed))

    for segment in shape.segments(transformed=False):
        if isinstance(segment, svg.Move):
            add("M", segment.end)
        elif isinstance(segment, svg.Close):
            add("Z")
        elif isinstance(segment, svg.Line):
            add("L", segment.end)
        elif isinstance(segment, svg.QuadraticBezier):
            handles = (between(end, segment.control, 2 / 3) for end in (segment.start, segment.end))
            add("C", *handles, segment.end)
        else:
            for curve in segment.as_cubic_curves() if isinstance(segment, svg.Arc) else [segment]:
                add("C", curve.control1, curve.control2, curve.end)
    return pen.path()
