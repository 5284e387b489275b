"""Stepping stones with a number or a sign on each, and short paths between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from puzzlebook.canvas import figures
from puzzlebook.canvas.lettering import fit
from puzzlebook.canvas.marks import Fill, Marks, Pen, Stroke
from puzzlebook.canvas.pictures import Icon
from puzzlebook.core.colors import Color
from puzzlebook.core.errors import SourcePlace
from puzzlebook.core.geometry import Box
from puzzlebook.kinds.answer_path.drawing.layout import PathLayout
from puzzlebook.kinds.answer_path.engine.board import Board
from puzzlebook.kinds.shared.lessons.following import is_picture
from puzzlebook.kinds.shared.lessons.labels import diagonal_of, roundest
from puzzlebook.kinds.shared.lessons.tally import TALLY_EMS, tally
from puzzlebook.kinds.shared.parts import Part

LARGEST_PITCH = 90  # points from one stone to the next
BLAMED = SourcePlace("text_size")  # if the words under the grid do not fit
PATH_GREY = Color.grey(0.65)

# As shares of the pitch.
STONE, CORNER, STONE_LINE, END_LINE = 0.8, 0.26, 0.022, 0.05
PATH_WIDTH, WAY_WIDTH = 0.07, 0.26
LABEL_REACH, LARGEST_LABEL, PICTURE = 0.76, 0.44, 0.58

END_ROOM, ANSWER_ROOM = 1.6, 1.5  # ems of the words round the grid


@dataclass(frozen=True)
class StoneLayout(PathLayout):
    samples: tuple[str, ...]  # as wide as any label
    icons: Mapping[str, Icon] = field(default_factory=dict)  # what labels stand for
    is_tallied: bool = False  # whether the solver counts the stones

    @property
    def roominess(self) -> float:
        return self._type_size / self.smallest

    @cached_property
    def box(self) -> Box:
        ends = END_ROOM * self.note_type.size
        area = self.room.above(self.room.bottom + self._strip_height).inset(0, ends)
        columns, rows = self.size
        pitch = max(1, min(LARGEST_PITCH, area.width / columns, area.height / rows))
        return Box.at(area.centre, columns * pitch, rows * pitch)

    def parts(self, board: Board) -> list[Part]:
        return [
            Part("a stone or a path", self.box, self._paths(board)),
            *(self._stone(index, board) for index in range(len(board.stops))),
            *self._ends(board),
            *self._strip(board.answer),
        ]

    @property
    def _pitch(self) -> float:
        return self.box.width / self.size.columns

    @cached_property
    def _cells(self) -> list[Box]:
        return self.box.split(*self.size, 0)

    @cached_property
    def _type_size(self) -> float:
        style, least = self.slot.style.type(self.smallest), self.slot.style.smallest_type
        widest = max(diagonal_of(roundest(text, style, least)) for text in self.samples)
        return self._pitch * min(LARGEST_LABEL, LABEL_REACH * style.size / widest)

    @property
    def _strip_height(self) -> float:
        ems = ANSWER_ROOM if self.slot.is_answer else TALLY_EMS * self.is_tallied
        return ems * self.note_type.size

    def _line(self, share: float) -> float:
        return max(self.slot.style.thinnest_line, share * self._pitch)

    def _paths(self, board: Board) -> Marks:
        pen, middles = Pen(), [cell.centre for cell in self._cells]
        for index, stop in enumerate(board.stops):
            for onward in (to for _, to in stop.exits if to > index):
                pen.through(middles[index], middles[onward])
        paths = Stroke(pen.path(), self._line(PATH_WIDTH), PATH_GREY)
        way = figures.line(*(middles[index] for index in board.way))
        solution = Stroke(way, self._line(WAY_WIDTH), self.slot.style.solution_color)
        return (paths, solution) if self.slot.is_solved else (paths,)

    def _stone(self, index: int, board: Board) -> Part:
        at, pitch, text = self._cells[index].centre, self._pitch, board.stops[index].ask
        box, icon = Box.at(at, STONE * pitch, STONE * pitch), self.icons.get(text, text)
        outline, fill = figures.rectangle(box, CORNER * pitch), self.fill_of(index, board)
        width = self._line(END_LINE if index in (board.way[0], board.way[-1]) else STONE_LINE)
        style = self.slot.style
        if is_picture(icon):
            sign: Marks = (
                style.icons.draw(icon, Box.at(at, PICTURE * pitch, PICTURE * pitch), fill),
            )
        else:
            sign = roundest(text, style.type(self._type_size), style.smallest_type).draw(at)
        marks = Fill(outline, fill), Stroke(outline, width, self.colors.line), *sign
        return Part(f"the stone in {self.name_of(index)}", box, marks)

    def _ends(self, board: Board) -> Iterator[Part]:
        """Their words, over the first stone and under the last."""
        bold = replace(self.note_type, bold=True)
        height = END_ROOM * bold.size
        levels = self.box.top + height / 2, self.box.bottom - height / 2
        for end, index, y in zip(
            ("start", "finish"), (board.way[0], board.way[-1]), levels, strict=True
        ):
            word = self.slot.style.words[end]
            reach = bold.width(word) / 2
            x = min(
                max(self._cells[index].centre[0], self.room.left + reach), self.room.right - reach
            )
            yield Part(f"the {end}", Box.at((x, y), 2 * reach, height), bold.centred(word, (x, y)))

    def _strip(self, answer: str) -> Iterator[Part]:
        top = self.box.bottom - END_ROOM * self.note_type.size
        box, style = self.room._replace(bottom=top - self._strip_height, top=top), self.slot.style
        if self.slot.is_answer:
            bold = replace(self.note_type, bold=True)
            block = fit(answer, bold, style.smallest_type, box, BLAMED, stretch=inf)
            yield Part("the answer", box, block.draw_centred(box))
        elif self.is_tallied:
            written = answer if self.slot.is_solved else ""
            yield Part("the tally", box, tally(box, self.note_type, style, BLAMED, written))
