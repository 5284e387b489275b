"""A maze's measurements in a slot, which are known before it is carved."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import hypot

from puzzlebook.art.scene import PLAIN
from puzzlebook.core.colors import BLACK, WHITE
from puzzlebook.core.geometry import MM, Box, Point
from puzzlebook.kinds.interface import Slot, Staging
from puzzlebook.kinds.maze.drawing.colors import MazeColors, colors_of
from puzzlebook.kinds.maze.drawing.look import Markers, MazeLook
from puzzlebook.kinds.maze.drawing.markers import MarkerLayout
from puzzlebook.kinds.maze.lessons.strips import SMALLEST_LABEL, LessonStrip, on_card
from puzzlebook.kinds.maze.params import MazeParams
from puzzlebook.kinds.shared.lessons.labels import diagonal_of, roundest

NARROWEST_CORRIDOR = 1 * MM
NARROWEST_IN_KEY = 1.9 * MM  # with a route in it
WALL_ROOM = 0.2  # grid units that the outer walls may add to a maze's width or height

# A marker's size is a share of its slot's, in points, and all but stops growing when large.
MARKER_SHARE, MARKER_SHARE_IN_KEY = 0.088, 0.08
SMALLEST_MARKER, LARGE_MARKER = 14, 56
FOOTPATH = 0.26  # its width, as a share of the hero's size
BETWEEN_FIGURES = 0.66  # of their usual size, for a hero and a goal on an upright maze's two sides

# A wall's width grows more slowly than its corridor's: WALL_FACTOR * corridor ** WALL_GROWTH.
WALL_FACTOR, WALL_GROWTH = 0.22, 0.72
BOLDEST_WALL = 0.17  # grid units
BOLDEST_BLACK_WALL = 4.4  # points; a coloured one may be bolder without looking heavy
FINE_WALL = 0.75  # points; no wall is thinner, ...
UNIT_IN_FINE_WALLS = 5  # ... unless a cell would be narrower than so many of them

# The widths of a hedge or the like, in points.
BROADEST_BUILT_WALL = 16
NARROWEST_BUILT_WALL = 5.5  # or its finest marks would be too thin for a print shop
WORTH_BUILDING_IN_COLOR, WORTH_BUILDING_IN_GREY = 6.5, 10  # by estimate; narrow greys are muddy
LIKELY_SHARE = 0.72  # of its slot, that a maze keeps beside a hero and a goal


@dataclass(frozen=True)
class MazeLayout:
    """A `unit` is the number of points to one unit of the grid, which is one cell across."""

    params: MazeParams
    look: MazeLook
    slot: Slot

    @cached_property
    def markers(self) -> MarkerLayout:
        share = MARKER_SHARE_IN_KEY if self.slot.is_answer else MARKER_SHARE
        natural = share * self.slot.box.nominal_size
        size = min(max(SMALLEST_MARKER, natural), LARGE_MARKER + natural / 10)
        markers, style, staging = self.look.markers, self.slot.style, self.slot.staging
        if self.slot.is_answer:
            markers = replace(markers, size=None)
        if not staging:
            return MarkerLayout.of(markers, style, markers.size or size)
        if staging.size:
            size = staging.size * (BETWEEN_FIGURES if self._is_squeezed_from_sides else 1)
        return self._characters(markers, staging, markers.size or size)

    @property
    def _is_squeezed_from_sides(self) -> bool:
        is_upright = self.slot.box.width < self.slot.box.height
        return is_upright and set(self.params.places) == {"left", "right"}

    def _characters(self, markers: Markers, staging: Staging, size: float) -> MarkerLayout:
        from puzzlebook.kinds.maze.drawing.approaches import ApproachStyle  # slow to import
        from puzzlebook.kinds.maze.drawing.characters import CharacterLayout

        colors, wall_style = self.colors, self.look.wall_style
        is_walled_in = not (wall_style.is_paths or self.params.has_picture)
        # For paths to run on to the figures.
        has_room = not (self.slot.is_answer or self._is_squeezed_from_sides)
        has_footpath = is_walled_in and staging.size and staging.ground and not staging.is_open
        way = ApproachStyle(
            arrow_color=colors.arrow,
            has_halo=staging.ground is not None,
            path_share=wall_style.open_path_width if has_room else 0,
            edge=colors.wall,
            floor=colors.tint or WHITE,
            is_afloat=staging.is_open,
            footpath=FOOTPATH * size if has_footpath and has_room else 0,
        )
        return CharacterLayout.staged(markers, self.slot.style, size, staging, way)

    @cached_property
    def colors(self) -> MazeColors:
        return colors_of(self.look, self.slot, self.params)

    def strip(self, answer: str = "") -> LessonStrip:
        """What stands under the maze: a lesson's task or, in the key, its answer."""
        lesson, slot = self.params.lesson, self.slot
        if not lesson:
            return LessonStrip()
        if slot.is_answer:
            return lesson.answer_strip(answer, slot, self.look.place)
        if slot.staging:
            return on_card(partial(lesson.task_strip, place=self.look.place), slot)
        return lesson.task_strip(slot, self.look.place)

    def unit_for(self, extent: Point) -> float:
        """The least unit that a maze of this width and height is sure to get."""
        width, height = extent
        area = self._maze_area
        return min(area.width / (width + WALL_ROOM), area.height / (height + WALL_ROOM))

    @property
    def corridor(self) -> float:
        """The least width that its corridors are sure to get, in points."""
        return self.unit_for(self.params.extent) * self.look.wall_style.corridor_width

    def roominess(self, extent: Point) -> float:
        """The unit of a maze of this extent, over the least that can be printed."""
        return self.unit_for(extent) / self._least_unit

    def fits_tightly(self, extent: Point) -> bool:
        """Whether it fits if its labels come close to the walls, which is a last resort."""
        return self.unit_for(extent) >= max(self._unit_for_corridors, self._unit_for_label_ink)

    def wall_width(self, unit: float) -> float:
        """In points. In the key, a width that the user has set is only an upper limit."""
        style, given = self.look.wall_style, self.look.wall_width
        if self.material(unit) != PLAIN:
            return min(style.built_width * unit, BROADEST_BUILT_WALL)
        natural = WALL_FACTOR * (unit * style.corridor_width) ** WALL_GROWTH * style.weight
        if self._has_bold_walls:
            bold = min(natural * style.boldness, BOLDEST_WALL * style.weight * unit)
            is_black = self.colors.wall == BLACK
            natural = max(natural, min(bold, BOLDEST_BLACK_WALL) if is_black else bold)
        fine = min(FINE_WALL, unit / UNIT_IN_FINE_WALLS)
        natural = max(natural, fine, self.slot.style.thinnest_line)
        if given is None:
            return natural
        return min(given, natural) if self.slot.is_answer else given

    def material(self, unit: float) -> str:
        """The scene's, if the walls are left to it and have room to show what they are."""
        staging, look = self.slot.staging, self.look
        is_given = look.wall_width or look.wall_color or self.params.has_picture
        if not staging or not self._has_bold_walls or is_given or self.slot.style.saves_ink:
            return PLAIN
        share = look.wall_style.built_width
        wanted = WORTH_BUILDING_IN_COLOR if self.colors.core else WORTH_BUILDING_IN_GREY
        has_room = share * self._likely_unit >= wanted and share * unit >= NARROWEST_BUILT_WALL
        return staging.material if has_room else PLAIN

    def shows_labels(self, unit: float) -> bool:
        """Whether labels are drawn. A key too small for them still has its answer in words."""
        return not self.slot.is_answer or unit >= self._unit_for_labels

    def label_radius(self, unit: float) -> float:
        """In points. A label keeps well clear of the walls, unless it would then be too small."""
        reach = self._label_reach(self.look.wall_style.clearance)
        return max(reach * unit - (self.look.wall_width or 0) / 2, self._ink_radius)

    @cached_property
    def label_diagonal(self) -> float:
        """The diagonal of the lesson's widest label, in ems."""
        assert self.params.lesson
        return max(map(self._diagonal_of, self.params.lesson.samples))

    def _diagonal_of(self, text: str) -> float:
        """Stacking or breaking a label never asks for more room than one plain line would."""
        style = self.slot.style
        lettering = style.type(SMALLEST_LABEL)
        as_set = diagonal_of(roundest(text, lettering, style.smallest_type)) / lettering.size
        return min(as_set, hypot(style.typeface.width(text), 1.0))

    @property
    def _likely_unit(self) -> float:
        """The same for all like mazes of a page, whatever room their heroes take."""
        box, (width, height) = self.slot.box, self.params.extent
        return LIKELY_SHARE * min(box.width / width, box.height / height)

    @property
    def _has_bold_walls(self) -> bool:
        """Whether they stand out from a scene, with no route or label to leave room for."""
        return self.colors.is_bold and not (self.slot.is_solved or self.params.lesson)

    @cached_property
    def _maze_area(self) -> Box:
        """What is sure to be left of the slot, beside the markers and the strip."""
        across, down = self.markers.allowance(self.params.places)
        return self.slot.box.inset(across / 2, (down + self.strip().height) / 2)

    @cached_property
    def _least_unit(self) -> float:
        """The unit below which corridors close up or labels crowd the walls."""
        if self.slot.is_answer:
            return NARROWEST_IN_KEY / self.look.wall_style.corridor_width
        return max(self._unit_for_corridors, self._unit_for_labels)

    @cached_property
    def _unit_for_corridors(self) -> float:
        corridor = max(NARROWEST_CORRIDOR, 2 * (self.look.wall_width or 0))
        return corridor / self.look.wall_style.corridor_width

    @cached_property
    def _unit_for_labels(self) -> float:
        """The least unit at which the labels are large enough and well clear of the walls."""
        if not self.params.lesson:
            return 0
        radius = self.slot.style.type(SMALLEST_LABEL).size * self.label_diagonal / 2
        return self._unit_round(radius, self.look.wall_style.clearance)

    @cached_property
    def _unit_for_label_ink(self) -> float:
        """The least unit at which the labels are large enough and their ink touches nothing."""
        if not self.params.lesson:
            return 0
        return self._unit_round(self._ink_radius, self.look.wall_style.least_clearance)

    @cached_property
    def _ink_radius(self) -> float:
        """How far the ink of a label in the smallest type reaches from its middle, in points."""
        assert self.params.lesson
        lettering = self.slot.style.type(SMALLEST_LABEL)
        reach = max(map(lettering.centred_reach, self.params.lesson.samples))
        return min(reach, lettering.size * self.label_diagonal / 2)

    def _unit_round(self, radius: float, clearance: float) -> float:
        """The unit at which a cell holds a label of this radius, so far from its walls."""
        return (radius + (self.look.wall_width or 0) / 2) / self._label_reach(clearance)

    def _label_reach(self, clearance: float) -> float:
        return self.look.wall_style.cell_radius(self.params.tiling) - clearance
