"""A whole scene, painted round whatever a page holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzlebook.art.arrangement import Arrangement, Shown, arrange
from puzzlebook.art.backdrop import GROUND_GREY, Backdrop, Stage
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.plants import Plant
from puzzlebook.art.props import Placed
from puzzlebook.art.scene import AT_FOOT, AT_HORIZON, FOOT, HORIZON, MIDDLE, Figure, Scene, Specks
from puzzlebook.art.shadows import giants_shadows, shadow_of
from puzzlebook.art.specks import SPECKS
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Clip, Fill, Mark, Marks, Path, Pen, Stroke
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import Box, Point
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
SCENERY_LINE, PROP_LINE = 0.01, 0.013  # lighter than the heroes' lines, so that those stand out

SHADOW_COLOR, SHADOW_STRENGTH = Color(0.05, 0.25, 0.4), 0.17
SILHOUETTE_STRENGTH = 0.1  # in the water's own colour, one would melt into a reef behind it
SHADOW_GREY, PATH_GREY = Color.grey(0.82), Color.grey(0.88)  # in black ink
HAZE = 0.16  # the share of white in a house on the horizon


@dataclass(frozen=True)
class ScenePainter:
    scene: Scene
    stage: Stage
    icons: IconPainter
    seed: object  # any data that JSON can hold

    def paint(self, shown: Shown) -> Marks:
        """What goes behind the page's own marks, from the back to the front."""
        arranged = arrange(self.scene, self.stage, shown, self.icons, Rng("scene", self.seed))
        backdrop, plants, props, specks = arranged
        line, far = self._line(SCENERY_LINE), [prop for prop in props if prop.place == HORIZON]
        return (
            *(backdrop.in_color() if self._is_in_color else backdrop.in_greys(line)),
            *backdrop.beyond(AT_FOOT, tuple(self._silhouettes(plants.distant, backdrop))),
            *self._ground_cover(arranged, shown),
            *(mark for prop in far for mark in self._on_horizon(prop, backdrop)),
            *(self._specks(*each) for each in specks),
            *(self._plant(plant, backdrop) for plant in plants.near),
            *(self._prop(prop.figure, prop.box, backdrop) for prop in props if prop not in far),
        )

    def _on_horizon(self, prop: Placed, backdrop: Backdrop) -> Marks:
        if self.scene.is_open:
            return self._boat(prop.figure, prop.box, backdrop)
        return self._landmark(prop.figure, backdrop.sunk(prop.box), backdrop)

    def _boat(self, figure: Figure, box: Box, backdrop: Backdrop) -> Marks:
        """Its hull lies in the water, and must not hide the line of that."""
        gap = 0 if self._is_in_color else self._line(SCENERY_LINE) / 2
        return backdrop.beyond(AT_HORIZON, (self._prop(figure, box, backdrop),), gap)

    def _landmark(self, figure: Figure, box: Box, backdrop: Backdrop) -> Marks:
        """Hazy and behind the horizon, it looks far off. Line art would be left open there."""
        if not self._is_in_color:
            shadow = self._shadow(shadow_of(figure, box, self.icons, self.stage), WHITE)
            return shadow, self._prop(figure, box, backdrop)
        hazy = replace(self, icons=replace(self.icons, haze=HAZE))
        return backdrop.beyond(AT_HORIZON, (hazy._prop(figure, box, backdrop),))

    def _silhouettes(self, distant: tuple[Plant, ...], backdrop: Backdrop) -> Iterator[Mark]:
        for figure, box in distant:
            just_over_ground = box.centre[0], backdrop.ground_at(box.centre[0]) + 1
            color = backdrop.color_at(just_over_ground).mixed(SHADOW_COLOR, SILHOUETTE_STRENGTH)
            yield from self.icons.silhouette(figure.icon, box, color, figure.is_mirrored)

    def _ground_cover(self, arranged: Arrangement, shown: Shown) -> Marks:
        """Shadows, and then the verges and any path with those that fall on them."""
        backdrop, shadows = arranged.backdrop, list(self._shadows(arranged, shown))
        marks: Marks = tuple(self._shadow(box, backdrop.color_at(box.centre)) for box in shadows)
        foreground = backdrop.color_at((backdrop.frame.centre[0], backdrop.frame.bottom))
        marks += self._patch(arranged.plants.verges, foreground, GROUND_GREY, shadows)
        marks += self._patch(shown.paths, self.scene.palette.path, PATH_GREY, shadows)
        return backdrop.on_ground(marks)

    def _patch(
        self, outlines: Sequence[Sequence[Point]], color: Color, grey: Color, shadows: list[Box]
    ) -> Marks:
        if not outlines:
            return ()
        area = sum((figures.polygon(*outline) for outline in outlines), Pen().path())
        on_it = tuple(self._shadow(box, color) for box in shadows)
        return Fill(area, color if self._is_in_color else grey), Clip(area, on_it)

    def _shadows(self, arranged: Arrangement, shown: Shown) -> Iterator[Box]:
        things = [(figure, box, MIDDLE) for figure, box in shown.characters]
        things += ((*plant, FOOT) for plant in arranged.plants.near)
        for figure, box, place in (*things, *arranged.props):
            if self.scene.stands(figure, place):
                yield shadow_of(figure, box, self.icons, self.stage)
        if not self.scene.is_open:
            yield from giants_shadows(shown.giants, self.stage)

    @property
    def _is_in_color(self) -> bool:
        return self.icons.ink == COLOR

    def _line(self, share: float) -> float:
        return max(self.icons.thinnest_line, share * self.stage.unit)

    def _prop(self, figure: Figure, box: Box, backdrop: Backdrop) -> Mark:
        icons = replace(self.icons, heaviest_line=self._line(PROP_LINE))
        return icons.draw(figure.icon, box, self._ground(box, backdrop), figure.is_mirrored)

    def _plant(self, plant: Plant, backdrop: Backdrop) -> Mark:
        figure, box = plant
        icons = replace(self.icons, heaviest_line=self._line(SCENERY_LINE), has_bold_outline=True)
        return icons.draw(figure.icon, box, self._ground(box, backdrop), figure.is_mirrored)

    def _ground(self, box: Box, backdrop: Backdrop) -> Color:
        return backdrop.color_at(box.centre) if self._is_in_color else WHITE

    def _specks(self, specks: Specks, boxes: list[Box]) -> Mark:
        speck = SPECKS[specks.shape]
        path: Path = sum(map(speck.draw, boxes), Pen().path())
        if speck.is_solid and self._is_in_color:
            return Fill(path, specks.color)
        return Stroke(path, self._line(SCENERY_LINE), specks.color if self._is_in_color else BLACK)

    def _shadow(self, patch: Box, ground: Color) -> Mark:
        shade = ground.mixed(SHADOW_COLOR, SHADOW_STRENGTH)
        return Fill(figures.ellipse(patch), shade if self._is_in_color else SHADOW_GREY)
