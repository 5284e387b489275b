"""A whole scene, painted round whatever a page holds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from puzzlebook.art.arrangement import Arrangement, Shown, arrange, giants_shadow
from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.plants import Plant, trunk_of
from puzzlebook.art.props import Placed
from puzzlebook.art.scene import AT_FOOT, AT_HORIZON, FOOT, HORIZON, MIDDLE, Figure, Scene, Specks
from puzzlebook.art.specks import SPECKS
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Clip, Fill, Mark, Marks, Path, Pen, Stroke
from puzzlebook.core.colors import BLACK, WHITE, Color
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
SCENERY_LINE, PROP_LINE = 0.01, 0.013  # lighter than the heroes' lines, so that those stand out
HALO = 0.036  # from the middle of an outline
UNDERGROWTH_REACH = 0.24  # past a plant

UNDERGROWTH_HEIGHT = 0.6  # as a share of its plant's

# As shares of the width of what casts it.
SHADOW_SPREAD, SHADOW_HEIGHT = 0.32, 0.18
DEEPEST_SHADOW = 0.15  # as a share of the stage's unit
SHADOW_COLOR, SHADOW_STRENGTH = Color(0.05, 0.25, 0.4), 0.17
SHADOW_GREY = Color.grey(0.87)  # in black ink, where a line would tangle with the backdrop's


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
        afloat = HORIZON if self.scene.is_open else None  # a hull needs its water line
        apart = [*shown.characters, *(prop[:2] for prop in props if prop.place != afloat)]
        far: Marks = tuple(self._prop(prop, backdrop) for prop in props if prop.place == HORIZON)
        if self.scene.is_open:  # a hull lies in the water
            far = backdrop.beyond(AT_HORIZON, far)
        return (
            *self._backdrop(backdrop, shown),
            *backdrop.beyond(AT_FOOT, tuple(self._silhouettes(plants.distant, backdrop))),
            *backdrop.on_ground(tuple(self._undergrowth(plants.border, backdrop))),
            *(mark for figure, box in apart for mark in self._halo(figure, box)),
            *backdrop.on_ground(tuple(self._shadows(arranged, shown))),
            *(self._specks(*each) for each in specks),
            *(mark for plant in plants.near for mark in self._plant(plant, backdrop)),
            *far,
            *(self._prop(prop, backdrop) for prop in props if prop.place != HORIZON),
        )

    def _silhouettes(self, distant: tuple[Plant, ...], backdrop: Backdrop) -> Iterator[Mark]:
        if self._is_in_color:
            for figure, box in distant:
                just_over_ground = box.centre[0], backdrop.ground_at(box.centre[0]) + 1
                color = backdrop.color_at(just_over_ground)
                yield from self.icons.silhouette(figure.icon, box, color, figure.is_mirrored)

    def _undergrowth(self, border: tuple[Plant, ...], backdrop: Backdrop) -> Iterator[Mark]:
        """The foreground, carried up the sides under the border to join its thickets into one."""
        if self.scene.is_open or not self._is_in_color:
            return
        frame, reach = self.stage.frame, UNDERGROWTH_REACH * self.stage.unit
        color = backdrop.color_at((frame.centre[0], frame.bottom))
        for _, box in border:
            patch = box.below(box.bottom + UNDERGROWTH_HEIGHT * box.height).inset(-reach)
            yield Fill(figures.ellipse(patch), color)

    def _shadows(self, arranged: Arrangement, shown: Shown) -> Iterator[Mark]:
        things = [(figure, box, MIDDLE) for figure, box in shown.characters]
        things += ((*plant, FOOT) for plant in arranged.plants.near if self._is_shaded(plant))
        for figure, box, place in (*things, *arranged.props):
            if self.scene.stands(figure, place):
                foot = self.icons.foot(figure.icon, box, figure.is_mirrored)
                width = foot.width + SHADOW_SPREAD * box.width
                height = min(SHADOW_HEIGHT * width, DEEPEST_SHADOW * self.stage.unit)
                patch = Box.at((foot.centre[0], box.bottom + height / 4), width, height)
                yield self._shadow(patch, arranged.backdrop)
        if not self.scene.is_open:
            for giant in shown.giants:
                yield self._shadow(giants_shadow(giant, self.stage), arranged.backdrop)

    def _backdrop(self, backdrop: Backdrop, shown: Shown) -> Iterator[Mark]:
        """In black ink its lines keep clear of a puzzle, or they would look like part of it.

        They run on up to the halo of a character, where a wider gap would look rubbed out.
        """
        if self._is_in_color:
            return backdrop.in_color()
        grid = PixelGrid(self.stage.frame)
        bare = grid.under(shown.unpanelled)
        for _, box in shown.characters:
            bare &= ~grid.in_box(box.inset(-2 * grid.pixel))
        covered = grid.grown(bare, self.stage.clearance)
        return backdrop.in_lines(self._line(SCENERY_LINE), lambda at: not grid.has(covered, at))

    @property
    def _is_in_color(self) -> bool:
        return self.icons.ink == COLOR

    def _line(self, share: float) -> float:
        return max(self.icons.thinnest_line, share * self.stage.unit)

    def _prop(self, prop: Placed, backdrop: Backdrop) -> Mark:
        figure, box, _ = prop
        icons = replace(self.icons, heaviest_line=self._line(PROP_LINE))
        return icons.draw(figure.icon, box, self._ground(box, backdrop), figure.is_mirrored)

    def _plant(self, plant: Plant, backdrop: Backdrop) -> Marks:
        figure, box = plant
        icons = replace(self.icons, heaviest_line=self._line(SCENERY_LINE), has_bold_outline=True)
        mark = icons.draw(figure.icon, box, self._ground(box, backdrop), figure.is_mirrored)
        halo = self._halo(figure, box)
        if halo and (trunk := trunk_of(plant, self.icons)):  # it would cut into the shadow
            halo = (Clip(figures.rectangle(self.stage.frame.above(trunk.top)), halo),)
        return *halo, mark

    def _is_shaded(self, plant: Plant) -> bool:
        """In line art only a tree is, or shadows would add to a thicket's tangle."""
        return self._is_in_color or trunk_of(plant, self.icons) is not None

    def _halo(self, figure: Figure, box: Box) -> Marks:
        if self._is_in_color:
            return ()
        return self.icons.halo(figure.icon, box, HALO * self.stage.unit, figure.is_mirrored)

    def _ground(self, box: Box, backdrop: Backdrop) -> Color:
        return backdrop.color_at(box.centre) if self._is_in_color else WHITE

    def _specks(self, specks: Specks, boxes: list[Box]) -> Mark:
        speck = SPECKS[specks.shape]
        path: Path = sum(map(speck.draw, boxes), Pen().path())
        if speck.is_solid and self._is_in_color:
            return Fill(path, specks.color)
        return Stroke(path, self._line(SCENERY_LINE), specks.color if self._is_in_color else BLACK)

    def _shadow(self, patch: Box, backdrop: Backdrop) -> Mark:
        shade = backdrop.color_at(patch.centre).mixed(SHADOW_COLOR, SHADOW_STRENGTH)
        return Fill(figures.ellipse(patch), shade if self._is_in_color else SHADOW_GREY)
