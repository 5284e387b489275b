"""The ground of a page that nothing has taken yet."""

from collections.abc import Iterable

from puzzlebook.art.backdrop import Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.zones import Zone
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng


class Vacancies:
    """Finds places, and keeps count of those that are taken. Gaps are in the stage's units."""

    def __init__(self, stage: Stage, grid: PixelGrid, taken: int, rng: Rng) -> None:
        self._unit, self._grid, self._rng = stage.unit, grid, rng
        self._frame, self._taken = grid.in_box(stage.frame), taken
        self._placed: list[Box] = []
        self._spacious_by_room: dict[float, tuple[int, int]] = {}  # with how many were placed then

    @property
    def taken(self) -> int:
        return self._taken

    def find(self, width: float, height: float, zone: Zone, rooms: Iterable[float]) -> Box | None:
        """Any place for such a box, with the first of these elbow rooms that can be had."""
        if not zone.feet:
            return None
        feet = self._grid.feet(self._free & zone.body, width, height) & zone.feet
        if not feet:
            return None
        for room in rooms:
            if roomy := feet & self._grid.feet(self._spacious(room), width, height):
                x, y = self._grid.pick(roomy, self._rng)
                return Box(x - width / 2, y, x + width / 2, y + height)
        return None

    def take(self, box: Box, gap: float) -> None:
        """For a thing from which later ones want elbow room."""
        self._placed.append(box)
        self._taken |= self._grid.in_box(box.inset(-gap * self._unit))

    def reserve(self, boxes: Iterable[Box], beside: float, over: float) -> None:
        """For things that later ones may stand close to."""
        gaps = -beside * self._unit, -over * self._unit
        self._taken |= self._grid.in_boxes(box.inset(*gaps) for box in boxes)
        self._spacious_by_room.clear()

    @property
    def _free(self) -> int:
        return self._frame & ~self._taken

    def _spacious(self, room: float) -> int:
        """The pixels that lie farther than so many units from all that is placed."""
        counted, pixels = self._spacious_by_room.get(room, (0, self._free))
        for box in self._placed[counted:]:
            pixels &= ~self._grid.in_box(box.inset(-room * self._unit))
        self._spacious_by_room[room] = len(self._placed), pixels
        return pixels
