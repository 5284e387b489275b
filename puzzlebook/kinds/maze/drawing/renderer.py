"""A whole puzzle or answer, as large as a box allows: walls, markers, route and lesson."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from puzzlebook.book.generating import Puzzle
from puzzlebook.book.planning import PuzzlePlan
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Path, Stroke
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import MM, Box
from puzzlebook.kinds.maze.drawing.markers import MarkerLayout, PlacedMarker
from puzzlebook.kinds.maze.drawing.walls import corridor_width, route_of, walls_of
from puzzlebook.kinds.maze.lessons import drawing
from puzzlebook.kinds.style import BookStyle

FLOOR_GREY = Color.grey(0.89)  # tells the inside of a pipe from the gaps, and takes pencil
NARROWEST_CORRIDOR = 1 * MM
NARROWEST_IN_KEY = 1.9 * MM


@dataclass(frozen=True)
class DrawnPuzzle:
    marks: Marks
    walls: Box
    bounds: Box


@dataclass(frozen=True)
class Slot:
    """A box for one puzzle or answer. It knows the scale before the maze is carved."""

    plan: PuzzlePlan
    style: BookStyle
    box: Box
    is_answer: bool = False

    @property
    def is_solved(self) -> bool:
        return self.is_answer or self.plan.keys.show_solution

    @property
    def wall_color(self) -> Color:
        return self.plan.keys.walls.color or BLACK

    @cached_property
    def marker_layout(self) -> MarkerLayout:
        share = 0.08 if self.is_answer else 0.088
        size = share * self.box.bulk
        return MarkerLayout.of(self.plan, self.style, min(max(14, size), 56 + size / 10))

    @cached_property
    def _room(self) -> Box:
        """What is sure to be left for the maze itself."""
        across, down = self.marker_layout.allowance()
        return self.box.inset(across / 2, (down + self.strip().height) / 2)

    def strip(self, answer: str = "") -> drawing.LessonStrip:
        if self.is_answer:
            return drawing.answer_strip(self.plan, answer, self.style, self.box)
        return drawing.task_strip(self.plan, self.style, self.box)

    def unit(self, width: float, height: float) -> float:
        """The points to a grid unit that a maze of this extent gets, at the least."""
        return min(self._room.width / (width + 0.2), self._room.height / (height + 0.2))

    @property
    def planned_unit(self) -> float:
        return self.unit(*self.plan.params.extent)

    def least_unit(self) -> float:
        """Any smaller, and corridors close up or labels touch the walls."""
        corridor = NARROWEST_IN_KEY if self.is_answer else NARROWEST_CORRIDOR
        walls = 0 if self.is_answer else 2 * (self.plan.keys.walls.width or 0)
        labels = 0 if self.is_answer else drawing.unit_for_labels(self.plan, self.style)
        return max(max(corridor, walls) / corridor_width(self.plan), labels)

    def shows_labels(self, unit: float) -> bool:
        """A key too small for them has its answer in words, so it does without."""
        return not self.is_answer or unit >= drawing.unit_for_labels(self.plan, self.style)

    def suits(self) -> bool:
        return self.planned_unit >= self.least_unit()

    def wall_width(self, unit: float) -> float:
        walls = self.plan.keys.walls
        natural = (
            0.22
            * (unit * corridor_width(self.plan)) ** 0.72
            * (0.7 if walls.style == "sketch" else 1)
        )
        natural = max(natural, min(0.75, unit / 5), self.style.thinnest_line)
        return min(walls.width or natural, natural) if self.is_answer else walls.width or natural


@dataclass(frozen=True, eq=False)
class MazeRenderer:
    """The puzzle and its answer are drawn from these same paths, so they cannot disagree."""

    puzzle: Puzzle

    @cached_property
    def walls(self) -> tuple[Path, Path | None]:
        return walls_of(self.puzzle)

    @cached_property
    def route(self) -> Path:
        return route_of(self.puzzle)

    def draw(self, slot: Slot, solved: bool = False) -> DrawnPuzzle:
        puzzle = self.puzzle
        solved, strip = solved or slot.is_solved, slot.strip(puzzle.answer)
        area = slot.box.above(slot.box.bottom + strip.height)
        unit, markers, bounds = self._fit(slot, area)
        walls = puzzle.maze.grid.box.scaled(unit)
        # The maze itself is centred, unless that would push a marker out of the box.
        dx = area.centre[0] - walls.centre[0]
        dx = min(max(dx, area.left - bounds.left), area.right - bounds.right)
        dy = area.centre[1] - bounds.centre[1]
        picture = (
            Group(tuple(self._maze(slot, unit, solved)), scale=unit),
            *(mark for marker in markers for mark in marker.marks),
            *(drawing.labels(puzzle, slot.style, unit, solved) if slot.shows_labels(unit) else ()),
        )
        bounds = bounds.moved(dx, dy)
        marks: Marks = (Group(picture, (dx, dy)),)
        if strip.height:
            marks += (Group(strip.marks, (0, bounds.bottom)),)
            bounds = Box(area.left, bounds.bottom - strip.height, area.right, bounds.top)
        return DrawnPuzzle(marks, walls.moved(dx, dy), bounds)

    def _fit(self, slot: Slot, area: Box) -> tuple[float, list[PlacedMarker], Box]:
        """Markers keep their size as the maze shrinks, so the scale is found in a few steps."""
        grid = self.puzzle.maze.grid.box
        unit = min(area.width / grid.width, area.height / grid.height)
        while True:
            wall = slot.wall_width(unit)
            markers = slot.marker_layout.place(self.puzzle, unit, wall)
            wobble = 0.08 * unit * (slot.plan.keys.walls.style == "sketch")
            maze = grid.scaled(unit).inset(-wall / 2 - wobble)
            bounds = maze.union(*(marker.box for marker in markers))
            over = max(
                (bounds.width - area.width) / grid.width,
                (bounds.height - area.height) / grid.height,
            )
            if over <= 0 or unit < 0.5:
                return unit, markers, bounds
            unit = max(unit / 2, unit - over - unit / 500)

    def _maze(self, slot: Slot, unit: float, solved: bool) -> Iterator[Mark]:
        walls, floor = self.walls
        if solved:
            yield from self._route(slot, unit)
        elif floor and not slot.style.saves_ink and slot.wall_color.lightness < 0.7:
            yield Fill(floor, FLOOR_GREY)
        yield Stroke(walls, slot.wall_width(unit) / unit, slot.wall_color)

    def _route(self, slot: Slot, unit: float) -> Iterator[Mark]:
        route, corridor = slot.style.route, unit * corridor_width(slot.plan)
        dashed = route.style == "dashed"
        natural = (
            min(0.3 * corridor, 5) if dashed else min(1.5 + 0.3 * corridor, 5 + 0.17 * corridor)
        )
        width = max(slot.style.thinnest_line, min(route.width or natural, corridor / 2)) / unit
        dash = (min(0.3, 1.5 * width), width + min(0.14, width)) if dashed else ()
        yield Stroke(self.route, width, slot.style.route_color, dash)
        if dashed:  # or the route might end on a gap, short of the finish
            for _, points in list(self.route.segments())[-1:]:
                yield Fill(figures.circle(points[-1], width / 2), slot.style.route_color)
