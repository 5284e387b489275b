"""How a grid and its list share a slot: the list's type, and whether it goes below or beside."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzlebook.canvas.marks import Marks
from puzzlebook.core.geometry import Box, Size
from puzzlebook.kinds.interface import DrawnPuzzle, Slot
from puzzlebook.kinds.shared.cards import CardColors, drawn_in, room_in
from puzzlebook.kinds.shared.cell_grids import CellGrid
from puzzlebook.kinds.shared.list_panels import GUTTER, ListPanel, Section, SectionLayout
from puzzlebook.kinds.shared.parts import Part, marks_of

LARGEST_TYPE, TYPE_STEP = 24, 0.88  # in points, and from one try to the next
PLAIN_TYPE = 11.5  # points; a list is set smaller only if its grid would not fit otherwise
LIST_GAP = 1  # ems between the grid and its list
LARGEST_CELL = 0.14  # as a share of the room's shorter side
LEAST_KEPT = 0.8  # the share of its cells' size that a grid keeps, when its list grows
NARROWEST_LIST = 0.75  # as a share of the room's width, under a narrow grid
WIDEST_BESIDE, MOST_BESIDE = 0.5, 3  # as a share of the room's width, and in columns


class _Arrangement(NamedTuple):
    side: float  # of a cell
    panel: ListPanel
    is_beside: bool

    @property
    def gap(self) -> float:
        return LIST_GAP * self.panel.sections[0].size


@dataclass(frozen=True)
class ListedGrid:
    size: Size
    sections: Sequence[Section]  # none in an answer
    slot: Slot
    smallest_cell: float  # points
    type_share: float  # of a cell's side, the largest that suits the list's type
    rim: float  # cells that are kept free round the grid
    footer_height: float = 0  # points that are kept free under both

    @property
    def roominess(self) -> float:
        """It is quick, since it tries only the smallest type."""
        return self._tightest_side / self.smallest_cell

    @cached_property
    def grid(self) -> CellGrid:
        side = self._chosen.side if self.sections else self._tightest_side
        box = Box.at(self._places[0].centre, side * self.size.columns, side * self.size.rows)
        return CellGrid(box, self.size)

    @cached_property
    def parts(self) -> list[Part]:
        if not self.sections:
            return []
        box = self._places[1]
        return list(self._chosen.panel.parts(box.left, box.top, CardColors.of(self.slot).line))

    @property
    def footer(self) -> Box:
        bottom = Box.union(*self._places).bottom
        return self._room._replace(bottom=bottom - self.footer_height, top=bottom)

    def drawn(self, marks: Marks, *others: Box) -> DrawnPuzzle:
        """The grid's marks together with its list."""
        marks += marks_of(self.parts)
        return drawn_in(self.slot, marks, self.grid.box, *self._places, *others)

    @cached_property
    def _room(self) -> Box:
        room = room_in(self.slot)
        return room.above(room.bottom + self.footer_height)

    @cached_property
    def _tightest_side(self) -> float:
        if not self.sections:
            return self._side_in(self._room.width, self._room.height)
        return self._best_at(self.slot.style.smallest_type).side

    @cached_property
    def _chosen(self) -> _Arrangement:
        """With the largest type that leaves the grid most of its size."""
        smallest = self.slot.style.smallest_type
        size = max(PLAIN_TYPE, min(LARGEST_TYPE, self.type_share * self._tightest_side))
        while size > smallest:
            wanted = self.smallest_cell
            if size > PLAIN_TYPE:
                wanted = max(wanted, LEAST_KEPT * self._tightest_side, size / self.type_share)
            if (best := self._best_at(size)).side >= wanted:
                return self._narrowed(best)
            size *= TYPE_STEP
        return self._narrowed(self._best_at(smallest))

    @cached_property
    def _places(self) -> list[Box]:
        """Those of the grid with its rim, and of any list. Together they are centred."""
        room = self._room
        if not self.sections:
            return [Box.at(room.centre, *self._extent(self._tightest_side))]
        (side, panel, is_beside), gap = self._chosen, self._chosen.gap
        grid = Box.at((0, 0), *self._extent(side))
        if is_beside:
            centre = grid.right + gap + panel.width / 2, 0.0
        else:
            centre = 0.0, grid.bottom - gap - panel.height / 2
        listed = Box.at(centre, panel.width, panel.height)
        (x, y), (own_x, own_y) = room.centre, grid.union(listed).centre
        return [box.moved(x - own_x, y - own_y) for box in (grid, listed)]

    def _best_at(self, size: float) -> _Arrangement:
        options = self._below(size, self._room.width), *self._beside(size)
        return max(options, key=lambda option: option.side)

    def _narrowed(self, chosen: _Arrangement) -> _Arrangement:
        """With a list that is as wide as the grid over it, if that costs the grid nothing."""
        if chosen.is_beside:
            return chosen
        width = max(self._extent(chosen.side)[0], NARROWEST_LIST * self._room.width)
        narrow = self._below(chosen.panel.sections[0].size, width)
        return narrow if narrow.side >= chosen.side else chosen

    def _below(self, size: float, width: float) -> _Arrangement:
        panel = ListPanel.of(self.sections, self.slot.style, size, width, is_stacked=False)
        height = self._room.height - panel.height - LIST_GAP * size
        is_legible = all(section.keeps_words_whole for section in panel.sections)
        side = self._side_in(self._room.width, height) if is_legible else 0
        return _Arrangement(side, panel, is_beside=False)

    def _beside(self, size: float) -> Iterator[_Arrangement]:
        """In as few columns as the room's height needs, if any number will do."""
        room, style = self._room, self.slot.style
        column = max(SectionLayout(each, style, size, 0).natural_width for each in self.sections)
        for count in range(1, MOST_BESIDE + 1):
            width = min(count * (column + GUTTER * size), WIDEST_BESIDE * room.width)
            panel = ListPanel.of(self.sections, style, size, width, is_stacked=True)
            if panel.height <= room.height and all(s.keeps_words_whole for s in panel.sections):
                side = self._side_in(room.width - width - LIST_GAP * size, room.height)
                yield _Arrangement(side, panel, is_beside=True)
                return

    def _side_in(self, width: float, height: float) -> float:
        across, down = self._extent(1)
        largest = max(
            LARGEST_CELL * min(self._room.width, self._room.height), 2 * self.smallest_cell
        )
        return max(0, min(width / across, height / down, largest))

    def _extent(self, side: float) -> tuple[float, float]:
        return side * (self.size.columns + 2 * self.rim), side * (self.size.rows + 2 * self.rim)
