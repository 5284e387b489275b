"""A whole scene, painted round whatever a page holds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from puzzlebook.art.arrangement import Shown, arrange
from puzzlebook.art.backdrop import Backdrop, Stage
from puzzlebook.art.free_space import PixelGrid
from puzzlebook.art.icons import COLOR, IconPainter
from puzzlebook.art.props import Placed
from puzzlebook.art.scene import MIDDLE, Figure, Scene, Specks
from puzzlebook.art.specks import SPECKS
from puzzlebook.canvas import figures
from puzzlebook.canvas.marks import Fill, Mark, Marks, Path, Pen, Stroke
from puzzlebook.core.colors import BLACK, Color
from puzzlebook.core.geometry import Box
from puzzlebook.core.rng import Rng

# As shares of the stage's unit.
SCENERY_LINE = 0.011

# As shares of the width of what casts it.
SHADOW_SPREAD, SHADOW_HEIGHT = 0.16, 0.18
DEEPEST_SHADOW = 0.12  # as a share of the stage's unit
SHADOW_COLOR, SHADOW_STRENGTH = Color(0.05, 0.25, 0.4), 0.17
SHADOW_GREY = Color.grey(0.87)  # in black ink, where a line would tangle with the backdrop's


@dataclass(frozen=True)
class ScenePainter:
    scene: Scene
    stage: Stage
    icons: IconPainter
    seed: object  # any data that JSON can hold

    def paint(self, shown: Shown) -> Marks:
        """What goes behind the page's own marks: backdrop, specks, shadows, border and props."""
        rng, stands = Rng("scene", self.seed), self.scene.stands
        backdrop, plants, props, specks = arrange(self.scene, self.stage, shown, self.icons, rng)
        placed = [(figure, box, MIDDLE) for figure, box in shown.characters]
        placed += ((plant.figure, plant.box, MIDDLE) for plant in plants)
        standing = [(figure, box) for figure, box, at in (*placed, *props) if stands(figure, at)]
        return (
            *self._backdrop(backdrop, shown),
            *(self._specks(*each) for each in specks),
            *(self._shadow(*each, backdrop) for each in standing),
            *(self._draw(*plant, backdrop) for plant in plants),
            *(self._prop(prop, backdrop) for prop in props),
        )

    def _backdrop(self, backdrop: Backdrop, shown: Shown) -> Iterator[Mark]:
        """In black ink its lines keep clear of a puzzle, or they would look like part of it.

        They run on behind characters and props, where a gap would look rubbed out.
        """
        if self._is_in_color:
            return backdrop.in_color()
        grid = PixelGrid(self.stage.frame)
        bare = grid.under(shown.bare)
        for _, box in shown.characters:
            bare &= ~grid.in_box(box.inset(-2 * grid.pixel))
        covered = grid.grown(bare, self.stage.clearance)
        return backdrop.in_lines(self._line(SCENERY_LINE), lambda at: not grid.has(covered, at))

    @property
    def _is_in_color(self) -> bool:
        return self.icons.ink == COLOR

    @cached_property
    def _scenery_icons(self) -> IconPainter:
        """With lighter lines than the heroes have, so that those stand out."""
        return replace(self.icons, heaviest_line=self._line(SCENERY_LINE))

    def _line(self, share: float) -> float:
        return max(self.icons.thinnest_line, share * self.stage.unit)

    def _prop(self, prop: Placed, backdrop: Backdrop) -> Mark:
        """It faces the middle of the page."""
        is_mirrored = prop.figure.is_mirrored_to_face(self.stage.safe.centre[0] - prop.foot[0])
        return self._draw(prop.figure, prop.box, is_mirrored, backdrop)

    def _draw(self, figure: Figure, box: Box, is_mirrored: bool, backdrop: Backdrop) -> Mark:
        ground = backdrop.color_at(box.centre) if self._is_in_color else None
        return self._scenery_icons.draw(figure.icon, box, ground, is_mirrored)

    def _specks(self, specks: Specks, boxes: list[Box]) -> Mark:
        speck = SPECKS[specks.shape]
        path: Path = sum(map(speck.draw, boxes), Pen().path())
        if speck.is_solid and self._is_in_color:
            return Fill(path, specks.color)
        return Stroke(path, self._line(SCENERY_LINE), specks.color if self._is_in_color else BLACK)

    def _shadow(self, figure: Figure, box: Box, backdrop: Backdrop) -> Mark:
        """A darker patch under something that stands."""
        x, y = box.centre[0], box.bottom
        width = (self.icons.footprint(figure.icon) + SHADOW_SPREAD) * box.width
        height = min(SHADOW_HEIGHT * width, DEEPEST_SHADOW * self.stage.unit)
        patch = Box.at((x, y + height / 4), width, height)
        shade = backdrop.color_at((x, y)).mixed(SHADOW_COLOR, SHADOW_STRENGTH)
        return Fill(figures.ellipse(patch), shade if self._is_in_color else SHADOW_GREY)
