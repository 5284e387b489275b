"""A whole maze or answer, as large as a slot allows: walls, markers, route and lesson."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from puzzlebook.art.giants import Giant
from puzzlebook.art.scene import PLAIN
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Path, Stroke
from puzzlebook.core.geometry import Box, Point, step
from puzzlebook.kinds.interface import BookStyle, DrawnPuzzle, Slot
from puzzlebook.kinds.maze.drawing.colors import BUILT_GREY
from puzzlebook.kinds.maze.drawing.layout import MazeLayout
from puzzlebook.kinds.maze.drawing.look import MazeLook
from puzzlebook.kinds.maze.drawing.markers import MarkerLayout, PlacedMarker
from puzzlebook.kinds.maze.drawing.materials import built_of
from puzzlebook.kinds.maze.drawing.route import route_of
from puzzlebook.kinds.maze.drawing.wall_drawings import WallDrawing, WallInk
from puzzlebook.kinds.maze.engine.openings import Ends
from puzzlebook.kinds.maze.lessons.lesson import LabelSpace
from puzzlebook.kinds.maze.lessons.strips import SMALLEST_LABEL
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.maze.solved import SolvedMaze

THINNEST_CORED_WALL = 3.5  # points
WORTH_SHRINKING = 0.98  # the share of its size that a maze keeps, for better placed markers
LEAST_UNIT = 0.5  # points, at which fitting gives up
FITTING_STEPS = 500  # each step shrinks a maze by one part in so many more than it must

LARGEST_LABEL = 30  # points
LABEL_SHARE = 0.58  # of a cell, at the most

# A route takes a share of its corridor, and a smaller share once it is broad. In points.
ROUTE_SHARE, BROAD_ROUTE_SHARE = 0.3, 0.17
THIN_ROUTE, BROAD_ROUTE = 1.5, 5
LONGEST_DASH, LONGEST_GAP = 0.3, 0.14  # grid units
DASH_IN_WIDTHS = 1.5


class _Fit(NamedTuple):
    unit: float
    markers: list[PlacedMarker]
    bounds: Box  # of it all


@dataclass(frozen=True, eq=False)
class MazeRenderer:
    """Draws one maze. The puzzle and its answer share their paths, so they cannot disagree."""

    params: MazeParams
    look: MazeLook
    solved: SolvedMaze

    @cached_property
    def drawn(self) -> SolvedMaze:
        """The maze with its cells and walls where they are drawn."""
        maze = self.look.wall_style.reshaped(self.solved.maze, self.solved.ends)
        return replace(self.solved, maze=maze)

    def layout_in(self, slot: Slot) -> MazeLayout:
        return MazeLayout(self.params, self.look, slot)

    def draw(self, slot: Slot) -> DrawnPuzzle:
        layout = self.layout_in(slot)
        strip = layout.strip(self.drawn.answer)
        area = slot.box.above(slot.box.bottom + strip.height)
        unit, markers, bounds = self._best_fit(layout, area)
        box = self.drawn.maze.grid.box.scaled(unit)
        origin = _centring(box, bounds, area)
        picture = (
            *(mark for marker in markers if marker.is_ground for mark in marker.marks),
            Group(tuple(self._maze(layout, unit)), scale=unit),
            *(mark for marker in markers if not marker.is_ground for mark in marker.marks),
            *self._labels(layout, unit),
        )
        bounds = bounds.moved(*origin)
        marks: Marks = (Group(picture, origin),)
        if strip.height:
            marks += (Group(strip.marks, (0, bounds.bottom)),)
            bounds = Box(area.left, bounds.bottom - strip.height, area.right, bounds.top)
        return DrawnPuzzle(
            marks=marks,
            box=box.moved(*origin),
            bounds=bounds,
            outline=partial(self._outline, origin, unit),
            markers=tuple(marker.box.moved(*origin) for marker in markers),
            characters=tuple((m.figure, m.box.moved(*origin)) for m in markers if m.figure),
            giant=self._giant(origin, unit),
            has_gaps=self.look.wall_style.has_glades,
            has_floor=True,
        )

    def _giant(self, origin: Point, unit: float) -> Giant | None:
        if not (self.params.shape and self.params.has_picture):
            return None
        box = self.drawn.maze.grid.box.scaled(unit).moved(*origin)
        return Giant.of(self.params.shape.icon, box, self._outline(origin, unit))

    @property
    def _ends(self) -> Ends | None:
        return self.drawn.ends if self.look.has_route else None

    @cached_property
    def _walls(self) -> WallDrawing:
        return self.look.wall_style.drawing(self.drawn.maze, self._ends)

    @cached_property
    def _route(self) -> Path:
        return route_of(self.drawn)

    def _outline(self, origin: Point, unit: float) -> list[Point]:
        return [step(origin, point, unit) for point in self.drawn.maze.grid.outline]

    def _best_fit(self, layout: MazeLayout, area: Box) -> _Fit:
        """With the best arrangement of the markers that costs the maze little of its size."""
        fits = [self._fit(layout, each, area) for each in layout.markers.arrangements()]
        largest = max(fit.unit for fit in fits)
        return next(fit for fit in fits if fit.unit >= WORTH_SHRINKING * largest)

    def _fit(self, layout: MazeLayout, arrangement: MarkerLayout, area: Box) -> _Fit:
        """The largest unit that fits the area.

        Markers keep their size as the maze shrinks, so it is found in a few steps.
        """
        grid = self.drawn.maze.grid
        width, height = grid.box.width, grid.box.height
        unit = min(area.width / width, area.height / height)
        while True:
            wall = layout.wall_width(unit) * self._walls.heaviest
            markers = arrangement.place(grid, self._ends, unit, wall)
            maze = grid.box.scaled(unit).inset(-wall / 2 - self.look.wall_style.wobble * unit)
            bounds = maze.union(*(marker.box for marker in markers))
            excess = max(
                (bounds.width - area.width) / width, (bounds.height - area.height) / height
            )
            if excess <= 0 or unit < LEAST_UNIT:
                return _Fit(unit, markers, bounds)
            unit = max(unit / 2, unit - excess - unit / FITTING_STEPS)

    def _maze(self, layout: MazeLayout, unit: float) -> Iterator[Mark]:
        """The walls over the route or the floor, in grid units."""
        slot, colors = layout.slot, layout.colors
        ink = WallInk(layout.wall_width(unit) / unit, colors.wall, colors.tint)
        if slot.staging or self.params.has_picture:
            from puzzlebook.kinds.maze.drawing.floors import floor_marks  # slow to import

            yield from floor_marks(self.drawn.maze, self._ends, layout, unit)
        yield from self._walls.ground(ink)
        if slot.is_solved and self.params.reveal:
            yield self._walls.coloured_in(self.drawn, ink, slot.style.solution_color)
        elif slot.is_solved:
            yield from self._route_marks(slot.style, unit)
        yield from self._wall_marks(layout, ink, unit)

    def _wall_marks(self, layout: MazeLayout, ink: WallInk, unit: float) -> Iterator[Mark]:
        colors, material = layout.colors, layout.material(unit)
        if material != PLAIN:
            yield from built_of(material, self._walls.lines, ink, colors.core or BUILT_GREY)
            return
        yield from (lines.inked(ink) for lines in self._walls.lines)
        if colors.core and ink.width * unit >= THINNEST_CORED_WALL:
            yield from (lines.core(ink, colors.core) for lines in self._walls.lines)

    def _route_marks(self, style: BookStyle, unit: float) -> Iterator[Mark]:
        width = _route_width(style, corridor=unit * self.look.wall_style.corridor_width) / unit
        if not style.solution.is_dashed:
            yield Stroke(self._route, width, style.solution_color)
            return
        dash = min(LONGEST_DASH, DASH_IN_WIDTHS * width)
        gap = width + min(LONGEST_GAP, width)  # the round ends take one width of it
        yield Stroke(self._route, width, style.solution_color, (dash, gap))
        # A last dot, or the route might end on a gap, short of the finish.
        for _, points in list(self._route.segments())[-1:]:
            yield Fill(figures.circle(points[-1], width / 2), style.solution_color)

    def _labels(self, layout: MazeLayout, unit: float) -> Iterator[Mark]:
        """The lesson's labels, in points."""
        lesson, solved = self.params.lesson, self.drawn
        if not lesson or not layout.shows_labels(unit):
            return
        radius, diagonal = layout.label_radius(unit), layout.label_diagonal
        size = min(2 * radius / diagonal, LABEL_SHARE * unit, LARGEST_LABEL)
        lettering = layout.slot.style.type(max(SMALLEST_LABEL, size))
        text_radius = min(radius, lettering.size * diagonal / 2)
        picked = set(solved.route if layout.slot.is_solved else ())
        cells = [label.cell for label in solved.labels]
        middles = self.look.wall_style.cell_middles(solved.maze, solved.ends, cells)
        for label, middle in zip(solved.labels, middles, strict=True):
            at = step((0, 0), middle, unit)
            is_picked, icons = label.cell in picked, layout.slot.style.icons
            space = LabelSpace(
                at,
                radius,
                text_radius,
                lettering,
                is_picked,
                icons,
                layout.colors.floor,
                layout.slot.style.smallest_type,
            )
            yield from lesson.draw_label(label, space)


def _centring(maze: Box, bounds: Box, area: Box) -> Point:
    """The move that centres the maze itself, unless that would push a marker out of the area."""
    dx = area.centre[0] - maze.centre[0]
    dx = min(max(dx, area.left - bounds.left), area.right - bounds.right)
    return dx, area.centre[1] - bounds.centre[1]


def _route_width(style: BookStyle, corridor: float) -> float:
    """In points, as the corridor's width is."""
    if style.solution.is_dashed:
        natural = min(ROUTE_SHARE * corridor, BROAD_ROUTE)
    else:
        natural = min(
            THIN_ROUTE + ROUTE_SHARE * corridor, BROAD_ROUTE + BROAD_ROUTE_SHARE * corridor
        )
    return max(style.thinnest_line, min(style.solution.width or natural, corridor / 2))
