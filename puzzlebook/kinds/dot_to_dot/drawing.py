"""A dot-to-dot's dots, labels and details in a slot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Fill, Mark, Marks, Path, Pen, Stroke
from puzzlebook.core.colors import BLACK, WHITE
from puzzlebook.core.geometry import Box, Point, step
from puzzlebook.kinds.dot_to_dot.engine.dotting import Dotting
from puzzlebook.kinds.dot_to_dot.engine.labelling import label_box
from puzzlebook.kinds.dot_to_dot.labels import Labels
from puzzlebook.kinds.interface import DrawnPuzzle, Slot
from puzzlebook.kinds.shared.cards import CardColors, drawn_in, room_in
from puzzlebook.kinds.shared.parts import Part, marks_of

# In ems.
DOT_RADIUS, RING_RADIUS, RING_LINE = 0.15, 0.3, 0.055

LINE_WIDTH = 0.0042  # as a share of the drawing's size
ANSWER_DOT = 1.3  # its radius, in line widths
SMALLEST_ANSWER = 60  # points across


@dataclass(frozen=True)
class DotsLayout:
    dotting: Dotting
    labels: Labels
    slot: Slot

    @cached_property
    def box(self) -> Box:
        return room_in(self.slot).fitted(self.dotting.box.width, self.dotting.box.height)

    @property
    def roominess(self) -> float:
        if self.slot.is_answer:
            return max(self.box.width, self.box.height) / SMALLEST_ANSWER
        return self._type.size / self.slot.style.smallest_type

    def placed(self, point: Point) -> Point:
        own = self.dotting.box
        return step(self.box[:2], (point[0] - own.left, point[1] - own.bottom), self._scale)

    def label_parts(self, order: Sequence[int]) -> list[Part]:
        """An answer has none: they would be too small to read."""
        if self.slot.is_answer:
            return []
        parts = []
        for index, text in zip(order, self.labels.texts(len(order)), strict=True):
            dot, heading = self.placed(self.dotting.dots[index]), self.dotting.headings[index]
            box = label_box(dot, heading, self.labels.width_of(text), self._em)
            parts.append(Part(text, box, self._type.centred(text, box.centre)))
        return parts

    def draw(self, order: Sequence[int]) -> DrawnPuzzle:
        """`order` has the indexes of the dots, from the first."""
        dots = [self.placed(self.dotting.dots[index]) for index in order]
        joined = self._joined(dots) if self.slot.is_solved else ()
        marks = *joined, *self._details(), *self._dots(dots), *marks_of(self.label_parts(order))
        return drawn_in(self.slot, marks, self.box)

    @property
    def dot_radius(self) -> float:
        return ANSWER_DOT * self.line_width if self.slot.is_answer else DOT_RADIUS * self._em

    @property
    def line_width(self) -> float:
        return max(self.slot.style.thinnest_line, LINE_WIDTH * max(self.box.width, self.box.height))

    @property
    def _scale(self) -> float:
        return self.box.width / self.dotting.box.width

    @property
    def _em(self) -> float:
        return self._scale * self.dotting.size.em

    @cached_property
    def _type(self) -> TextStyle:
        """Smaller than the em, if the book's font is wider than the room that labels have."""
        typeface, texts = self.slot.style.typeface, self.labels.texts(len(self.dotting.dots))
        fit = min(self.labels.width_of(text) / typeface.width(text) for text in texts)
        return TextStyle(typeface, min(1, fit) * self._em)

    def _joined(self, dots: list[Point]) -> Marks:
        color = BLACK if self.slot.is_answer else CardColors.of(self.slot).pencil
        return (Stroke(figures.polygon(*dots), self.line_width, color),)

    def _details(self) -> Iterator[Mark]:
        lines, blots = self.dotting.details
        if blots:
            yield Fill(self._path(blots), is_even_odd=True)
        if lines:
            yield Stroke(self._path(lines), self.line_width)

    def _path(self, lines: list[list[Point]]) -> Path:
        pen = Pen()
        for line in lines:
            pen.through(*map(self.placed, line))
        return pen.path()

    def _dots(self, dots: list[Point]) -> Iterator[Mark]:
        if not self.slot.is_answer:
            ring = figures.circle(dots[0], RING_RADIUS * self._em)
            yield Fill(ring, WHITE)
            yield Stroke(ring, max(self.slot.style.thinnest_line, RING_LINE * self._em))
        yield Fill(sum((figures.circle(dot, self.dot_radius) for dot in dots), Pen().path()))
