"""A whole puzzle or answer, as large as a box allows: walls, markers, route and lesson."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from puzzlebook.book.generating import Puzzle
from puzzlebook.book.planning import Order
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Group, Mark, Marks, Path, Stroke
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import MM, Box
from puzzlebook.kinds.maze.drawing.markers import Placed, Signage
from puzzlebook.kinds.maze.drawing.walls import bore, route_of, walls_of
from puzzlebook.kinds.maze.lessons import drawing
from puzzlebook.kinds.style import Style

FLOOR_GREY = Color.grey(0.89)  # tells the inside of a pipe from the gaps, and takes pencil
NARROWEST_CORRIDOR = 1 * MM
NARROWEST_IN_KEY = 1.9 * MM


@dataclass(frozen=True)
class Figure:
    marks: Marks
    walls: Box
    bounds: Box


@dataclass(frozen=True)
class Stage:
    """A box for one puzzle or answer. It knows the scale before the maze is carved."""

    order: Order
    style: Style
    box: Box
    is_answer: bool = False

    @property
    def is_solved(self) -> bool:
        return self.is_answer or self.order.keys.show_solution

    @property
    def wall_color(self) -> Color:
        return self.order.keys.walls.color or BLACK

    @cached_property
    def signage(self) -> Signage:
        share = 0.08 if self.is_answer else 0.088
        size = share * self.box.bulk
        return Signage.of(self.order, self.style, min(max(14, size), 56 + size / 10))

    @cached_property
    def _room(self) -> Box:
        """What is sure to be left for the maze itself."""
        across, down = self.signage.allowance()
        return self.box.inset(across / 2, (down + self.strip().height) / 2)

    def strip(self, answer: str = "") -> drawing.Strip:
        if self.is_answer:
            return drawing.answer_strip(self.order, answer, self.style, self.box)
        return drawing.task_strip(self.order, self.style, self.box)

    def unit(self, width: float, height: float) -> float:
        """The points to a grid unit that a maze of this extent gets, at the least."""
        return min(self._room.width / (width + 0.2), self._room.height / (height + 0.2))

    @property
    def planned_unit(self) -> float:
        return self.unit(*self.order.recipe.extent)

    def least_unit(self) -> float:
        """Any smaller, and corridors close up or labels touch the walls."""
        corridor = NARROWEST_IN_KEY if self.is_answer else NARROWEST_CORRIDOR
        walls = 0 if self.is_answer else 2 * (self.order.keys.walls.width or 0)
        labels = 0 if self.is_answer else drawing.unit_for_labels(self.order, self.style)
        return max(max(corridor, walls) / bore(self.order), labels)

    def shows_labels(self, unit: float) -> bool:
        """A key too small for them has its answer in words, so it does without."""
        return not self.is_answer or unit >= drawing.unit_for_labels(self.order, self.style)

    def suits(self) -> bool:
        return self.planned_unit >= self.least_unit()

    def wall_width(self, unit: float) -> float:
        walls = self.order.keys.walls
        natural = 0.22 * (unit * bore(self.order)) ** 0.72 * (0.7 if walls.style == "sketch" else 1)
        natural = max(natural, min(0.75, unit / 5), self.style.thinnest_line)
        return min(walls.width or natural, natural) if self.is_answer else walls.width or natural


@dataclass(frozen=True, eq=False)
class Scene:
    """The puzzle and its answer are drawn from these same paths, so they cannot disagree."""

    puzzle: Puzzle

    @cached_property
    def walls(self) -> tuple[Path, Path | None]:
        return walls_of(self.puzzle)

    @cached_property
    def route(self) -> Path:
        return route_of(self.puzzle)

    def draw(self, stage: Stage, solved: bool = False) -> Figure:
        puzzle = self.puzzle
        solved, strip = solved or stage.is_solved, stage.strip(puzzle.answer)
        room = stage.box.above(stage.box.bottom + strip.height)
        unit, markers, bounds = self._fit(stage, room)
        walls = puzzle.maze.grid.box.scaled(unit)
        # The maze itself is centred, unless that would push a marker out of the box.
        dx = room.centre[0] - walls.centre[0]
        dx = min(max(dx, room.left - bounds.left), room.right - bounds.right)
        dy = room.centre[1] - bounds.centre[1]
        picture = (
            Group(tuple(self._maze(stage, unit, solved)), scale=unit),
            *(mark for marker in markers for mark in marker.marks),
            *(
                drawing.labels(puzzle, stage.style, unit, solved)
                if stage.shows_labels(unit)
                else ()
            ),
        )
        bounds = bounds.moved(dx, dy)
        marks: Marks = (Group(picture, (dx, dy)),)
        if strip.height:
            marks += (Group(strip.marks, (0, bounds.bottom)),)
            bounds = Box(room.left, bounds.bottom - strip.height, room.right, bounds.top)
        return Figure(marks, walls.moved(dx, dy), bounds)

    def _fit(self, stage: Stage, room: Box) -> tuple[float, list[Placed], Box]:
        """Markers keep their size as the maze shrinks, so the scale is found in a few steps."""
        grid = self.puzzle.maze.grid.box
        unit = min(room.width / grid.width, room.height / grid.height)
        while True:
            wall = stage.wall_width(unit)
            markers = stage.signage.place(self.puzzle, unit, wall)
            wobble = 0.08 * unit * (stage.order.keys.walls.style == "sketch")
            maze = grid.scaled(unit).inset(-wall / 2 - wobble)
            bounds = maze.union(*(marker.box for marker in markers))
            over = max(
                (bounds.width - room.width) / grid.width,
                (bounds.height - room.height) / grid.height,
            )
            if over <= 0 or unit < 0.5:
                return unit, markers, bounds
            unit = max(unit / 2, unit - over - unit / 500)

    def _maze(self, stage: Stage, unit: float, solved: bool) -> Iterator[Mark]:
        walls, floor = self.walls
        if solved:
            yield from self._route(stage, unit)
        elif floor and not stage.style.saves_ink and stage.wall_color.lightness < 0.7:
            yield Fill(floor, FLOOR_GREY)
        yield Stroke(walls, stage.wall_width(unit) / unit, stage.wall_color)

    def _route(self, stage: Stage, unit: float) -> Iterator[Mark]:
        route, corridor = stage.style.route, unit * bore(stage.order)
        dashed = route.style == "dashed"
        natural = (
            min(0.3 * corridor, 5) if dashed else min(1.5 + 0.3 * corridor, 5 + 0.17 * corridor)
        )
        width = max(stage.style.thinnest_line, min(route.width or natural, corridor / 2)) / unit
        dash = (min(0.3, 1.5 * width), width + min(0.14, width)) if dashed else ()
        yield Stroke(self.route, width, stage.style.route_color, dash)
        if dashed:  # or the route might end on a gap, short of the finish
            for _, points in list(self.route.segments())[-1:]:
                yield Fill(figures.circle(points[-1], width / 2), stage.style.route_color)
