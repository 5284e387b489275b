"""An SVG as a bundled picture."""

import tempfile
from copy import deepcopy
from pathlib import Path
from xml.etree import ElementTree

import pathops

from puzzlebook.art.bundle import SPAN, Artwork
from puzzlebook.canvas.marks import Fill
from puzzlebook.canvas.svg_reading import read_svg
from puzzlebook.core.geometry import Box
from tools.bundle_art.line_art import edge_color, line_art
from tools.bundle_art.pieces import as_path, pieces_of, union

SHOWS = "data-shows"  # on the root: the emoji for which the drawing could be taken
SHADING = "shade"  # the class of what only the coloured picture has
FLOOR = "maze"  # the class of the filled parts in which a shape's maze lies
FLOOR_COLOR = "#ff00fe"  # that no drawing has, and by which those parts are known among the pieces
SHAPES_FINENESS = 2  # of their line art, since they fill a page


def artwork_of(svg: str) -> Artwork:
    root = ElementTree.fromstring(svg)
    in_color = _pieces(root)
    whole = union([outline for outline, _ in in_color])
    box = Box(*whole.bounds)
    scale = SPAN / max(box.width, box.height)

    def fills(pieces: list[tuple[pathops.Path, Fill]]) -> list[Fill]:
        return [Fill(as_path(outline, box, scale), mark.color) for outline, mark in pieces]

    _remove_shading(root)
    unshaded, floor = fills(_pieces(root)), _floor(root)
    return Artwork(
        round(box.width * scale, 2),
        round(box.height * scale, 2),
        root.get(SHOWS, ""),
        edge_color(unshaded),
        tuple(fills(in_color)),
        as_path(whole, box, scale),
        *line_art(unshaded, SHAPES_FINENESS if floor else 1),
        as_path(floor, box, scale) if floor else None,
    )


def _pieces(root: ElementTree.Element) -> list[tuple[pathops.Path, Fill]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "picture.svg")
        path.write_bytes(ElementTree.tostring(root))
        return pieces_of(read_svg(path).symbol.marks)


def _floor(root: ElementTree.Element) -> pathops.Path | None:
    """What shows of the parts that are marked for a maze, if any are."""
    marked = deepcopy(root)
    parts = marked.findall(f".//*[@class='{FLOOR}']")
    if not parts:
        return None
    for part in parts:
        part.set("fill", FLOOR_COLOR)
    floor = pathops.Path()
    for outline, mark in _pieces(marked):
        is_floor = mark.color.hex == FLOOR_COLOR
        floor = pathops.op(
            floor, outline, pathops.PathOp.UNION if is_floor else pathops.PathOp.DIFFERENCE
        )
    return floor


def _remove_shading(root: ElementTree.Element) -> None:
    for parent in list(root.iter()):
        for child in parent.findall(f"*[@class='{SHADING}']"):
            parent.remove(child)
