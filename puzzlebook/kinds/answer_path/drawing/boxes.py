"""Boxes with questions, joined by arrows that carry answers, and a line for the code word."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import TextStyle
from puzzlebook.canvas.marks import Clip, Fill, Marks, Path, Stroke
from puzzlebook.core.colors import WHITE
from puzzlebook.core.geometry import Box, Point, between, heading_to, left_of, step
from puzzlebook.core.wording import quoted
from puzzlebook.kinds.answer_path.drawing.box_sizes import (
    BOX_PADDING,
    HEADER,
    BoxSizes,
    box_sizes,
    label_box,
)
from puzzlebook.kinds.answer_path.drawing.layout import PathLayout
from puzzlebook.kinds.answer_path.engine.board import Board, Exit, Stop
from puzzlebook.kinds.shared.lessons.labels import roundest, wrapped
from puzzlebook.kinds.shared.parts import Part
from puzzlebook.text.typeface import is_emoji

LARGEST_TYPE, TYPE_STEP = 21, 0.95  # points, and from one size that is tried to the next
MOST_SPREAD = 0.45  # of its least pitch, by which a grid may spread to fill its room
BOX_SHARE = 0.4  # of that spread, which goes to the boxes
FLAG = "🏁"
ROUNDING = 0.01  # points
CORNER_CUT = 0.3  # of its radius, by which a rounded corner lies within a sharp one

# In ems.
BOX_LINE, PATH_LINE, CORNER, LETTER_SIZE = 0.1, 0.055, 0.4, 0.8
SHAFT, HEAD_LENGTH, HEAD_WIDTH, TIP_GAP = 0.5, 0.7, 1.15, 0.12
PILL_CORNER, PICTURE_PADDING = 0.72, 0.2
LABEL_SHIFT = 0.22  # towards the tail, to leave the head room

# In ems of the words round the grid.
START_ROOM, CODE_ROOM, ANSWER_ROOM, CODE_LINE, CODE_GAP = 1.5, 3, 1.9, 13, 0.5


@dataclass(frozen=True)
class BoxLayout(PathLayout):
    asks: tuple[str, ...]
    labels: tuple[str, ...]

    def or_brief(self) -> "BoxLayout":
        """An answer with no room for its questions shows the letters, and the right paths alone."""
        return replace(self, asks=()) if self.slot.is_answer and self.roominess < 1 else self

    @property
    def roominess(self) -> float:
        is_cramped = min(self._sizes.slack(self.size, self._area)) < 0
        return 0 if is_cramped else self._em / self.smallest

    @cached_property
    def box(self) -> Box:
        return self._box_of(0).union(self._box_of(self.size.cells - 1))

    def parts(self, board: Board) -> list[Part]:
        steps = set(pairwise(board.way)) if self.slot.is_solved else set()
        paths = [(index, path) for index, stop in enumerate(board.stops) for path in stop.exits]
        paths = [(index, path) for index, path in paths if self.asks or (index, path.to) in steps]
        return [
            *(self._path(index, path, (index, path.to) in steps) for index, path in paths),
            *(self._stop(index, board) for index in range(len(board.stops))),
            self._start(),
            self._code_line(board.answer),
        ]

    @cached_property
    def _area(self) -> Box:
        """The room between the word "Start" and the code word."""
        em, under = self.note_type.size, ANSWER_ROOM if self.slot.is_answer else CODE_ROOM
        return self.room.below(self.room.top - START_ROOM * em).above(self.room.bottom + under * em)

    @cached_property
    def _sizes(self) -> BoxSizes:
        """In the largest type that fits, or else the smallest that is allowed."""
        for style in self._styles():
            least = self.slot.style.smallest_type
            sizes = box_sizes(self.asks, self.labels, style, least, self.size, self._area)
            if min(sizes.slack(self.size, self._area)) >= 0:
                break
        return sizes

    def _styles(self) -> Iterator[TextStyle]:
        size: float = LARGEST_TYPE
        while size > self.smallest:
            yield self.slot.style.type(size)
            size *= TYPE_STEP
        yield self.slot.style.type(self.smallest)

    @property
    def _em(self) -> float:
        return self._sizes.style.size

    def _box_of(self, index: int) -> Box:
        row, column = divmod(index, self.size.columns)
        (width, across), (height, down) = map(self._length_and_pitch, (0, 1))
        x = (column - (self.size.columns - 1) / 2) * across
        y = ((self.size.rows - 1) / 2 - row) * down
        return Box.at(step(self._area.centre, (x, y), 1), width, height)

    def _length_and_pitch(self, axis: int) -> tuple[float, float]:
        """Those of the boxes, across or down, once they have spread into any slack."""
        box, gap, count = self._sizes.box[axis], self._sizes.gap[axis], self.size[axis]
        slack = self._slack[axis] / (count - 1 + BOX_SHARE)
        spread = min(slack, MOST_SPREAD * (box + gap))
        return box + BOX_SHARE * spread, box + gap + spread

    @cached_property
    def _slack(self) -> Point:
        return self._sizes.slack(self.size, self._area)

    def _line(self, ems: float) -> float:
        return max(self.slot.style.thinnest_line, ems * self._em)

    def _stop(self, index: int, board: Board) -> Part:
        box, stop = self._box_of(index), board.stops[index]
        outline = figures.rectangle(box, CORNER * self._em)
        inside = self._headed(stop, box) if self.asks else self._bare(stop, box)
        edge = Stroke(outline, self._line(BOX_LINE), self.colors.line)
        marks = Fill(outline, self.fill_of(index, board)), Clip(outline, inside), edge
        return Part(f"the box in {self.name_of(index)}", box, marks)

    def _headed(self, stop: Stop, box: Box) -> Marks:
        """Its letter in a band, over its question."""
        header, tint = box.above(box.top - HEADER * self._em), self.colors.tint
        rule = figures.line((box.left, header.bottom), (box.right, header.bottom))
        small = self.slot.style.type(LETTER_SIZE * self._em, bold=True)
        return (
            *([Fill(figures.rectangle(header), tint)] if tint else []),
            Stroke(rule, self._line(PATH_LINE), self.colors.line),
            *self._fitted(stop.letter or self.slot.style.words["finish"], small, header),
            *self._question(stop.ask, box.below(header.bottom).inset(BOX_PADDING * self._em)),
        )

    def _bare(self, stop: Stop, box: Box) -> Marks:
        if stop.letter:
            return replace(self._sizes.style, bold=True).centred(stop.letter, box.centre)
        return self._question("", box.inset(BOX_PADDING * self._em))

    def _fitted(self, text: str, style: TextStyle, box: Box) -> Marks:
        shrink = min(1, (box.width - CORNER * self._em) / (style.width(text) or 1))
        return self.slot.style.type(shrink * style.size, bold=True).centred(text, box.centre)

    def _question(self, ask: str, box: Box) -> Marks:
        if not ask:
            return (self.slot.style.icons.draw(FLAG, box.inset(-BOX_PADDING * self._em / 2)),)
        least = self.slot.style.smallest_type
        return wrapped(ask, self._sizes.style, least, box.width + ROUNDING).draw(box.centre)

    def _path(self, index: int, path: Exit, is_taken: bool) -> Part:
        source, target = self._box_of(index), self._box_of(path.to)
        tail, tip = self._port(source, target), self._port(target, source)
        heading, em = heading_to(tail, tip), self._em
        outline = _arrow(step(tail, heading, -CORNER * em), step(tip, heading, -TIP_GAP * em), em)
        color = self.slot.style.solution_color if is_taken else self.colors.tint or WHITE
        label = self._label(path.label, step(between(tail, tip), heading, -LABEL_SHIFT * em))
        arrow = Fill(outline, color), Stroke(outline, self._line(PATH_LINE), self.colors.line)
        name = f"the path {quoted(path.label)} from {self.name_of(index)}"
        return Part(name, Box.around([tail, tip]).union(label.box), arrow + label.marks)

    def _port(self, box: Box, other: Box) -> Point:
        """The middle of the side, or the rounded corner, that faces the other box."""
        across, down = (_sign(b - a) for a, b in zip(box.centre, other.centre, strict=True))
        inner = box.inset(CORNER_CUT * CORNER * self._em * abs(across * down))
        return step(box.centre, (across * inner.width, down * inner.height), 1 / 2)

    def _label(self, text: str, at: Point) -> Part:
        style, least, em = self._sizes.style, self.slot.style.smallest_type, self._em
        box = label_box(text, style, least).moved(*at)
        pill = figures.rectangle(box, min(box.width / 2, box.height / 2, PILL_CORNER * em))
        sign: Marks = roundest(text, style, least).draw(at)
        if is_emoji(text):
            sign = (self.slot.style.icons.draw(text, box.inset(PICTURE_PADDING * em)),)
        edge = Stroke(pill, self._line(PATH_LINE), self.colors.line)
        return Part(text, box, (Fill(pill, WHITE), edge, *sign))

    def _start(self) -> Part:
        first, bold = self._box_of(0), replace(self.note_type, bold=True)
        word = f"{self.slot.style.words['start']} ▾"
        box = Box(
            first.left, first.top, first.left + bold.width(word), first.top + START_ROOM * bold.size
        )
        box = box.moved(max(0, first.width - box.width) / 2, 0)
        return Part("the start", box, bold.centred(word, box.centre))

    def _code_line(self, code: str) -> Part:
        """One long line, since a blank for each letter would tell the way's length."""
        style, bold, em = self.note_type, replace(self.note_type, bold=True), self.note_type.size
        if self.slot.is_answer:
            box = self.room.below(self.box.bottom).above(self.box.bottom - ANSWER_ROOM * em)
            return Part("the code word", box, bold.centred(code, box.centre))
        words = self.slot.style.words["code_word"]
        before = style.width(words) + CODE_GAP * em
        width = min(self.room.width, before + CODE_LINE * em)
        box = Box.at(
            (self.room.centre[0], self.box.bottom - CODE_ROOM * em / 2), width, CODE_ROOM * em
        )
        y = box.bottom + CODE_GAP * em / 2
        line = Stroke(figures.line((box.left + before, y), (box.right, y)), self._line(PATH_LINE))
        written = bold.line(code, (box.left + before + em, y + CODE_GAP * em / 2))
        marks = *style.line(words, (box.left, y)), line, *(written if self.slot.is_solved else ())
        return Part("the code word", box, marks)


def _arrow(tail: Point, tip: Point, em: float) -> Path:
    """An outline, for a child to colour in."""
    heading = heading_to(tail, tip)
    neck = step(tip, heading, -HEAD_LENGTH * em)
    half = [(tail, SHAFT), (neck, SHAFT), (neck, HEAD_WIDTH)]
    left, right = (
        [step(at, left_of(heading), side * w * em / 2) for at, w in half] for side in (1, -1)
    )
    return figures.polygon(*left, tip, *reversed(right))


def _sign(number: float) -> int:
    return (number > ROUNDING) - (number < -ROUNDING)
