"""The picture that a maze lies in: as it is round the maze, and pale within it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import ceil

from puzzlebook.art.bundle import SPAN, Artwork
from puzzlebook.art.icons import BLACK_INK, COLOR
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Clip, Fill, Group, Mark, Marks, Pen, Stroke, Symbol
from puzzlebook.canvas.sketching import sketch
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import Box, step
from puzzlebook.kinds.maze.drawing.curved_lines import CURVE_ZOOM
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.drawing.wall_runs import floor_of
from puzzlebook.kinds.maze.engine.curved_grid import CurvedGrid
from puzzlebook.kinds.maze.engine.grid import OUTSIDE, Grid
from puzzlebook.kinds.shared.art_ink import (
    DARK,
    Art,
    broad_pieces,
    detail_indexes,
    main_color,
    without_ground,
)

HEAVIEST_LINE, LINE_IN_WALLS = 2.6, 0.75  # of the picture: in points, and in the walls' width
DOORSTEP = 7  # points across an opening, which is wider than any outline
DOORSTEP_IN_WALLS = 1.6  # its least width, in theirs
SAMPLE_DEPTH, SAMPLE_PIXELS = 0.2, 200  # grid units within a gate, and pixels across the picture
DEEPEST_TINT = 0.6  # the least that a tint has of any channel, which leaves a pencil visible
DARKEST_TINT = 0.75  # in lightness; a darker stripe could be taken for a wall
STRONGEST_TINT = 0.75  # as a share of its colour
HUE_KEEPING = 1.9  # a power that thins the weaker inks more, or orange would pale to pink


def picture_marks(grid: Grid, gates: list[int], layout: MazeLayout, unit: float) -> Iterator[Mark]:
    """In grid units. The picture's own outline is broken at the gates, which are walls."""
    assert isinstance(grid, CurvedGrid) and grid.picture and layout.params.shape
    art, box = layout.params.shape.art, grid.picture.box
    assert art
    own, floor = Box(0, 0, art.width, art.height), floor_of(grid, CURVE_ZOOM)
    yield figures.moved_onto(_around(art, layout, unit, max(box.width, box.height)), own, box)
    wall = layout.wall_width(unit) / unit
    step_width = CURVE_ZOOM * max(min(DOORSTEP / unit, 1 / 2), DOORSTEP_IN_WALLS * wall)
    inside: Marks = ()
    for gate in gates:
        course = figures.line(*((x * CURVE_ZOOM, y * CURVE_ZOOM) for x, y in grid.course(gate)))
        color = _tint_at(art, grid, gate) if is_tinted(layout) else WHITE
        inside += (Stroke(course, step_width, color, is_blunt=True),)
    inside += (Fill(floor, _tint(main_color(art)) if is_tinted(layout) else WHITE),)
    if is_tinted(layout):
        tinted = figures.moved_onto((_tinted(art),), own, box.scaled(CURVE_ZOOM))
        inside += (Clip(floor, (tinted,)),)
    yield Group(inside, scale=1 / CURVE_ZOOM)


def is_tinted(layout: MazeLayout) -> bool:
    """Whether the picture's colours show within the maze. A route would be lost among them."""
    assert layout.params.shape
    if layout.slot.is_solved:
        return False
    is_own = not isinstance(layout.params.shape.art, Artwork)
    style = layout.slot.style
    return style.icons.ink == COLOR or (is_own and style.icons.ink is None and not style.saves_ink)


def _tint_at(art: Art, grid: CurvedGrid, gate: int) -> Color:
    """The tint just inside a gate, which runs on through it."""
    assert grid.picture
    box, (x, y) = grid.picture.box, step(*grid.door(gate, OUTSIDE), -SAMPLE_DEPTH)
    scale = SAMPLE_PIXELS / art.width
    size = SAMPLE_PIXELS, ceil(art.height * scale)
    pixel = (x - box.left) / box.width * size[0], (box.top - y) / box.height * size[1]
    sample = sketch((_tinted(art),), size, scale).crop((*pixel, pixel[0] + 1, pixel[1] + 1))
    *channels, opacity = sample.tobytes()[:4]
    return (
        Color(*(channel / opacity for channel in channels)) if opacity else _tint(main_color(art))
    )


def _around(art: Art, layout: MazeLayout, unit: float, span: float) -> Marks:
    """The whole picture, `span` grid units across. Its edge goes on from the outer walls."""
    if not isinstance(art, Artwork):
        return (without_ground(art),)
    icons = replace(
        layout.slot.style.icons,
        ink=layout.slot.style.icons.ink or BLACK_INK,
        heaviest_line=min(HEAVIEST_LINE, LINE_IN_WALLS * layout.wall_width(unit)),
    )
    edge = Stroke(art.outline, layout.wall_width(unit) * SPAN / (span * unit), layout.colors.wall)
    marks = *icons.painted_large(art, span * unit, layout.colors.wall), edge
    return marks if icons.ink == COLOR else (*marks, _dark_details(art))


@lru_cache(maxsize=128)
def _dark_details(art: Artwork) -> Symbol:
    """Line art leaves a large dark part white, which in a maze would look like a room."""
    details = detail_indexes(art)
    dark = [i for i in sorted(details) if max(art.pieces[i].color) < DARK]
    over = (
        Fill(p.path, BLACK if i in dark else WHITE)
        for i, p in enumerate(art.pieces)
        if i >= min(dark, default=0)
    )
    return Symbol(
        (Clip(sum((art.pieces[i].path for i in dark), Pen().path()), tuple(over)),) if dark else ()
    )


@lru_cache(maxsize=128)
def _tinted(art: Art) -> Symbol:
    marks = broad_pieces(art) if isinstance(art, Artwork) else art.symbol.marks
    return Symbol(_paled(marks, main_color(art)))


def _paled(marks: Marks, main: Color) -> Marks:
    """What is dark takes the main colour, since a grey stripe would seem to bar the way."""
    return tuple(
        mark._replace(marks=_paled(mark.marks, main))
        if isinstance(mark, Clip)
        else replace(mark, color=_tint(main if max(mark.color) < DARK else mark.color))
        for mark in marks
        if isinstance(mark, Clip | Fill | Stroke)
    )


def _tint(color: Color) -> Color:
    inks = [(1 - channel) ** HUE_KEEPING for channel in color]
    strength = min(STRONGEST_TINT, (1 - DEEPEST_TINT) / (max(inks) or 1))
    tint = Color(*(1 - strength * ink for ink in inks))
    shortfall = max(0, DARKEST_TINT - tint.lightness)
    return tint.mixed(WHITE, shortfall / (1 - tint.lightness)) if shortfall else tint
